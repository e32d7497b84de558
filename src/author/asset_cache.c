#include "author/asset_cache.h"

#include <string.h>

static CachedAsset *lend(Loan *loan, CachedAsset *cached)
{
    CachedAsset **slot = LIST_ADD(&loan->arena, loan->assets);
    if (!slot)
        return NULL;
    cached->borrowers++;
    cached->last_loan = loan;
    return *slot = cached;
}

static bool keys_match(AssetKey a, AssetKey b)
{
    return a.stamp == b.stamp && a.kind == b.kind && a.file.system == b.file.system &&
           strcmp(a.file.text, b.file.text) == 0;
}

CachedAsset *loan_find(Loan *loan, AssetKey key)
{
    for (CachedAsset *cached = loan->cache->first; cached; cached = cached->next) {
        if (!cached->is_stale && keys_match(cached->key, key))
            return lend(loan, cached);
    }
    return NULL;
}

CachedAsset *loan_add(Loan *loan, AssetKey key)
{
    Arena arena = {0};
    CachedAsset *cached = ARENA_NEW(&arena, CachedAsset, 1);
    key.file.text = arena_format(&arena, "%s", key.file.text);
    if (arena.failed) {
        arena_clear(&arena);
        return NULL;
    }
    *cached = (CachedAsset){loan->cache->first, arena, key, .is_stale = true};
    cached->textures.arena = &cached->arena;
    loan->cache->first = cached;
    return lend(loan, cached);
}

static bool has_pixels(const CachedAsset *cached, const Color *pixels)
{
    if (cached->key.kind != ASSET_IMAGES || cached->is_stale)
        return false;
    const Image *image = cached->asset.images.items;
    return (uintptr_t)pixels - (uintptr_t)image->pixels <
           sizeof(Color) * image->width * image->height;
}

// Where it is among the sprites, or belongs.
static int place_of_sprite(const CachedAsset *cached, const Image *sprite)
{
    int low = 0, high = cached->sprites.count;
    while (low < high) {
        int middle = (low + high) / 2;
        const Image *other = &cached->sprites.items[middle];
        bool is_before = other->pixels != sprite->pixels ? other->pixels < sprite->pixels
                         : other->width != sprite->width ? other->width < sprite->width
                                                         : other->height < sprite->height;
        if (is_before)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void outline_once(CachedAsset *cached, Image *sprite)
{
    int place = place_of_sprite(cached, sprite), after = cached->sprites.count - place;
    const Image *known = after ? &cached->sprites.items[place] : NULL;
    if (known && known->pixels == sprite->pixels && known->width == sprite->width &&
        known->height == sprite->height) {
        sprite->outline = known->outline;
        return;
    }
    image_outline(sprite, &cached->arena);
    if (!sprite->outline || !LIST_ADD(&cached->arena, cached->sprites))
        return;
    Image *slot = &cached->sprites.items[place];
    memmove(slot + 1, slot, after * sizeof *slot);
    *slot = *sprite;
}

// A sprite is mostly cut from what was taken last.
void loan_outline(Loan *loan, Image *sprite)
{
    for (int i = loan->assets.count - 1; i >= 0 && !sprite->outline; i--) {
        if (has_pixels(loan->assets.items[i], sprite->pixels))
            outline_once(loan->assets.items[i], sprite);
    }
}

Textures *loan_textures(Loan *loan, const Image *source)
{
    FOR_EACH (CachedAsset *const, cached, loan->assets) {
        if (has_pixels(*cached, source->pixels))
            return &(*cached)->textures;
    }
    return NULL;
}

static void free_stale(AssetCache *cache)
{
    for (CachedAsset **link = &cache->first; *link;) {
        CachedAsset *cached = *link;
        if (!cached->is_stale || cached->borrowers) {
            link = &cached->next;
            continue;
        }
        *link = cached->next;
        problems_clear(&cached->warnings);
        arena_clear(&(Arena){cached->arena.blocks});
    }
}

// With no stamp, there is no telling whether a file has changed.
static bool has_changed(const CachedAsset *cached, const Loan *loan, const FileSystem *system)
{
    AssetKey key = cached->key;
    if (key.file.system == loan->cache->unchanging && !key.stamp)
        return false;
    if (!key.stamp || (key.file.system != system && key.file.system != loan->cache->unchanging))
        return true;
    return cached->last_loan != loan && path_look(key.file).stamp != key.stamp;
}

void loan_expire_others(Loan *loan, const FileSystem *system)
{
    for (CachedAsset *cached = loan->cache->first; cached; cached = cached->next) {
        cached->is_stale = cached->is_stale || has_changed(cached, loan, system);
        cached->last_loan = NULL;
    }
    free_stale(loan->cache);
}

void loan_return(Loan *loan)
{
    FOR_EACH (CachedAsset *const, cached, loan->assets)
        (*cached)->borrowers--;
    arena_clear(&loan->arena);
    free_stale(loan->cache);
    *loan = (Loan){0};
}

void asset_cache_clear(AssetCache *cache)
{
    for (CachedAsset *cached = cache->first; cached; cached = cached->next)
        cached->is_stale = true;
    free_stale(cache);
}
