#include "ui/path.h"

#define OVAL 0.57F // how far a quarter oval's control points are towards its corner

enum { CURVE_PIECES = 10 };

static Vec part_way(Vec from, Vec to, float share)
{
    return vec_along(from, vec_between(from, to), share);
}

// Each of these returns where it has left the pen.
static Vec curve(const Tracer *tracer, Vec from, Vec first, Vec second, Vec to)
{
    Vec at = from;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        float t = (float)i / CURVE_PIECES;
        Vec middle = part_way(first, second, t);
        Vec early = part_way(part_way(from, first, t), middle, t);
        Vec late = part_way(middle, part_way(second, to, t), t);
        Vec next = part_way(early, late, t);
        tracer->stroke(tracer->context, at, next, false);
        at = next;
    }
    return at;
}

static Vec quarter_oval(const Tracer *tracer, Vec from, Vec corner, Vec to)
{
    return curve(tracer, from, part_way(from, corner, OVAL), part_way(to, corner, OVAL), to);
}

static Vec read_point(const Tracer *tracer, const char **path)
{
    Point point = {0};
    *path = fixed_parse(*path + (**path == ' '), &point.x);
    *path = fixed_parse(*path + 1, &point.y);
    return tracer->place ? tracer->place(tracer->context, vec_of(point)) : vec_of(point);
}

void path_trace(Tracer tracer, const char *path)
{
    for (Vec at = {0}; *path;) {
        char command = *path++;
        Vec to = read_point(&tracer, &path);
        switch (command) {
        case 'L': tracer.stroke(tracer.context, at, to, false); break;
        case 'D': tracer.stroke(tracer.context, to, to, true); break;
        case 'H': to = quarter_oval(&tracer, at, (Vec){to.x, at.y}, to); break;
        case 'V': to = quarter_oval(&tracer, at, (Vec){at.x, to.y}, to); break;
        case 'C': {
            Vec second = read_point(&tracer, &path);
            to = curve(&tracer, at, to, second, read_point(&tracer, &path));
            break;
        }
        default: break;
        }
        at = to;
    }
}
