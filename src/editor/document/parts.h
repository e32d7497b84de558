// What a document is made of. Private to the files of this folder.
#pragma once

#include "editor/document/document.h"

// A file as it was last read or written, to tell when the project has other bytes.
typedef struct {
    const char *name;
    uint64_t stamp;
    Markup *markup; // NULL if it is not well-formed
    Markup *former; // then the last that was, whose ids the next takes over
} XmlFile;

typedef struct PngFile {
    struct PngFile *next; // among the old ones
    const char *name;
    uint64_t stamp;
    Arena arena;
    Pixels pixels;
} PngFile;

// The ids of a file's tags, in the order of the file, when a game was linked from it.
typedef struct {
    const char *name;
    LIST(int) ids;
} LinkedFile;

// The game as it was linked at one time.
typedef struct Version {
    struct Version *next; // among the old ones
    Arena arena;
    Game *game;
    const MapDef *map;
    LIST(LinkedFile) files;
    uint64_t number;
} Version;

struct Document {
    Arena arena, scratch;
    Project *project;
    Drafter *drafter;
    LIST(XmlFile) xml_files;
    LIST(PngFile *) png_files;
    LIST(Tag *) tags_by_id;
    Version *version, *marked;   // either may be NULL
    uint64_t versions, revision; // how many there have been, and the project's at the last
    RcProblems problems;
    bool is_stale;      // the files as they are now could not be linked
    bool is_edited;     // the step that is under way has changed tags or pixels, and not just files
    bool is_spoilt;     // memory has run out in it
    bool has_lost_step; // one was taken back for that, and nobody has asked since
    int map_id;
    char map_name[LONGEST_NAME + 1];
    // Chains of what is freed at the next tidying.
    Markup *old_markups;
    PngFile *old_pngs;
    Version *old_versions;
};

// tags.c: writes the tags that have changed to the project.
void document_write_tags(Document *document);
// Reads the XML that the project has other bytes for. Changes that were not written are lost.
void document_read_tags(Document *document);
void document_note_tags(Document *document, Version *version);
// The files are again as the version was linked from them, so their tags get the ids they had then.
void document_restore_ids(Document *document, const Version *version);

// pixels.c
void document_write_pixels(Document *document);
void document_drop_changed_pixels(Document *document);
void png_file_free(PngFile *file);
