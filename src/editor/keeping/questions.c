// Shows whether all is stored, and asks what only the maker can decide.
#include "editor/keeping/state.h"
#include "editor/views/prompt.h"

#define PATIENCE 5.0F // seconds for which a maker who is leaving waits for the host
#define TOO_SLOW "Saving is taking longer than it should."

static GuiId dialog_id(void)
{
    return gui_id("keeping");
}

static void ask(Editor *editor, Question question)
{
    if (!editor->keeping->now.question)
        gui_open(&editor->gui, dialog_id());
    editor->keeping->now.question = question;
}

static void close_dialog(Editor *editor)
{
    while (gui_is_open(&editor->gui, dialog_id()))
        gui_close(&editor->gui);
    editor->keeping->now.question = NO_QUESTION;
}

static bool cannot_leave(const Ongoing *now)
{
    bool has_tried = !now->is_hurried && !ledger_awaits_answer(&now->ledger);
    return (has_tried && now->standing == NOT_STORED) || now->leaving_time > PATIENCE;
}

// Closing the dialog does what loses nothing. Rescued work is offered until there is an answer.
static void dismiss(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    if (now->question == ABOUT_CLASH)
        outside_choose(editor, false);
    if (now->question == ABOUT_LEAVING)
        keeping_stay(editor);
    if (now->question == ABOUT_RESCUE)
        editor_say(editor, "Restore your unsaved work or discard it, before you go on.");
    now->question = NO_QUESTION;
}

bool questions_update(Editor *editor)
{
    Ongoing *now = &editor->keeping->now;
    Question before = now->question;
    if (now->question && !gui_is_open(&editor->gui, dialog_id()))
        dismiss(editor);
    if ((now->question == ABOUT_FAILURE && now->standing != NOT_STORED) ||
        (now->question == ABOUT_LEAVING && !now->leaving))
        close_dialog(editor);
    if (now->leaving && cannot_leave(now))
        ask(editor, ABOUT_LEAVING);
    else if (!editor->trial && !gui_is_covered(&editor->gui) &&
             (now->clashes.count || now->rescued.count))
        ask(editor, now->clashes.count ? ABOUT_CLASH : ABOUT_RESCUE);
    return now->question != before;
}

// ---- Dialogs ------------------------------------------------------------------------------------

static int prompt(Editor *editor, const char *title, const char *text, const GuiAction *answers,
                  int count)
{
    return prompt_run(&editor->gui, dialog_id(), title, text ? text : "", answers, count);
}

static void run_clash(Editor *editor)
{
    static const GuiAction answers[] = {{"Keep theirs"}, {"Keep mine", .look = BUTTON_STRONG}};
    const char *text = arena_format(
        document_scratch(editor->document),
        "Another program changed %s while you had changes of your own to it. Which version is the "
        "game to use? The other one is kept beside it, so nothing is lost.",
        editor->keeping->now.clashes.items->file);
    int chosen = prompt(editor, "Changed in two places", text, answers, COUNT_OF(answers));
    if (chosen < 0)
        return;
    close_dialog(editor);
    outside_choose(editor, chosen == 1);
}

static void run_rescue(Editor *editor)
{
    static const GuiAction answers[] = {{"Discard"},
                                        {"Restore", .shortcut = GUI_ENTER, .look = BUTTON_STRONG}};
    const Parcel *rescued = &editor->keeping->now.rescued;
    Arena *scratch = document_scratch(editor->document);
    const char *files =
        rescued->count > 1 ? arena_format(scratch, "%d files", rescued->count) : NULL;
    const char *text = arena_format(
        scratch,
        "The last time that this game was open, your changes to %s could not be saved, and a copy "
        "of them was kept. Restoring them is a step that you can undo.",
        files ? files : rescued->items->name);
    int chosen = prompt(editor, "Restore unsaved work?", text, answers, COUNT_OF(answers));
    if (chosen < 0)
        return;
    close_dialog(editor);
    outside_restore(editor, chosen == 1);
}

static void run_failure(Editor *editor)
{
    enum { LEAVE, ZIP, RETRY, STAY };
    Ongoing *now = &editor->keeping->now;
    bool is_leaving = now->question == ABOUT_LEAVING;
    const char *failure = ledger_failure(&now->ledger);
    const char *leave = now->leaving == LEAVING_FOR_GOOD ? "Quit anyway" : "Leave anyway";
    const GuiAction answers[] = {
        [LEAVE] = {is_leaving ? leave : NULL},
        [ZIP] = {editor->options.host.deliver ? "Save a zip" : NULL},
        [RETRY] = {"Try again"},
        [STAY] = {"Keep working", .shortcut = GUI_ENTER, .look = BUTTON_STRONG},
    };
    const char *text = arena_format(document_scratch(editor->document),
                                    "%s The editor goes on trying while the game is open.",
                                    failure ? failure : TOO_SLOW);
    int chosen = prompt(editor, "Your work is not saved", text, answers, COUNT_OF(answers));
    if (chosen == ZIP)
        keeping_deliver_zip(editor);
    if (chosen == RETRY) {
        editor_hurry(editor);
        now->announces = true;
    }
    if (chosen == STAY || chosen == LEAVE)
        close_dialog(editor);
    if (chosen == STAY)
        keeping_stay(editor);
    now->gives_up = chosen == LEAVE || now->gives_up;
}

// ---- The status ---------------------------------------------------------------------------------

static void run_status(Editor *editor, Box box)
{
    static const struct {
        const char *label;
        Icon icon;
        Color color;
    } looks[] = {
        [ALL_STORED] = {"Saved", ICON_CHECK, FAINT},
        [STORING] = {"Saving", ICON_DOWNLOAD, FAINT},
        [NOT_STORED] = {"Not saved", ICON_WARNING, MISTAKE},
    };
    Gui *gui = &editor->gui;
    const Ongoing *now = &editor->keeping->now;
    const char *failure = ledger_failure(&now->ledger);
    Color color = looks[now->standing].color;
    if (failure && gui_click(gui, gui_id("keeping status"), box))
        ask(editor, ABOUT_FAILURE);
    gui_name(gui, box, looks[now->standing].label);
    gui_tip(gui, box, looks[now->standing].label,
            failure ? failure : "Your work is saved as you go.", GUI_CONTROL | 's');
    ink_icon(&gui->ink, looks[now->standing].icon, box_centre(box_cut_left(&box, 24)), 14, color);
    ink_text(&gui->ink, box, (Style){color, TYPE_BODY, TO_LEFT}, "%s", looks[now->standing].label);
}

void keeping_run(Editor *editor, Box box)
{
    Ongoing *now = &editor->keeping->now;
    if (!editor->document)
        return;
    if (gui_shortcut(&editor->gui, GUI_CONTROL | 's')) {
        if (!project_is_mid_step(document_project(editor->document)))
            editor_hurry(editor);
        now->announces = true;
    }
    run_status(editor, box);
    if (now->question == ABOUT_CLASH)
        run_clash(editor);
    else if (now->question == ABOUT_RESCUE)
        run_rescue(editor);
    else if (now->question)
        run_failure(editor);
}
