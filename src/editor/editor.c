#include "editor/state.h"
