// A game as the editor works on it: a project's XML as tags, its maps' images as pixels, and the
// game that they link to.
//
// A command changes tags, pixels or the project's files. Settling writes those changes to the
// files, and links the game again. Pointers to tags, pixels and into the game last until
// document_tidy, which the editor calls between events; across that, keep a tag's `id` or a
// definition's name.
#pragma once

#include "author/draft.h"
#include "author/markup.h"
#include "editor/document/project.h"

typedef struct Document Document;

// It takes the project over, and borrows the bundled games. NULL if memory ran out.
Document *document_new(Project *project, Path bundled);
void document_free(Document *document);
Project *document_project(const Document *document);
Drafter *document_drafter(const Document *document);
// For whatever need last only until document_tidy.
Arena *document_scratch(Document *document);
void document_tidy(Document *document);

// ---- The game, as of the last settling ----------------------------------------------------------

// A sketch, as draft.h has it. While the XML cannot be read it is the last that could, or NULL.
const Game *document_game(const Document *document);
// Whether it is older than the files. Nothing may then be changed by what it says.
bool document_is_stale(const Document *document);
// What linking it found.
const RcProblems *document_problems(const Document *document);
// It differs whenever document_game does.
uint64_t document_version(const Document *document);
// The map that is being worked on; NULL if there is none, or it could not be built.
const MapDef *document_map(const Document *document);
// Its tag, even then; or NULL.
Tag *document_map_tag(Document *document);
void document_choose_map(Document *document, const char *name);

// ---- Tags ---------------------------------------------------------------------------------------

// The <game> of game.xml. NULL if that cannot be read.
Tag *document_root(const Document *document);
// By its `id`, which it keeps through edits, undoing and changes from outside. NULL if it is gone.
Tag *document_tag(const Document *document, int id);
// Gives a new tag its id.
int document_id(Document *document, Tag *tag);
// NULL if the node is NULL, or is not in the project's own XML.
Tag *document_tag_of(const Document *document, const Node *node);
// The innermost tag that starts at or before a line of a file; or NULL.
Tag *document_tag_at(const Document *document, const char *name, int line);
const char *document_file_of(const Document *document, const Tag *tag);
// The children of <game> in all included files, in order: those of one element, or with NULL all.
Tags document_definitions(Document *document, const char *element);
Tag *document_definition(Document *document, const char *element, const char *name);
// Adds a child of <game>, given as XML, after the last of its kind. NULL if it could not, or
// if the XML is NULL.
Tag *document_define(Document *document, const char *xml);
// `wanted`, in lower case and with hyphens, and with a number if such a definition has it already.
const char *document_fresh_name(Document *document, const char *element, const char *wanted);
// As near to `wanted` as no tile or actor has, as "#rrggbb".
const char *document_fresh_color(Document *document, Color wanted);
// `wanted`, with a number before its extension if the project has such a file.
const char *document_fresh_file(Document *document, const char *wanted);
// Paths in XML start from their own file's folder. The first gives a file of the project as the tag
// must write it, and the second the file that it means; NULL if that lies outside.
const char *document_path_for(Document *document, const Tag *tag, const char *file);
const char *document_file_for(Document *document, const Tag *tag, const char *path);
// Does one of those two to each file in a list of pictures or sounds.
const char *document_convert_paths(Document *document, const Tag *tag, const char *list,
                                   const char *(*convert)(Document *, const Tag *, const char *));

// ---- Pixels -------------------------------------------------------------------------------------

// A PNG file of the project, to be painted on.
typedef struct {
    int width, height;
    Color *pixels; // column by column, as an Image's
    bool is_changed;
} Pixels;

// NULL if it cannot be read.
Pixels *document_pixels(Document *document, const char *name);
// A transparent one, in place of any file of that name. NULL if memory ran out.
Pixels *document_new_pixels(Document *document, const char *name, int width, int height);

// ---- Steps --------------------------------------------------------------------------------------

// Also takes up what has been done to the project itself.
void document_settle(Document *document);
// Each of these settles, and does what its namesake in project.h does. If memory has run out while
// tags or pixels were changed, the step is taken back when it ends, so that no half of one is ever
// stored.
void document_end_step(Document *document, const char *label, bool joins);
void document_cancel_step(Document *document);
void document_mark(Document *document);
bool document_undo(Document *document);
bool document_redo(Document *document);
// This one does not link, since another try follows: the game is as it was at the mark.
void document_back_to_mark(Document *document);
// A mark lasts until its step ends, or another map is chosen.
bool document_is_marked(const Document *document);
// Whether a step has been taken back for want of memory since this was last asked.
bool document_lost_step(Document *document);
// For a command that could not do all of its work.
void document_spoil_step(Document *document);
