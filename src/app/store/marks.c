#include "app/store/marks.h"

int marks_find(const Marks *marks, Point at, Fixed reach)
{
    int nearest = -1;
    for (int i = 0; i < MOST_MARKS; i++) {
        Fixed away = point_length(point_between(at, marks->items[i].at));
        if (marks->items[i].is_set && away <= reach)
            nearest = i, reach = away;
    }
    return nearest;
}

int marks_add(Marks *marks, Point at)
{
    for (int i = 0; i < MOST_MARKS; i++) {
        if (!marks->items[i].is_set) {
            marks->items[i].is_set = true;
            marks->items[i].at = at;
            return i;
        }
    }
    return -1;
}

void archive_marks(Archive *archive, Marks *marks)
{
    int count = MOST_MARKS;
    while (count && !marks->items[count - 1].is_set)
        count--;
    archive_int(archive, &count, 0, MOST_MARKS);
    for (int i = 0; i < count; i++) {
        archive_flag(archive, &marks->items[i].is_set);
        archive_point(archive, &marks->items[i].at);
    }
}
