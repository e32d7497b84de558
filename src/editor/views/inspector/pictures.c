// Small pictures of what tags and attributes stand for.
#include <string.h>

#include "content/link/link.h"
#include "editor/views/inspector/parts.h"
#include "editor/views/tray/thumbnail.h"

Image picture_in_file(Document *document, const char *file)
{
    const Game *game = document_game(document);
    const Asset *asset = game && file ? assets_find(&game->pack.assets, ASSET_IMAGES, file) : NULL;
    if (asset && asset->images.count)
        return *asset->images.items;
    const Pixels *pixels = document_pixels(document, file);
    return pixels ? (Image){pixels->pixels, pixels->width, pixels->height, pixels->height}
                  : (Image){0};
}

// The first of "3", "2-5" or "column,row".
static int first_cell(const char *cells, int columns)
{
    Fixed first = 0, row = 0;
    const char *rest = fixed_parse(cells + strspn(cells, BLANKS), &first);
    if (rest && strchr(rest, ','))
        fixed_parse(strchr(rest, ',') + 1, &row);
    return fixed_floor(first) + fixed_floor(row) * columns;
}

Image picture_named(Document *document, const Tag *tag, const char *name)
{
    Arena *scratch = document_scratch(document);
    const Game *game = document_game(document);
    Color color = 0;
    if (parse_color(name, &color)) {
        const Color *pixel = arena_copy(scratch, &color, sizeof color);
        return pixel ? (Image){pixel, 1, 1, 1} : (Image){0};
    }
    if (strchr(name, '.'))
        return picture_in_file(document, document_file_for(document, tag, name));
    const char *cells = strchr(name, ':'), *sheet = arena_string(scratch, name, strcspn(name, ":"));
    const ImageDef *image = game && sheet ? GAME_FIND(game->images, sheet) : NULL;
    int cell = image && cells ? first_cell(cells + 1, image->cells[0]) : 0;
    return image && cell >= 0 && cell < image->file.count ? image->file.items[cell] : (Image){0};
}

// The first that any of its attributes has.
static Image picture_in_fields(Editor *editor, Document *document, const Lineage *lineage,
                               const Element *element)
{
    const Field *field = NULL;
    for (int i = 0; element && (field = field_at(element, i)); i++) {
        for (int j = 0; j < lineage->count && (field->type == A_IMAGES || field->type == A_SPRITES);
             j++) {
            const char *value =
                is_standard(lineage->tags[j]) ? NULL : tag_get(lineage->tags[j], field->name);
            if (value && *value)
                return picture_named(document, lineage->tags[j], take_part(editor, &value, '|'));
        }
    }
    return (Image){0};
}

Image picture_of_tag(Editor *editor, Document *document, const Tag *tag)
{
    const Element *element = tag_element(tag);
    if (element == &spawn_element || element == &object_element) {
        tag = document_definition(document, actor_element.name, tag_get(tag, "actor"));
        element = &actor_element;
    }
    if (!tag || element == &font_element)
        return (Image){0};
    if (element == &image_element && tag_get(tag, "name"))
        return picture_named(document, tag, tag_get(tag, "name"));
    Lineage lineage = lineage_of(editor, document, tag);
    Image picture = picture_in_fields(editor, document, &lineage, element);
    for (int i = 0; element == &actor_element && !picture.width && i < lineage.count; i++) {
        const Tag *look = tag_child(lineage.tags[i], "animation");
        look = look ? look : tag_child(lineage.tags[i], "state");
        if (look)
            picture = picture_in_fields(editor, document, &(Lineage){{look}, 1}, tag_element(look));
    }
    return picture;
}

// A sprite without the air round it, and a panorama cropped so that it is not too thin to see.
static Image best_part(Image picture)
{
    int left = picture.width, right = 0, top = picture.height, bottom = 0;
    for (int y = 0; picture.outline && y < picture.height; y++) {
        ImageRow row = picture.outline[y];
        if (row.left < row.right) {
            left = min_int(left, row.left), right = max_int(right, row.right);
            top = min_int(top, y), bottom = y + 1;
        }
    }
    if (left < right)
        return image_part(&picture, left, top, right - left, bottom - top);
    picture.width = min_int(picture.width, 2 * picture.height);
    return picture;
}

void picture_or_icon_draw(Gui *gui, Box box, Image picture, Icon icon)
{
    picture = best_part(picture);
    if (picture.width && picture.height)
        ink_image(&gui->ink, box_fit(box, (float)picture.width, (float)picture.height), &picture);
    else
        ink_icon(&gui->ink, icon, box_centre(box), clamp_float(box.height / 2, 15, 22), MUTED);
}
