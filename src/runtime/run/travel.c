// Changes scene. The next one loads on a thread of its own while the game goes on. Reloading
// waits meanwhile, so the two threads share only what neither changes.
#include "run/run_state.h"

#include <stdio.h>
#include <string.h>

void rp_run_travel(rp_run *run, const rp_exit *exit) {
    rp_travel_state *travel = &run->travel;
    if (travel->phase != RP_TRAVEL_NONE) return;
    snprintf(travel->to, sizeof travel->to, "%s", exit->scene);
    snprintf(travel->arrive, sizeof travel->arrive, "%s", exit->arrive ? exit->arrive : "");
    travel->phase = RP_TRAVEL_ASKED;
    travel->is_afresh = travel->is_return = false;
}

void rp_run_enter_soon(rp_run *run, const char *scene) {
    rp_run_end_travel(run);
    rp_run_travel(run, &(rp_exit){.scene = scene});
    run->travel.is_afresh = true;
}

void rp_run_return(rp_run *run, const char *scene, const char *hero) {
    rp_run_end_travel(run);
    rp_run_travel(run, &(rp_exit){.scene = scene});
    run->travel.is_return = true;
    snprintf(run->travel.heir, sizeof run->travel.heir, "%s", hero ? hero : "");
}

bool rp_run_is_travelling(const rp_run *run) {
    return run->travel.phase != RP_TRAVEL_NONE;
}

void rp_run_wait_for(rp_run *run, rp_awaited awaited) {
    run->def.awaited = awaited;
}

// One that has a fault is not worth waiting for.
static bool is_awaited(const rp_run *run) {
    const rp_awaited *awaited = &run->def.awaited;
    const rp_stage *stage = run->travel.stage;
    return awaited->is_ready && stage && rp_bundle_is_sound(stage->bundle, NULL) &&
           !awaited->is_ready(awaited->context, stage);
}

static void call_off(const rp_run *run, rp_stage *stage) {
    if (stage && run->def.awaited.drop) run->def.awaited.drop(run->def.awaited.context);
    rp_stage_free(stage);
}

int rp_run_arrivals(const rp_run *run) {
    return run->travel.arrivals;
}

void rp_run_notice_exits(rp_run *run) {
    // One who arrives inside an exit has not walked into it.
    if (rp_world_age(run->round.world) <= 1) return;
    const rp_events events = rp_world_events(run->round.world);
    for (const rp_event *e = events.items; e < events.items + events.count; e++) {
        if (e->kind != RP_EVENT_ENTER || !rp_same_actor(e->actor, run->round.player)) continue;
        for (int i = 0; i < run->stage->exits.count; i++) {
            const rp_placement *own = &run->stage->placements.items[run->stage->exits.items[i]];
            if (own->collider == e->collider) rp_run_travel(run, &own->node->exit);
        }
    }
}

static void *load(void *context) {
    rp_run *run = context;
    rp_travel_state *travel = &run->travel;
    // The stage in play holds the models of at most one.
    rp_shelf *shelf = &travel->shelves[travel->shelves[0].first != NULL];
    // The scenes of a menu mostly share their models, which then need no second upload.
    if (travel->is_afresh) shelf = &run->shelf;
    travel->stage = rp_stage_load(shelf, run->game, travel->to, &travel->error);
    atomic_store(&travel->is_loaded, true);
    return NULL;
}

rp_order rp_order_to_spot(rp_actor_id actor, const rp_placement *spot) {
    return (rp_order){.kind = RP_ORDER_PLACE,
                      .actor = actor,
                      .vector = rp_matrix_column(&spot->matrix, 3),
                      .value = rp_yaw_of(rp_matrix_column(&spot->matrix, 2)) / RP_DEGREES};
}

static void carry_player(rp_run *run, const rp_round *old, const rp_placement *spot) {
    const rp_round *round = &run->round;
    rp_actor_inherit(round->world, round->player, old->world, old->player);
    if (spot) {
        const rp_order order = rp_order_to_spot(round->player, spot);
        rp_world_obey(round->world, &order);
    }
    rp_progress_carry(run);
}

// `hero` is the player's character.
static bool arrive(rp_run *run, const char *hero, rp_error *error) {
    rp_travel_state *travel = &run->travel;
    if (!travel->stage || !rp_bundle_is_sound(travel->stage->bundle, error)) return false;
    const rp_placement *spot =
        *travel->arrive ? rp_stage_find(travel->stage, travel->arrive) : NULL;
    if (*travel->arrive && !spot)
        return rp_fail(error, RP_ERROR_NOT_FOUND,
                       "scenes/%.200s.json: no node has the id \"%.200s\", at which to arrive",
                       travel->to, travel->arrive);
    rp_stage *old_stage = run->stage;
    const char *old_hero = run->def.setup.hero;
    rp_progress_note(run);
    rp_round old = run->round, next;
    run->stage = travel->stage;
    run->def.setup.hero = hero;
    const bool has_begun = rp_round_begin(run, &next, error);
    run->def.setup.hero = old_hero;
    if (!has_begun) {
        run->stage = old_stage;
        return false;
    }
    // A restart or a reload now begins here, and with this hero.
    snprintf(run->entered, sizeof run->entered, "%s", run->stage->name);
    snprintf(travel->hero, sizeof travel->hero, "%s", hero ? hero : "");
    if (old_hero != travel->hero) travel->first_hero = old_hero;
    run->def.setup.scene = run->entered;
    run->def.setup.hero = hero ? travel->hero : NULL;
    run->round = next;
    if (travel->is_return)
        rp_progress_revive(run);
    else
        carry_player(run, &old, spot);

    rp_round_end(&old);
    rp_stage_free(old_stage);
    rp_stage_free(run->watch.failed_stage);
    run->watch = (rp_watch){.failed_game = run->watch.failed_game,
                            .fault = run->watch.failed_game ? run->watch.fault : (rp_error){0}};
    travel->stage = NULL;
    travel->arrivals++;
    rp_room_reset(run);
    return true;
}

void rp_run_end_travel(rp_run *run) {
    rp_travel_state *travel = &run->travel;
    if (travel->has_thread) pthread_join(travel->thread, NULL);
    call_off(run, travel->stage);
    travel->stage = NULL;
    travel->has_thread = false;
    travel->phase = RP_TRAVEL_NONE;
}

static bool begin_afresh(rp_run *run) {
    rp_travel_state *travel = &run->travel;
    rp_stage *stage = travel->stage;
    travel->stage = NULL;
    rp_run_end_travel(run);
    if (rp_run_begin_stage(run, stage, &travel->error)) {
        travel->arrivals++;
        return true;
    }
    call_off(run, stage);
    rp_run_notify(run, travel->error.message);
    return false;
}

static bool move_on(rp_run *run, bool waits) {
    rp_travel_state *travel = &run->travel;
    if (travel->phase == RP_TRAVEL_ASKED) {
        travel->phase = RP_TRAVEL_LOADING;
        atomic_store(&travel->is_loaded, false);
        travel->has_thread = pthread_create(&travel->thread, NULL, load, run) == 0;
        if (!travel->has_thread) load(run);
    }
    if (!atomic_load(&travel->is_loaded) || (waits && is_awaited(run))) return false;
    if (travel->is_afresh) return begin_afresh(run);
    rp_view player;
    const bool lives = rp_actor_view(run->round.world, run->round.player, &player) && !player.dead;
    bool has_arrived = false;
    if (lives || travel->is_return) {
        const char *heir = *travel->heir ? travel->heir : NULL;
        const char *hero =
            travel->is_return ? heir : run->game->data.characters.items[player.character].def.name;
        has_arrived = arrive(run, hero, &travel->error);
        if (!has_arrived) rp_run_notify(run, travel->error.message);
        if (!has_arrived && run->progress.is_continuing) rp_progress_forget(run);
    }
    rp_run_end_travel(run);
    return has_arrived;
}

bool rp_run_poll_travel(rp_run *run) {
    return move_on(run, true);
}

bool rp_run_await_travel(rp_run *run) {
    if (run->travel.phase != RP_TRAVEL_ASKED) return false;
    run->travel.phase = RP_TRAVEL_LOADING;
    load(run);
    return move_on(run, false);
}
