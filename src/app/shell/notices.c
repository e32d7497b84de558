#include "app/shell/notices.h"

#include <stdio.h>
#include <string.h>

#define PAPER 0x90000000U
#define MENU_PAPER 0xf0000000U
#define ERROR_PAPER 0xe0701010U

enum { LEAST_TICS = 2 * TICS_PER_SECOND, TICS_PER_LETTER = 4, MOST_ERRORS = 4 };

static void drop(Notices *notices, int line)
{
    notices->count--;
    memmove(&notices->lines[line], &notices->lines[line + 1],
            (notices->count - line) * sizeof *notices->lines);
}

void notices_add(Notices *notices, const char *text, NoticeKind kind)
{
    for (int i = 0; i < notices->count; i++) {
        if (strncmp(notices->lines[i].text, text, NOTICE_SIZE - 1) == 0)
            drop(notices, i);
    }
    if (notices->count == MOST_NOTICES)
        drop(notices, 0);
    char *copy = notices->lines[notices->count].text;
    snprintf(copy, NOTICE_SIZE, "%s", text);
    notices->lines[notices->count].kind = kind;
    notices->lines[notices->count++].tics = LEAST_TICS + (int)strlen(copy) * TICS_PER_LETTER;
}

void notices_drop_faults(Notices *notices)
{
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->lines[i].kind == NOTICE_FAULT)
            drop(notices, i);
    }
}

void notices_set_errors(Notices *notices, const RcProblems *problems)
{
    char *end = notices->errors;
    *end = '\0';
    for (int i = 0, shown = 0; i < rc_problems_count(problems) && shown < MOST_ERRORS; i++) {
        if (!rc_problems_get(problems, i)->is_error)
            continue;
        if (shown++)
            *end++ = '\n';
        rc_problem_format(rc_problems_get(problems, i), end, NOTICE_SIZE - 1);
        end += strlen(end);
    }
}

bool notices_tick(Notices *notices, bool in_menu)
{
    int before = notices->count;
    for (int i = notices->count - 1; i >= 0; i--) {
        if (!(in_menu && notices->lines[i].kind == NOTICE_OF_PLAY) && --notices->lines[i].tics <= 0)
            drop(notices, i);
    }
    return notices->count < before;
}

// Takes its place from the top of the room.
static void draw_one(const Sheet *sheet, Pen pen, const char *text, Color paper, Box *room)
{
    float margin = 5 * sheet->point;
    Vec size = sheet_measure(sheet, pen.font, text, room->width - 2 * margin);
    Box box = box_inset(box_cut_top(room, size.y + margin), (room->width - size.x) / 2, 0);
    sheet_fill(sheet, box_inset(box, -margin, 0), paper);
    sheet_write(sheet, box, pen, text);
    box_cut_top(room, margin / 2);
}

void notices_draw(const Notices *notices, const Sheet *sheet, Pen pen, const Hints *hints,
                  bool in_menu)
{
    Box room = sheet->room;
    if (*notices->errors)
        draw_one(sheet, (Pen){pen.font, WHITE}, notices->errors, ERROR_PAPER, &room);
    for (int i = 0; i < notices->count; i++) {
        char buffer[HINTED_TEXT_SIZE];
        const char *text = notices->lines[i].text;
        if (notices->lines[i].kind == NOTICE_OF_PLAY)
            text = in_menu ? "" : hints_expand(hints, text, buffer);
        if (notices->lines[i].kind == NOTICE_FAULT)
            draw_one(sheet, (Pen){pen.font, WHITE}, text, ERROR_PAPER, &room);
        else if (*text)
            draw_one(sheet, pen, text, in_menu ? MENU_PAPER : PAPER, &room);
    }
}
