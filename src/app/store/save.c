#include "app/store/save.h"

#include "app/store/envelope.h"

static const FileKind save_file = {"RCSAVED ", "save"};

static void archive_labels(Archive *archive, Save *save)
{
    archive_text(archive, save->name);
    archive_text(archive, save->place);
    archive_text(archive, save->date);
    archive_flag(archive, &save->rewound);
    archive_int(archive, &save->thumbnail.width, 0, THUMBNAIL_WIDTH);
    archive_int(archive, &save->thumbnail.height, 0, THUMBNAIL_HEIGHT);
}

void save_write(const Save *save, const Game *game, Writer *file)
{
    Save copy = *save;
    Archive archive = envelope_begin(&save_file, game, file);
    archive_labels(&archive, &copy);
    for (int x = 0; x < save->thumbnail.width; x++) {
        for (int y = 0; y < save->thumbnail.height; y++) {
            Color color = image_pixel(&save->thumbnail, x, y);
            write_bytes(file,
                        (uint8_t[]){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16)},
                        3);
        }
    }
    archive_bytes(&archive, &copy.snapshot);
    envelope_seal(file);
}

bool save_read(Save *save, const Game *game, Bytes file, const char *name, Arena *arena,
               RcProblems *problems)
{
    *save = (Save){0};
    Archive archive = envelope_open(&save_file, game, file);
    archive_labels(&archive, save);
    int count = save->thumbnail.width * save->thumbnail.height;
    Color *pixels = ARENA_NEW(arena, Color, count + 1);
    if (!pixels)
        return report_error(problems, in_file(name), "out of memory");
    for (int i = 0; i < count; i++)
        pixels[i] = OPAQUE | read_u24(&archive.reader);
    save->thumbnail.pixels = pixels;
    save->thumbnail.stride = save->thumbnail.height;
    archive_bytes(&archive, &save->snapshot);
    return archive_ok(&archive) || report_error(problems, in_file(name), "%s", archive.fault);
}
