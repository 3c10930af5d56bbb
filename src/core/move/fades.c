// An actor's animation is a short stack of clips, of which the newest fades in over the rest. One
// that is interrupted keeps the share that it had, so no cancel ever pops.
#include "move/move.h"

#include <string.h>

#define COASTING_DRAG 0.15f // of its pace, that a covered clip loses each tick

// A take walks on, since the legs that fade in are walking too. A mask that fades out has no move,
// and so no role.
static float drag_of(const rp_rules *rules, const rp_fade *fade) {
    return fade->move != RP_NO_NAME && rules->roles.rows[fade->role].matching ? 0 : COASTING_DRAG;
}

static void drop_fades(rp_motion *motion, int track, int first, int count) {
    rp_fade *fades = motion->fades[track];
    const int left = motion->fade_counts[track] -= (uint16_t)count;
    memmove(fades + first, fades + first + count, (size_t)(left - first) * sizeof *fades);
    memset(fades + left, 0, (size_t)count * sizeof *fades);
}

// Of the first `candidates` in a full stack, the one that shows least.
static int faintest_fade(const rp_fade *fades, int candidates) {
    int faintest = 0;
    float least = 1, showing = 1;
    for (int i = RP_MAX_FADES - 1; i >= 0; i--) {
        const float share = rp_smoothstep(fades[i].share);
        if (i < candidates && share * showing <= least) {
            least = share * showing;
            faintest = i;
        }
        showing *= 1 - share;
    }
    return faintest;
}

// A full stack loses its faintest over this tick, so that the next cancel can drop it unseen.
static void make_room(rp_fade *fades) {
    for (int i = 1; i < RP_MAX_FADES; i++)
        if (fades[i].share == 1) return; // those below it no longer show
    const int faintest = faintest_fade(fades, RP_MAX_FADES - 1);
    if (faintest == 0 && fades[0].share == 1)
        fades[1].share = 1;
    else
        fades[faintest].share = fades[faintest].rate = 0;
}

static uint8_t part_of(const rp_rules *rules, const rp_actor *actor, int clip, float time) {
    const rp_character *character = &rules->characters.rows[actor->character];
    const float length = rp_max(rp_clip_ticks(rp_clip_of(rules, character, clip)), 1);
    return (uint8_t)rp_floor(rp_clamp(time / length, 0, 1) * UINT8_MAX + 0.5f);
}

// The clip that will show most in some ticks, or NULL.
static const rp_fade *plainest_fade(const rp_fade *fades, int count, float ticks) {
    for (int i = count - 1; i >= 0; i--)
        if (fades[i].clip != RP_NO_NAME &&
            (i == 0 || fades[i].share + fades[i].rate * ticks >= 0.5f))
            return &fades[i];
    return NULL;
}

// Fixes which way round each joint goes, so that none changes sides in mid-fade. It goes by where
// both clips will be halfway, from which neither has time to stray far.
static void choose_sides(const rp_rules *rules, const rp_actor *actor, rp_fade *fade, float blend,
                         bool covers) {
    const rp_motion *motion = &actor->motion;
    const rp_fade *below =
        plainest_fade(motion->fades[RP_MAIN_TRACK], motion->fade_counts[RP_MAIN_TRACK], blend / 2);
    if (!below || fade->clip == RP_NO_NAME) return;
    const float drag = covers ? drag_of(rules, below) : 0; // it plays on under a mask
    const float coasted = blend / 2 / (1 + drag * blend / 2);
    fade->from = below->clip;
    fade->from_part = part_of(rules, actor, below->clip, below->time + below->pace * coasted);
    fade->own_part = part_of(rules, actor, fade->clip, fade->time + fade->pace * blend / 2);
}

// `fade` has its clip, time and pace.
static void push(const rp_rules *rules, rp_actor *actor, int track, rp_fade fade, float blend) {
    rp_motion *motion = &actor->motion;
    const rp_track *playing = &actor->tracks[track];
    if (motion->fade_counts[track] == RP_MAX_FADES)
        drop_fades(motion, track, faintest_fade(motion->fades[track], RP_MAX_FADES), 1);
    // A main move with nothing to play leaves the body as the last one did.
    const bool is_main = track == RP_MAIN_TRACK;
    const bool shows =
        !is_main || fade.clip != RP_NO_NAME || rules->roles.rows[playing->role].gaits.count;
    const int top = motion->fade_counts[track] - 1;
    if (is_main && shows)
        for (int i = 0; i <= top; i++) motion->fades[track][i].rate = 0;
    fade.move = playing->move;
    fade.role = playing->role;
    fade.share = fade.share_before = is_main && top < 0 ? 1 : 0;
    fade.rate = shows ? 1 / blend : 0;
    fade.from = RP_NO_NAME;
    choose_sides(rules, actor, &fade, blend, is_main);
    // A masked clip that shows in full has sides that are out of date, and now fades out.
    if (!is_main && top >= 0 && motion->fades[track][top].share == 1)
        choose_sides(rules, actor, &motion->fades[track][top], blend, false);
    motion->fades[track][motion->fade_counts[track]++] = fade;
}

void rp_push_fade(const rp_rules *rules, rp_actor *actor, int track, float blend) {
    const rp_track *playing = &actor->tracks[track];
    rp_fade fade = {.clip = RP_NO_NAME};
    if (playing->move != RP_NO_NAME) {
        const rp_phase *phase = rp_phase_in(rules, playing, playing->phase);
        fade.clip = (int16_t)phase->clip;
        fade.time = phase->clip_start;
        fade.pace =
            (phase->clip_end - phase->clip_start) / rp_time_ticks(phase->end - phase->start);
    }
    push(rules, actor, track, fade, blend);
}

void rp_push_take(const rp_rules *rules, rp_actor *actor, int clip, float time, float blend) {
    rp_motion *motion = &actor->motion;
    rp_fade *fades = motion->fades[RP_MAIN_TRACK];
    const int top = motion->fade_counts[RP_MAIN_TRACK] - 1;
    if (fades[top].share == 0 || fades[top].clip == RP_NO_NAME)
        drop_fades(motion, RP_MAIN_TRACK, top, 1);
    push(rules, actor, RP_MAIN_TRACK, (rp_fade){.clip = (int16_t)clip, .time = time, .pace = 1},
         blend);
}

void rp_advance_fades(const rp_rules *rules, rp_motion *motion, int track,
                      const rp_track_plan *plan, rp_time rate) {
    rp_fade *fades = motion->fades[track];
    const int top = motion->fade_counts[track] - 1;
    if (top < 0) return;
    const float ticks = rp_time_ticks(rate);
    int solid = 0;
    for (int i = 0; i <= top; i++) {
        rp_fade *fade = &fades[i];
        if (fade->share == 1) solid = i;
        fade->share_before = fade->share;
        fade->share =
            fade->share + fade->rate * ticks < 0.9999f ? fade->share + fade->rate * ticks : 1;
        // The newest follows its move. The others coast, slowing, so that a cancelled cut dies
        // away.
        if (i == top && ticks > 0) fade->pace = plan->clip_step / ticks;
        if (i < top) fade->pace *= 1 - drag_of(rules, fade) * ticks;
        fade->step = i == top ? plan->clip_step : fade->pace * ticks;
        fade->time = i == top ? plan->clip_time : fade->time + fade->step;
    }
    const int hidden = solid + (track == RP_MASKED_TRACK && fades[solid].clip == RP_NO_NAME &&
                                fades[solid].share_before == 1);
    if (hidden > 0) drop_fades(motion, track, 0, hidden);
    if (motion->fade_counts[track] == RP_MAX_FADES && ticks > 0) make_room(fades);
}
