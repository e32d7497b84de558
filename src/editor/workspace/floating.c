// A region that has just been moved or pasted floats: it can be moved again, and what it had
// covered comes back. For that, the map's files are kept as they were before its first move.
#include "editor/workspace/parts.h"

static void keep_file(Editor *editor, const char *name)
{
    KeptFiles *kept = &editor->workspace->under_floating;
    const ProjectFile *file = project_find(document_project(editor->document), name);
    RcFile *slot = file ? LIST_ADD(&kept->arena, kept->files) : NULL;
    if (slot)
        *slot = (RcFile){arena_format(&kept->arena, "%s", file->name),
                         arena_copy(&kept->arena, file->contents.data, file->contents.size),
                         file->contents.size};
}

void selection_float(Editor *editor, MapEdit *edit, Region origin, bool is_pasted)
{
    Workspace *work = editor->workspace;
    arena_clear(&work->under_floating.arena);
    work->under_floating = (KeptFiles){0};
    keep_file(editor, document_file_of(editor->document, edit->tag));
    for (int storey = 0; storey < map_storeys(edit->map); storey++) {
        const Layers *layers = map_layers(edit, storey);
        for (int i = 0; i < layers->count; i++)
            keep_file(editor, layers->files[i]);
    }
    work->selection.floating =
        (Floating){is_pasted, origin, {origin.area.x, origin.area.y, origin.storey}};
}

void selection_lift(Editor *editor, MapEdit *edit)
{
    Workspace *work = editor->workspace;
    const Floating *floating = &work->selection.floating;
    Project *project = document_project(editor->document);
    if (floating->revision != project_revision(project) || !floating->origin.area.width ||
        work->under_floating.arena.failed) {
        selection_float(editor, edit, work->selection.region, false);
        return;
    }
    FOR_EACH (const RcFile, file, work->under_floating.files) {
        if (!project_write(project, file->name, (Bytes){file->data, file->size}))
            document_spoil_step(editor->document);
    }
    document_settle(editor->document);
}

// A single door or switch changes places with what it is put on, so that it can slide along a wall.
static void move(MapEdit *edit, Region origin, Destination destination)
{
    Site from = {origin.area.x, origin.area.y, origin.storey},
         to = {destination.x, destination.y, destination.storey};
    bool swaps =
        origin.area.width * origin.area.height * origin.storeys == 1 && map_has(edit->map, to);
    Paint displaced = paint_of(swaps ? map_tile(edit, to) : NULL);
    if (!sites_match(from, to) || destination.turns || destination.is_mirrored)
        region_move(edit, origin, destination);
    if (swaps && !sites_match(from, to) && edit->map && edit->tag)
        cell_set(edit, from, displaced);
}

void selection_place(Editor *editor, MapEdit *edit, Destination destination)
{
    Workspace *work = editor->workspace;
    Floating *floating = &work->selection.floating;
    Rect area = region_placed(floating->origin, destination).area;
    destination.x = clamp_int(destination.x, 0, max_int(edit->map->width - area.width, 0));
    destination.y = clamp_int(destination.y, 0, max_int(edit->map->height - area.height, 0));
    floating->destination = destination;
    work->selection.region = region_placed(floating->origin, destination);
    if (floating->is_pasted)
        region_paste(edit, &work->clipping, destination);
    else
        move(edit, floating->origin, destination);
}

void selection_land(Editor *editor, const char *label)
{
    document_end_step(editor->document, label, false);
    editor->workspace->selection.floating.revision =
        project_revision(document_project(editor->document));
}

void selection_copy(Editor *editor, MapEdit *edit)
{
    Workspace *work = editor->workspace;
    clipping_free(&work->clipping);
    writer_free(&work->copied_thing);
    region_copy(edit, work->selection.region, &work->clipping);
    work->selection.floating = (Floating){0}; // it may have been pasted from the old clipping
}
