// Allocations fail in turn while a game is opened, edited, undone and stored. Each step must be
// stored whole or not at all, and once there is memory again, work must go on.
//
// Of the allocations that one chain of calls makes, only the first is tried.
#include <stdlib.h>
#include <string.h>

#include "author/png.h"
#include "editor/commands/maps.h"
#include "editor/commands/stairs.h"
#include "editor/commands/variants.h"
#include "editor/commands/wiring.h"
#include "faults/starving.h"
#include "support/maker.h"

enum { SIDE = 10 };

static const char xml[] =
    "<game>\n"
    "  <tile name=\"hall\" color=\"#808080\" floor=\"#445566\" ceiling=\"#112233\"/>\n"
    "  <tile name=\"stone\" color=\"#404040\" wall=\"#665544\"/>\n"
    "  <actor name=\"me\" controller=\"player\"/>\n"
    "  <actor name=\"barrel\" color=\"#0000ff\"/>\n"
    "  <map name=\"yard\" image=\"yard.png\">\n"
    "    <heights area=\"3,3\" floor-z=\"0.25\"/>\n"
    "    <spawn actor=\"me\" at=\"0.5,0.5\"/>\n"
    "  </map>\n"
    "</game>\n";

static RcFile files[2];
static Maker maker;

static void paint_a_surface(MapEdit *edit)
{
    cell_paint_surface(edit, (Site){2, 2}, "floor", &edit->game->tiles.items[1]);
}

static void move_a_region(MapEdit *edit)
{
    region_move(edit, (Region){{2, 2, 2, 2}, 0, 1}, (Destination){6, 5, .turns = 1});
}

static void lay_stairs(MapEdit *edit)
{
    stairs_lay(edit, stairs_between(edit, (Site){1, 7}, (Site){4, 7}));
}

static void add_a_storey(MapEdit *edit)
{
    storey_add(edit);
}

static void add_a_map(MapEdit *edit)
{
    map_add(edit->document);
}

static void resize(MapEdit *edit)
{
    map_resize(edit, 12, 7);
}

static void give_a_conversation(MapEdit *edit)
{
    const Spawn *barrel = &edit->map->spawns.items[1];
    conversation_of(edit, &(Thing){THING_ACTOR, .spawn = barrel});
}

static uint64_t stored_hash(void)
{
    editor_hurry(maker.editor);
    maker_wait(&maker, 1);
    uint64_t sum = 0;
    FOR_EACH (const RcFile, file, maker.stored)
        sum += hash_bytes(HASH_START, (Bytes){file->data, file->size});
    return sum;
}

static void perform(void (*command)(MapEdit *))
{
    MapEdit edit;
    if (map_edit_begin(&edit, maker.editor->document))
        command(&edit);
    document_end_step(maker.editor->document, "Edit", false);
    editor_update(maker.editor, 0.01F);
}

static void starve(void (*command)(MapEdit *), int number)
{
    maker_open_files(&maker, files, COUNT_OF(files));
    uint64_t before = stored_hash();
    starving_begin(0);
    perform(command);
    int count = starving_end(), refusals = 0;
    uint64_t after = stored_hash();
    assert_true(after != before);
    for (int doomed = 1; doomed <= count; doomed++) {
        if (!heap.is_new[doomed])
            continue;
        assert_true(editor_open(maker.editor, files, COUNT_OF(files)));
        maker.stored.count = COUNT_OF(files);
        memcpy(maker.stored.items, files, sizeof files);
        starving_begin(doomed);
        perform(command);
        starving_end();
        uint64_t hash = stored_hash();
        if (hash == before) {
            refusals++;
            perform(command);
            hash = stored_hash();
        }
        if (hash != after)
            fail_msg("command %d, allocation %d:\n%s", number, doomed,
                     maker_text(&maker, "game.xml"));
    }
    assert_true(refusals > 0);
    maker_end(&maker);
}

static void a_step_is_stored_whole_or_not_at_all(void **state)
{
    (void)state;
    void (*const commands[])(MapEdit *) = {paint_a_surface,    move_a_region, lay_stairs,
                                           add_a_storey,       add_a_map,     resize,
                                           give_a_conversation};
    for (int i = 0; i < COUNT_OF(commands); i++)
        starve(commands[i], i);
}

static void open_edit_and_undo(int doomed)
{
    Editor *editor = maker.editor;
    starving_begin(doomed);
    if (editor_open(editor, files, COUNT_OF(files)) && editor->document) {
        perform(move_a_region);
        document_undo(editor->document);
        document_redo(editor->document);
        editor_hurry(editor);
        editor_update(editor, 1);
    }
    DueFile due;
    for (int i = 0; editor_due_file(editor, i, &due); i++) {
        bool was_counting = heap.is_counting;
        heap.is_counting = false;
        Bytes now = editor_read(editor, due.file.name);
        assert_int_equal(due.file.size, now.size);
        assert_memory_equal(due.file.data, now.data, now.size);
        heap.is_counting = was_counting;
    }
}

static void opening_and_undoing_never_crash(void **state)
{
    (void)state;
    maker_open_files(&maker, files, COUNT_OF(files));
    open_edit_and_undo(0);
    int count = starving_end();
    for (int doomed = 1; doomed <= count; doomed++) {
        if (heap.is_new[doomed])
            open_edit_and_undo(doomed);
        starving_end();
    }
    maker_end(&maker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_step_is_stored_whole_or_not_at_all),
                                       cmocka_unit_test(opening_and_undoing_never_crash)};
    Color pixels[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = i == 2 * SIDE + 2 ? 0xff0000ff : 0xff808080;
    Writer png = {0};
    png_write_image(&png, &(Image){pixels, SIDE, SIDE, SIDE});
    files[0] = (RcFile){"game.xml", xml, strlen(xml)};
    files[1] = (RcFile){"yard.png", png.data, png.size};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    writer_free(&png);
    return failures;
}
