#include "author/check/story_check.h"

#include <string.h>

// ---- Articles -----------------------------------------------------------------------------------

// What is wrong at this letter, or NULL. `next` is the letter after it.
static const char *fault_of(const ScreenDef *screen, bool is_markup, char letter, char next)
{
    enum { END_OF_DOS_FILE = 26 };
    if (!letter)
        return "it has zero bytes in it; save it as UTF-8";
    if ((uint8_t)letter < ' ' && !strchr(BLANKS "\f", letter) && letter != END_OF_DOS_FILE)
        return "it has a control code in it, which is left out";
    if (is_markup && letter == '\xc2' && next == '\xa0')
        return "it has a no-break space, which in markup is not as wide as a plain one";
    if (letter != '^' || !is_markup)
        return NULL;
    if (next == 'g' || next == 't')
        return "^G and ^T have no effect: only Wolfenstein's own articles have pictures";
    if (next == 'c' && !screen->palette.count)
        return "^C has no effect without a \"palette\" in the <screen>";
    return next && strchr("pecbl>;", next) ? NULL : "there is no such command after ^";
}

// It tells only of the first fault, since a file that has one mostly has many.
static void check_article(const ScreenDef *screen, RcProblems *problems)
{
    const Asset *file = screen->text;
    Reader text = text_reader(file->text.markup);
    bool is_markup = bytes_match(text.bytes, text.at, "^"), is_in_comment = false;
    if (!reader_left(&text))
        report_warning(problems, in_file(file->file), "it is empty, so its screen is skipped");
    for (int line = 1; reader_left(&text);) {
        char letter = (char)read_u8(&text);
        Reader ahead = text;
        char next = lower_case((char)read_u8(&ahead));
        const char *fault = fault_of(screen, is_markup && !is_in_comment, letter, next);
        if (fault)
            report_warning(problems, at_line(file->file, line, 0), "%s", fault);
        bool is_command = is_markup && !is_in_comment && letter == '^';
        if (fault || (is_command && next == 'e'))
            return;
        is_in_comment = letter != '\n' && (is_in_comment || (is_command && next == ';'));
        line += letter == '\n';
    }
}

// ---- Circles ------------------------------------------------------------------------------------

// Gives the one of a list that must come after this one, or NULL if play may go on some other way.
typedef const Id *Follower(const Id *id);

// `walks` has a number for each of the list: 0, or that of the walk that has passed it. Returns one
// on the circle that `first` leads to, unless there is none or an earlier walk has found it.
static const Id *find_circle(const Id *first, Follower *follow, int *walks)
{
    const Id *id = first;
    for (; id && !walks[id->index]; id = follow(id))
        walks[id->index] = first->index + 1;
    return id && walks[id->index] == first->index + 1 ? id : NULL;
}

// One whose time and whose key lead to different screens is taken to offer a way out.
static const Id *screen_after(const Id *id)
{
    const ScreenDef *screen = (const ScreenDef *)id;
    const ScreenDef *by_key =
        screen->on_key && screen->kind != SCREEN_ARTICLE ? screen->on_key : screen->next;
    bool ends_by_itself = screen->time || screen->kind == SCREEN_DEMO;
    if (screen->kind == SCREEN_MENU || !by_key || (ends_by_itself && screen->next != by_key))
        return NULL;
    return &by_key->id;
}

static bool may_be_skipped(const TalkLine *line)
{
    const Condition *condition = &line->said.condition;
    return condition->needs || condition->unless || condition->when;
}

static const Id *line_after(const Id *id)
{
    const TalkLine *line = (const TalkLine *)id;
    bool may_leave = line->choices.count || line->digits || may_be_skipped(line);
    return may_leave || !line->said.next ? NULL : &line->said.next->said.id;
}

static void check_conversation(const Conversation *conversation, Arena *arena, RcProblems *problems)
{
    int *walks = ARENA_NEW(arena, int, conversation->lines.count);
    for (int i = 0; walks && i < conversation->lines.count; i++) {
        const Id *line = find_circle(&conversation->lines.items[i].said.id, line_after, walks);
        if (line)
            report_warning(problems, node_place(line->node),
                           "the lines go round in a circle from here, with no choice or condition "
                           "that could end the conversation");
    }
}

void check_story(const Game *game, RcProblems *problems)
{
    Arena arena = {0};
    int *walks = ARENA_NEW(&arena, int, game->screens.count);
    FOR_EACH (const ScreenDef, screen, game->screens) {
        const Id *trap = walks ? find_circle(&screen->id, screen_after, walks) : NULL;
        if (trap)
            report_warning(problems, node_place(trap->node),
                           "the screens go round in a circle, back to \"%s\", and no key leads out "
                           "of it; \"on-key\" can",
                           trap->name);
        if (screen->kind == SCREEN_ARTICLE && !screen->text)
            report_warning(problems, node_place(screen->id.node),
                           "the article \"%s\" has no \"text\", so it is skipped", screen->id.name);
        else if (screen->kind == SCREEN_ARTICLE && !screen->text->group)
            check_article(screen, problems);
    }
    FOR_EACH (const Conversation, conversation, game->conversations)
        check_conversation(conversation, &arena, problems);
    if (arena.failed)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&arena);
}
