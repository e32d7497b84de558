// The three compressions of the data files. Each fills the caller's buffer.
#pragma once

#include "base/bytes.h"

// The two map compressions read what follows a stream's size word, and write `words` little-endian
// words. They return NULL, or what is wrong at the place where `input` has stopped.
const char *carmack_expand(Reader *input, uint8_t *output, size_t words);
const char *rlew_expand(Reader *input, uint16_t marker, uint16_t *output, size_t words);

enum { HUFFMAN_NODES = 255, HUFFMAN_LAST_BRANCH = 256 + HUFFMAN_NODES - 1 };

// A branch below 256 is a byte, and any other leads to node (branch - 256). The last is the root.
typedef struct {
    uint16_t branches[HUFFMAN_NODES][2];
    struct HuffmanShortcut {
        uint16_t branch, length;
    } shortcuts[256]; // where each eight bits lead from the root, and how many of them it takes
} Huffman;

// Works out the shortcuts, once the branches are set.
void huffman_prepare(Huffman *tree);

// Stops at `size` bytes or at the end of the input, and returns how many it wrote.
size_t huffman_expand(const Huffman *tree, Bytes input, uint8_t *output, size_t size);
