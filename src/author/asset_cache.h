// Decoded files, kept from one opening of a game to the next.
//
// The cache owns them, and each game that has some holds a Loan of those. One is freed once its
// file has changed and no loan has it. A zeroed AssetCache is empty.
#pragma once

#include "author/file_system.h"
#include "content/assets.h"
#include "content/texture.h"

// Which file an asset was decoded from, and what that file was like then.
typedef struct {
    AssetKind kind;
    Path file;
    uint64_t stamp;
} AssetKey;

typedef struct CachedAsset {
    struct CachedAsset *next;
    Arena arena; // owns all that the asset points to
    AssetKey key;
    Asset asset;
    LIST(Image) sprites; // parts of its image that have been outlined, in the order of their pixels
    Textures textures;
    RcProblems warnings; // that decoding it gave
    int borrowers;
    const void *last_loan; // that took it, while that one is being filled
    bool is_stale;
} CachedAsset;

typedef struct {
    CachedAsset *first;
    const FileSystem *unchanging; // whose files need no stamps
} AssetCache;

typedef struct {
    AssetCache *cache;
    Arena arena;
    LIST(CachedAsset *) assets;
} Loan;

// Adds the asset to the loan. NULL if the cache does not have it, or memory ran out.
CachedAsset *loan_find(Loan *loan, AssetKey key);
// The same for a new and empty one, which is stale until the caller has filled it in.
CachedAsset *loan_add(Loan *loan, AssetKey key);
// Outlines a sprite, unless its pixels are not the loan's.
void loan_outline(Loan *loan, Image *sprite);
// Those of the asset that a picture is part of; NULL if its pixels are not the loan's.
Textures *loan_textures(Loan *loan, const Image *source);
// Looks for files that have changed, among those that the loan does not have. Those of any other
// file system than this and the unchanging one count as changed.
void loan_expire_others(Loan *loan, const FileSystem *system);
void loan_return(Loan *loan);

// Once every loan has been returned.
void asset_cache_clear(AssetCache *cache);
