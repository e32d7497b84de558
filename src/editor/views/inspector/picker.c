// The editor of a value that names something: a field that drops down for each of its parts.
#include "editor/views/inspector/picker.h"

#include <string.h>

// Any beyond the most that are shown stay together in the last.
static Parts parts_of(Row *row)
{
    Parts parts = {row};
    const char *rest = row->value;
    for (; rest && parts.count < MOST_PARTS; parts.count++)
        parts.items[parts.count] =
            take_part(row->editor, &rest,
                      takes_several(row->field) && parts.count < MOST_PARTS - 1 ? '|' : 0);
    return parts;
}

const char *part_now(const Parts *parts)
{
    return parts->index < parts->count ? parts->items[parts->index] : NULL;
}

const char *joined_with(const Parts *parts, const char *part)
{
    const char *value = NULL;
    for (int i = 0; i < max_int(parts->count, parts->index + 1); i++) {
        const char *item = i == parts->index ? part : parts->items[i];
        if (item && (*item || parts->count <= 1))
            value = value ? words(parts->row->editor, "%s | %s", value, item) : item;
    }
    return value;
}

Tag *tag_named(const Row *row, const char *part)
{
    Editor *editor = row->editor;
    const Field *field = row->field;
    if (part && field->type == A_TEXT && field->element)
        return child_named(holder_of_named(editor->document, row->tag, field), field->element->name,
                           part);
    const Element *element = takes_pictures(field)     ? &image_element
                             : field->type == A_SOUNDS ? &sound_element
                             : field->type == A_FONT   ? &font_element
                                                       : field->element;
    if (part && takes_pictures(field))
        part = take_part(editor, &part, ':');
    return part && *part && element
               ? definition_named(editor, editor->document, element->name, part)
               : NULL;
}

void listen_to(Editor *editor, Document *document, const Tag *sound, const char *file)
{
    if (sound && tag_get(sound, "file"))
        file = document_file_for(document, sound, tag_get(sound, "file"));
    editor_audition(editor, document, file);
}

// ---- The fields ---------------------------------------------------------------------------------

// Listens to a sound, opens a text, or goes to what is named.
static void run_side_button(const Row *row, Box *box, const char *part, Tag *named)
{
    Editor *editor = row->editor;
    bool is_file = part && !named && strchr(part, '.') && row->source && !is_standard(row->source);
    bool is_text = row->field->type == A_TEXT_FILE && is_file && editor->options.host.edit_text;
    bool is_sound = takes_sounds(row->field) && (named || is_file);
    if (!is_sound && !is_text && (!named || named->parent->id == editor->inspected))
        return;
    const char *file = is_file ? document_file_for(editor->document, row->source, part) : NULL;
    GuiAction action = {.icon = is_sound  ? ICON_PLAY
                                : is_text ? ICON_CODE
                                          : ICON_GO,
                        words(editor, "%s %s",
                              is_sound  ? "Listen to"
                              : is_text ? "Open"
                                        : "Go to",
                              part),
                        .look = BUTTON_FLAT};
    if (!gui_button(&editor->gui, box_inset(box_cut_right(box, 24), 1, 2), action))
        return;
    if (is_sound)
        listen_to(editor, editor->document, named, file);
    else if (is_text && file)
        inspector_edit_text(editor, file, NULL);
    else
        inspector_show(editor, named);
}

static void run_part(Parts *parts, Box box)
{
    Row *row = parts->row;
    Editor *editor = row->editor;
    Gui *gui = &editor->gui;
    const char *part =
        row->value ? part_now(parts) : take_part(editor, &(const char *){row->shown}, '|');
    const char *text = part && *part ? part : row->value ? "None" : row_hint(row);
    Tag *named = gui_shows(gui, box) ? tag_named(row, part) : NULL;
    Image picture = {0};
    if (gui_is_drawing(gui) && gui_shows(gui, box) && part && *part)
        picture = takes_pictures(row->field)
                      ? picture_named(editor->document, row->source ? row->source : row->tag, part)
                  : named ? picture_of_tag(editor, editor->document, named)
                          : picture;
    if (named && row->field->type == A_TEXT && tag_get(named, "text"))
        text = tag_get(named, "text");
    else if (row->field->element == &line_element && names_match(text, "end"))
        text = "The end";
    else if (row->field->type >= A_IMAGES && strrchr(text, '/'))
        text = strrchr(text, '/') + 1;
    Box whole = box;
    run_side_button(row, &box, part, named);
    bool is_asked_for = row_is_asked_for(row);
    if (is_asked_for)
        gui_reveal(gui, box);
    if (row_chooser(row, parts->key, box, text, picture) || is_asked_for)
        picker_popup_open(parts, parts->key);
    if (gui_is_open(gui, parts->key))
        picker_popup_run(parts, whole);
    Drag drag;
    const char *color = color_popup_run(row, key_within(parts->key, -2), whole, &drag);
    if (color)
        row_drag(row, drag, joined_with(parts, color));
}

float picker_run(Row *row, Box box)
{
    const Gui *gui = &row->editor->gui;
    Parts parts = parts_of(row);
    GuiId further = key_of_part(row, parts.count);
    bool is_adding = gui_is_open(gui, further) || gui_is_open(gui, key_within(further, -2));
    int count = parts.count + (is_adding || !parts.count);
    for (int i = 0; i < count; i++) {
        parts.index = i;
        parts.key = key_of_part(row, i);
        run_part(&parts, (Box){box.x, box.y + (float)i * (ROW + 2), box.width, ROW});
    }
    return (float)count * (ROW + 2) - 2;
}
