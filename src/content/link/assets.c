// Binds attributes to images, fonts, sounds and other assets.
//
// A name means, in this order: a definition, an asset of the original's files, or a file.
#include <string.h>

#include "content/link/linker.h"

static const Asset *refuse_name(const Value *value, AssetKind kind, const char *name)
{
    static const char *const words[ASSET_KINDS] = {"image", "font", "sound",
                                                   "plan",  "text", "demo"};
    const Game *game = value->linker->game;
    Suggestion suggestion = {name};
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        if ((*asset)->kind == kind)
            suggestion_offer(&suggestion, (*asset)->name);
    }
    const Element *element = kind == ASSET_IMAGES  ? &image_element
                             : kind == ASSET_SOUND ? &sound_element
                                                   : &font_element;
    FOR_EACH (Declaration *const, other, declarations_of(value->linker, element)->list) {
        if ((*other)->definition)
            suggestion_offer(&suggestion, ((const Id *)(*other)->definition)->name);
    }
    value_error(value, &suggestion, "there is no %s called \"%.60s\"", words[kind], name);
    return NULL;
}

static const Asset *find_asset(const Value *value, AssetKind kind, const char *name)
{
    Linker *linker = value->linker;
    const Assets *assets = &linker->game->pack.assets;
    if (!strchr(name, '.')) {
        const Asset *asset = assets_find(assets, kind, name);
        return asset ? asset : refuse_name(value, kind, name);
    }
    Mention mention = {value->node, value->field->name, name};
    bool is_map = names_match(value->node->name, "map") && names_match(mention.attribute, "image");
    const char *path = mention_resolve(mention, &linker->scratch, linker->problems);
    const Asset *asset = path ? assets_find(assets, kind, path) : NULL;
    if (asset || !path)
        return asset;
    return linker->options.fetch ? linker->options.fetch(linker->options.context,
                                                         (Request){kind, path, mention, is_map})
                                 : refuse_name(value, kind, path);
}

// "3", "2-5" or "column,row" of a sheet.
static Images pick_cells(const Value *value, Images sheet, int columns, const char *cells)
{
    char separator = strchr(cells, ',') ? ',' : '-';
    int first = 0, second = 0;
    bool valid = parse_whole(next_part(value->linker, &cells, separator), &first), has_two = cells;
    valid = valid && (!has_two || parse_whole(cells, &second)) && first >= 0 && second >= 0;
    int64_t start = first, last = has_two ? second : first;
    if (separator == ',') {
        valid = valid && first < columns;
        start = last = first + (int64_t)second * columns;
    }
    if (valid && start <= last && last < sheet.count)
        return (Images){sheet.items + start, (int)(last - start + 1)};
    value_error(value, NULL, "no such cell; the image has %d, counted from 0", sheet.count);
    return (Images){0};
}

static Images find_images(const Value *value, const char *text)
{
    Linker *linker = value->linker;
    Color color = 0;
    if (parse_color(text, &color)) {
        Image plain = {arena_copy(linker->arena, &color, sizeof color), 1, 1, 1};
        const Image *image = plain.pixels ? arena_copy(linker->arena, &plain, sizeof plain) : NULL;
        return (Images){image, image != NULL};
    }
    if (*text == '#') {
        value_error(value, NULL, "not a colour such as #8b0000");
        return (Images){0};
    }
    const char *name = strchr(text, '.') ? text : next_part(linker, &text, ':');
    const char *cells = name == text ? NULL : text;
    if (!name || !link_image_first(value, name))
        return (Images){0};
    const ImageDef *named = find_declared(linker, &image_element, name);
    const Asset *asset = named ? NULL : find_asset(value, ASSET_IMAGES, name);
    Images all = named ? named->file : asset ? asset->images : (Images){0};
    return cells && all.count ? pick_cells(value, all, named ? named->cells[0] : all.count, cells)
                              : all;
}

// In place, so that an image is outlined once, however often it is named.
static void outline_sprites(Linker *linker, Images sprites)
{
    for (int i = 0; i < sprites.count; i++) {
        Image *sprite = (Image *)&sprites.items[i];
        if (linker->options.outline)
            linker->options.outline(linker->options.context, sprite);
        else
            image_outline(sprite, linker->game->pack.assets.arena);
    }
}

// An empty part ends a list, as it did in release 1.
static const char *next_listed(const Value *value, const char **rest)
{
    const char *part = next_part(value->linker, rest, '|');
    if (part && !*part && *rest && (*rest)[strspn(*rest, BLANKS "|")])
        report_warning(value->linker->problems, attribute_place(value->node, value->field->name),
                       "\"%s\" has nothing before one of its |, so all after that is left out",
                       value->field->name);
    return part && *part ? part : NULL;
}

static Images read_images(const Value *value)
{
    LIST(Image) images = {0};
    const char *rest = value->text;
    for (const char *part; (part = next_listed(value, &rest));) {
        Images found = find_images(value, part);
        if (value->field->type == A_SPRITES)
            outline_sprites(value->linker, found);
        if (!rest && !images.count)
            return found;
        for (int i = 0; i < found.count; i++) {
            Image *slot = LIST_ADD(value->linker->arena, images);
            if (slot)
                *slot = found.items[i];
        }
    }
    return (Images){images.items, images.count};
}

static Sounds read_sounds(const Value *value)
{
    Sounds sounds = {0};
    const char *rest = value->text;
    for (const char *name; (name = next_listed(value, &rest));) {
        const SoundDef *named = find_declared(value->linker, &sound_element, name);
        const Asset *asset = named ? NULL : find_asset(value, ASSET_SOUND, name);
        SoundDef *slot = named || asset ? LIST_ADD(value->linker->arena, sounds) : NULL;
        if (slot)
            *slot = named ? *named : (SoundDef){{asset->name}, &asset->sound, FIXED_ONE};
    }
    return sounds;
}

static Demos read_demos(const Value *value)
{
    Demos demos = {0};
    const char *rest = value->text;
    for (const char *name; (name = next_listed(value, &rest));) {
        const Asset *asset = find_asset(value, ASSET_DEMO, name);
        bool is_there = asset && asset->demo.bytes.size;
        const Asset **slot = is_there ? LIST_ADD(value->linker->arena, demos) : NULL;
        if (slot)
            *slot = asset;
    }
    return demos;
}

static const Font *read_font(const Value *value, const char *name)
{
    const FontDef *named = find_declared(value->linker, &font_element, name);
    const Asset *asset = named ? NULL : find_asset(value, ASSET_FONT, name);
    if (asset && asset->font && !asset->font->fallback) // in place, so that it is fitted once
        font_fit((Font *)asset->font, &value->linker->game->pack.fallback);
    return named ? named->font : asset ? asset->font : NULL;
}

void read_asset_value(const Value *value, void *target)
{
    const char *whole = value->text, *name = next_part(value->linker, &whole, '\0');
    if (!name)
        return;
    switch (value->field->type) {
    case A_IMAGES:
    case A_SPRITES: *(Images *)target = read_images(value); break;
    case A_SOUNDS: *(Sounds *)target = read_sounds(value); break;
    case A_DEMOS: *(Demos *)target = read_demos(value); break;
    case A_FONT: *(const Font **)target = read_font(value, name); break;
    case A_PLAN: *(const Asset **)target = find_asset(value, ASSET_PLAN, name); break;
    case A_TEXT_FILE: *(const Asset **)target = find_asset(value, ASSET_TEXT, name); break;
    default: {
        const Asset *asset = find_asset(value, ASSET_SOUND, name);
        *(const Sound **)target = asset ? &asset->sound : NULL;
    }
    }
}

Image *cut_sheet(Linker *linker, const Id *id, const Image *sheet, int columns, int rows)
{
    if (!sheet->width || sheet->width % columns || sheet->height % rows) {
        report_error(linker->problems, node_place(id->node),
                     "an image of %dx%d pixels does not divide into %d by %d cells", sheet->width,
                     sheet->height, columns, rows);
        return NULL;
    }
    Image *cells = ARENA_NEW(linker->arena, Image, columns * rows);
    int width = sheet->width / columns, height = sheet->height / rows;
    for (int i = 0; cells && i < columns * rows; i++)
        cells[i] = image_part(sheet, i % columns * width, i / columns * height, width, height);
    return cells;
}

void finish_image(Linker *linker, ImageDef *image)
{
    int count = image->cells[0] * image->cells[1];
    if (!image->file.count || count <= 1)
        return;
    if (image->file.count > 1)
        report_warning(linker->problems, attribute_place(image->id.node, "file"),
                       "only the first of its %d pictures is cut into cells; the rest are left out",
                       image->file.count);
    const Image *cells =
        cut_sheet(linker, &image->id, image->file.items, image->cells[0], image->cells[1]);
    image->file = (Images){cells, cells ? count : 0};
}
