// Finds the clips of a move's gaits for one character, and how fast each carries it.
#include "rules/baker.h"

#define LEAST_SPEED 0.01f // metres a second; a slower clip stays in place

static rp_step bake_step(rp_baker *baker, const rp_casting *casting, const char *name,
                         float speed) {
    rp_step step = {rp_cast_clip(baker, casting, "clips", rp_or_empty(name)), 0, speed};
    if (step.clip == RP_NO_NAME) return step;
    const rp_clip *clip = casting->def->figure.clips.items[step.clip];
    step.ticks = rp_max(rp_clip_ticks(clip), 1);
    const rp_travel travel = rp_clip_travel(clip, 0, step.ticks);
    if (speed == 0) step.speed = rp_length(travel.offset) * RP_TICK_RATE / step.ticks;
    if (step.speed < LEAST_SPEED)
        rp_fault_at(baker, RP_ERROR_INVALID, "",
                    "clip \"%s\" stays in place, so give the gait a \"speed\"", name);
    step.speed *= casting->character->scale;
    return step;
}

rp_span rp_bake_gaits(rp_baker *baker, const rp_casting *casting, const rp_move_def *move) {
    const int first = baker->rules.gaits.count;
    float slower = 0;
    for (int g = 0; g < move->gaits.count; g++) {
        const rp_gait_def *def = &move->gaits.items[g];
        const int mark = rp_key_enter(baker, "gaits[%d]", g);
        const int count = def->clips.count, first_step = baker->rules.steps.count;
        const float speed = rp_bake_number(baker, "speed", def->speed, LEAST_SPEED, 1000, 0);
        if (count != 1 && count != 2 && count != 4 && count != 8)
            rp_fault_at(baker, RP_ERROR_INVALID, "clips", "give 1, 2, 4 or 8 directions, not %d",
                        count);
        for (int i = 0; i < count; i++) {
            const rp_step step = bake_step(baker, casting, def->clips.items[i], speed);
            if (i == 0 && step.speed > LEAST_SPEED && step.speed <= slower)
                rp_fault_at(baker, RP_ERROR_INVALID, "",
                            "gaits go from slowest to fastest, but %g m/s follows %g", step.speed,
                            slower);
            if (i == 0) slower = step.speed;
            RP_ADD_ROWS(baker, steps, &step, 1);
        }
        RP_ADD_ROWS(baker, gaits, &RP_SINCE(baker, steps, first_step), 1);
        rp_key_leave(baker, mark);
    }
    return RP_SINCE(baker, gaits, first);
}
