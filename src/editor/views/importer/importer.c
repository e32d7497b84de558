// The queue of files that have been brought, and what becomes of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/source.h"
#include "base/utf8.h"
#include "editor/views/importer/state.h"
#include "editor/views/tray/tray.h"

Importer *importer_new(void)
{
    return calloc(1, sizeof(Importer));
}

static void drop_first(Importer *importer)
{
    Waiting *first = importer->first;
    importer->first = first->next;
    importer->done = --importer->count ? importer->done + 1 : 0;
    free(first);
    arena_clear(&importer->arena);
    importer->import = (Import){0};
}

void importer_free(Importer *importer)
{
    while (importer && importer->first)
        drop_first(importer);
    free(importer);
}

static Bytes bytes_of(const Waiting *file)
{
    return (Bytes){file->data, file->size};
}

// ---- Reading ------------------------------------------------------------------------------------

static void measure_wave(Importer *importer)
{
    enum { PIECE = 512 };
    memset(importer->wave, 0, sizeof importer->wave);
    Source *source = ARENA_NEW(&importer->arena, Source, 1);
    if (!source)
        return;
    if (source_start(source, &importer->import.sound, FORM_SAMPLES, false)) {
        int frames = min_int(sound_frames(&importer->import.sound), LONGEST_WAVE * source->rate);
        int16_t samples[2 * PIECE];
        for (int done = 0, got;
             (got = source_read(source, samples, min_int(PIECE, frames - done))) > 0; done += got) {
            for (int i = 0; i < got * source->channels; i++) {
                uint8_t *bar =
                    &importer->wave[(int64_t)(done + i / source->channels) * WAVE_BARS / frames];
                *bar = (uint8_t)clamp_int(abs(samples[i]) >> 7, *bar, UINT8_MAX);
            }
        }
    }
    source_free(source);
}

// Decodes the first file. One that is damaged is told of and dropped.
static void read_first(Editor *editor)
{
    Importer *importer = editor->importer;
    while (importer->first) {
        const Waiting *file = importer->first;
        RcProblems problems = {0};
        bool is_read =
            import_read(&importer->import, file->name, bytes_of(file), &importer->arena, &problems);
        if (!is_read)
            editor_say(editor, "%s cannot be used: %s.", file->name,
                       problems.list.count ? problems.list.items->message : "out of memory");
        problems_clear(&problems);
        if (is_read)
            break;
        drop_first(importer);
    }
    importer->clip = CLIP_WALK;
    importer->is_use_chosen = false;
    if (importer->first && use_is_for_sounds(importer->import.use))
        measure_wave(importer);
}

void importer_take(Editor *editor, const char *name, Bytes contents)
{
    Importer *importer = editor->importer;
    name = import_base_name(name);
    const char *refusal = import_refusal(contents);
    Waiting *file = refusal ? NULL : calloc(1, sizeof *file + contents.size);
    if (!file) {
        editor_say(editor, "%s %s.", name,
                   refusal ? refusal : "is too large for the memory that is left");
        return;
    }
    utf8_copy(file->name, sizeof file->name, name);
    file->size = contents.size;
    memcpy(file->data, contents.data, contents.size);
    Waiting **last = &importer->first;
    while (*last)
        last = &(*last)->next;
    *last = file;
    if (importer->count++ == 0)
        read_first(editor);
    editor->wishes.redraw = true;
}

bool importer_is_moving(const Editor *editor)
{
    const Import *import = &editor->importer->import;
    return editor->importer->first && import->cells > 1 && import->use != USE_SKY;
}

// ---- Dealing with them --------------------------------------------------------------------------

static void go_on(Editor *editor)
{
    editor_audition_bytes(editor, NULL, (Bytes){0});
    drop_first(editor->importer);
    read_first(editor);
}

void importer_skip(Editor *editor, bool all)
{
    while (all && editor->importer->count > 1)
        drop_first(editor->importer);
    go_on(editor);
}

// A step over several files is named by their number.
static void end_step(Editor *editor, const char *verb, const char *name, int count)
{
    char label[LONGEST_NAME + 32];
    if (count == 1)
        snprintf(label, sizeof label, "%s %s", verb, name);
    else
        snprintf(label, sizeof label, "%s %d files", verb, count);
    document_end_step(editor->document, label, false);
}

const char *importer_namesake(Editor *editor, const Waiting *file)
{
    return import_namesake(editor->document, file->name, bytes_of(file));
}

void importer_replace(Editor *editor, bool all)
{
    Importer *importer = editor->importer;
    const char *name = NULL;
    int count = 0;
    while (importer->first && (all || !count)) {
        const char *old = importer_namesake(editor, importer->first);
        if (!old)
            break;
        name = arena_format(document_scratch(editor->document), "%s", old);
        if (!name ||
            !project_write(document_project(editor->document), name, bytes_of(importer->first))) {
            document_cancel_step(editor->document);
            editor_say(editor, "There is not enough memory to replace the file.");
            return;
        }
        count++;
        go_on(editor);
    }
    if (!count)
        return;
    end_step(editor, "Replace", name, count);
    editor_say(editor, "%s has been replaced%s.", name, count > 1 ? ", as have the others" : "");
}

// The floor whose ceiling a new floor gets, or whose floor a new ceiling does.
static const TileDef *room_for(Editor *editor, Use use)
{
    const TileDef *floor =
        use == USE_FLOOR || use == USE_CEILING ? tray_tile(editor, STOCK_FLOORS) : NULL;
    return floor && (use == USE_CEILING || floor->ceiling.count)
               ? tray_take_tile(editor, STOCK_FLOORS)
               : NULL;
}

static void take_up(Editor *editor, Tag *made, Use use)
{
    if (use == USE_PICTURE) {
        editor_go_to_tag(editor, made);
        return;
    }
    tray_choose_tag(editor, made);
    if (use != USE_SKY && !use_is_for_sounds(use))
        editor_follow_tray(editor);
}

void importer_accept(Editor *editor, bool all)
{
    Importer *importer = editor->importer;
    Import *import = &importer->import;
    Use wanted = import->use, use = wanted;
    bool is_chosen = importer->is_use_chosen;
    Tag *made = NULL;
    int count = 0;
    while (importer->first && (all || !count)) {
        if (count && is_chosen && use_is_for_sounds(import->use) == use_is_for_sounds(wanted))
            import_set_use(import, wanted);
        use = import->use;
        if (!(made = import_define(editor->document, import, room_for(editor, use)))) {
            document_cancel_step(editor->document);
            editor_say(editor, "The game's XML cannot be changed. Mend its problems first.");
            return;
        }
        count++;
        go_on(editor);
    }
    end_step(editor, "Import", tag_get(made, "name"), count);
    take_up(editor, made, use);
}
