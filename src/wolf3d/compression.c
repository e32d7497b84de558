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

void huffman_prepare(Huffman *tree)
{
    for (int bits = 0; bits < 256; bits++) {
        int branch = HUFFMAN_LAST_BRANCH, length = 0;
        while (branch >= 256 && length < 8)
            branch = tree->branches[branch - 256][bits >> length++ & 1];
        tree->shortcuts[bits] = (struct HuffmanShortcut){(uint16_t)branch, (uint16_t)length};
    }
}

size_t huffman_expand(const Huffman *tree, Bytes input, uint8_t *output, size_t size)
{
    size_t bit = 0;
    for (size_t done = 0; done < size; done++) {
        unsigned branch = HUFFMAN_LAST_BRANCH;
        if (bit / 8 + 1 < input.size) {
            const uint8_t *at = &input.data[bit / 8];
            struct HuffmanShortcut shortcut =
                tree->shortcuts[(at[0] | at[1] << 8) >> bit % 8 & 255];
            branch = shortcut.branch;
            bit += shortcut.length;
        }
        for (; branch >= 256; bit++) {
            if (bit / 8 >= input.size)
                return done;
            branch = tree->branches[branch - 256][input.data[bit / 8] >> bit % 8 & 1];
        }
        output[done] = (uint8_t)branch;
    }
    return size;
}
