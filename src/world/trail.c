#include "world/trail.h"

#include <stdlib.h>
#include <string.h>

#include "base/spares.h"
#include "world/snapshot.h"

enum { WORD = sizeof(uint32_t), GROUP = 8, PAGE_SIZE = 504, SPARE_PAGES = 1024 };

// The world itself, or a block of its arena.
typedef struct {
    uint8_t *data;
    int size;
    int copy; // where that starts, in words
} Watched;

typedef struct {
    Site site;
    Cell cell;
    bool has_heights;
    Heights heights;
    uint32_t print;
} FormerCell;

// Followed by the `count` words that have changed, alike in each of so many blocks. Idle actors all
// grow older alike, and so take one of these between them.
typedef struct {
    int first, blocks, count;
} Run;

typedef struct {
    uint32_t word, growth;
} Difference;

typedef struct Page {
    struct Page *next;
    uint8_t bytes[PAGE_SIZE];
} Page;

// Its pages hold the former cells and the runs that lead back to the mark before, and the scripts
// as they are at this one.
typedef struct {
    int step, watched_count;
    ArenaBlock *newest;
    size_t cells_end, runs_end, size;
    Page *pages;
} Mark;

typedef struct Trail {
    Arena arena;
    LIST(Watched) watched;
    LIST(uint32_t) copies;
    LIST(Difference) differences; // of one block
    LIST(Mark) marks;
    Spares pages;
    uint8_t *is_kept; // a bit for each cell that is among those of `draft`
    Writer draft;     // of the next mark, or the contents of one that is being read
} Trail;

// ---- Pages --------------------------------------------------------------------------------------

static Page *write_pages(Trail *trail, Bytes bytes)
{
    Page *first = NULL, **link = &first;
    for (size_t at = 0; at < bytes.size; at += PAGE_SIZE, link = &(*link)->next) {
        if (!(*link = spares_take(&trail->pages, &trail->arena, sizeof(Page))))
            break;
        (*link)->next = NULL;
        memcpy((*link)->bytes, bytes.data + at,
               bytes.size - at < PAGE_SIZE ? bytes.size - at : PAGE_SIZE);
    }
    return first;
}

// This cannot fail, since the draft has held as much before.
static const uint8_t *read_pages(Trail *trail, const Mark *mark)
{
    trail->draft.size = 0;
    for (const Page *page = mark->pages; page; page = page->next) {
        size_t left = mark->size - trail->draft.size;
        write_bytes(&trail->draft, page->bytes, left < PAGE_SIZE ? left : PAGE_SIZE);
    }
    trail->draft.size = 0;
    return trail->draft.data;
}

static void drop_pages(Trail *trail, Mark *mark)
{
    for (Page *page = mark->pages, *next; page; page = next) {
        next = page->next;
        spares_give(&trail->pages, page);
    }
}

// ---- Marking ------------------------------------------------------------------------------------

void trail_keep_cell(World *world, Site site)
{
    Trail *trail = world->trail;
    const Grid *grid = &world->grid;
    int index = grid_index(grid, site);
    if (trail->is_kept[index / 8] >> index % 8 & 1)
        return;
    trail->is_kept[index / 8] |= (uint8_t)(1 << index % 8);
    FormerCell former = {site, grid->cells[index], grid->heights};
    if (grid->heights) {
        former.heights = grid->heights[index];
        former.print = grid->prints[grid_print_index(grid, site.x, site.y)];
    }
    write_bytes(&trail->draft, &former, sizeof former);
}

static int words_in(size_t size)
{
    return (int)((size + WORD - 1) / WORD);
}

// Blocks are watched in the order that they were made.
static void watch_new_blocks(World *world, const ArenaBlock *known)
{
    Trail *trail = world->trail;
    int first = trail->watched.count, count = max_int(first, 1);
    int words = trail->copies.count + (first ? 0 : words_in(sizeof *world));
    for (const ArenaBlock *block = world->arena.blocks; block != known; block = block->next)
        count++, words += words_in(block->size);
    // With room to spare, since moving them all in play would be felt.
    LIST_RESERVE(&trail->arena, trail->watched, first ? count : 2 * count + 1024);
    LIST_RESERVE(&trail->arena, trail->copies, first ? words : 2 * words + 65536);
    if (trail->arena.failed)
        return;
    if (!first)
        *trail->watched.items = (Watched){(uint8_t *)world, sizeof *world};
    int place = trail->watched.count = count;
    for (ArenaBlock *block = world->arena.blocks; block != known; block = block->next)
        trail->watched.items[--place] = (Watched){(uint8_t *)block->data, (int)block->size};
    for (Watched *added = &trail->watched.items[first]; first++ < count; added++) {
        uint32_t *copy = &trail->copies.items[added->copy = trail->copies.count];
        trail->copies.count += words_in(added->size);
        memset(copy, 0, words_in(added->size) * WORD);
        memcpy(copy, added->data, added->size);
    }
}

static inline bool group_is_same(const uint8_t *data, const uint32_t *copy)
{
    typedef uint64_t Pair __attribute__((vector_size(16)));
    Pair now[2], known[2];
    memcpy(now, data, sizeof now);
    memcpy(known, copy, sizeof known);
    Pair changes = (now[0] ^ known[0]) | (now[1] ^ known[1]);
    return !(changes[0] | changes[1]);
}

static inline Difference *compare_word(const uint8_t *data, int size, uint32_t *copy, int word,
                                       Difference *found)
{
    uint32_t value = 0;
    memcpy(&value, data + word * WORD, size);
    if (value != copy[word])
        *found++ = (Difference){word, value - copy[word]}, copy[word] = value;
    return found;
}

// Brings its copy up to date, and returns how many differences there were.
static int compare(Trail *trail, Watched block)
{
    uint32_t *copy = &trail->copies.items[block.copy];
    Difference *found = trail->differences.items;
    int words = block.size / WORD;
    for (int first = 0; first < words; first += GROUP) {
        if (first + GROUP <= words && group_is_same(block.data + first * WORD, copy + first))
            continue;
        for (int word = first; word < min_int(first + GROUP, words); word++)
            found = compare_word(block.data, WORD, copy, word, found);
    }
    if (block.size % WORD)
        found = compare_word(block.data, block.size % WORD, copy, words, found);
    return (int)(found - trail->differences.items);
}

static bool differences_match(const Difference *a, const Difference *b, int count)
{
    for (int i = 0; i < count; i++) {
        if (a[i].word != b[i].word || a[i].growth != b[i].growth)
            return false;
    }
    return true;
}

static void write_runs(Trail *trail)
{
    Writer *draft = &trail->draft;
    size_t last = SIZE_MAX; // where the last run is
    for (int i = 0; i < trail->watched.count && !draft->failed; i++) {
        int most = words_in(trail->watched.items[i].size);
        if (most > trail->differences.capacity &&
            (LIST_RESERVE(&trail->arena, trail->differences, most), trail->arena.failed))
            return;
        int count = compare(trail, trail->watched.items[i]);
        Run *run = count && last != SIZE_MAX ? (Run *)(draft->data + last) : NULL;
        if (run && run->count == count && run->first + run->blocks == i &&
            differences_match((const Difference *)(run + 1), trail->differences.items, count)) {
            run->blocks++;
        } else if (count) {
            last = draft->size;
            write_bytes(draft, &(Run){i, 1, count}, sizeof(Run));
            write_bytes(draft, trail->differences.items, count * sizeof(Difference));
        }
    }
}

static void archive_scripts(World *world, Archive *archive)
{
    world->game->scripting->archive(&(Snapshot){archive, world});
}

static bool start(World *world)
{
    Trail *trail = world->trail = calloc(1, sizeof *trail);
    if (!trail)
        return false;
    trail->is_kept = ARENA_NEW(&trail->arena, uint8_t, grid_size(&world->grid) / 8 + 1);
    return spares_reserve(&trail->pages, &trail->arena, sizeof(Page), SPARE_PAGES) &&
           trail->is_kept;
}

static bool add_mark(World *world, int step)
{
    Trail *trail = world->trail;
    Writer *draft = &trail->draft;
    Mark mark = {step, .newest = world->arena.blocks, .cells_end = draft->size};
    for (size_t at = 0; at < mark.cells_end; at += sizeof(FormerCell))
        trail->is_kept[grid_index(&world->grid, ((FormerCell *)(draft->data + at))->site) / 8] = 0;
    write_runs(trail);
    watch_new_blocks(world,
                     trail->marks.count ? trail->marks.items[trail->marks.count - 1].newest : NULL);
    mark.watched_count = trail->watched.count;
    mark.runs_end = draft->size;
    if (world->scripts)
        archive_scripts(world, &(Archive){draft, .version = FORMAT_VERSION});
    mark.size = draft->size;
    mark.pages = write_pages(trail, writer_bytes(draft));
    draft->size = 0;
    Mark *added = LIST_ADD(&trail->arena, trail->marks);
    if (added)
        *added = mark;
    return !trail->arena.failed && !draft->failed;
}

bool trail_mark(World *world, int step)
{
    bool is_marked = (world->trail || start(world)) && add_mark(world, step);
    if (!is_marked)
        trail_free(world);
    return is_marked;
}

// ---- Going back ---------------------------------------------------------------------------------

static void restore_cell(World *world, const FormerCell *former)
{
    Grid *grid = &world->grid;
    Site site = former->site;
    Cell *cell = grid_at(grid, site);
    world_log_change(world, site);
    bool was_only_seen = cell->tile == former->cell.tile && cell->ground == former->cell.ground &&
                         (cell->flags ^ former->cell.flags) == CELL_EXPLORED &&
                         (!former->has_heights ||
                          former->print == grid->prints[grid_print_index(grid, site.x, site.y)]);
    *cell = former->cell;
    if (former->has_heights) {
        *grid_heights(grid, site) = former->heights;
        grid->prints[grid_print_index(grid, site.x, site.y)] = former->print;
    }
    if (!was_only_seen && world->rules->cell_restored)
        world->rules->cell_restored(world, site);
}

static void restore_word(uint8_t *data, int size, uint32_t *copy, Difference difference)
{
    int at = (int)difference.word * WORD;
    copy[difference.word] -= difference.growth;
    if (at + WORD <= size)
        memcpy(data + at, &copy[difference.word], WORD);
    else
        memcpy(data + at, &copy[difference.word], size - at);
}

static const uint8_t *restore_run(Trail *trail, const Run *run)
{
    const Difference *differences = (const Difference *)(run + 1);
    for (int i = run->first; i < run->first + run->blocks; i++) {
        Watched block = trail->watched.items[i];
        for (int k = 0; k < run->count; k++)
            restore_word(block.data, block.size, &trail->copies.items[block.copy], differences[k]);
    }
    return (const uint8_t *)(differences + run->count);
}

// What is no part of its state, and owns memory.
static void keep_from(World *world, const World *present)
{
    world->arena = present->arena;
    world->tables = present->tables;
    world->searches = present->searches;
    world->raised = present->raised;
    world->log = present->log;
    world->scripts = present->scripts;
    world->news = present->news;
    world->printed = present->printed;
    world->faults = present->faults;
}

// The last mark must be the world as it is.
static void undo_last_mark(World *world)
{
    Trail *trail = world->trail;
    Mark *mark = &trail->marks.items[--trail->marks.count];
    const uint8_t *bytes = read_pages(trail, mark);
    for (size_t at = mark->cells_end; at; at -= sizeof(FormerCell))
        restore_cell(world, (const FormerCell *)(bytes + at) - 1);
    World present = *world;
    for (size_t at = mark->cells_end; at < mark->runs_end;)
        at = restore_run(trail, (const Run *)(bytes + at)) - bytes;
    keep_from(world, &present);
    arena_return(&world->arena, mark[-1].newest);
    if (mark[-1].watched_count < trail->watched.count)
        trail->copies.count = trail->watched.items[mark[-1].watched_count].copy;
    trail->watched.count = mark[-1].watched_count;
    drop_pages(trail, mark);
}

// If memory runs out, they stay as they are.
static void restore_scripts(World *world, const Mark *mark)
{
    Bytes bytes = {read_pages(world->trail, mark) + mark->runs_end, mark->size - mark->runs_end};
    Archive archive = {.reader = reader_at(bytes, 0), .version = FORMAT_VERSION};
    struct Scripts *later = world->scripts;
    world->scripts = NULL;
    archive_scripts(world, &archive);
    bool is_restored = world->scripts && archive_ok(&archive);
    struct Scripts *kept = is_restored ? world->scripts : later;
    world->scripts = is_restored ? later : world->scripts;
    if (world->scripts)
        world->game->scripting->end(world);
    world->scripts = kept;
}

int trail_return(World *world, int step)
{
    TrailFacts facts = trail_facts(world);
    if (facts.first_step < 0 || step < facts.first_step || !trail_mark(world, INT32_MAX))
        return -1;
    Trail *trail = world->trail;
    if (world->rules->leave_present)
        world->rules->leave_present(world);
    while (trail->marks.items[trail->marks.count - 1].step > step)
        undo_last_mark(world);
    const Mark *mark = &trail->marks.items[trail->marks.count - 1];
    world->event_count = 0;
    if (world->rules->settle)
        world->rules->settle(world);
    if (world->scripts)
        restore_scripts(world, mark);
    return mark->step;
}

// ---- The whole ----------------------------------------------------------------------------------

TrailFacts trail_facts(const World *world)
{
    const Trail *trail = world->trail;
    if (!trail)
        return (TrailFacts){-1, -1};
    const Mark *last = &trail->marks.items[trail->marks.count - 1];
    size_t cell_size = sizeof(Cell) + (world->grid.heights ? sizeof(Heights) : 0);
    return (TrailFacts){
        trail->marks.items->step, last->step, trail->pages.taken * sizeof(Page), last->size,
        2 * (trail->copies.count * (size_t)WORD + grid_size(&world->grid) * cell_size)};
}

void trail_trim(World *world, int step, size_t bytes)
{
    Trail *trail = world->trail;
    int dropped = 0;
    while (trail && dropped + 1 < trail->marks.count &&
           (trail->marks.items[dropped + 1].step <= step || trail_facts(world).bytes > bytes))
        drop_pages(trail, &trail->marks.items[dropped++]);
    if (!dropped)
        return;
    trail->marks.count -= dropped;
    memmove(trail->marks.items, trail->marks.items + dropped, trail->marks.count * sizeof(Mark));
}

void trail_free(World *world)
{
    if (!world->trail)
        return;
    writer_free(&world->trail->draft);
    arena_clear(&world->trail->arena);
    free(world->trail);
    world->trail = NULL;
}
