#include "wolf3d/chunks.h"

enum {
    MAX_CHUNKS = 4096,
    MOST_ODD_CHUNKS = 2, // in files that belong together; the graphics' tiles are one
};

// `last` is the chunk that runs to the end of the file.
static bool find_bytes(Chunks *chunks, struct Chunk *last, const WolfFile *head)
{
    Bytes file = chunks->file->bytes;
    int missing = 0;
    chunks->listed_size = last->offset;
    last->bytes.size = last->offset < file.size ? file.size - last->offset : 0;
    for (struct Chunk *chunk = chunks->items; chunk < chunks->items + chunks->count; chunk++) {
        Reader reader = reader_at(file, chunk->offset);
        chunk->bytes = chunk->bytes.size ? read_bytes(&reader, chunk->bytes.size) : (Bytes){0};
        missing += reader.failed;
    }
    // If an editor has changed only the last chunks, nothing else shows that.
    return last->offset <= file.size ||
           report_error(chunks->problems, at_offset(chunks->file->name, file.size),
                        "the file is cut short%s: %s says that it has %zu bytes",
                        missing > MOST_ODD_CHUNKS ? "" : ", or from another set",
                        wolf_base_name(head->name), last->offset);
}

bool chunks_open(Chunks *chunks, const WolfFile *head, int width, const WolfFile *file,
                 Arena *arena, RcProblems *problems)
{
    size_t offsets = head->bytes.size / width;
    if (offsets < 2 || offsets > MAX_CHUNKS)
        return report_error(problems, at_offset(head->name, head->bytes.size), "the file is %s",
                            offsets < 2 ? "cut short: it lists nothing" : "far too long");
    *chunks = (Chunks){file, problems, ARENA_NEW(arena, struct Chunk, offsets), (int)offsets - 1};
    if (!chunks->items)
        return false;

    Reader reader = reader_at(head->bytes, 0);
    struct Chunk *open = NULL; // the chunk that the next offset ends
    for (size_t i = 0; i < offsets; i++) {
        size_t offset = width == 3 ? read_u24(&reader) : read_u32(&reader);
        if (offset == UINT32_MAX >> (32 - 8 * width))
            continue;
        if (open && offset < open->offset)
            return report_error(problems, at_offset(head->name, i * width),
                                "the file is damaged: its offsets go backwards");
        if (open)
            open->bytes.size = offset - open->offset;
        open = &chunks->items[i];
        open->offset = offset;
    }
    return !open || find_bytes(chunks, open, head);
}

Fit chunks_fit(const Chunks *chunks, bool (*is_possible)(Bytes chunk))
{
    if (!chunks->listed_size || chunks->listed_size == chunks->file->bytes.size)
        return (Fit){FIT_GOOD};
    size_t size = chunks->file->bytes.size, first_odd = 0;
    int odd = 0;
    for (int i = 0; i < chunks->count; i++) {
        const struct Chunk *chunk = &chunks->items[i];
        if (chunk->bytes.size && !is_possible(chunk->bytes) && odd++ == 0)
            first_odd = chunk->offset;
    }
    if (odd > MOST_ODD_CHUNKS)
        return (Fit){FIT_BAD, first_odd};
    return size < chunks->listed_size ? (Fit){FIT_SHORT, size}
                                      : (Fit){FIT_LONG, chunks->listed_size};
}

Bytes chunks_get(const Chunks *chunks, int number)
{
    return number < chunks->count ? chunks->items[number].bytes : (Bytes){0};
}

bool chunks_damaged(const Chunks *chunks, int number, const char *kind, const char *fault)
{
    return report_error(chunks->problems,
                        at_offset(chunks->file->name, chunks->items[number].offset),
                        "%s (chunk %d) is damaged: %s", kind, number, fault);
}
