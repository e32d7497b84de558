// The editor, as its page drives it. web/editor/page/editor.js is the other side.
#include <string.h>

#include "author/sound_file.h"
#include "author/zip_writer.h"
#include "editor/module/bundle.h"
#include "editor/state.h"
#include "lab/lab.h"
#include "module/bridge.h"
#include "module/devices.h"
#include "module/frame.h"

static struct {
    Editor *editor;
    Arena lasting;
    Settings settings;
    int16_t sound[2 * MOST_SOUND_FRAMES];
    Arena pasted;
} page;

// ---- What the editor asks of the page ----------------------------------------------------------

IMPORT(void, open_project, void *context, const char *id);
IMPORT(void, create_project, void *context, const char *title);
IMPORT(void, forget_project, void *context, const char *id);
IMPORT(void, browse, void *context, Browse what);
IMPORT(void, edit_text, void *context, const char *file, int line);
IMPORT(void, download, const char *name, const void *contents, size_t size);
IMPORT(void, copy_text, void *context, const char *text);
// Copies at most `size` bytes, and returns how many there are.
IMPORT(int, pasted_text, char *text, size_t size);

// Small texts that outlast the page. The first is as pasted_text, with -1 if there is none.
IMPORT(int, recall_text, const char *name, char *text, size_t size);
IMPORT(void, remember_text, const char *name, const void *text, size_t size);

static bool recall(void *context, const char *name, Arena *arena, Bytes *contents,
                   RcProblems *problems)
{
    (void)context;
    int size = recall_text(name, NULL, 0);
    if (size < 0)
        return false;
    char *text = arena_alloc(arena, size + 1, 1);
    if (!text)
        return report_error(problems, in_file(name), "out of memory");
    recall_text(name, text, size);
    *contents = (Bytes){(const uint8_t *)text, size};
    return true;
}

static bool remember(void *context, const char *name, Bytes contents, RcProblems *problems)
{
    (void)context, (void)problems;
    remember_text(name, contents.data, contents.size);
    return true;
}

static const char *deliver(void *context, const char *name, Bytes contents)
{
    (void)context;
    download(name, contents.data, contents.size);
    write_format(reply_begin(), "%s is in your downloads.", name);
    return reply_end();
}

static const char *paste(void *context)
{
    (void)context;
    arena_clear(&page.pasted);
    int size = pasted_text(NULL, 0);
    char *text = arena_alloc(&page.pasted, size + 1, 1);
    if (text)
        pasted_text(text, size);
    return text;
}

// It keeps the bundle. Returns NULL, or else why not.
EXPORT(const char *, start, const uint8_t *bundle, size_t size, uint32_t seed, int sample_rate)
{
    RcProblems problems = {0};
    Path files = bundle_open((Bytes){bundle, size}, &page.lasting, &problems);
    page.settings = settings_default();
    EditorOptions options = {.host = {.open = open_project,
                                      .create = create_project,
                                      .forget = forget_project,
                                      .forgetting_deletes = true,
                                      .browse = browse,
                                      .can_browse_folders = true,
                                      .edit_text = edit_text,
                                      .deliver = deliver},
                             .clipboard = {.copy = copy_text, .paste = paste},
                             .bundled = path_below(&page.lasting, files, "games"),
                             .web = path_below(&page.lasting, files, "web"),
                             .play = {.host = {.read = recall,
                                               .write = remember,
                                               .date = browser_date,
                                               .key_label = key_label,
                                               .print = console_print},
                                      .settings = &page.settings,
                                      .view = rc_view_new(NULL, NULL),
                                      .sample_rate = sample_rate,
                                      .seed = seed,
                                      .skill = RC_DEFAULT_SKILL,
                                      .tool = &lab_tool,
                                      .is_in_browser = true}};
    if (!problems.errors &&
        (page.lasting.failed || !options.play.view || !(page.editor = editor_new(options))))
        report_error(&problems, in_file(NULL), "out of memory");
    return reply_errors(&problems);
}

// ---- Devices -----------------------------------------------------------------------------------

EXPORT(void, input, InputKind kind, bool by_finger, Key key, float amount, float x, float y,
       const char *text)
{
    editor_input(page.editor, (Input){kind, key, amount, x, y, text, by_finger});
}

EXPORT(int, update, float seconds)
{
    int wishes = wish_bits(editor_update(page.editor, seconds));
    return wishes | (page.editor->trial ? WISH_PLAY : 0);
}

EXPORT(const RcFrame *, draw, int width, int height, float density, int clear_x, int clear_y,
       int clear_width, int clear_height)
{
    Rect clear = {clear_x, clear_y, clear_width, clear_height};
    FrameShape shape = editor_fit(page.editor, (WindowShape){width, height, density, clear});
    RcFrame frame = frame_sized(shape.width, shape.height);
    if (frame.pixels)
        editor_draw(page.editor, frame, shape.pixel_height);
    return frame_finish();
}

EXPORT(const int16_t *, mix, int frames)
{
    editor_mix(page.editor, page.sound, min_int(frames, MOST_SOUND_FRAMES));
    return page.sound;
}

EXPORT(void, say, const char *text)
{
    editor_say(page.editor, "%s", text);
}

// The last thing that it has said.
EXPORT(const char *, notice, void)
{
    return page.editor->notice;
}

// A button's middle as shares of the frame's width and height, with a tab between; or NULL.
EXPORT(const char *, find_button, const char *name)
{
    Box box = gui_find(&page.editor->gui, name), all = gui_box(&page.editor->gui);
    if (box.width <= 0)
        return NULL;
    Vec middle = box_centre(box);
    write_format(reply_begin(), "%f\t%f", middle.x / all.width, middle.y / all.height);
    return reply_end();
}

// ---- Projects: the page lays lists of structs out itself ---------------------------------------

_Static_assert(sizeof(RcFile) == 3 * sizeof(uint32_t) && sizeof(KeptProject) == sizeof(RcFile),
               "each is three words");

EXPORT(void, list_projects, const KeptProject *projects, int count)
{
    editor_list_projects(page.editor, projects, count);
}

EXPORT(void, place_new_games, const char *folder)
{
    editor_place_new_games(page.editor, folder, NULL);
}

EXPORT(bool, open, const RcFile *files, int count)
{
    return editor_open(page.editor, files, count);
}

EXPORT(const char *, title, void)
{
    return editor_title(page.editor);
}

EXPORT(void, drop, const RcFile *file)
{
    editor_drop(page.editor, file->name, (Bytes){file->data, file->size});
}

static bool drop_written(const char *name, Writer *file)
{
    bool is_whole = !file->failed;
    if (is_whole)
        editor_drop(page.editor, name, writer_bytes(file));
    writer_free(file);
    return is_whole;
}

// These two return false if memory ran out.
EXPORT(bool, drop_as_zip, const char *name, const RcFile *files, int count)
{
    Writer zip = {0};
    zip_write(files, count, &zip);
    return drop_written(name, &zip);
}

EXPORT(bool, drop_as_wav, const char *name, const int16_t *data, int frames, int channels, int rate)
{
    Writer wav = {0};
    sound_file_write_wav(&wav, (Samples){data, frames, channels, rate});
    return drop_written(name, &wav);
}

// Five words: an RcFile, and the two halves of its stamp. NULL past the last.
EXPORT(const uint32_t *, due_file, int index)
{
    static uint32_t words[5];
    DueFile due;
    if (!editor_due_file(page.editor, index, &due))
        return NULL;
    memcpy(words, &due.file, sizeof due.file);
    memcpy(words + 3, &due.stamp, sizeof due.stamp);
    return words;
}

EXPORT(void, stored, const char *name, uint32_t stamp_low, uint32_t stamp_high, const char *failure)
{
    editor_stored(page.editor, name, (uint64_t)stamp_high << 32 | stamp_low, failure);
}

EXPORT(void, store_anew, void)
{
    editor_store_anew(page.editor);
}

EXPORT(void, hurry, void)
{
    editor_hurry(page.editor);
}

EXPORT(void, take_outside, const RcFile *file)
{
    editor_take_outside(page.editor, *file);
}

// ---- For the code editor -----------------------------------------------------------------------

EXPORT(const Bytes *, read, const char *name)
{
    static Bytes contents;
    contents = editor_read(page.editor, name);
    return &contents;
}

EXPORT(void, write, const RcFile *file)
{
    editor_write(page.editor, file->name, (Bytes){file->data, file->size});
}

// Of the project's files, by number. NULL past the last.
EXPORT(const char *, file_name, int index)
{
    Document *document = page.editor->document;
    const ProjectFile *file = document ? project_file_at(document_project(document), index) : NULL;
    return file ? file->name : NULL;
}

// Four words: the file or NULL, the line, the message, and whether it is an error. NULL past the
// last.
EXPORT(const uintptr_t *, problem, int index)
{
    static uintptr_t words[4];
    const RcProblems *problems = editor_problems(page.editor);
    if (!problems || index >= problems->list.count)
        return NULL;
    RcProblem problem = problems->list.items[index];
    return memcpy(words,
                  (uintptr_t[]){(uintptr_t)problem.file, (uintptr_t)problem.line,
                                (uintptr_t)problem.message, problem.is_error},
                  sizeof words);
}
