#include "module/devices.h"

#include "module/bridge.h"

static char key_labels[KEYS][2]; // what is printed on each, where the page knows

IMPORT(void, print_to_console, const void *lines, size_t size, bool is_error);
IMPORT(void, local_date, char *text, size_t size);

int wish_bits(Wishes wishes)
{
    return wishes.redraw * WISH_REDRAW | wishes.mouse * WISH_MOUSE | wishes.text * WISH_TEXT |
           wishes.screenshot * WISH_SCREENSHOT | wishes.quit * WISH_QUIT | wishes.bare * WISH_BARE |
           wishes.stay * WISH_STAY;
}

EXPORT(void, label_key, Key key, char label)
{
    key_labels[key][0] = label;
}

const char *key_label(void *context, Key key)
{
    (void)context;
    return *key_labels[key] ? key_labels[key] : NULL;
}

void console_print(void *context, Bytes lines, bool is_error)
{
    (void)context;
    print_to_console(lines.data, lines.size, is_error);
}

void browser_date(void *context, char text[DATE_SIZE])
{
    (void)context;
    local_date(text, DATE_SIZE - 1);
    text[DATE_SIZE - 1] = '\0';
}
