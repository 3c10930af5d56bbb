// Point and spot lights: which are drawn and cast shadows, their flicker, and what each reaches.
#include "state.h"

#include <stdlib.h>

static const float shadow_fade_metres = 2;

void rp_draw_light(rp_renderer *renderer, rp_vec3 position, rp_light light) {
    rp_lamp *lamp = light.range > 0 ? RP_GROW(renderer->lamps, 1) : NULL;
    light.direction = rp_normalize(light.direction);
    if (lamp) *lamp = (rp_lamp){.light = light, .position = position, .row = RP_NONE};
}

// From -1 to 1. Each place has its own phase, which a carried torch changes only smoothly.
static float waver(rp_vec3 position, float seconds) {
    const float phase = rp_dot(position, rp_vec(1.7f, 0.9f, 2.3f));
    return 0.45f * rp_sin(rp_wrap_angle(seconds * 7.3f + phase)) +
           0.35f * rp_sin(rp_wrap_angle(seconds * 12.9f + phase * 2)) +
           0.2f * rp_sin(rp_wrap_angle(seconds * 23.7f - phase));
}

static int by_rank(const void *a, const void *b) {
    const float first = ((const rp_lamp *)a)->rank, second = ((const rp_lamp *)b)->rank;
    return (first > second) - (first < second);
}

static void sort_lamps(rp_renderer *renderer) {
    if (renderer->lamps.count)
        qsort(renderer->lamps.items, (size_t)renderer->lamps.count, sizeof(rp_lamp), by_rank);
}

// A lamp that has not moved keeps its tiles, and with them the scenery's shadows.
static void assign_rows(rp_renderer *renderer, int count) {
    unsigned taken = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            rp_lamp *lamp = &renderer->lamps.items[i];
            for (int row = 0; row < renderer->preset.shadow_lamps && lamp->row == RP_NONE; row++) {
                const bool is_its = rp_distance(renderer->shadow_lamps[row], lamp->position) == 0;
                if (taken >> row & 1 || (pass == 0 && !is_its)) continue;
                taken |= 1u << row;
                lamp->row = row;
                renderer->shadow_lamps[row] = lamp->position;
            }
        }
    }
}

// They are the nearest, in sight or not, so that turning the lens changes none. Each shadow fades
// as the next lamp comes to take its place.
static void choose_casters(rp_renderer *renderer, rp_vec3 target) {
    rp_lamp *lamps = renderer->lamps.items;
    const int most = renderer->preset.shadow_lamps, count = renderer->lamps.count;
    for (int i = 0; i < count; i++)
        lamps[i].rank = lamps[i].light.no_shadow ? 1e30f : rp_distance(lamps[i].position, target);
    sort_lamps(renderer);
    const float next = count > most ? lamps[most].rank : 1e30f;
    int casters = 0;
    for (; casters < most && casters < count && !lamps[casters].light.no_shadow; casters++)
        lamps[casters].shadow = rp_min((next - lamps[casters].rank) / shadow_fade_metres, 1);
    assign_rows(renderer, casters);
}

void rp_choose_lamps(rp_renderer *renderer, const rp_shot *shot) {
    if (renderer->preset.shadow_lamps && renderer->lamps.count)
        choose_casters(renderer, shot->lens.target);
    int kept = 0;
    for (int i = 0; i < renderer->lamps.count; i++) {
        rp_lamp lamp = renderer->lamps.items[i];
        if (!rp_in_view(renderer, rp_bounds_round(lamp.position, lamp.light.range))) continue;
        const float wavering = lamp.light.flicker * waver(lamp.position, shot->seconds);
        lamp.light.color = rp_scale(lamp.light.color, 1 + wavering);
        lamp.rank = lamp.shadow > 0 ? -1 : rp_distance(lamp.position, renderer->projection.eye);
        renderer->lamps.items[kept++] = lamp;
    }
    renderer->lamps.count = kept;
    sort_lamps(renderer);
    if (kept > RP_FRAME_LIGHTS) renderer->lamps.count = RP_FRAME_LIGHTS;
}

uint64_t rp_lamps_reaching(const rp_renderer *renderer, rp_bounds bounds) {
    uint64_t reaching = 0;
    for (int i = 0, count = 0; i < renderer->lamps.count && count < RP_DRAW_LIGHTS; i++) {
        const rp_lamp *lamp = &renderer->lamps.items[i];
        if (rp_bounds_gap(bounds, lamp->position) >= lamp->light.range) continue;
        reaching |= UINT64_C(1) << i;
        count++;
    }
    return reaching;
}
