// What a picker's fields and the popup that drops down from one ask of each other.
#pragma once

#include "editor/views/inspector/parts.h"

enum { MOST_PARTS = 24 };

// The alternatives or frames between the bars of a value, with one of them being chosen.
typedef struct {
    Row *row;
    const char *items[MOST_PARTS + 1];
    int count, index;
    GuiId key;
} Parts;

static inline bool takes_pictures(const Field *field)
{
    return field->type == A_IMAGES || field->type == A_SPRITES;
}

static inline bool takes_sounds(const Field *field)
{
    return field->type == A_SOUNDS || field->type == A_SOUND_FILE ||
           field->element == &sound_element;
}

static inline bool takes_several(const Field *field)
{
    return takes_pictures(field) || field->type == A_SOUNDS || field->type == A_DEMOS;
}

static inline GuiId key_of_part(const Row *row, int index)
{
    return key_within(row->key, 100 + index);
}

// NULL for one that is being added.
const char *part_now(const Parts *parts);
// The whole value with another in place of the part, or with NULL without it.
const char *joined_with(const Parts *parts, const char *part);
// The definition or child that a part names, or NULL.
Tag *tag_named(const Row *row, const char *part);
// Plays a <sound>, or if that is NULL a file.
void listen_to(Editor *editor, Document *document, const Tag *sound, const char *file);

void picker_popup_open(Parts *parts, GuiId key);
void picker_popup_run(Parts *parts, Box anchor);
