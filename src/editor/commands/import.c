#include "editor/commands/import.h"

#include <string.h>

#include "author/png.h"
#include "author/sound_file.h"
#include "base/utf8.h"
#include "editor/commands/variants.h"
#include "ui/color.h"

enum { USUAL_SPEED = 8, SHORTEST_MUSIC = 12 /* seconds */, SMALLEST_SKY = 512 /* pixels across */ };

static const struct {
    const char *folder;
    const char *words; // in a file's name, that suggest it
    float height;
} uses[USES] = {
    [USE_WALL] = {"textures", "wall walls"},
    [USE_FLOOR] = {"textures", "floor ground grass carpet water lava sand"},
    [USE_CEILING] = {"textures", "ceiling"},
    [USE_DOOR] = {"textures", "door gate"},
    [USE_SKY] = {"skies", "sky panorama"},
    [USE_PROP] = {"sprites", "prop", 0.7F},
    [USE_ITEM] = {"sprites", "item pickup coin coins gem", 0.3F},
    [USE_MONSTER] = {"sprites", "monster enemy boss", 0.8F},
    [USE_PERSON] = {"sprites", "person npc man woman", 0.8F},
    [USE_PICTURE] = {"pictures", "logo title cover icon portrait"},
    [USE_SOUND] = {"sounds", "sound sfx"},
    [USE_MUSIC] = {"music", "music song theme tune"},
};

// ---- Files and their names ----------------------------------------------------------------------

// NULL if it is of none of the three kinds.
static const char *extension_for(Bytes file)
{
    if (bytes_match(file, 0, "\x89PNG"))
        return "png";
    if (bytes_match(file, 0, "RIFF") && bytes_match(file, 8, "WAVE"))
        return "wav";
    return bytes_match(file, 0, "OggS") ? "ogg" : NULL;
}

const char *import_refusal(Bytes file)
{
    if (extension_for(file))
        return NULL;
    if (bytes_match(file, 0, "\xff\xd8\xff"))
        return "is a JPEG picture. Convert it to PNG first";
    if (sound_file_is_mp3(file))
        return "is an MP3. Convert it to Ogg Vorbis or WAV first";
    return file.size ? "cannot be used. A picture must be PNG, and a sound WAV or Ogg Vorbis"
                     : "is empty";
}

const char *import_base_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

// The words of a file's name, in lower case and with hyphens between them.
static void take_stem(char *stem, size_t size, const char *path)
{
    const char *name = import_base_name(path), *dot = strrchr(name, '.');
    size_t length = 0;
    while (*name && (!dot || name < dot) && length + LONGEST_UTF8 < size) {
        uint32_t code = utf8_next(&name);
        code = code < 0x80 ? (uint32_t)lower_case((char)code) : code;
        if (code > 0xa0 || (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9'))
            length += utf8_put(stem + length, code);
        else if (length && stem[length - 1] != '-')
            stem[length++] = '-';
    }
    stem[length - (length && stem[length - 1] == '-')] = 0;
}

const char *import_namesake(Document *document, const char *name, Bytes file)
{
    Import import;
    take_stem(import.name, sizeof import.name, name);
    const char *tidy =
        arena_format(document_scratch(document), "%s.%s", import.name, extension_for(file));
    const char *found = NULL;
    const ProjectFile *own = NULL;
    for (int i = 0; tidy && (own = project_file_at(document_project(document), i)); i++) {
        const char *kind = extension_for(own->contents);
        if (!kind || strcmp(kind, extension_for(file)) != 0)
            continue;
        if (names_match(import_base_name(own->name), import_base_name(name)))
            return own->name;
        if (!found && names_match(import_base_name(own->name), tidy))
            found = own->name;
    }
    return found;
}

// ---- Guesses ------------------------------------------------------------------------------------

// The last word says most: a wall-door is a door. USES if none says anything.
static Use use_by_name(const char *stem, bool is_sound)
{
    Use found = USES;
    for (size_t length; *(stem += strspn(stem, "-0123456789")); stem += length) {
        length = strcspn(stem, "-0123456789");
        for (Use use = 0; use < USES; use++) {
            if (use_is_for_sounds(use) == is_sound && tags_include(uses[use].words, stem, length))
                found = use;
        }
    }
    return found;
}

float import_seconds(const Import *import)
{
    const Sound *sound = &import->sound;
    return (float)sound_frames(sound) /
           (float)max_int(max_int(sound->samples.rate, sound->ogg.rate), 1);
}

static Use use_by_looks(const Import *import)
{
    const Image *picture = &import->picture;
    if (!picture->width)
        return import_seconds(import) >= SHORTEST_MUSIC ? USE_MUSIC : USE_SOUND;
    Cutting cutting = cutting_guess(picture);
    if (image_has_pixel(picture, false))
        return cutting.columns * cutting.rows >= 8 ? USE_MONSTER : USE_PROP;
    bool is_wide = picture->width >= SMALLEST_SKY && picture->width >= 2 * picture->height;
    return is_wide && cutting.columns < 8 ? USE_SKY : USE_WALL;
}

static bool is_blank(const Import *import, int index)
{
    Image cell = cutting_cell(&import->picture, import->cutting, index);
    return !image_has_pixel(&cell, true);
}

// Up to the row's first empty cell.
static Run row_of(const Import *import, int row)
{
    Run run = {row * import->cutting.columns, 1};
    while (run.count < import->cutting.columns && !is_blank(import, run.first + run.count))
        run.count++;
    return run;
}

// A tall sheet is taken to end with a row for the attack and the pain, and a row for the death.
static void guess_clips(Import *import)
{
    Run *clips = import->clips;
    int cells = import->cells, columns = import->cutting.columns, rows = import->cutting.rows;
    memset(clips, 0, sizeof import->clips);
    import->directions = columns == 8 && rows > CLIPS ? 8 : 1;
    if (rows == CLIPS && columns > 1) {
        for (Clip clip = 0; clip < CLIPS; clip++)
            clips[clip] = row_of(import, (int)clip);
    } else if (rows > 2 && columns > 1) {
        Run fight = row_of(import, rows - 2);
        clips[CLIP_WALK] =
            import->directions > 1 ? (Run){0, (rows - 2) * columns} : row_of(import, 0);
        clips[CLIP_ATTACK] = (Run){fight.first, fight.count - 1};
        clips[CLIP_PAIN] = (Run){fight.first + fight.count - 1, 1};
        clips[CLIP_DIE] = row_of(import, rows - 1);
    } else if (cells >= 6) {
        int walk = max_int(cells / 4, 2), attack = cells / 4;
        clips[CLIP_WALK] = (Run){0, walk};
        clips[CLIP_ATTACK] = (Run){walk, attack};
        clips[CLIP_PAIN] = (Run){walk + attack, 1};
        clips[CLIP_DIE] = (Run){walk + attack + 1, cells - walk - attack - 1};
    } else {
        clips[CLIP_WALK] = (Run){0, cells};
    }
}

void import_set_cutting(Import *import, Cutting cutting)
{
    import->cutting = cutting;
    import->cells = cutting_count(&import->picture, cutting);
    import->is_set = cutting.columns > 1 && cutting.rows > 1;
    guess_clips(import);
}

bool import_may_be_set(const Import *import)
{
    Use use = import->use;
    return import->cells > 1 && import->cells <= LARGEST_SET && use < USE_PICTURE &&
           use != USE_SKY && use != USE_MONSTER;
}

bool import_is_set(const Import *import)
{
    return import->is_set && import_may_be_set(import);
}

int import_directions(const Import *import)
{
    int walk = import->clips[CLIP_WALK].count;
    return walk && walk % import->directions == 0 ? import->directions : 1;
}

void import_set_use(Import *import, Use use)
{
    import->use = use;
    import->height = uses[use].height;
}

bool import_read(Import *import, const char *name, Bytes file, Arena *arena, RcProblems *problems)
{
    *import = (Import){file, .cutting = {1, 1}, .cells = 1, .speed = USUAL_SPEED, .directions = 1};
    bool is_sound = !bytes_match(file, 0, "\x89PNG");
    if (is_sound ? !sound_file_read(file, name, arena, &import->sound, problems)
                 : !png_read(file, name, arena, &import->picture, problems))
        return false;
    take_stem(import->name, sizeof import->name, name);
    Use named = use_by_name(import->name, is_sound);
    import_set_use(import, named < USES ? named : use_by_looks(import));
    // The gaps between bars, or between the letters of a title, are no gutters.
    bool is_whole = import->use == USE_SKY || import->use == USE_PICTURE || import->use == USE_DOOR;
    if (!is_sound)
        import_set_cutting(import, is_whole ? import->cutting : cutting_guess(&import->picture));
    return true;
}

// ---- Definitions --------------------------------------------------------------------------------

typedef struct {
    Document *document;
    const Import *import;
    const char *file, *name; // the name is tidy, but may be taken
    const char *pictures;    // as an attribute names them: the file, or else its sheet
    bool failed;
} Making;

static const char *text_of(Making *making, const char *text)
{
    making->failed |= !text;
    return text ? text : "";
}

#define FORMAT(making, ...)                                                                        \
    text_of(making, arena_format(document_scratch((making)->document), __VA_ARGS__))

// Names and files have been tidied, so they need no escaping. NULL if it could not.
static Tag *define(Making *making, const char *element, const char *name, const char *rest)
{
    name = document_fresh_name(making->document, element, name);
    Tag *tag = document_define(making->document,
                               FORMAT(making, "<%s name=\"%s\" %s", element, name, rest));
    making->failed |= !tag;
    return tag;
}

static const char *name_of(Making *making, const Tag *tag)
{
    return text_of(making, tag_get(tag, "name"));
}

static bool is_sheet(const Import *import)
{
    return import->use != USE_SKY && import->cutting.columns * import->cutting.rows > 1;
}

static Tag *define_image(Making *making, const char *name)
{
    Cutting cutting = making->import->cutting;
    Tag *image = define(making, "image", name, FORMAT(making, "file=\"%s\"/>", making->file));
    if (image && is_sheet(making->import))
        tag_set_format(image, "cells", "%d,%d", cutting.columns, cutting.rows);
    return image;
}

static const char *pictures_of(Making *making, Run run)
{
    Cutting cutting = making->import->cutting;
    if (run.count == cutting.columns * cutting.rows)
        return making->pictures;
    if (run.count == 1)
        return FORMAT(making, "%s:%d", making->pictures, run.first);
    return FORMAT(making, "%s:%d-%d", making->pictures, run.first, run.first + run.count - 1);
}

// In whole numbers, since the locale might write a comma.
static const char *hundredths(Making *making, int number)
{
    if (number % 10)
        return FORMAT(making, "%d.%02d", number / 100, number % 100);
    return number % 100 ? FORMAT(making, "%d.%d", number / 100, number % 100 / 10)
                        : FORMAT(making, "%d", number / 100);
}

// The attribute that shows the cells, and if they are several, their speed.
static const char *looks(Making *making, const char *attribute, Run run)
{
    const char *shown = FORMAT(making, "%s=\"%s\"", attribute, pictures_of(making, run));
    int speed = making->import->speed;
    return run.count > 1 ? FORMAT(making, "%s frame-time=\"%s\"", shown,
                                  hundredths(making, (100 + speed / 2) / speed))
                         : shown;
}

static Tag *define_tile(Making *making, Run run, const TileDef *room)
{
    const Import *import = making->import;
    Use use = import->use;
    Image first = cutting_cell(&import->picture, import->cutting, run.first);
    const char *color = document_fresh_color(making->document, color_of_image(&first));
    const char *surface = use == USE_FLOOR ? "floor" : use == USE_CEILING ? "ceiling" : "wall";
    const char *other = use == USE_FLOOR ? "ceiling" : use == USE_CEILING ? "floor" : NULL;
    const char *partner = other && room ? tile_attribute(making->document, room, other) : NULL;
    Tag *tile =
        define(making, "tile", making->name,
               FORMAT(making, "color=\"%s\" %s%s/>", color,
                      use == USE_DOOR ? "shape=\"door\" " : "", looks(making, surface, run)));
    if (tile && other)
        tag_set(tile, other, partner || use == USE_FLOOR ? partner : "#707070");
    return tile;
}

static void add_animation(Making *making, Tag *monster, const char *name, Run run, int directions)
{
    Tag *animation = run.count ? tag_add(monster, FORMAT(making, "<animation name=\"%s\" %s/>",
                                                         name, looks(making, "sprite", run)))
                               : NULL;
    making->failed |= run.count && !animation;
    if (!animation || directions == 1)
        return;
    tag_set_format(animation, "directions", "%d", directions);
    if (run.count == directions)
        tag_set(animation, "frame-time", NULL);
}

static Tag *define_monster(Making *making, const char *height)
{
    const Run *clips = making->import->clips;
    Run walk = clips[CLIP_WALK].count ? clips[CLIP_WALK] : (Run){0, 1};
    int directions = import_directions(making->import);
    Tag *weapon = define(making, "weapon", FORMAT(making, "%s-attack", making->name),
                         "refire=\"1\" delay=\"0.2\"><melee damage=\"10\" range=\"1\"/></weapon>");
    Tag *monster = define(making, "actor", making->name,
                          FORMAT(making,
                                 "controller=\"chase\" weapon=\"%s\" health=\"30\" speed=\"1.4\" "
                                 "height=\"%s\" score=\"100\"/>",
                                 name_of(making, weapon), height));
    if (!monster)
        return NULL;
    add_animation(making, monster, "stand", (Run){walk.first, directions}, directions);
    add_animation(making, monster, "walk", walk, directions);
    add_animation(making, monster, "attack", clips[CLIP_ATTACK], 1);
    add_animation(making, monster, "pain", clips[CLIP_PAIN], 1);
    add_animation(making, monster, "die", clips[CLIP_DIE], 1);
    return monster;
}

static Tag *define_actor(Making *making, Run run)
{
    const Import *import = making->import;
    const char *height = hundredths(making, (int)lroundf(import->height * 100));
    if (import->use == USE_MONSTER)
        return define_monster(making, height);
    const char *rest = import->use == USE_PROP ? " solid=\"true\"/>"
                       : import->use == USE_PERSON
                           ? " solid=\"true\" faction=\"neutral\"/>"
                           : "><pickup><give what=\"score\" amount=\"100\"/></pickup></actor>";
    return define(making, "actor", making->name,
                  FORMAT(making, "%s height=\"%s\"%s", looks(making, "sprite", run), height, rest));
}

static Tag *define_thing(Making *making, Run run, const TileDef *room)
{
    return use_is_an_actor(making->import->use) ? define_actor(making, run)
                                                : define_tile(making, run, room);
}

// Each is named after the number of its cell.
static Tag *define_set(Making *making, const TileDef *room)
{
    const char *stem = making->name;
    Tag *first = NULL;
    for (int cell = 0; cell < making->import->cells; cell++) {
        if (is_blank(making->import, cell))
            continue;
        making->name = FORMAT(making, "%s-%d", stem, cell);
        Tag *thing = define_thing(making, (Run){cell, 1}, room);
        first = first ? first : thing;
    }
    return first;
}

// Skies and music are known by how their names start.
static const char *with_prefix(Making *making, const char *prefix)
{
    bool has_it = strncmp(making->name, prefix, strlen(prefix)) == 0;
    return has_it ? making->name : FORMAT(making, "%s%s", prefix, making->name);
}

static Tag *give_to_map(Making *making, const char *attribute, Tag *definition)
{
    Tag *map = document_map_tag(making->document);
    if (map && definition)
        tag_set(map, attribute, name_of(making, definition));
    return definition;
}

static Tag *define_sound(Making *making, const char *name)
{
    return define(making, "sound", name, FORMAT(making, "file=\"%s\"/>", making->file));
}

static Tag *define_all(Making *making, const TileDef *room)
{
    switch (making->import->use) {
    case USE_SKY:
        return give_to_map(making, "sky", define_image(making, with_prefix(making, "sky-")));
    case USE_MUSIC:
        return give_to_map(making, "music", define_sound(making, with_prefix(making, "music-")));
    case USE_SOUND: return define_sound(making, making->name);
    case USE_PICTURE: return define_image(making, making->name);
    default: break;
    }
    if (is_sheet(making->import))
        making->pictures = name_of(making, define_image(making, making->name));
    if (import_is_set(making->import))
        return define_set(making, room);
    return define_thing(making, (Run){0, making->import->cells}, room);
}

Tag *import_define(Document *document, const Import *import, const TileDef *room)
{
    Making making = {document, import};
    char stem[sizeof import->name];
    take_stem(stem, sizeof stem, FORMAT(&making, "%s.", import->name));
    making.name = *stem ? stem : "unnamed";
    making.pictures = making.file =
        document_fresh_file(document, FORMAT(&making, "%s/%s.%s", uses[import->use].folder,
                                             making.name, extension_for(import->file)));
    if (making.failed || !project_write(document_project(document), making.file, import->file))
        return NULL;
    Tag *made = define_all(&making, room);
    return making.failed ? NULL : made;
}
