#include "rects.h"

#include <riposte/math.h>

rp_rect rp_grown(rp_rect rect, float x, float y) {
    return (rp_rect){rect.x - x, rect.y - y, rect.width + 2 * x, rect.height + 2 * y};
}

rp_rect rp_overlap(rp_rect a, rp_rect b) {
    const float x = rp_max(a.x, b.x), y = rp_max(a.y, b.y);
    return (rp_rect){x, y, rp_max(rp_min(a.x + a.width, b.x + b.width) - x, 0),
                     rp_max(rp_min(a.y + a.height, b.y + b.height) - y, 0)};
}

bool rp_rect_holds(rp_rect rect, float x, float y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

rp_rect rp_cut_top(rp_rect *rect, float size) {
    const rp_rect cut = {rect->x, rect->y, rect->width, rp_clamp(size, 0, rect->height)};
    rect->y += cut.height;
    rect->height -= cut.height;
    return cut;
}

rp_rect rp_cut_bottom(rp_rect *rect, float size) {
    const float height = rp_clamp(size, 0, rect->height);
    rect->height -= height;
    return (rp_rect){rect->x, rect->y + rect->height, rect->width, height};
}

rp_rect rp_cut_left(rp_rect *rect, float size) {
    const rp_rect cut = {rect->x, rect->y, rp_clamp(size, 0, rect->width), rect->height};
    rect->x += cut.width;
    rect->width -= cut.width;
    return cut;
}

rp_rect rp_cut_right(rp_rect *rect, float size) {
    const float width = rp_clamp(size, 0, rect->width);
    rect->width -= width;
    return (rp_rect){rect->x + rect->width, rect->y, width, rect->height};
}
