#include "content/assets.h"

#include <string.h>

static Asset *new_asset(Assets *assets, AssetKind kind, const char *name)
{
    Asset *asset = ARENA_NEW(assets->arena, Asset, 1);
    const char *copy = arena_format(assets->arena, "%s", name);
    if (!asset || !copy || !name_table_set(&assets->names[kind], assets->arena, copy, asset))
        return NULL;
    *asset = (Asset){.kind = kind, .name = copy};
    Asset **slot = LIST_ADD(assets->arena, assets->list);
    return slot ? *slot = asset : NULL;
}

Asset *assets_add(Assets *assets, AssetKind kind, const char *name)
{
    Asset *asset = name_table_get(&assets->names[kind], name);
    if (!asset)
        return new_asset(assets, kind, name);
    const char *kept = asset->name;
    memset(asset, 0, sizeof *asset);
    asset->kind = kind;
    asset->name = kept;
    return asset;
}

const Asset *assets_find(const Assets *assets, AssetKind kind, const char *name)
{
    return name_table_get(&assets->names[kind], name);
}

const char *assets_file_of(const Assets *assets, const Image *image)
{
    FOR_EACH (Asset *const, asset, assets->list) {
        if ((*asset)->kind == ASSET_IMAGES && (*asset)->images.count &&
            images_share_corner((*asset)->images.items, image))
            return (*asset)->file;
    }
    return NULL;
}
