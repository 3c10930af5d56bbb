#include "aftermath.h"

enum { MARK_FADE_TICKS = 90, MARK_SPREAD_TICKS = 10 };

void rp_aftermath_withdraw(rp_aftermath *aftermath, uint64_t cause) {
    for (int i = 0; i < RP_MAX_MARKS; i++)
        if (aftermath->marks[i].cause == cause) aftermath->marks[i] = (rp_mark){0};
    for (int i = 0; i < RP_MAX_NUMBERS; i++)
        if (aftermath->numbers[i].cause == cause) aftermath->numbers[i] = (rp_damage_number){0};
    for (int i = 0; i < RP_MAX_SCREEN_EFFECTS; i++)
        if (aftermath->screens[i].cause == cause) aftermath->screens[i] = (rp_screen_effect){0};
}

static void add_screen_effect(const rp_screen_effect *effect, double time, rp_shot *shot) {
    const rp_screen_def *def = &effect->def;
    const float age = (float)(time - effect->born);
    if (age < 0 || age >= def->ticks) return;
    const float left = 1 - age / def->ticks, strength = left * left;
    shot->desaturate = rp_max(shot->desaturate, def->desaturate * strength);
    shot->blur = rp_max(shot->blur, def->blur * strength);
    if (def->edge * strength > shot->edge.a)
        shot->edge = (rp_color){def->color.x, def->color.y, def->color.z, def->edge * strength};
}

void rp_aftermath_draw(const rp_aftermath *aftermath, rp_renderer *renderer, double time,
                       rp_shot *shot) {
    for (const rp_mark *mark = aftermath->marks; mark < aftermath->marks + RP_MAX_MARKS; mark++) {
        if (time < mark->born || time >= mark->ends) continue;
        const float spread = rp_smoothstep((float)(time - mark->born) / MARK_SPREAD_TICKS);
        rp_decal decal = mark->decal;
        decal.fade = 1 - rp_min((float)(mark->ends - time) / MARK_FADE_TICKS, 1);
        decal.def.radius *= rp_mix(0.5f, 1, spread);
        rp_draw_decal(renderer, &decal);
    }
    for (int i = 0; i < RP_MAX_SCREEN_EFFECTS; i++)
        add_screen_effect(&aftermath->screens[i], time, shot);
}
