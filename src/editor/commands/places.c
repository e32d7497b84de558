#include "editor/commands/places.h"

#include <string.h>

#include "base/names.h"

// Returns how many there are, or 0 if the text is anything else.
static int read_numbers(const char *text, Fixed *numbers, int most)
{
    for (int count = 0; text && count < most;) {
        text = fixed_parse(text + strspn(text, BLANKS), &numbers[count++]);
        text = text ? text + strspn(text, BLANKS) : NULL;
        if (text && !*text)
            return count;
        text = text && *text == ',' ? text + 1 : NULL;
    }
    return 0;
}

bool tag_number(const Tag *tag, const char *attribute, float *number)
{
    Fixed value = 0;
    bool is_one = read_numbers(tag_get(tag, attribute), &value, 1);
    *number = is_one ? fixed_to_float(value) : *number;
    return is_one;
}

bool tag_point(const Tag *tag, const char *attribute, Vec *point)
{
    Fixed values[2] = {0};
    bool is_one = read_numbers(tag_get(tag, attribute), values, 2) == 2;
    *point = is_one ? vec_of((Point){values[0], values[1]}) : *point;
    return is_one;
}

bool tag_area(const Tag *tag, const char *attribute, Rect *area)
{
    Fixed values[4] = {0};
    int count = read_numbers(tag_get(tag, attribute), values, 4);
    if (count != 2 && count != 4)
        return false;
    *area = area_whole((Rect){fixed_floor(values[0]), fixed_floor(values[1]),
                              fixed_floor(values[2]), fixed_floor(values[3])});
    return true;
}

int tag_storey(const Tag *tag)
{
    float storey = 0;
    tag_number(tag_is(tag, "play") ? tag->parent : tag, "storey", &storey);
    return (int)storey;
}

static double rounded(float number)
{
    return round((double)number * 1000) / 1000 + 0.0; // the sum is never -0
}

void tag_set_number(Tag *tag, const char *attribute, float number)
{
    tag_set_format(tag, attribute, "%.8g", rounded(number));
}

void tag_set_point(Tag *tag, const char *attribute, Vec point)
{
    Vec old = {0};
    if (!tag_point(tag, attribute, &old) || vec_length(vec_between(old, point)) > 0.0005F)
        tag_set_format(tag, attribute, "%.8g,%.8g", rounded(point.x), rounded(point.y));
}

void tag_set_area(Tag *tag, const char *attribute, Rect area)
{
    Rect old = {0};
    if (tag_area(tag, attribute, &old) && memcmp(&old, &area, sizeof area) == 0)
        return;
    if (area.width > 1 || area.height > 1)
        tag_set_format(tag, attribute, "%d,%d,%d,%d", area.x, area.y, area.width, area.height);
    else
        tag_set_format(tag, attribute, "%d,%d", area.x, area.y);
}

void tag_set_storey(Tag *tag, int storey)
{
    if (tag_storey(tag) == storey || tag_is(tag, "play"))
        return;
    if (storey)
        tag_set_format(tag, "storey", "%d", storey);
    else
        tag_set(tag, "storey", NULL);
}

void tag_set_angle(Tag *tag, float degrees)
{
    tag_set_number(tag, "angle", (float)wrap_int((int)lroundf(degrees * 10), 3600) / 10);
}
