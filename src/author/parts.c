#include "author/parts.h"

#include <string.h>

static bool check_image(const RcImage *image, const Assets *assets, RcProblems *problems)
{
    if (!image->name || !*image->name || strpbrk(image->name, ".:|"))
        return report_error(problems, in_file(image->name),
                            "an image needs a name, with none of . : | in it");
    if (assets_find(assets, ASSET_IMAGES, image->name))
        return report_error(problems, in_file(image->name), "two images have this name");
    return (image->pixels && min_int(image->width, image->height) > 0 &&
            max_int(image->width, image->height) <= MAX_IMAGE_SIDE) ||
           report_error(problems, in_file(image->name), "an image needs from 1x1 to %dx%d pixels",
                        MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
}

static bool copy_image(const RcImage *image, Assets *assets)
{
    int width = image->width, height = image->height;
    Color *columns = ARENA_NEW(assets->arena, Color, width * height);
    const Image *copy =
        arena_copy(assets->arena, &(Image){columns, width, height, height}, sizeof *copy);
    Asset *asset = columns && copy ? assets_add(assets, ASSET_IMAGES, image->name) : NULL;
    if (!asset)
        return false;
    for (int i = 0; i < width * height; i++)
        columns[i % width * height + i / width] = image->pixels[i];
    asset->file = asset->name;
    asset->images = (Images){copy, 1};
    return true;
}

bool parts_take(const RcParts *parts, Assets *assets, RcProblems *problems)
{
    bool taken = parts->xml || report_error(problems, in_file(NULL), "the game has no XML");
    for (int i = 0; i < parts->file_count; i++) {
        const RcFile *file = &parts->files[i];
        if (!file->name || !file->data)
            taken = report_error(problems, in_file(file->name), "a file needs a name and data");
    }
    for (int i = 0; i < parts->image_count; i++) {
        const RcImage *image = &parts->images[i];
        taken &= check_image(image, assets, problems) && copy_image(image, assets);
    }
    return taken;
}
