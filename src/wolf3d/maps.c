#include "wolf3d/maps.h"

#include "wolf3d/compression.h"

static bool read_header(WolfMaps *maps, int map, size_t offset)
{
    WolfMapHeader *header = &maps->headers[map];
    Reader reader = reader_at(maps->file->bytes, offset);
    for (int plane = 0; plane < 3; plane++)
        header->offsets[plane] = read_u32(&reader);
    for (int plane = 0; plane < 3; plane++)
        header->lengths[plane] = read_u16(&reader);
    header->width = read_u16(&reader);
    header->height = read_u16(&reader);
    read_bytes(&reader, 16); // a name that is never shown

    Place place = at_offset(maps->file->name, offset);
    if (reader.failed)
        return report_error(maps->problems, place,
                            "the file is cut short: it ends at %zu bytes, without map %d's header",
                            maps->file->bytes.size, map + 1);
    if (min_int(header->width, header->height) == 0 ||
        max_int(header->width, header->height) > WOLF_MAX_MAP_SIDE)
        return report_error(maps->problems, place,
                            "map %d is %dx%d tiles, but a side must be from 1 to %d", map + 1,
                            header->width, header->height, WOLF_MAX_MAP_SIDE);
    return true;
}

bool wolf_maps_open(WolfMaps *maps, const WolfFile *head, const WolfFile *file,
                    RcProblems *problems)
{
    Reader reader = reader_at(head->bytes, 0);
    *maps = (WolfMaps){file, problems, read_u16(&reader)};
    bool has_maps = false;
    for (int map = 0; map < WOLF_MAX_MAPS && reader_left(&reader) >= 4; map++) {
        uint32_t offset = read_u32(&reader);
        if (offset == 0 || offset == UINT32_MAX)
            continue;
        if (!read_header(maps, map, offset))
            return false;
        has_maps = true;
    }
    return has_maps || report_error(problems, at_offset(head->name, reader.at),
                                    "the file is cut short or damaged: it lists no map");
}

// Returns NULL or the fault, with `stored` stopped near it.
static const char *expand_plane(const WolfMaps *maps, Reader *stored, uint16_t *codes, size_t count,
                                Arena *scratch)
{
    Reader *runs = stored, expanded;
    if (!wolf_is_named(maps->file->name, "MAPTEMP")) {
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
    Arena scratch = {0};
    const char *fault = file.failed ? "runs past the end of the file"
                                    : expand_plane(maps, &stored, codes, count, &scratch);
    if (fault)
        report_error(maps->problems, at_offset(maps->file->name, offset + stored.at),
                     "map %d is damaged: plane %d %s", map + 1, plane, fault);
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return fault || arena->failed ? NULL : codes;
}
