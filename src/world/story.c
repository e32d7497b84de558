#include "world/story.h"

#include <stdio.h>
#include <string.h>

#include "world/world.h"

// ---- Dialogs ------------------------------------------------------------------------------------

const Dialog *world_dialog(const World *world, const Player *player)
{
    FOR_EACH (const Dialog, dialog, world->story.dialogs) {
        if (&world->players[dialog->player] == player)
            return dialog;
    }
    return NULL;
}

// An attribute cannot hold the end of a line, so `\n` stands for one.
static void copy_text(char *copy, size_t size, const char *text)
{
    for (; *text && size > 1; size--, text++) {
        bool breaks = text[0] == '\\' && text[1] == 'n';
        *copy++ = breaks ? '\n' : *text;
        text += breaks;
    }
    *copy = '\0';
}

Dialog *dialog_add(World *world, const Player *player, const SpeakerDef *speaker, const char *text)
{
    Story *story = &world->story;
    char buffer[FILLED_TEXT_SIZE];
    Dialog *dialog =
        story->dialogs.count < MOST_DIALOGS ? LIST_ADD(&world->arena, story->dialogs) : NULL;
    if (!dialog)
        return NULL;
    dialog->player = (int)(player - world->players);
    dialog->speaker = speaker;
    copy_text(dialog->text, sizeof dialog->text, fill_blanks(world, player, text, buffer));
    return dialog;
}

void dialog_add_choice(World *world, Dialog *dialog, const char *text)
{
    char buffer[FILLED_TEXT_SIZE];
    copy_text(dialog->choices[dialog->choice_count++], CHOICE_SIZE,
              fill_blanks(world, &world->players[dialog->player], text, buffer));
}

void dialog_remove(World *world, const Dialog *dialog)
{
    Story *story = &world->story;
    int index = (int)(dialog - story->dialogs.items);
    memmove(story->dialogs.items + index, dialog + 1,
            (--story->dialogs.count - index) * sizeof *dialog);
}

bool answer_as_code(int answer, int digits, char code[MAX_CODE_DIGITS + 1])
{
    code[digits] = '\0';
    for (; digits > 0; answer /= 10)
        code[--digits] = (char)('0' + answer % 10);
    return answer == 1;
}

// ---- Tweens -------------------------------------------------------------------------------------

Fixed tween_at(Tween tween, int64_t time, bool is_eased)
{
    int64_t passed = time - world_moment(tween.start);
    if (passed >= world_moment(tween.tics) || !tween.tics)
        return tween.to;
    Fixed share = passed > 0 ? (Fixed)(passed / tween.tics) : 0;
    if (is_eased)
        share = fixed_mul(fixed_mul(share, share), 3 * FIXED_ONE - 2 * share);
    return tween.from + fixed_mul(tween.to - tween.from, share);
}

void tween_to(const World *world, Tween *tween, Fixed to, int tics, bool is_eased)
{
    *tween = (Tween){tween_at(*tween, world_moment(world->time), is_eased), to, world->time, tics};
}

// ---- Lights -------------------------------------------------------------------------------------

static Dimmer *dimmer_named(const World *world, const char *name)
{
    FOR_EACH (Dimmer, dimmer, world->story.dimmers) {
        if (names_match(dimmer->name, name))
            return dimmer;
    }
    return NULL;
}

Fixed light_level(const World *world, const LightDef *light, const Player *player)
{
    if ((light->needs && !player->counters[light->needs->id.index]) ||
        (light->unless && player->counters[light->unless->id.index]))
        return 0;
    const Dimmer *dimmer = light->name ? dimmer_named(world, light->name) : NULL;
    return dimmer ? dimmer->level : FIXED_ONE;
}

static const char *as_named(const char *found, const LightDef *light, const char *name)
{
    return !found && light->name && names_match(light->name, name) ? light->name : found;
}

bool world_set_light(World *world, const char *name, Fixed level)
{
    Story *story = &world->story;
    const char *found = NULL;
    FOR_EACH (const LightDef, light, world->map->lights)
        found = as_named(found, light, name);
    FOR_EACH (const ActorDef, actor, world->game->actors)
        found = as_named(found, &actor->light, name);
    FOR_EACH (const TileDef, tile, world->game->tiles)
        found = as_named(found, &tile->light, name);
    Dimmer *dimmer = found ? dimmer_named(world, name) : NULL;
    if (found && !dimmer && story->dimmers.count < MOST_DIMMERS)
        dimmer = LIST_ADD(&world->arena, story->dimmers);
    if (dimmer)
        *dimmer = (Dimmer){found, level};
    return found;
}

Color world_ambient(const World *world)
{
    return world->story.ambient ? world->story.ambient : world->map->ambient;
}

// ---- Other maps ---------------------------------------------------------------------------------

void world_leave(World *world, const MapDef *map, const Entrance *entrance)
{
    operations_of(world)->end(world, RC_WARPED, map);
    world->story.is_leaving = true;
    world->story.departure = entrance;
}

const Memory *world_memory(const World *world, const MapDef *map)
{
    FOR_EACH (const Memory, memory, world->story.memories) {
        if (memory->map == map)
            return memory;
    }
    return NULL;
}

void world_add_memory(World *world, Memory memory)
{
    Memory *slot = (Memory *)world_memory(world, memory.map);
    memory.snapshot.data = arena_copy(&world->tables, memory.snapshot.data, memory.snapshot.size);
    if (!slot && memory.snapshot.data)
        slot = LIST_ADD(&world->arena, world->story.memories);
    if (slot && memory.snapshot.data)
        *slot = memory;
}

void world_copy_memories(World *world, const World *from)
{
    FOR_EACH (const Memory, memory, from->story.memories) {
        const MapDef *map = GAME_FIND(world->game->maps, memory->map->id.name);
        if (map && map->remembers)
            world_add_memory(world, (Memory){map, memory->snapshot});
    }
}
