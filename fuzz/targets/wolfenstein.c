// An input's first byte picks an edition and one of its files, and the rest takes that file's
// place.
#include "base/random.h"
#include "fixtures.h"
#include "support/stand_in.h"

enum { EDITIONS = 3, FILES = EDITIONS * WOLF_ROLES };

static Arena arena;
static WolfFile stand_ins[FILES];

static void add_music(WolfFile *files)
{
    enum { FIRST_FM = 87, FIRST_SONG = 261, CHUNKS = 288 };
    static const uint8_t beep[] = {2, 0, 0, 0, 1, 0, 40, 50};
    static const uint8_t chime[26] = {3, 0, 0, 0, 1, 0, 1, 1, 9, 0, 240, 240, [22] = 4, 90, 0, 99};
    static const uint8_t song[] = {12, 0, 0x63, 240, 0, 0, 0xa0, 99, 0, 0, 0xb0, 49, 2, 0};
    Bytes chunks[CHUNKS] = {{beep, sizeof beep},
                            [FIRST_FM] = {chime, sizeof chime},
                            [FIRST_SONG] = {song, sizeof song}};
    stand_in_chunks(&arena, chunks, CHUNKS, 4, &files[WOLF_AUDIOHED].bytes,
                    &files[WOLF_AUDIOT].bytes);
}

static void add_a_sample(WolfFile *files)
{
    enum { SPRITES = 106, SOUNDS = SPRITES + MOST_SPRITES };
    static const uint8_t dot[] = {5, 0, 5, 0, 6, 0, 8, 0, 11, 0, 6, 0, 0, 0, 15};
    static const uint8_t wave[] = {0, 255, 9, 200}, table[] = {0, 0, sizeof wave, 0};
    Bytes pages[] = {
        [SPRITES] = {dot, sizeof dot}, [SOUNDS] = {wave, sizeof wave}, {table, sizeof table}};
    files[WOLF_VSWAP].bytes = stand_in_vswap(&arena, pages, COUNT_OF(pages), SPRITES, SOUNDS);
}

static void make_stand_ins(void)
{
    if (stand_ins->name)
        return;
    stand_in_game(&arena, LAYOUT_APOGEE, 1, "WL1", stand_ins);
    stand_in_game(&arena, LAYOUT_SPEAR, 1, "SOD", stand_ins + WOLF_ROLES);
    stand_in_game(&arena, LAYOUT_V10, 1, "WL1", stand_ins + 2 * WOLF_ROLES);
    add_music(stand_ins);
    add_a_sample(stand_ins);
}

static bool load_wolfenstein(Bytes input, Loaded *loaded, RcProblems *problems)
{
    make_stand_ins();
    Reader reader = reader_at(input, 0);
    int chosen = read_u8(&reader) % FILES, first = chosen - chosen % WOLF_ROLES;
    WolfFile files[WOLF_ROLES];
    for (int role = 0; role < WOLF_ROLES; role++)
        files[role] = stand_ins[first + role];
    files[chosen - first].bytes = read_bytes(&reader, reader_left(&reader));
    return fixture_open_original(files, loaded, problems);
}

static void make_seeds(Seeds *seeds)
{
    make_stand_ins();
    for (int i = 0; i < FILES; i++) {
        Writer seed = {0};
        write_u8(&seed, (uint8_t)i);
        write_bytes(&seed, stand_ins[i].bytes.data, stand_ins[i].bytes.size);
        seeds_add(seeds, &seed);
    }
}

// Other files hold offsets into this one, so its length mostly has to stay.
static bool change_a_word(Bytes input, uint32_t *random, Writer *changed)
{
    static const uint16_t edges[] = {0, 1, 64, 255, 256, 0x7fff, 0xa700, 0xa801, 0xabcd, 0xffff};
    if (input.size < 3)
        return false;
    size_t at = 1 + random_next(random) % (input.size - 2);
    int kind = random_between(random, 0, 2 * COUNT_OF(edges));
    write_bytes(changed, input.data, at);
    write_u16(changed, kind < COUNT_OF(edges) ? edges[kind] : random_next(random) & 255);
    write_bytes(changed, input.data + at + 2, input.size - at - 2);
    return true;
}

const Target wolfenstein_target = {"wolfenstein", load_wolfenstein, make_seeds, change_a_word};
