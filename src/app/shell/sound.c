#include "app/shell/sound.h"

#include <math.h>

#include "rules/inventory.h"

static bool lock(const SoundOutput *output)
{
    if (output->mixer && output->host->lock_sound)
        output->host->lock_sound(output->host->context, true);
    return output->mixer;
}

static bool unlock(const SoundOutput *output)
{
    if (output->host->lock_sound)
        output->host->lock_sound(output->host->context, false);
    return false;
}

// Runs what follows with the mixer to itself, if there is one.
#define WITH_MIXER(output) for (bool locked = lock(output); locked; locked = unlock(output))

// The volume is squared, so that equal steps of the setting sound about equal.
static float loudness(int percent)
{
    return (float)(percent * percent) / 10000;
}

void sound_configure(SoundOutput *output, const Settings *settings)
{
    WITH_MIXER (output)
        mixer_configure(output->mixer,
                        (MixerOptions){loudness(settings->effects_volume),
                                       loudness(settings->music_volume), settings->effects});
}

void sound_play(SoundOutput *output, const Sounds *sounds)
{
    if (!sounds->count)
        return;
    WITH_MIXER (output)
        mixer_play(output->mixer, sounds->items->sound, fixed_to_float(sounds->items->volume));
}

void sound_music(SoundOutput *output, const SoundDef *music)
{
    SoundDef song = music ? *music : (SoundDef){0};
    if (song.sound == output->song)
        return;
    output->song = song.sound;
    WITH_MIXER (output)
        mixer_play_music(output->mixer, song.sound, fixed_to_float(song.volume));
}

static void play_event(Mixer *mixer, const Event *event)
{
    float volume = fixed_to_float(event->sound->volume);
    if (event->is_placed)
        mixer_play_at(mixer, event->sound->sound, volume, fixed_to_float(event->at.x),
                      fixed_to_float(event->at.y));
    else
        mixer_play(mixer, event->sound->sound, volume);
}

typedef struct {
    const World *world;
    Position ear;
    MixerLoop loudest[MIXER_LOOPS + 1];
    int count;
} Loops;

// Its id is its definition's address and its actor's number, so that it lasts through rewinding.
static void offer_loop(Loops *loops, const LoopDef *def, Position source, const Actor *actor)
{
    const World *world = loops->world;
    float distance = hypotf(fixed_to_float(point_length(point_between(loops->ear.at, source.at))),
                            world->grid.heights ? fixed_to_float(source.z - loops->ear.z) : 0);
    if (distance >= fixed_to_float(def->radius) ||
        !condition_holds(world, &def->condition,
                         world_cause(world, (Player *)world->players, (Actor *)actor, source)))
        return;
    MixerLoop loop = {(uintptr_t)def ^ (actor ? (uint64_t)actor->member.uid.index << 48 : 0),
                      def->sound.items->sound,
                      fixed_to_float(def->sound.items->volume) *
                          (1 - distance / fixed_to_float(def->radius)),
                      fixed_to_float(source.at.x), fixed_to_float(source.at.y)};
    int place = loops->count;
    for (; place && loop.volume > loops->loudest[place - 1].volume; place--)
        loops->loudest[place] = loops->loudest[place - 1];
    loops->loudest[place] = loop;
    loops->count = min_int(loops->count + 1, MIXER_LOOPS);
}

static Loops find_loops(const World *world, Position ear)
{
    Loops loops = {world, ear};
    if (world->outcome != RC_PLAYING)
        return loops;
    FOR_EACH (const LoopDef, def, world->map->loops) {
        if (def->sound.count)
            offer_loop(&loops, def, grid_position(&world->grid, def->at, def->storey), NULL);
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && actor->def->loop.sound.count && actor->state->entry != ENTRY_DIE &&
            actor->state->entry != ENTRY_DEAD)
            offer_loop(&loops, &actor->def->loop, actor_position(actor), actor);
    }
    return loops;
}

// In a cut scene, one hears from the camera.
static Pose ear_of(const World *world)
{
    const Cinema *cinema = &world->story.cinema;
    Pose ear = player_actor(world, world->players)->pose;
    Fixed *parts[] = {&ear.at.x, &ear.at.y, &ear.z, &ear.angle};
    for (int i = 0; i < COUNT_OF(parts) && cinema->has_camera; i++)
        *parts[i] = tween_at(cinema->camera[i], world_moment(world->time), true);
    return ear;
}

void sound_hear(SoundOutput *output, const World *world)
{
    Pose ear = ear_of(world);
    Loops loops = find_loops(world, (Position){ear.at, ear.z});
    sound_music(output, world_music(world));
    WITH_MIXER (output) {
        mixer_listen(output->mixer, fixed_to_float(ear.at.x), fixed_to_float(ear.at.y),
                     fixed_to_float(ear.angle));
        mixer_set_loops(output->mixer, loops.loudest, loops.count);
        for (int i = 0; i < world->event_count; i++) {
            if (world->events[i].kind == EVENT_SOUND)
                play_event(output->mixer, &world->events[i]);
        }
    }
}

void sound_hold(SoundOutput *output, bool held)
{
    WITH_MIXER (output)
        mixer_pause(output->mixer, held);
}

void sound_stop_effects(SoundOutput *output)
{
    WITH_MIXER (output)
        mixer_stop_effects(output->mixer);
}

void sound_stop(SoundOutput *output)
{
    sound_stop_effects(output);
    sound_music(output, NULL);
    sound_hold(output, false);
}
