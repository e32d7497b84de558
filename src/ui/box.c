#include "ui/box.h"

Box box_cut_top(Box *box, float height)
{
    box->y += height, box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

Box box_cut_bottom(Box *box, float height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

Box box_cut_left(Box *box, float width)
{
    box->x += width, box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

Box box_cut_right(Box *box, float width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

void box_split_across(Box box, float gap, Box *parts, int count)
{
    float each = (box.width + gap) / (float)count;
    for (int i = 0; i < count; i++) {
        parts[i] = box_cut_left(&box, each);
        parts[i].width -= gap;
    }
}
