// Where the files that come with the program are. Each path lasts until the program ends.
#pragma once

const char *bundled_games_folder(void);
// The WebAssembly module and its page.
const char *web_folder(void);
// The program that an export for Windows is made of.
const char *windows_folder(void);
