#include "ui/display.h"

#include <math.h>

#include "base/util.h"

static int scaled(int length, float scale, int most)
{
    return (int)clamp_float(roundf((float)length * scale), 0, (float)most);
}

Display display_of(WindowShape window, RcFrame frame)
{
    Display whole = {1, {0, 0, frame.width, frame.height}};
    if (window.width <= 0 || window.height <= 0)
        return whole;
    float across = (float)frame.width / (float)window.width,
          down = (float)frame.height / (float)window.height;
    whole.density = (window.density > 0 ? window.density : 1) * across;
    Rect clear = {scaled(window.clear.x, across, frame.width),
                  scaled(window.clear.y, down, frame.height)};
    clear.width = scaled(window.clear.width, across, frame.width - clear.x);
    clear.height = scaled(window.clear.height, down, frame.height - clear.y);
    return clear.width && clear.height ? (Display){whole.density, clear} : whole;
}
