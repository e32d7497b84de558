#include "wolf3d/chunks.h"

enum { MAX_CHUNKS = 4096 };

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
    if (open && open->offset > file->bytes.size)
        return report_error(problems, at_offset(file->name, file->bytes.size),
                            "the file is cut short: %s says that it has %zu bytes",
                            wolf_base_name(head->name), open->offset);
    if (open)
        open->bytes.size = file->bytes.size - open->offset;
    for (struct Chunk *chunk = chunks->items; chunk < chunks->items + chunks->count; chunk++)
        chunk->bytes.data = chunk->bytes.size ? file->bytes.data + chunk->offset : NULL;
    return true;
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
