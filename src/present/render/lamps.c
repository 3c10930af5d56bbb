// Point lights: which are drawn, how they flicker, and what each reaches.
#include "state.h"

#include <stdlib.h>

void rp_draw_light(rp_renderer *renderer, rp_vec3 position, rp_light light) {
    rp_lamp *lamp = light.range > 0 ? RP_GROW(renderer->lamps, 1) : NULL;
    if (lamp) *lamp = (rp_lamp){position, light.range, light.color, light.flicker, 0};
}

// From -1 to 1. Each place has its own phase, which a carried torch changes only smoothly.
static float waver(rp_vec3 position, float seconds) {
    const float phase = rp_dot(position, rp_vec(1.7f, 0.9f, 2.3f));
    return 0.45f * rp_sin(rp_wrap_angle(seconds * 7.3f + phase)) +
           0.35f * rp_sin(rp_wrap_angle(seconds * 12.9f + phase * 2)) +
           0.2f * rp_sin(rp_wrap_angle(seconds * 23.7f - phase));
}

static int nearest_first(const void *a, const void *b) {
    const float first = ((const rp_lamp *)a)->distance, second = ((const rp_lamp *)b)->distance;
    return (first > second) - (first < second);
}

void rp_choose_lamps(rp_renderer *renderer, float seconds) {
    int kept = 0;
    for (int i = 0; i < renderer->lamps.count; i++) {
        rp_lamp lamp = renderer->lamps.items[i];
        const rp_vec3 reach = {lamp.range, lamp.range, lamp.range};
        const rp_bounds lit = {rp_sub(lamp.position, reach), rp_add(lamp.position, reach)};
        if (!rp_projection_sees(&renderer->projection, lit)) continue;
        lamp.color = rp_scale(lamp.color, 1 + lamp.flicker * waver(lamp.position, seconds));
        lamp.distance = rp_distance(lamp.position, renderer->projection.eye);
        renderer->lamps.items[kept++] = lamp;
    }
    if (kept) qsort(renderer->lamps.items, (size_t)kept, sizeof(rp_lamp), nearest_first);
    renderer->lamps.count = kept < RP_FRAME_LIGHTS ? kept : RP_FRAME_LIGHTS;
}

uint64_t rp_lamps_reaching(const rp_renderer *renderer, rp_bounds bounds) {
    uint64_t reaching = 0;
    for (int i = 0, count = 0; i < renderer->lamps.count && count < RP_DRAW_LIGHTS; i++) {
        const rp_lamp *lamp = &renderer->lamps.items[i];
        const rp_vec3 nearest = {rp_clamp(lamp->position.x, bounds.min.x, bounds.max.x),
                                 rp_clamp(lamp->position.y, bounds.min.y, bounds.max.y),
                                 rp_clamp(lamp->position.z, bounds.min.z, bounds.max.z)};
        if (rp_distance(nearest, lamp->position) >= lamp->range) continue;
        reaching |= UINT64_C(1) << i;
        count++;
    }
    return reaching;
}
