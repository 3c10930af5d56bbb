#include "show_parts.h"

#include <string.h>

enum {
    FADE_TICKS = 45,
    FOLLOW_THROUGH_TICKS = 3, // a trail that ended with the strike would leave the blade mid-arc
    CHUNK_WAIT_TICKS = 36,    // long enough that the blows of a combo add up to one chunk
    CHUNK_DRAIN_TICKS = 110,  // for a whole bar
};

rp_show *rp_show_begin(rp_run *run, rp_error *error) {
    rp_show *show = rp_allocate(NULL, sizeof *show, error);
    if (!show) return NULL;
    show->run = run;
    rp_show_await_scenes(show);
    rp_show_begin_arrival(show, rp_run_stage(run));
    rp_show_pick_camera(show, NULL, NULL);
    return show;
}

bool rp_show_open(rp_show *show, rp_quality quality, rp_audio *audio, rp_error *error) {
    show->audio = audio;
    show->renderer = rp_renderer_create(quality, error);
    show->pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, error);
    return show->renderer && show->pose && rp_show_load(show, error);
}

rp_show *rp_show_create(rp_run *run, rp_quality quality, rp_audio *audio, rp_error *error) {
    rp_show *show = rp_show_begin(run, error);
    if (show && rp_show_open(show, quality, audio, error)) return show;
    rp_show_free(show);
    return NULL;
}

void rp_show_free(rp_show *show) {
    if (!show) return;
    rp_run_wait_for(show->run, (rp_awaited){0});
    rp_show_drop_arrival(show);
    rp_renderer_free(show->renderer);
    rp_authored_occluders_free(&show->occluders);
    rp_free(show->riders);
    rp_ragdolls_clear(&show->ragdolls);
    rp_free(show->pose);
    rp_free(show->uploads);
    rp_free(show->lively);
    rp_show_drop_poses(show);
    rp_free(show->memories);
    rp_free(show->hidden);
    rp_free(show);
}

void rp_show_forget(rp_show *show) {
    rp_show_drop_poses(show);
    show->felt = (struct rp_felt){.move = RP_NO_NAME};
    rp_ragdolls_clear(&show->ragdolls);
    memset(&show->particles, 0, sizeof show->particles);
    memset(&show->aftermath, 0, sizeof show->aftermath);
    memset(&show->trails, 0, sizeof show->trails);
    for (int i = 0; i < show->memory_count; i++) show->memories[i].id = (rp_actor_id){0};
}

void rp_show_cut(rp_show *show) {
    rp_show_forget(show);
    show->camera = (rp_camera){0};
}

const rp_view *rp_show_view(const rp_show *show, rp_actor_id actor) {
    const rp_views views = rp_run_views(show->run);
    // They are in the order of their slots, with no gaps, so none comes later than its slot.
    for (int i = actor.slot < views.count ? actor.slot : views.count - 1; i >= 0; i--)
        if (views.items[i].id.slot <= actor.slot)
            return rp_same_actor(views.items[i].id, actor) ? &views.items[i] : NULL;
    return NULL;
}

const rp_character *rp_show_character(const rp_show *show, const rp_view *view) {
    return &rp_run_game(show->run)->data.characters.items[view->character];
}

rp_vec3 rp_view_feet(const rp_view *view, float fraction) {
    return rp_lerp(view->motion.position_before, view->position, fraction);
}

const rp_actor_memory *rp_show_memory(const rp_show *show, const rp_view *view) {
    static const rp_actor_memory blank;
    const int slot = view->id.slot;
    return slot < show->memory_count && rp_same_actor(show->memories[slot].id, view->id)
               ? &show->memories[slot]
               : &blank;
}

rp_actor_memory *rp_show_remember(rp_show *show, const rp_view *view) {
    if (view->id.slot >= show->memory_count) {
        const int count = 2 * view->id.slot + 64;
        rp_actor_memory *grown = rp_allocate(NULL, (size_t)count * sizeof *grown, &show->fault);
        if (!grown) return NULL;
        for (int i = 0; i < show->memory_count; i++) grown[i] = show->memories[i];
        rp_free(show->memories);
        show->memories = grown;
        show->memory_count = count;
    }
    rp_actor_memory *memory = &show->memories[view->id.slot];
    if (!rp_same_actor(memory->id, view->id)) *memory = (rp_actor_memory){.id = view->id};
    return memory;
}

static void age_memory(rp_actor_memory *memory, const rp_view *view, bool fading) {
    memory->flash = rp_scale(memory->flash, 0.68f);
    if (view->stop == 0) memory->shudder = rp_vec(0, 0, 0);
    memory->fade = fading ? rp_min(memory->fade + 1.0f / FADE_TICKS, 1) : 0;
    for (int i = 0; i < view->stat_count; i++) {
        const float value = view->stats[i].value;
        if (value < memory->chunks[i].last) memory->chunks[i].wait = CHUNK_WAIT_TICKS;
        if (memory->chunks[i].wait > 0)
            memory->chunks[i].wait--;
        else
            memory->chunks[i].value -= view->stats[i].max / CHUNK_DRAIN_TICKS;
        memory->chunks[i].value = rp_max(memory->chunks[i].value, value);
        memory->chunks[i].last = value;
    }
}

static void lay_trails(rp_show *show, const rp_rules *rules, const rp_view *view,
                       rp_actor_memory *memory) {
    const bool was_swinging =
        view->striking || (memory->swing.ticks > 0 && view->move == memory->swing.move);
    if (view->striking) {
        memory->swing.shapes = view->striking;
        memory->swing.move = view->move;
        memory->swing.ticks = FOLLOW_THROUGH_TICKS;
    } else if (!was_swinging) {
        memory->swing.ticks = 0;
    } else if (view->stop == 0) {
        memory->swing.ticks--;
    }
    const bool is_tinted = memory->trail.ticks > 0;
    if (!was_swinging && !is_tinted) return;
    const uint32_t shapes = was_swinging ? memory->swing.shapes : UINT32_MAX;
    const rp_look *look = &rp_show_character(show, view)->look;
    rp_view drawn = *view; // on stairs, lower than it stands
    drawn.motion.position_before.y += memory->ik.before.body;
    drawn.position.y += memory->ik.now.body;
    if (is_tinted && view->stop == 0) memory->trail.ticks--;
    for (int i = 0; i < look->trails.count; i++) {
        const int shape = rp_rules_find(rules, RP_NAME_SHAPE, look->trails.items[i]);
        if (shape != RP_NO_NAME && shapes >> shape & 1)
            rp_trails_extend(&show->trails, rules, &drawn, shape,
                             is_tinted ? memory->trail.color : look->trail_color, show->pose,
                             show->time);
    }
}

void rp_show_tick(rp_show *show) {
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_views views = rp_run_views(show->run);
    show->time++;
    for (int i = 0; i < views.count; i++) {
        const rp_view *view = &views.items[i];
        rp_actor_memory *memory = rp_show_remember(show, view);
        if (!memory) continue;
        age_memory(memory, view, rp_view_has(rules, view, "fading"));
        rp_ik_tick(&memory->ik, show->run, view, show->pose);
        lay_trails(show, rules, view, memory);
    }
    rp_ragdolls_tick(&show->ragdolls, show->run, show->pose);
    const rp_news news = rp_run_news(show->run);
    for (int i = 0; i < news.withdrawn.count; i++) rp_show_withdraw(show, news.withdrawn.items[i]);
    for (int i = 0; i < news.fresh.count; i++) rp_show_feel(show, &news.fresh.items[i]);
    rp_show_feel_forces(show);
}

// With nothing solid the floor is endless and unseen, so a grid shows where it is.
static void draw_bare_floor(rp_show *show) {
    enum { REACH = 16 };
    const rp_vec3 grey = {0.3f, 0.3f, 0.3f};
    const float x = (float)rp_floor(show->camera.anchor.x),
                z = (float)rp_floor(show->camera.anchor.z);
    for (int i = -REACH; i <= REACH; i++) {
        const float step = (float)i;
        rp_draw_line(show->renderer, rp_vec(x + step, 0, z - REACH), rp_vec(x + step, 0, z + REACH),
                     grey);
        rp_draw_line(show->renderer, rp_vec(x - REACH, 0, z + step), rp_vec(x + REACH, 0, z + step),
                     grey);
    }
}

void rp_show_draw(rp_show *show, rp_canvas *canvas, const rp_show_frame *frame) {
    const double time = show->time - 1 + frame->fraction;
    const rp_views views = rp_run_views(show->run);
    rp_show_draw_stage(show, frame->fraction);
    if (!rp_run_level(show->run)) draw_bare_floor(show);
    for (int i = 0; i < views.count; i++) rp_show_draw_actor(show, &views.items[i], frame);
    rp_particles_draw(&show->particles, show->renderer, time);
    for (int i = 0; i < RP_MAX_TRAILS; i++) {
        rp_ribbon_rung rungs[RP_TRAIL_RUNGS];
        const int count = rp_trail_ribbon(&show->trails.items[i], time, rungs);
        if (count > 1) rp_draw_ribbon(show->renderer, rungs, count, false);
    }
    rp_shot shot = {.lens = rp_camera_lens(&show->camera),
                    .atmosphere = rp_run_stage(show->run)->scene.atmosphere,
                    .rect = frame->rect,
                    .seconds = show->seconds,
                    .culling = show->culling,
                    .desaturate = frame->desaturate};
    rp_aftermath_draw(&show->aftermath, show->renderer, time, &shot);
    show->stats = rp_render(show->renderer, canvas, &shot);
}
