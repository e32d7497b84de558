// Makes a zip in memory. The same files always give the same bytes.
#pragma once

#include "base/bytes.h"
#include "raycastle.h"

// Fills an empty writer, which fails if memory runs out. The names are UTF-8.
void zip_write(const RcFile *files, int count, Writer *zip);
