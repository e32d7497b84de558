#include "editor/publish.h"

#include "author/export.h"

static bool deliver_page(Editor *editor, const Game *game, RcProblems *problems)
{
    EditorHost host = editor->options.host;
    const char *name = export_file_name(document_scratch(editor->document), game->title, "html");
    if (!name)
        return report_error(problems, in_file(NULL), "out of memory");
    if (game->edition)
        return report_error(problems, in_file(NULL),
                            "these are the original game's data, which may not be published");
    Writer html = {0};
    bool is_made = export_page(game, false, editor->options.web, &html, problems);
    const char *news = is_made ? host.deliver(host.context, name, writer_bytes(&html)) : NULL;
    if (news)
        editor_say(
            editor,
            "%s It is the whole game: open it, send it, or upload it to itch.io as an HTML game.",
            news);
    writer_free(&html);
    return is_made;
}

bool editor_publish(Editor *editor, RcProblems *problems)
{
    Drafter *drafter = document_drafter(editor->document);
    Path folder = project_folder(document_project(editor->document));
    Game *game = drafter_open(drafter, folder, problems);
    bool is_published = game && deliver_page(editor, game, problems);
    drafter_close(drafter, game);
    return is_published;
}
