#include "app/store/save.h"

#include "app/store/envelope.h"

static const FileKind save_file = {"RCSAVED ", "save"};

static void archive_labels(Archive *archive, Save *save)
{
    archive_text(archive, save->name);
    archive_text(archive, save->place);
    archive_text(archive, save->date);
    archive_flag(archive, &save->rewound);
}

static void write_thumbnail(const Image *thumbnail, Writer *file)
{
    for (int x = 0; x < thumbnail->width; x++) {
        for (int y = 0; y < thumbnail->height; y++) {
            Color color = image_pixel(thumbnail, x, y);
            write_bytes(file,
                        (uint8_t[]){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16)},
                        3);
        }
    }
}

static void read_thumbnail(Image *thumbnail, Archive *archive, Arena *arena)
{
    int count = thumbnail->width * thumbnail->height;
    Color *pixels = ARENA_NEW(arena, Color, count + 1);
    for (int i = 0; pixels && i < count; i++)
        pixels[i] = OPAQUE | read_u24(&archive->reader);
    if (!pixels || archive->reader.failed)
        archive_fail(archive, "%s", pixels ? "it is cut short" : "out of memory");
    thumbnail->pixels = pixels;
    thumbnail->stride = thumbnail->height;
}

// The arena is only for reading.
static void archive_save(Archive *archive, Save *save, Arena *arena)
{
    IN_SECTION (archive, "labels")
        archive_labels(archive, save);
    IN_SECTION (archive, "thumbnail") {
        archive_int(archive, &save->thumbnail.width, 0, THUMBNAIL_WIDTH);
        archive_int(archive, &save->thumbnail.height, 0, THUMBNAIL_HEIGHT);
        if (archive_reads(archive))
            read_thumbnail(&save->thumbnail, archive, arena);
        else
            write_thumbnail(&save->thumbnail, archive->writer);
    }
    IN_SECTION (archive, "snapshot")
        archive_bytes(archive, &save->snapshot);
    IN_OPTIONAL_SECTION (archive, "marks")
        archive_marks(archive, &save->marks);
}

void save_write(const Save *save, const Game *game, Writer *file)
{
    Save copy = *save;
    Archive archive = envelope_begin(&save_file, game, file);
    archive_save(&archive, &copy, NULL);
    envelope_seal(file);
}

bool save_read(Save *save, const Game *game, Bytes file, const char *name, Arena *arena,
               RcProblems *problems)
{
    *save = (Save){0};
    Archive archive = envelope_open(&save_file, game, file);
    archive_save(&archive, save, arena);
    return archive_ok(&archive) || report_error(problems, in_file(name), "%s", archive.fault);
}

bool save_read_labels(Save *save, const Game *game, Bytes file)
{
    *save = (Save){0};
    Archive archive = envelope_peek(&save_file, game, file);
    IN_SECTION (&archive, "labels")
        archive_labels(&archive, save);
    return archive_ok(&archive);
}
