#include <ctype.h>

#include "base/random.h"
#include "mutators.h"

enum { TRIES = 64 };

static int edge_number(uint32_t *random, int old)
{
    static const int edges[] = {0, 1, 1000000, 1000000000, INT32_MAX, FULL_TURN - 1};
    int sign = random_between(random, 0, 3) ? 1 : -1;
    switch (random_between(random, 0, 3)) {
    case 0: return sign * edges[random_between(random, 0, COUNT_OF(edges) - 1)];
    case 1: return sign * ((1 << random_between(random, 0, 30)) - random_between(random, 0, 1));
    case 2: return random_between(random, -1, 40);
    default: return (int)((uint32_t)old + random_between(random, -3, 3));
    }
}

static size_t anywhere(Bytes input, uint32_t *random)
{
    return random_next(random) % input.size;
}

bool mutate_decimals(Bytes input, uint32_t *random, Writer *changed)
{
    size_t start = input.size ? anywhere(input, random) : 0;
    while (start < input.size && !isdigit(input.data[start]))
        start++;
    size_t end = start;
    while (end < input.size && isdigit(input.data[end]))
        end++;
    write_bytes(changed, input.data, start);
    write_format(changed, "%d", edge_number(random, 8));
    write_bytes(changed, input.data + end, input.size - end);
    return start < end;
}

static bool is_in_a_name(Bytes input, size_t at)
{
    int letters = 0;
    for (size_t i = at > 3 ? at - 3 : 0; i < at + 4 && i < input.size; i++)
        letters += islower(input.data[i]) != 0;
    return letters >= 4;
}

// If the input is a byte that picks a game and then a snapshot, this mends the length of the
// section in which a number has grown or shrunk. Otherwise the damage would end the reading at
// once.
static void mend_section(Bytes input, size_t at, Writer *changed)
{
    enum { FIRST_SECTION = 3 };
    Archive old = {.reader = reader_at(input, FIRST_SECTION)};
    while (input.size > FIRST_SECTION && !input.data[1] && archive_ok(&old) && !changed->failed) {
        archive_bytes(&old, &(Bytes){0});
        size_t size = read_u32(&old.reader), start = old.reader.at;
        read_bytes(&old.reader, size);
        if (old.reader.failed || at < start)
            return;
        for (int i = 0; at < start + size && i < 4; i++)
            changed->data[start - 4 + i] = (uint8_t)((size + changed->size - input.size) >> 8 * i);
    }
}

bool mutate_archive(Bytes input, uint32_t *random, Writer *changed)
{
    if (!input.size)
        return false;
    size_t start = anywhere(input, random);
    for (int i = 0; i < TRIES && is_in_a_name(input, start); i++)
        start = anywhere(input, random);
    while (start && input.data[start - 1] & 128)
        start--;
    Archive old = {.reader = reader_at(input, start)};
    int value = edge_number(random, archive_number(&old, 0, INT32_MIN, INT32_MAX));
    write_bytes(changed, input.data, start);
    archive_number(&(Archive){changed}, value, 0, 0);
    write_bytes(changed, input.data + old.reader.at, input.size - old.reader.at);
    mend_section(input, start, changed);
    return archive_ok(&old);
}
