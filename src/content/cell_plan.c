#include "content/cell_plan.h"

#define USUAL_THICKNESS FIXED(0.25)
#define USUAL_DEPTH FIXED(0.25) // of water over its bed

static void take(Fixed *value, bool *has, Fixed stated, bool is_stated)
{
    *value = is_stated ? stated : *value;
    *has |= is_stated;
}

static void take_all(StatedHeights *to, const StatedHeights *from)
{
    take(&to->floor, &to->has_floor, from->floor, from->has_floor);
    take(&to->ceiling, &to->has_ceiling, from->ceiling, from->has_ceiling);
    take(&to->top, &to->has_top, from->top, from->has_top);
    take(&to->thickness, &to->has_thickness, from->thickness, from->has_thickness);
    take(&to->surface, &to->has_surface, from->surface, from->has_surface);
}

void cell_plan_restate(CellPlan *plan, const StatedHeights *stated)
{
    bool is_wet = plan->stated.has_surface;
    take_all(&plan->stated, stated);
    plan->stated.has_surface = is_wet;
    if (stated->has_top)
        plan->roof = stated->top;
}

CellPlan cell_plan_new(const MapDef *map, const TileDef *tile, const TileDef *ground)
{
    CellPlan plan = {
        .stated = ground->heights,
        .roof = ground->heights.has_top ? ground->heights.top : BEDROCK,
        .filling = tile->is_air ? FILLED_WITH_AIR : (uint8_t)filling_of(tile->shape),
        .is_roofed = tile->ceiling.count || ground->ceiling.count || map->ceiling.count,
    };
    plan.stated.has_top = false;
    plan.stated.has_thickness &= tile->shape != SHAPE_BLOCK;
    take_all(&plan.stated, &tile->heights);
    plan.is_built_up = tile->shape == SHAPE_BLOCK ||
                       ((tile->riser.count || ground->riser.count) && !plan.stated.has_thickness);
    if (!plan.stated.has_surface)
        plan.stated.surface = plan.stated.floor < 0
                                  ? max_int(-USUAL_DEPTH / 2, plan.stated.floor / 2)
                                  : plan.stated.floor + USUAL_DEPTH;
    plan.stated.has_surface = ground->surface.count;
    return plan;
}

Heights cell_plan_heights(const CellPlan *plan, const MapDef *map, int storey, Fixed level)
{
    const StatedHeights *stated = &plan->stated;
    bool is_wall = plan->filling == FILLED_WITH_WALL;
    Fixed zero = level + plan->rise, floor = zero + stated->floor;
    Fixed usual_top = max_int(zero, is_wall ? zero : floor) + FIXED_ONE;
    Fixed top = stated->has_top ? zero + stated->top : usual_top;
    Fixed ceiling = zero + (stated->has_ceiling ? stated->ceiling : FIXED_ONE);
    Fixed roof = max_int(zero + plan->roof, stated->has_top ? top : ceiling);
    Fixed thickness = stated->has_thickness ? stated->thickness
                      : storey && storey <= map->storeys.count
                          ? map->storeys.items[storey - 1].thickness
                          : USUAL_THICKNESS;
    Fixed foot = plan->is_built_up ? min_int(min_int(floor, zero), is_wall ? top : floor) : floor;
    bool is_air = plan->filling == FILLED_WITH_AIR, is_roofed = plan->is_roofed && !is_air;
    return (Heights){
        .base = storey ? foot - thickness : BEDROCK,
        .floor = floor,
        .ceiling = is_roofed ? ceiling : OPEN_SKY,
        .roof = is_roofed ? max_int(roof, ceiling) : OPEN_SKY,
        .top = top,
        .surface = stated->has_surface ? zero + stated->surface : BEDROCK,
        .filling = is_air && !storey ? FILLED_WITH_ROOM : plan->filling,
    };
}
