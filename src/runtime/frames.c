#include "frames.h"
#include "move_facts.h"

enum {
    MAX_TICKS = 600,
    WARM_UP = 30, // ticks for the dummy to raise its guard
    MAX_ACTORS = 32,
    NEVER = -1,
};
#define MAX_REACH 30.0f  // metres
#define STRIDE 0.2f      // between the distances that are tried, before the last is narrowed down
#define DEAD_GROUND 3.0f // of misses after a hit, beyond which there will be no more
#define OUT_OF_SIGHT 5000.0f

typedef struct range {
    const rp_frames_def *def;
    rp_world *world;
    int dummy, stance;
    rp_order_kind start;   // what starts the move: alone, or as a pair
    rp_actor_id actors[2]; // the attacker, then the dummy
    int rests[2];          // the move that each was in beforehand
} range;

// One playing of the move. Its ticks count from the move's start.
typedef struct bout {
    int first_strike, last_strike, cancel;
    int acts[2]; // the tick from which each can act again, after the last hit or strike
    int hits, cue;
    float damage;
} bout;

uint16_t rp_frames_button(const rp_rules *rules, const char *name) {
    const int button = rp_rules_find(rules, RP_NAME_BUTTON, name);
    return button == RP_NO_NAME ? 0 : (uint16_t)(1 << button);
}

static void tick(range *r, uint16_t held, const rp_order *order) {
    const rp_actor_command commands[] = {{.actor = r->actors[0]}, {r->actors[1], {.held = held}}};
    rp_world_tick(r->world, &(rp_input){{commands, 2}, {order, order != NULL}});
}

static bool set_out(range *r, float distance, uint16_t held, rp_error *error) {
    rp_free(r->world);
    r->world = rp_world_create(
        &(rp_world_def){.rules = r->def->rules, .max_actors = MAX_ACTORS, .hooks = r->def->hooks},
        NULL, error);
    if (!r->world) return false;
    r->actors[0] =
        rp_actor_create(r->world, &(rp_actor_def){.character = r->def->character, .player = true});
    r->actors[1] =
        rp_actor_create(r->world, &(rp_actor_def){r->dummy, {0, 0, distance}, 180, .team = 1});
    rp_world_obey(r->world,
                  &(rp_order){.kind = RP_ORDER_GIVE, .actor = r->actors[0], .index = r->stance});
    for (int i = 0; i < (held ? WARM_UP : 1); i++) tick(r, held, NULL);
    for (int i = 0; i < 2; i++) {
        rp_view view;
        rp_actor_view(r->world, r->actors[i], &view);
        r->rests[i] = view.move;
    }
    return true;
}

bool rp_frames_can_act(const rp_rules *rules, const rp_view *view, int rest) {
    return view->id.generation && !view->dead &&
           (view->move == rest || rp_view_has(rules, view, "free"));
}

bool rp_frames_is_shot(const rp_world *world, const rp_event *event, int team) {
    rp_view made;
    return event->kind == RP_EVENT_SPAWN && rp_actor_view(world, event->actor, &made) &&
           made.team == team;
}

static bool can_act(const range *r, int who, const rp_view *view) {
    return view->masked_move != r->def->move &&
           rp_frames_can_act(r->def->rules, view, r->rests[who]);
}

// Returns whether the attacker shot something.
static bool read_events(const range *r, bout *b) {
    const rp_events events = rp_world_events(r->world);
    bool shot = false;
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        shot |= rp_frames_is_shot(r->world, event, 0);
        if (event->kind != RP_EVENT_HIT || !rp_same_actor(event->other, r->actors[1])) continue;
        b->hits++;
        b->cue = event->cue;
        b->damage += event->damage;
        b->acts[1] = NEVER;
    }
    return shot;
}

// With `until_hit`, it stops at the first hit.
static bout play(range *r, uint16_t held, bool until_hit) {
    bout b = {NEVER, NEVER, NEVER, {NEVER, NEVER}, .cue = RP_NO_NAME};
    const rp_order start = {.kind = r->start, .actor = r->actors[0], .index = r->def->move};
    bool frozen[2] = {false, false};
    for (int t = 0; t < MAX_TICKS && !(until_hit && b.hits); t++) {
        tick(r, held, t == 0 ? &start : NULL);
        const int hits_before = b.hits;
        rp_view views[MAX_ACTORS];
        const int count = rp_world_views(r->world, views, MAX_ACTORS);
        for (int i = 0; i < 2; i++) rp_actor_view(r->world, r->actors[i], &views[i]);
        if (read_events(r, &b) || views[0].striking) {
            if (b.first_strike == NEVER) b.first_strike = t;
            b.last_strike = t;
            b.acts[0] = NEVER;
        }
        if (b.cancel == NEVER && rp_view_has(r->def->rules, &views[0], "cancels")) b.cancel = t;
        for (int i = 0; i < 2; i++) {
            const bool is_held_up =
                frozen[i] || (i == 0 ? b.last_strike == t : b.hits > hits_before);
            if (b.acts[i] == NEVER && !is_held_up && can_act(r, i, &views[i])) b.acts[i] = t;
            frozen[i] = views[i].stop > 0;
        }
        if (views[0].move == r->rests[0] && b.acts[0] != NEVER && b.acts[1] != NEVER && count <= 2)
            break;
    }
    return b;
}

static bool hits_from(range *r, float distance, bool *hits, rp_error *error) {
    if (!set_out(r, distance, 0, error)) return false;
    *hits = play(r, 0, true).hits > 0;
    return true;
}

// A lunge may pass through what is near, so the first miss proves nothing.
static bool find_range(range *r, float *nearest, float *reach, rp_error *error) {
    rp_view views[2];
    for (int i = 0; i < 2; i++) rp_actor_view(r->world, r->actors[i], &views[i]);
    const float touching = views[0].radius + views[1].radius;
    bool hits;
    for (int i = 1; *reach < MAX_REACH; i++) {
        const float distance = rp_min(touching + STRIDE * (float)i, MAX_REACH);
        if (!hits_from(r, distance, &hits, error)) return false;
        if (hits && *reach == 0) *nearest = distance;
        if (hits) *reach = distance;
        if (distance == MAX_REACH || (*reach > 0 && distance > *reach + DEAD_GROUND)) break;
    }
    for (int halves = 2; halves <= 32 && *reach > 0 && *reach < MAX_REACH; halves *= 2) {
        if (!hits_from(r, *reach + STRIDE / (float)halves, &hits, error)) return false;
        if (hits) *reach += STRIDE / (float)halves;
    }
    return true;
}

static rp_exchange exchange_of(bout b) {
    const bool settled = b.hits > 0 && b.acts[0] != NEVER && b.acts[1] != NEVER;
    return (rp_exchange){b.hits > 0, settled, settled ? b.acts[1] - b.acts[0] : 0, b.hits,
                         b.damage};
}

static bool measure(range *r, rp_frames *frames, rp_error *error) {
    if (!set_out(r, OUT_OF_SIGHT, 0, error)) return false;
    const bout whiff = play(r, 0, false);
    const bool strikes = whiff.first_strike != NEVER;
    *frames = (rp_frames){
        .stance = r->stance,
        .startup = whiff.first_strike,
        .active = strikes ? whiff.last_strike + 1 - whiff.first_strike : 0,
        .recovery = strikes && whiff.acts[0] != NEVER ? whiff.acts[0] - whiff.last_strike - 1 : -1,
        .cancel = whiff.cancel};
    const bool is_pair = rp_rules_is_pair(r->def->rules, r->def->character, r->def->move);
    if (is_pair) r->start = RP_ORDER_PAIR;
    float nearest = 0;
    if (!find_range(r, &nearest, &frames->reach, error)) return false;
    if (frames->reach == 0) return true;

    if (!set_out(r, nearest, 0, error)) return false;
    const bout hit = play(r, 0, false);
    frames->on_hit = exchange_of(hit);
    if (is_pair) { // its link says from how far, and whether through a guard
        frames->reach = 0;
        return true;
    }
    const uint16_t block = rp_frames_button(r->def->rules, "block");
    if (!set_out(r, nearest, block, error)) return false;
    const bout blocked = play(r, block, false);
    if (blocked.cue != hit.cue || blocked.damage < hit.damage / 2)
        frames->on_block = exchange_of(blocked);
    return true;
}

// 0 if it cannot be hit, 1 if it can, and 2 if it also answers to the button.
static int worth_as_dummy(const rp_rules *rules, int character) {
    range r = {&(rp_frames_def){.rules = rules, .character = character}, .dummy = character,
               .stance = RP_NO_NAME};
    rp_view idle = {0}, blocking = {0};
    if (set_out(&r, OUT_OF_SIGHT, rp_frames_button(rules, "block"), NULL)) {
        rp_actor_view(r.world, r.actors[0], &idle);
        rp_actor_view(r.world, r.actors[1], &blocking);
    }
    rp_free(r.world);
    if (idle.radius == 0 || idle.stat_count == 0) return 0;
    return idle.move != blocking.move || idle.masked_move != blocking.masked_move ? 2 : 1;
}

int rp_frames_dummy(const rp_rules *rules) {
    int best = RP_NO_NAME, most = 0;
    for (int i = 0; i < rp_rules_count(rules, RP_NAME_CHARACTER) && most < 2; i++) {
        const int worth = worth_as_dummy(rules, i);
        if (worth <= most) continue;
        best = i;
        most = worth;
    }
    return best;
}

bool rp_frames_measure(const rp_frames_def *def, rp_frames *frames, rp_error *error) {
    if (!rp_rules_can_reach(def->rules, def->character, def->move))
        return rp_fail(error, RP_ERROR_INVALID, "nothing leads \"%s\" to the move \"%s\"",
                       rp_rules_name(def->rules, RP_NAME_CHARACTER, def->character),
                       rp_rules_name(def->rules, RP_NAME_MOVE, def->move));
    range r = {.def = def,
               .dummy = def->dummy == RP_NO_NAME ? rp_frames_dummy(def->rules) : def->dummy,
               .start = RP_ORDER_MOVE,
               .stance = rp_rules_stance(def->rules, def->character, def->move)};
    if (r.dummy == RP_NO_NAME)
        return rp_fail(error, RP_ERROR_INVALID, "no character has a body and stats, to be a dummy");
    const bool measured = measure(&r, frames, error);
    rp_free(r.world);
    return measured;
}
