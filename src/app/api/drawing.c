// The public ways to draw a world.
#include <math.h>

#include "app/view/view.h"
#include "content/mosaic.h"
#include "render/depth.h"

static Viewpoint viewpoint_of(RcLook look)
{
    return (Viewpoint){.fov = fminf(look.fov, 179), .rays = look.rays};
}

bool rc_view_draw(RcView *view, const RcWorld *world, RcLook look, RcFrame frame)
{
    return frame.width <= 0 || frame.height <= 0 ||
           view_draw(view, world, viewpoint_of(look), look.hud, frame);
}

bool rc_view_draw_depth(RcView *view, const RcWorld *world, RcLook look, RcDepthFrame frame)
{
    if (frame.width <= 0 || frame.height <= 0)
        return true;
    Viewpoint viewpoint = viewpoint_of(look);
    viewpoint.pixel_height = usual_pixel_height(world->game, frame.width, frame.height);
    RcFrame size = {NULL, frame.width, frame.height};
    int rows = look.hud ? hud_layout_plain(world->game, size, viewpoint.pixel_height).view.height
                        : frame.height;
    Stage *stage = &view->stage;
    return stage_set(stage, world, &viewpoint, frame.width, frame.height, rows) &&
           depth_draw(&stage->scene, &stage->camera, frame, rows) &&
           backlog_is_sound(world->game->pack.assets.backlog, NULL);
}
