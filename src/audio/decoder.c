#include "audio/decoder.h"

#include "audio/downmix.h"

// By the number of channels.
static const char sides[MAX_OGG_CHANNELS + 1][MAX_OGG_CHANNELS + 1] = {
    "", "L", "LR", "LCR", "LRLR", "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};

static bool set_up(Decoder *decoder)
{
    // The second header has the comments, which may hold megabytes of pictures. libvorbis is told
    // that it has read them.
    vorbis_comment comments = {.vendor = ""};
    Packets *packets = &decoder->packets;
    vorbis_info_init(&decoder->info);
    for (int header = 0; header < 3; header++) {
        ogg_packet packet;
        if (!packets_next(packets, &packet) ||
            (header != 1 && vorbis_synthesis_headerin(&decoder->info, &comments, &packet) != 0))
            return false;
    }
    return vorbis_synthesis_init(&decoder->synthesis, &decoder->info) == 0 &&
           vorbis_block_init(&decoder->synthesis, &decoder->block) == 0;
}

bool decoder_suits(const Decoder *decoder, const OggSound *sound)
{
    const OggSound *last = &decoder->sound;
    return decoder->is_set_up && sound->headers == last->headers &&
           sound->channels == last->channels;
}

bool decoder_start(Decoder *decoder, const OggSound *sound)
{
    if (!decoder_suits(decoder, sound))
        decoder_free(decoder);
    decoder->sound = *sound;
    decoder->sought = sound->trimmed;
    decoder->ahead = (PacketMark){0};
    if (!packets_start(&decoder->packets, sound->file, sound->stream, decoder->ahead))
        return false;
    decoder->is_set_up = decoder->is_set_up || set_up(decoder);
    return decoder->is_set_up && vorbis_synthesis_restart(&decoder->synthesis) == 0;
}

void decoder_seek(Decoder *decoder, int frame)
{
    const OggSound *sound = &decoder->sound;
    int64_t sought = (int64_t)sound->trimmed + frame;
    if (sought < decoder->sought)
        decoder->ahead = (PacketMark){0};
    decoder->sought = sought;
    packets_start(&decoder->packets, sound->file, sound->stream, decoder->ahead);
    vorbis_synthesis_restart(&decoder->synthesis);
}

// Decodes the next packet that is needed, and drops what it gives before the frame that is sought.
static bool decode_packet(Decoder *decoder)
{
    Packets *packets = &decoder->packets;
    int longest = vorbis_info_blocksize(&decoder->info, 1) / 2; // that a packet can give
    ogg_packet packet;
    do {
        if (!packets_next_sound(packets, &decoder->info, &packet))
            return false;
        // The first packet to be decoded gives nothing, and only prepares for the second.
        if (packets->frames <= decoder->sought)
            decoder->ahead = packets->mark;
    } while (packets->frames + longest <= decoder->sought);
    packet.granulepos = -1; // or libvorbis would trim too
    if (vorbis_synthesis(&decoder->block, &packet) == 0)
        vorbis_synthesis_blockin(&decoder->synthesis, &decoder->block);
    int given = vorbis_synthesis_pcmout(&decoder->synthesis, NULL);
    int64_t early = decoder->sought - (packets->frames - given);
    if (early > 0)
        vorbis_synthesis_read(&decoder->synthesis, early < given ? (int)early : given);
    return true;
}

int decoder_read(Decoder *decoder, int16_t *samples, int frames)
{
    int done = 0, channels = decoder->info.channels, kept = min_int(channels, 2);
    while (done < frames) {
        float **decoded = NULL;
        int count = min_int(vorbis_synthesis_pcmout(&decoder->synthesis, &decoded), frames - done);
        if (!count && !decode_packet(decoder))
            break;
        for (int i = 0; i < count; i++, done++) {
            Downmix mix = {0};
            for (int channel = 0; channel < channels; channel++)
                downmix_add(&mix, sides[channels][channel], decoded[channel][i]);
            downmix_store(mix, samples + done * kept, kept);
        }
        vorbis_synthesis_read(&decoder->synthesis, count);
    }
    return done;
}

void decoder_free(Decoder *decoder)
{
    vorbis_block_clear(&decoder->block);
    vorbis_dsp_clear(&decoder->synthesis);
    vorbis_info_clear(&decoder->info);
    packets_free(&decoder->packets);
    *decoder = (Decoder){0};
}
