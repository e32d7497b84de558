#include "wolf3d/compression.h"

enum { NEAR_COPY = 0xa7, FAR_COPY = 0xa8 };

const char *carmack_expand(Reader *input, uint8_t *output, size_t words)
{
    for (size_t done = 0; done < words && !input->failed;) {
        uint8_t count = read_u8(input), tag = read_u8(input);
        bool is_tag = tag == NEAR_COPY || tag == FAR_COPY;
        if (!is_tag || count == 0) {
            output[2 * done] = is_tag ? read_u8(input) : count;
            output[2 * done++ + 1] = tag;
            continue;
        }
        size_t from = tag == NEAR_COPY ? done - read_u8(input) : read_u16(input);
        if (input->failed)
            break;
        if (from >= done)
            return "copies from outside what it has written";
        if (count > words - done)
            return "copies past its end";
        // Byte by byte, since a copy may repeat what it has just written.
        for (int i = 0; i < 2 * count; i++)
            output[2 * done + i] = output[2 * from + i];
        done += count;
    }
    return input->failed ? "ends too soon" : NULL;
}

const char *rlew_expand(Reader *input, uint16_t marker, uint16_t *output, size_t words)
{
    for (size_t done = 0; done < words && !input->failed;) {
        uint16_t value = read_u16(input), count = 1;
        if (value == marker) {
            count = read_u16(input);
            value = read_u16(input);
        }
        for (; count > 0 && done < words; count--)
            output[done++] = value;
    }
    return input->failed ? "has too few tiles" : NULL;
}

size_t huffman_expand(const Huffman *tree, Bytes input, uint8_t *output, size_t size)
{
    size_t done = 0;
    unsigned node = HUFFMAN_NODES - 1;
    for (size_t bit = 0; done < size && bit / 8 < input.size; bit++) {
        unsigned branch = tree->branches[node][input.data[bit / 8] >> bit % 8 & 1];
        // Written without a jump, which the processor could not predict.
        unsigned is_byte = branch < 256;
        output[done] = (uint8_t)branch;
        done += is_byte;
        node = is_byte ? HUFFMAN_NODES - 1 : branch - 256;
    }
    return done;
}
