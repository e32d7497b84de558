// A document's life, its steps, and linking its game.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/document/parts.h"

Project *document_project(const Document *document)
{
    return document->project;
}

Drafter *document_drafter(const Document *document)
{
    return document->drafter;
}

Arena *document_scratch(Document *document)
{
    return &document->scratch;
}

// ---- Linking ------------------------------------------------------------------------------------

static void version_free(Document *document, Version *version)
{
    if (!version)
        return;
    drafter_close(document->drafter, version->game);
    arena_clear(&version->arena);
    free(version);
}

// A version that is neither of the two is freed at the next tidying.
static void hold(Document *document, Version **place, Version *version)
{
    Version *old = *place;
    *place = version;
    if (!old || old == document->version || old == document->marked)
        return;
    old->next = document->old_versions;
    document->old_versions = old;
}

// The map is followed by its tag, since it may be renamed.
static void follow_map(Document *document)
{
    const char *name = tag_get(document_tag(document, document->map_id), "name");
    if (name)
        utf8_copy(document->map_name, sizeof document->map_name, name);
}

static const MapDef *chosen_map(const Document *document, const Game *game)
{
    const MapDef *map = GAME_FIND(game->maps, document->map_name);
    return map ? map : game->maps.count ? game->maps.items : NULL;
}

static void link_game(Document *document)
{
    follow_map(document);
    problems_clear(&document->problems);
    document->revision = project_revision(document->project);
    Game *game = drafter_sketch(document->drafter, project_folder(document->project),
                                document->map_name, &document->problems);
    Version *version = game ? calloc(1, sizeof *version) : NULL;
    if (version) {
        *version = (Version){.game = game, .map = chosen_map(document, game)};
        document_note_tags(document, version);
    }
    document->is_stale = !version || version->arena.failed;
    if (document->is_stale) {
        drafter_close(document->drafter, version ? NULL : game);
        version_free(document, version);
        return;
    }
    version->number = ++document->versions;
    hold(document, &document->version, version);
    Tag *tag = document_map_tag(document);
    document->map_id = tag ? tag->id : 0;
}

void document_settle(Document *document)
{
    document_write_tags(document);
    document_write_pixels(document);
    document_read_tags(document);
    if (document->revision != project_revision(document->project))
        link_game(document);
}

const Game *document_game(const Document *document)
{
    return document->version ? document->version->game : NULL;
}

bool document_is_stale(const Document *document)
{
    return document->is_stale;
}

const RcProblems *document_problems(const Document *document)
{
    return &document->problems;
}

uint64_t document_version(const Document *document)
{
    return document->version ? document->version->number : 0;
}

const MapDef *document_map(const Document *document)
{
    const MapDef *map = document->version ? document->version->map : NULL;
    return map && map->width && map->tiles ? map : NULL;
}

Tag *document_map_tag(Document *document)
{
    const MapDef *map = document->version ? document->version->map : NULL;
    return map ? document_tag_of(document, map->id.node) : NULL;
}

void document_choose_map(Document *document, const char *name)
{
    const MapDef *map = document->version ? document->version->map : NULL;
    if (map && names_match(map->id.name, name))
        return;
    utf8_copy(document->map_name, sizeof document->map_name, name);
    document->map_id = 0;
    hold(document, &document->marked, NULL);
    document->revision = ~project_revision(document->project);
    document_settle(document);
}

// ---- Steps --------------------------------------------------------------------------------------

static void drop_changes(Document *document)
{
    document_drop_changed_pixels(document);
    document_read_tags(document);
}

static void leave_step(Document *document)
{
    hold(document, &document->marked, NULL);
    document->is_edited = document->is_spoilt = document->scratch.failed = false;
}

void document_end_step(Document *document, const char *label, bool joins)
{
    document_settle(document);
    if (document->is_edited && (document->is_spoilt || document->scratch.failed)) {
        document->has_lost_step = true;
        document_cancel_step(document);
    }
    project_end_step(document->project, label, joins);
    leave_step(document);
}

void document_cancel_step(Document *document)
{
    project_cancel_step(document->project);
    drop_changes(document);
    if (document->is_stale) // that may have been for want of memory
        document->revision = ~project_revision(document->project);
    document_settle(document);
    leave_step(document);
}

void document_mark(Document *document)
{
    document_settle(document);
    project_mark(document->project);
    hold(document, &document->marked, document->version);
}

void document_back_to_mark(Document *document)
{
    project_back_to_mark(document->project);
    drop_changes(document);
    if (!document->marked)
        return;
    hold(document, &document->version, document->marked);
    document_restore_ids(document, document->marked);
}

bool document_is_marked(const Document *document)
{
    return document->marked;
}

void document_spoil_step(Document *document)
{
    document->is_spoilt = true;
}

bool document_lost_step(Document *document)
{
    bool has_lost = document->has_lost_step;
    document->has_lost_step = false;
    return has_lost;
}

static bool travel(Document *document, bool (*go)(Project *))
{
    bool has_gone = go(document->project);
    document_cancel_step(document);
    return has_gone;
}

bool document_undo(Document *document)
{
    return travel(document, project_undo);
}

bool document_redo(Document *document)
{
    return travel(document, project_redo);
}

// ---- Life ---------------------------------------------------------------------------------------

void document_tidy(Document *document)
{
    for (Markup *old; (old = document->old_markups); markup_free(old))
        document->old_markups = old->next;
    for (PngFile *old; (old = document->old_pngs); png_file_free(old))
        document->old_pngs = old->next;
    for (Version *old; (old = document->old_versions); version_free(document, old))
        document->old_versions = old->next;
    document->is_spoilt = document->is_edited && (document->is_spoilt || document->scratch.failed);
    arena_clear(&document->scratch);
}

Document *document_new(Project *project, Path bundled)
{
    Document *document = project ? calloc(1, sizeof *document) : NULL;
    if (!document) {
        project_free(project);
        return NULL;
    }
    document->project = project;
    document->drafter = drafter_new(bundled);
    if (!document->drafter || !LIST_ADD(&document->arena, document->tags_by_id)) { // no id is 0
        document_free(document);
        return NULL;
    }
    document->revision = ~project_revision(project);
    document_settle(document);
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    document_tidy(document);
    if (document->marked != document->version)
        version_free(document, document->marked);
    version_free(document, document->version);
    FOR_EACH (const XmlFile, file, document->xml_files)
        markup_free(file->markup ? file->markup : file->former);
    FOR_EACH (PngFile *const, file, document->png_files)
        png_file_free(*file);
    drafter_free(document->drafter);
    project_free(document->project);
    problems_clear(&document->problems);
    arena_clear(&document->arena);
    free(document);
}
