#include "app/shell/notices.h"

#include <stdio.h>
#include <string.h>

#define PAPER 0x90000000U
#define ERROR_PAPER 0xe0701010U

enum { LEAST_TICS = 2 * TICS_PER_SECOND, TICS_PER_LETTER = 4, MARGIN = 3, MOST_ERRORS = 4 };

static void drop(Notices *notices, int line)
{
    notices->count--;
    memmove(&notices->lines[line], &notices->lines[line + 1],
            (notices->count - line) * sizeof *notices->lines);
}

void notices_add(Notices *notices, const char *text)
{
    for (int i = 0; i < notices->count; i++) {
        if (strncmp(notices->lines[i].text, text, NOTICE_SIZE - 1) == 0)
            drop(notices, i);
    }
    if (notices->count == MOST_NOTICES)
        drop(notices, 0);
    char *copy = notices->lines[notices->count].text;
    snprintf(copy, NOTICE_SIZE, "%s", text);
    notices->lines[notices->count++].tics = LEAST_TICS + (int)strlen(copy) * TICS_PER_LETTER;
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

bool notices_tick(Notices *notices)
{
    int before = notices->count;
    for (int i = notices->count - 1; i >= 0; i--) {
        if (--notices->lines[i].tics <= 0)
            drop(notices, i);
    }
    return notices->count < before;
}

// Returns where the next one goes.
static int draw_one(const Canvas *canvas, Pen pen, const char *text, Color paper, int y)
{
    int widest = canvas->width - 6 * MARGIN;
    Rect size = paragraph_size(pen.font, text, widest);
    int x = (canvas->width - size.width) / 2;
    canvas_fill(canvas, (Rect){x - MARGIN, y, size.width + 2 * MARGIN, size.height + 2}, paper);
    canvas_paragraph(canvas, pen, text, (Rect){x, y + 1, widest, size.height});
    return y + size.height + 3;
}

void notices_draw(const Notices *notices, const Canvas *canvas, Pen pen)
{
    int y = MARGIN;
    if (*notices->errors)
        y = draw_one(canvas, (Pen){pen.font, WHITE}, notices->errors, ERROR_PAPER, y);
    for (int i = 0; i < notices->count; i++)
        y = draw_one(canvas, pen, notices->lines[i].text, PAPER, y);
}
