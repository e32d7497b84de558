#include "wolf3d/maps.h"

#include "wolf3d/compression.h"

enum { HEADER_SIZE = 38, END_MARK_SIZE = 4 }; // "!ID!" may follow a header

// The offset of a map's header, or 0 if MAPHEAD lists no such map.
static size_t listed_offset(Bytes head, int map)
{
    Reader reader = reader_at(head, 2 + 4 * map);
    uint32_t offset = read_u32(&reader);
    return reader.failed || offset == UINT32_MAX ? 0 : offset;
}

// False if the file ends before the header does.
static bool read_header(Bytes file, size_t offset, WolfMapHeader *header)
{
    Reader reader = reader_at(file, offset);
    for (int plane = 0; plane < 3; plane++)
        header->offsets[plane] = read_u32(&reader);
    for (int plane = 0; plane < 3; plane++)
        header->lengths[plane] = read_u16(&reader);
    header->width = read_u16(&reader);
    header->height = read_u16(&reader);
    read_bytes(&reader, 16); // a name that is never shown
    return !reader.failed;
}

static bool has_possible_sides(const WolfMapHeader *header)
{
    return min_int(header->width, header->height) > 0 &&
           max_int(header->width, header->height) <= WOLF_MAX_MAP_SIDE;
}

typedef enum { PACKING_UNKNOWN, PACKING_RLEW, PACKING_CARMACK, PACKING_EITHER } Packing;

// Runs begin with the plane's size in bytes. Carmack's packing puts one word of its own before
// that.
static Packing packing_of(Bytes file, const WolfMapHeader *header, int plane)
{
    Reader reader = reader_at(file, header->offsets[plane]);
    int size = 2 * header->width * header->height;
    int first = read_u16(&reader), second = read_u16(&reader);
    return (first == size ? PACKING_RLEW : 0) | (second == size ? PACKING_CARMACK : 0);
}

static bool open_map(WolfMaps *maps, int map, size_t offset)
{
    WolfMapHeader *header = &maps->headers[map];
    Place place = at_offset(maps->file->name, offset);
    if (!read_header(maps->file->bytes, offset, header))
        return report_error(maps->problems, place,
                            "the file is cut short: it ends at %zu bytes, without map %d's header",
                            maps->file->bytes.size, map + 1);
    if (!has_possible_sides(header))
        return report_error(maps->problems, place,
                            "map %d's header is damaged, or from a mod that needs its own program: "
                            "it gives %dx%d tiles, but a side must be from 1 to %d",
                            map + 1, header->width, header->height, WOLF_MAX_MAP_SIDE);
    return true;
}

bool wolf_maps_open(WolfMaps *maps, const WolfFile *head, const WolfFile *file,
                    RcProblems *problems)
{
    Reader reader = reader_at(head->bytes, 0);
    *maps = (WolfMaps){file, problems, read_u16(&reader)};
    bool has_maps = false;
    for (int map = 0; map < WOLF_MAX_MAPS; map++) {
        size_t offset = listed_offset(head->bytes, map);
        if (offset && !open_map(maps, map, offset))
            return false;
        has_maps |= offset != 0;
    }
    return has_maps || report_error(problems, at_offset(head->name, 0),
                                    "the file is cut short or damaged: it lists no map");
}

// ---- Whether MAPHEAD belongs to the maps --------------------------------------------------------

// Where the map whose header is at this offset ends; 0 unless there surely is one.
static size_t end_of_map(Bytes file, size_t offset)
{
    WolfMapHeader header;
    if (!read_header(file, offset, &header) || !has_possible_sides(&header) ||
        packing_of(file, &header, 0) == PACKING_UNKNOWN)
        return 0;
    size_t end = offset + HEADER_SIZE;
    for (int plane = 0; plane < 3; plane++) {
        if (header.offsets[plane] < file.size &&
            header.offsets[plane] + header.lengths[plane] > end)
            end = header.offsets[plane] + header.lengths[plane];
    }
    return end;
}

// The offset of a header that MAPHEAD does not list, or 0.
static size_t find_unlisted_map(Bytes head, Bytes file)
{
    for (size_t offset = 1; offset < file.size; offset++) {
        bool is_unlisted = end_of_map(file, offset);
        for (int map = 0; is_unlisted && map < WOLF_MAX_MAPS; map++)
            is_unlisted = listed_offset(head, map) != offset;
        if (is_unlisted)
            return offset;
    }
    return 0;
}

Fit wolf_maps_fit(Bytes head, Bytes file)
{
    size_t missed = 0, last_end = 0, unlisted = find_unlisted_map(head, file);
    for (int map = 0; map < WOLF_MAX_MAPS; map++) {
        size_t offset = listed_offset(head, map), end = offset ? end_of_map(file, offset) : 0;
        missed = missed || end ? missed : offset;
        last_end = end > last_end ? end : last_end;
    }
    if (!missed)
        return (Fit){unlisted ? FIT_LONG : FIT_GOOD, unlisted};
    bool is_inside = file.size >= HEADER_SIZE && missed <= file.size - HEADER_SIZE;
    // A file that ends just where a map does has not been cut.
    bool is_whole = last_end && (file.size == last_end || file.size == last_end + END_MARK_SIZE);
    if (unlisted || (is_whole && !is_inside))
        return (Fit){FIT_BAD, is_inside ? missed : file.size};
    return (Fit){is_inside ? FIT_GOOD : FIT_SHORT, file.size};
}

// ---- Planes -------------------------------------------------------------------------------------

// The file's name counts only where the plane itself does not tell, since files get renamed.
static bool is_carmack_packed(const WolfMaps *maps, const WolfMapHeader *header, int plane)
{
    Packing packing = packing_of(maps->file->bytes, header, plane);
    return packing == PACKING_CARMACK ||
           (packing != PACKING_RLEW && !wolf_is_named(maps->file->name, "MAPTEMP"));
}

// Returns NULL or the fault, with `stored` stopped near it.
static const char *expand_plane(const WolfMaps *maps, Reader *stored, bool is_carmack,
                                uint16_t *codes, size_t count, Arena *scratch)
{
    Reader *runs = stored, expanded;
    if (is_carmack) {
        size_t words = read_u16(stored) / 2;
        uint8_t *bytes = arena_alloc(scratch, words, 2);
        const char *fault = bytes ? carmack_expand(stored, bytes, words) : NULL;
        if (fault || !bytes)
            return fault;
        expanded = reader_at((Bytes){bytes, 2 * words}, 0);
        runs = &expanded;
    }
    read_u16(runs); // the plane's size, which the header has given
    return rlew_expand(runs, maps->run_marker, codes, count);
}

const uint16_t *wolf_maps_plane(const WolfMaps *maps, int map, int plane, Arena *arena)
{
    const WolfMapHeader *header = &maps->headers[map];
    size_t count = (size_t)header->width * header->height, offset = header->offsets[plane];
    uint16_t *codes = ARENA_NEW(arena, uint16_t, count);
    if (!codes || header->lengths[plane] == 0)
        return codes;

    Reader file = reader_at(maps->file->bytes, offset);
    Reader stored = reader_at(read_bytes(&file, header->lengths[plane]), 0);
    if (file.failed) {
        report_error(maps->problems, at_offset(maps->file->name, offset),
                     "the file is cut short or damaged: it ends at %zu bytes, without all of map "
                     "%d's plane %d",
                     maps->file->bytes.size, map + 1, plane);
        return NULL;
    }
    Arena scratch = {0};
    const char *fault =
        expand_plane(maps, &stored, is_carmack_packed(maps, header, plane), codes, count, &scratch);
    if (fault)
        report_error(maps->problems, at_offset(maps->file->name, offset + stored.at),
                     "map %d is damaged: plane %d %s", map + 1, plane, fault);
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return fault || arena->failed ? NULL : codes;
}
