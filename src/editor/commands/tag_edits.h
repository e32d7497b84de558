// Adding, copying, renaming and removing tags of any kind, so that what names them stays true.
//
// Changes belong to the step that is under way. A function that returns a text has changed nothing,
// and the text says why; it is in the document's scratch.
#pragma once

#include "editor/commands/definitions.h"
#include "editor/commands/references.h"

// Whether it is a child of <game> that others can name.
bool tag_is_definition(const Tag *tag);
// The child of <game> that it is or lies in; NULL for the <game>.
Tag *tag_top(const Tag *tag);
// The images of all maps and their storeys.
FileNames map_image_files(Document *document);

// An element with plain values for the words and numbers that it needs, last in its parent. With no
// parent it is the game's, and is named as near to `name` as is free. NULL if it could not be made.
Tag *tag_create(Document *document, Tag *parent, const Element *element, const char *name);
// A copy of a tag of any of the game's files, as the child at `index`. NULL if it could not be
// made.
Tag *tag_copy(Document *document, const Tag *tag, Tag *parent, int index);
// A copy just below it, with a name and a colour of its own, and for a map images of its own.
Tag *tag_duplicate(Document *document, Tag *tag);
// All that names it follows, except in Lua. Only what is no definition can have NULL for a name.
const char *tag_rename(Document *document, Tag *tag, const char *name);
// The maps' images follow.
const char *tag_recolor(Document *document, Tag *tag, const char *text);
// What led to a line, a state or an entrance no longer does. For a definition, see definition_user.
void tag_delete(Document *document, Tag *tag);

// NULL if there is none, or if the parent is NULL.
Tag *child_named(const Tag *parent, const char *element, const char *name);
// The tag among whose children is the one that a text names, as a `next` does a line; or NULL.
Tag *holder_of_named(Document *document, const Tag *tag, const Field *field);
// A name for such a child that its siblings leave free, from the start of a text or NULL.
const char *name_from_words(Document *document, const Tag *tag, const char *text);
// Its name. One that has none gets one, from its words if it has any.
const char *tag_ensure_name(Document *document, Tag *tag);
// Whether the line below comes next unless this one says otherwise.
bool line_runs_on(const Tag *line);
// Whether an answer always decides what comes after it.
bool line_always_asks(const Tag *line);
