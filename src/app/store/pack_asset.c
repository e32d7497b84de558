// Each kind of asset in a pack, with the checks that its own file's reader would have made.
#include "app/store/packer.h"
#include "audio/vorbis.h"
#include "content/maps.h"

enum { MOST_CHANNELS = 2 };

static void pack_images(Packer *packer, Images *images)
{
    int count = archive_number(&packer->archive, images->count, 0, INT32_MAX);
    if (packer_reads(packer) && count)
        *images = (Images){packer_room(packer, count, sizeof(Image), 3), count};
    for (int i = 0; i < count && archive_ok(&packer->archive); i++)
        pack_image(packer, (Image *)&images->items[i]);
}

static void pack_font(Packer *packer, const Font **slot)
{
    if (!archive_number(&packer->archive, *slot != NULL, 0, 1))
        return;
    if (packer_reads(packer))
        *slot = packer_room(packer, 1, sizeof(Font), COUNT_OF((*slot)->glyphs));
    Font *font = (Font *)*slot;
    if (!font)
        return;
    pack_whole(packer, &font->height, MAX_IMAGE_SIDE);
    for (int i = 0; i < COUNT_OF(font->glyphs); i++)
        pack_image(packer, &font->glyphs[i]);
}

// Differences from the word `step` before, which deflate better than the words. Returns the words.
static const uint16_t *pack_words(Packer *packer, const uint16_t *words, size_t count, size_t step)
{
    uint16_t *read = packer_reads(packer) ? packer_room(packer, count, sizeof *read, 1) : NULL;
    words = packer_reads(packer) ? read : words;
    for (size_t i = 0; words && i < count; i++) {
        int before = i < step ? 0 : words[i - step];
        int change =
            archive_number(&packer->archive, (int16_t)(words[i] - before), INT16_MIN, INT16_MAX);
        if (read)
            read[i] = (uint16_t)(before + change);
    }
    return words;
}

static void pack_samples(Packer *packer, Samples *samples)
{
    Archive *archive = &packer->archive;
    archive_int(archive, &samples->frames, 0, INT32_MAX / MOST_CHANNELS);
    if (!samples->frames)
        return;
    archive_int(archive, &samples->channels, 1, MOST_CHANNELS);
    archive_int(archive, &samples->rate, MIN_SAMPLE_RATE, MAX_SAMPLE_RATE);
    samples->data =
        (const int16_t *)pack_words(packer, (const uint16_t *)samples->data,
                                    (size_t)samples->frames * samples->channels, samples->channels);
}

static void pack_sound(Packer *packer, Sound *sound)
{
    Archive *archive = &packer->archive;
    FmEffect *fm = &sound->fm;
    pack_samples(packer, &sound->samples);
    pack_bytes(packer, &sound->vorbis);
    size_t offset = 0;
    if (packer_reads(packer) && sound->vorbis.size)
        packer_require(packer, !vorbis_check(sound->vorbis, &offset));
    for (int i = 0; i < COUNT_OF(fm->instrument); i++)
        fm->instrument[i] = (uint8_t)archive_number(archive, fm->instrument[i], 0, UINT8_MAX);
    fm->block = (uint8_t)archive_number(archive, fm->block, 0, UINT8_MAX);
    pack_bytes(packer, &fm->steps);
    pack_bytes(packer, &sound->speaker);
    pack_bytes(packer, &sound->fm_song);
    archive_int(archive, &sound->priority, INT32_MIN, INT32_MAX);
}

static void pack_legend(Packer *packer, Plan *plan, size_t cells)
{
    if (packer_reads(packer))
        plan->legend = packer_room(packer, plan->legend_size, sizeof *plan->legend, 1);
    for (int i = 0; plan->legend && i < plan->legend_size; i++)
        pack_text(packer, (const char **)&plan->legend[i]);
    plan->grounds = pack_words(packer, plan->grounds, cells, 1);
    for (size_t i = 0; i < cells && archive_ok(&packer->archive); i++)
        packer_require(packer, max_int(plan->tiles[i], plan->grounds[i]) < plan->legend_size);
}

static void pack_plan(Packer *packer, Plan *plan)
{
    archive_int(&packer->archive, &plan->width, 0, MAX_MAP_SIDE);
    if (!plan->width)
        return;
    archive_int(&packer->archive, &plan->height, 1, MAX_MAP_SIDE);
    archive_int(&packer->archive, &plan->legend_size, 0, UINT16_MAX + 1);
    size_t cells = (size_t)plan->width * plan->height;
    plan->tiles = pack_words(packer, plan->tiles, cells, 1);
    if (plan->legend_size)
        pack_legend(packer, plan, cells);
    else
        plan->objects = pack_words(packer, plan->objects, cells, 1);
}

void pack_asset(Packer *packer, Asset *asset)
{
    pack_text_or_null(packer, &asset->file);
    pack_text_or_null(packer, &asset->group);
    archive_flag(&packer->archive, &asset->is_alias);
    switch (asset->kind) {
    case ASSET_IMAGES: pack_images(packer, &asset->images); break;
    case ASSET_FONT: pack_font(packer, &asset->font); break;
    case ASSET_SOUND: pack_sound(packer, &asset->sound); break;
    case ASSET_PLAN: pack_plan(packer, &asset->plan); break;
    case ASSET_TEXT:
        pack_bytes(packer, &asset->text.markup);
        pack_images(packer, &asset->text.pictures);
        break;
    case ASSET_DEMO:
        pack_bytes(packer, &asset->demo.bytes);
        archive_flag(&packer->archive, &asset->demo.timed);
        break;
    case ASSET_KINDS: break;
    }
}
