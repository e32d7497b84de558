// The story's part of a snapshot. Each of its sections is there only if it has something to hold,
// so that no other game's hash depends on it.
#include <stdio.h>
#include <string.h>

#include "world/snapshot.h"

enum { LONGEST_TWEEN = 1 << 24, FURTHEST = 4096 * FIXED_ONE };

static void archive_words(Archive *archive, char *text, size_t size)
{
    Bytes bytes = {(const uint8_t *)text, strlen(text)};
    archive_bytes(archive, &bytes);
    if (archive_reads(archive))
        snprintf(text, size, "%.*s", (int)bytes.size, bytes.size ? (const char *)bytes.data : "");
}

// ---- Dialogs ------------------------------------------------------------------------------------

// A line or a choice is found again by its name or its text, and failing that by its place.
static const void *archive_utterance(Archive *archive, const void *items, int count, size_t size,
                                     const Utterance *said)
{
    uint32_t print = said ? said->print : 0;
    int index = archive_number(archive, said ? said->id.index : -1, -1, INT32_MAX);
    archive_bits(archive, &print);
    if (!archive_reads(archive) || index < 0)
        return said;
    for (int i = 0; i < count; i++) {
        said = (const Utterance *)((const char *)items + (index % count + i) % count * size);
        if (said->print == print)
            return said;
    }
    return index < count ? (const char *)items + index * size : NULL;
}

#define ARCHIVE_UTTERANCE(archive, list, said)                                                     \
    archive_utterance(archive, (list).items, (list).count, sizeof *(list).items, said)

// One whose line the game has lost is still shown, and its conversation ends there.
static void archive_dialog(Snapshot *s, Dialog *dialog, const Legend *speakers,
                           const Legend *conversations)
{
    Archive *archive = s->archive;
    archive_int(archive, &dialog->player, 0, s->world->player_count - 1);
    archive_int(archive, &dialog->look, LOOK_SPEECH, LOOK_NOTE);
    archive_int(archive, &dialog->digits, 0, MAX_CODE_DIGITS);
    archive_words(archive, dialog->text, sizeof dialog->text);
    archive_bits(archive, &dialog->asker);
    archive_uid(archive, &dialog->actor);
    dialog->speaker = archive_if_defined(archive, speakers, dialog->speaker);
    dialog->conversation = archive_if_defined(archive, conversations, dialog->conversation);
    Conversation conversation = dialog->conversation ? *dialog->conversation : (Conversation){0};
    dialog->line = ARCHIVE_UTTERANCE(archive, conversation.lines, (const Utterance *)dialog->line);
    TalkLine line = dialog->line ? *dialog->line : (TalkLine){0};
    archive_int(archive, &dialog->choice_count, 0, MAX_CHOICES);
    for (int i = 0; i < dialog->choice_count; i++) {
        archive_words(archive, dialog->choices[i], CHOICE_SIZE);
        dialog->offered[i] = ARCHIVE_UTTERANCE(archive, line.choices, dialog->offered[i]);
    }
}

static void archive_dialogs(Snapshot *s)
{
    Story *story = &s->world->story;
    Legend speakers = ARCHIVE_LEGEND(&s->legends, "speaker", s->world->game->speakers);
    Legend conversations =
        ARCHIVE_LEGEND(&s->legends, "conversation", s->world->game->conversations);
    int count = archive_number(s->archive, story->dialogs.count, 0, MOST_DIALOGS);
    for (int i = 0; i < count && archive_ok(s->archive); i++) {
        Dialog *dialog = archive_reads(s->archive) ? LIST_ADD(&s->world->arena, story->dialogs)
                                                   : &story->dialogs.items[i];
        if (dialog)
            archive_dialog(s, dialog, &speakers, &conversations);
    }
}

// ---- The rest -----------------------------------------------------------------------------------

static void archive_tween(Archive *archive, Tween *tween)
{
    archive_int(archive, &tween->from, -FURTHEST, FURTHEST);
    archive_int(archive, &tween->to, -FURTHEST, FURTHEST);
    archive_int(archive, &tween->start, 0, 1 << 30);
    archive_int(archive, &tween->tics, 0, LONGEST_TWEEN);
}

static bool has_cinema(const World *world)
{
    const Cinema *cinema = &world->story.cinema;
    return cinema->director || cinema->fade_color || cinema->shake.tics;
}

static void archive_cinema(Snapshot *s)
{
    Archive *archive = s->archive;
    Cinema *cinema = &s->world->story.cinema;
    archive_bits(archive, &cinema->director);
    archive_flag(archive, &cinema->is_skipped);
    archive_flag(archive, &cinema->has_camera);
    for (int i = 0; i < CAMERA_PARTS && cinema->has_camera; i++)
        archive_tween(archive, &cinema->camera[i]);
    archive_tween(archive, &cinema->fade);
    archive_bits(archive, &cinema->fade_color);
    archive_tween(archive, &cinema->shake);
    if (!s->world->game->scripting) { // nothing is left to end it
        *cinema = (Cinema){0};
        s->world->cut_scene = false;
    }
}

static void archive_lights(Snapshot *s)
{
    Story *story = &s->world->story;
    archive_bits(s->archive, &story->ambient);
    int count = archive_number(s->archive, story->dimmers.count, 0, MOST_DIMMERS);
    for (int i = 0; i < count && archive_ok(s->archive); i++) {
        char buffer[LONGEST_NAME + 1];
        Dimmer dimmer = archive_reads(s->archive) ? (Dimmer){0} : story->dimmers.items[i];
        dimmer.name = archive_name(s->archive, dimmer.name, buffer);
        archive_int(s->archive, &dimmer.level, 0, FIXED(8));
        if (archive_reads(s->archive))
            world_set_light(s->world, dimmer.name, dimmer.level);
    }
}

static const Entrance *archive_entrance(Archive *archive, const MapDef *map,
                                        const Entrance *entrance)
{
    char buffer[LONGEST_NAME + 1];
    const char *name = archive_name(archive, entrance ? entrance->id.name : "", buffer);
    return !archive_reads(archive) ? entrance : map ? GAME_FIND(map->entrances, name) : NULL;
}

static void archive_travel(Snapshot *s)
{
    Story *story = &s->world->story;
    archive_flag(s->archive, &story->has_returned);
    archive_flag(s->archive, &story->is_leaving);
    archive_flag(s->archive, &story->has_come_on_foot);
    story->arrival = archive_entrance(s->archive, s->world->map, story->arrival);
    story->departure = archive_entrance(s->archive, s->world->destination, story->departure);
}

static void archive_memories(Snapshot *s)
{
    Story *story = &s->world->story;
    int count = archive_number(s->archive, story->memories.count, 0, s->maps.count);
    for (int i = 0; i < count && archive_ok(s->archive); i++) {
        Memory memory = archive_reads(s->archive) ? (Memory){0} : story->memories.items[i];
        memory.map = archive_if_defined(s->archive, &s->maps, memory.map);
        archive_bytes(s->archive, &memory.snapshot);
        if (archive_reads(s->archive) && memory.map)
            world_add_memory(s->world, memory);
    }
}

static bool has_full_hands(const World *world)
{
    for (int i = 0; i < world->player_count; i++) {
        if (world->players[i].item || world->players[i].reloading)
            return true;
    }
    return false;
}

static void archive_hands(Snapshot *s)
{
    for (Player *player = s->world->players; player < s->world->players + s->world->player_count;
         player++) {
        player->item = archive_if_defined(s->archive, &s->counters, player->item);
        archive_int(s->archive, &player->reloading, 0, LONGEST_TWEEN);
    }
}

static void archive_part(Snapshot *s, const char *tag, bool has_any, void (*part)(Snapshot *))
{
    if (!has_any && !archive_reads(s->archive))
        return;
    IN_OPTIONAL_SECTION (s->archive, tag)
        part(s);
}

void snapshot_story(Snapshot *s)
{
    const Story *story = &s->world->story;
    archive_part(s, "dialogs", story->dialogs.count, archive_dialogs);
    archive_part(s, "cinema", has_cinema(s->world), archive_cinema);
    archive_part(s, "lights", story->dimmers.count || story->ambient, archive_lights);
    archive_part(s, "travel", story->has_returned || story->is_leaving || story->has_come_on_foot,
                 archive_travel);
    archive_part(s, "memories", story->memories.count && !s->is_memory, archive_memories);
    archive_part(s, "hands", has_full_hands(s->world), archive_hands);
}
