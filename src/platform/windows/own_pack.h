// The pack that an export has put in this program.
#pragma once

#include "base/bytes.h"

// Empty if there is none. It lasts until the program ends.
Bytes own_pack(void);
