// Rows that load, make and delete saves.
#include <string.h>

#include "app/pages/rows/kinds.h"
#include "app/shell/flow.h"

// Only the saves that a player has named can be saved over: the engine reuses the others' files.
static bool is_offered(const MenuItem *item, const ListedSave *listed)
{
    return item->action == DO_LOAD || listed->kind == SAVE_NAMED;
}

// NULL for the row that makes a new save, and for the one that says that there are none.
static const ListedSave *save_at(const App *app, const MenuRow *row)
{
    int index = row->index - (row->item->action == DO_SAVE);
    FOR_EACH (ListedSave, listed, app->save_list.saves) {
        if (is_offered(row->item, listed) && index-- == 0) {
            saves_examine(app, listed);
            return listed;
        }
    }
    return NULL;
}

static int count_loads(const App *app)
{
    return max_int(app->save_list.saves.count, 1);
}

static int count_saves(const App *app)
{
    int count = 1;
    FOR_EACH (const ListedSave, listed, app->save_list.saves)
        count += listed->kind == SAVE_NAMED;
    return count;
}

static void describe_save(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const ListedSave *listed = save_at(app, row);
    bool saves = row->item->action == DO_SAVE;
    row->is_usable &=
        saves ? is_playing(app) && app->session.world->outcome == RC_PLAYING : listed != NULL;
    row->choosing = !saves ? "Load" : listed ? "Replace" : "Save";
    row->image = listed ? &listed->save.thumbnail : NULL;
    SET_TEXT(row->label, "%s", listed ? listed->save.name : saves ? "New save..." : "No saves yet");
    if (!listed)
        return;
    row->erasing = "Delete";
    if (listed->fault) {
        SET_TEXT(row->note, "%s", listed->fault);
    } else if (listed->kind == SAVE_AUTOMATIC) { // the level comes first, where it is not cut off
        SET_TEXT(row->label, "%s", listed->save.place);
        SET_TEXT(row->value, "start");
        SET_TEXT(row->note, "%.16s", listed->save.date);
    } else {
        SET_TEXT(row->note, "%s\n%.16s", listed->save.place, listed->save.date);
    }
}

static bool press_to_erase(App *app, const ListedSave *listed, Press press)
{
    if (!listed || press.nav != NAV_ERASE)
        return false;
    if (row_is_agreed(app, press, "Delete", "Delete \"%s\" for good?", listed->save.name)) {
        saves_remove(app, listed->file);
        saves_list(app);
    }
    return true;
}

static bool press_load(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    const ListedSave *listed = save_at(app, row);
    if (press.nav != NAV_CHOOSE)
        return press_to_erase(app, listed, press);
    bool loses = flow_has_unsaved_play(app) && app->session.world->outcome != RC_DIED;
    if (listed->fault || !loses ||
        row_is_agreed(app, press, "Load", "Load \"%s\"? " UNSAVED_WARNING, listed->save.name))
        saves_load(app, listed->file);
    return true;
}

const RowKind load_rows = {press_load, describe_save, count_loads};

static bool press_in_name(App *app, Page *page, const ListedSave *listed, const char *place,
                          Nav nav)
{
    TextField *field = &page->field;
    text_field_edit(field, nav);
    field->is_open = nav != NAV_CHOOSE && nav != NAV_BACK;
    if (nav == NAV_CHOOSE &&
        saves_store(app, listed ? listed->file : NULL, *field->text ? field->text : place)) {
        app_say(app, "Saved.");
        page_leave(page, flow_resume);
    }
    return nav == NAV_CHOOSE;
}

static bool press_save(App *app, Page *page, const MenuRow *row, Press press)
{
    const ListedSave *listed = save_at(app, row);
    char place[LONGEST_NAME + 1];
    map_title(app->session.world->map, place, sizeof place);
    if (page->field.is_open)
        return press_in_name(app, page, listed, place, press.nav);
    if (press.nav != NAV_CHOOSE)
        return press_to_erase(app, listed, press);
    if (!listed || row_is_agreed(app, press, "Replace", "Save over \"%s\" of %.16s?",
                                 listed->save.name, listed->save.date))
        text_field_open(&page->field, listed ? listed->save.name : place);
    return true;
}

const RowKind save_rows = {press_save, describe_save, count_saves};
