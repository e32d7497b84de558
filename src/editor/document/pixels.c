// The PNG files of a document that are being painted on.
#include <stdlib.h>

#include "author/png.h"
#include "editor/document/parts.h"

void png_file_free(PngFile *file)
{
    arena_clear(&file->arena);
    free(file);
}

static void drop(Document *document, int index)
{
    document->png_files.items[index]->next = document->old_pngs;
    document->old_pngs = document->png_files.items[index];
    document->png_files.items[index] = document->png_files.items[--document->png_files.count];
}

static int index_of(const Document *document, const char *name)
{
    for (int i = 0; i < document->png_files.count; i++) {
        if (names_match(document->png_files.items[i]->name, name))
            return i;
    }
    return -1;
}

// With no pixels yet, in place of any of that name.
static PngFile *add(Document *document, const char *name)
{
    int old = index_of(document, name);
    if (old >= 0)
        drop(document, old);
    PngFile *file = calloc(1, sizeof *file);
    PngFile **slot = file && (file->name = arena_format(&file->arena, "%s", name))
                         ? LIST_ADD(&document->arena, document->png_files)
                         : NULL;
    if (!slot && file)
        png_file_free(file);
    if (!slot)
        document_spoil_step(document);
    return slot ? *slot = file : NULL;
}

static Pixels *pixels_of(PngFile *file)
{
    return file && file->pixels.pixels ? &file->pixels : NULL;
}

Pixels *document_pixels(Document *document, const char *name)
{
    const ProjectFile *stored = name ? project_find(document->project, name) : NULL;
    int index = name ? index_of(document, stored ? stored->name : name) : -1;
    PngFile *file = index < 0 ? NULL : document->png_files.items[index];
    if (file && (file->pixels.is_changed || (stored && file->stamp == stored->stamp)))
        return pixels_of(file);
    if (!stored || !(file = add(document, stored->name)))
        return NULL;
    RcProblems ignored = {0}; // the linker tells of them
    Image image = {0};
    if (png_read(stored->contents, name, &file->arena, &image, &ignored))
        file->pixels = (Pixels){image.width, image.height, (Color *)image.pixels};
    file->stamp = file->arena.failed ? 0 : stored->stamp;
    document->is_spoilt |= file->arena.failed;
    problems_clear(&ignored);
    return pixels_of(file);
}

Pixels *document_new_pixels(Document *document, const char *name, int width, int height)
{
    const ProjectFile *stored = project_find(document->project, name);
    PngFile *file = add(document, stored ? stored->name : name);
    Color *pixels = file ? ARENA_NEW(&file->arena, Color, (size_t)width * height) : NULL;
    if (pixels)
        file->pixels = (Pixels){width, height, pixels, true};
    else
        document_spoil_step(document);
    return pixels_of(file);
}

void document_write_pixels(Document *document)
{
    FOR_EACH (PngFile *const, each, document->png_files) {
        PngFile *file = *each;
        Pixels *pixels = &file->pixels;
        if (!pixels->is_changed)
            continue;
        Writer png = {0};
        Image image = {pixels->pixels, pixels->width, pixels->height, pixels->height};
        const ProjectFile *stored = project_find(document->project, file->name);
        bool is_written = png_write_map(&png, &image, stored ? stored->contents : (Bytes){0}) &&
                          project_write(document->project, file->name, writer_bytes(&png));
        stored = is_written ? project_find(document->project, file->name) : NULL;
        file->stamp = stored ? stored->stamp : 0;
        pixels->is_changed = false;
        document->is_spoilt |= !is_written;
        document->is_edited = true;
        writer_free(&png);
    }
}

void document_drop_changed_pixels(Document *document)
{
    for (int i = document->png_files.count - 1; i >= 0; i--) {
        if (document->png_files.items[i]->pixels.is_changed)
            drop(document, i);
    }
}
