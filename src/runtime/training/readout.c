#include "readout.h"
#include "move_facts.h"

#include "frames.h"

#include <string.h>

// Free ticks that the meter shows before it stops: a shorter gap belongs to the same exchange.
enum { METER_PATIENCE = 10 };

static void forget_move(rp_side *side, int move) {
    side->move = move;
    side->startup = side->active = side->total = RP_UNMEASURED;
    side->elapsed = move == RP_NO_NAME ? RP_UNMEASURED : 0;
    side->peaked = false;
}

void rp_readout_begin(rp_readout *readout, const rp_world *world, rp_actor_id player,
                      rp_actor_id dummy) {
    *readout = (rp_readout){.advantage = RP_UNMEASURED};
    for (int i = 0; i < RP_SIDES; i++) {
        rp_side *side = &readout->sides[i];
        rp_actor_view(world, i == RP_PLAYER_SIDE ? player : dummy, &side->view);
        forget_move(side, RP_NO_NAME);
        side->rest = side->view.move;
        side->calm = METER_PATIENCE;
        side->dealt.cue = RP_NO_NAME;
    }
}

// What the tick's events did to one side.
typedef struct news {
    bool moved, struck, landed, shot;
} news;

static void count_hit(rp_combo *combo, const rp_event *hit) {
    if (!combo->open) *combo = (rp_combo){.best = combo->best, .open = true};
    combo->hits += hit->damage > 0;
    combo->damage += hit->damage;
    combo->last = hit->damage;
    combo->best = rp_max(combo->best, combo->damage);
    combo->cue = hit->cue;
}

// Whatever strikes one side counts for the other, so that its arrows do.
static news read_events(const rp_world *world, const rp_view *view, rp_side *rival) {
    const rp_events events = rp_world_events(world);
    news n = {0};
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        const bool is_own = rp_same_actor(event->actor, view->id);
        n.moved |= event->kind == RP_EVENT_MOVE && is_own && event->move == view->move;
        n.shot |= rp_frames_is_shot(world, event, view->team);
        if (event->kind != RP_EVENT_HIT) continue;
        n.landed |= is_own;
        if (!rp_same_actor(event->other, view->id)) continue;
        n.struck = true;
        count_hit(&rival->dealt, event);
    }
    return n;
}

static rp_cell classify(const rp_world *world, const rp_side *side, news n) {
    const rp_rules *rules = rp_world_rules(world);
    const rp_view *view = &side->view;
    if (view->striking || n.shot) return RP_CELL_ACTIVE;
    if (!view->id.generation || (!n.struck && rp_frames_can_act(rules, view, side->rest)))
        return RP_CELL_FREE;
    if (rp_view_has(rules, view, "invulnerable")) return RP_CELL_INVULNERABLE;
    if (rp_view_has(rules, view, "parrying")) return RP_CELL_PARRY;
    if (side->stunned || (n.struck && side->elapsed == RP_UNMEASURED)) return RP_CELL_STUN;
    const bool is_rising =
        !side->peaked && (view->grounded || rp_rules_is_attack(rules, view->move));
    return is_rising ? RP_CELL_STARTUP : RP_CELL_RECOVERY;
}

static void time_move(rp_side *side, rp_cell cell) {
    if (side->elapsed == RP_UNMEASURED) return;
    const bool is_active = cell == RP_CELL_ACTIVE;
    if (is_active && side->startup == RP_UNMEASURED) side->startup = side->elapsed;
    if (is_active) side->active = side->elapsed + 1 - side->startup;
    if (cell == RP_CELL_FREE) side->total = side->elapsed;
    side->peaked |= cell != RP_CELL_STARTUP;
    side->elapsed = cell == RP_CELL_FREE || side->stunned ? RP_UNMEASURED : side->elapsed + 1;
}

static rp_cell follow_side(const rp_world *world, rp_side *side, rp_side *rival, bool *hit) {
    const rp_rules *rules = rp_world_rules(world);
    const rp_view before = side->view;
    rp_actor_view(world, before.id, &side->view);
    const news n = read_events(world, &side->view, rival);
    const bool could_choose = side->calm > 0 || rp_view_has(rules, &before, "cancels");
    if (n.moved && (n.struck || n.landed || side->view.dead)) {
        side->stunned = true;
    } else if (n.moved && !rp_frames_can_act(rules, &side->view, side->rest) &&
               (could_choose || rp_rules_is_attack(rules, side->view.move))) {
        side->stunned = false;
        forget_move(side, side->view.move);
    }
    const rp_cell cell = before.stop > 0 ? RP_CELL_STOP : classify(world, side, n);
    if (cell != RP_CELL_STOP) time_move(side, cell);
    side->calm = cell == RP_CELL_FREE ? side->calm + (side->calm < INT16_MAX) : 0;
    side->stunned &= cell != RP_CELL_FREE;
    rival->dealt.open &= n.struck || side->stunned || cell == RP_CELL_STOP;
    *hit |= n.struck;
    return cell;
}

static void measure_advantage(rp_readout *readout, bool hit, int tick) {
    rp_side *player = &readout->sides[RP_PLAYER_SIDE], *dummy = &readout->sides[RP_DUMMY_SIDE];
    if (hit) player->freed_at = dummy->freed_at = readout->advantage = RP_UNMEASURED;
    readout->exchanging |= hit;
    if (!readout->exchanging) return;
    for (rp_side *side = player; side <= dummy; side++)
        if (side->calm > 0 && side->freed_at == RP_UNMEASURED) side->freed_at = tick;
    readout->exchanging = player->freed_at == RP_UNMEASURED || dummy->freed_at == RP_UNMEASURED;
    if (!readout->exchanging) readout->advantage = dummy->freed_at - player->freed_at;
}

static void log_input(rp_logged_input *log, rp_command command) {
    const rp_vec3 stick = {command.stick_x, 0, command.stick_z};
    const float turn = rp_yaw_of(stick) - (float)command.look * (RP_PI / 32768);
    const int direction = rp_length(stick) == 0 ? -1 : rp_floor(turn * 4 / RP_PI + 0.5f) & 7;
    const int buttons = command.held | command.pressed;
    if (log->ticks > 0 &&
        (command.pressed || log->direction != direction || log->buttons != buttons)) {
        memmove(log + 1, log, (RP_LOGGED_INPUTS - 1) * sizeof *log);
        log->ticks = 0;
    }
    *log = (rp_logged_input){direction, buttons, log->ticks + (log->ticks < INT16_MAX)};
}

static bool is_meter_still(const rp_readout *readout) {
    return readout->sides[RP_PLAYER_SIDE].calm >= METER_PATIENCE &&
           readout->sides[RP_DUMMY_SIDE].calm >= METER_PATIENCE;
}

void rp_readout_tick(rp_readout *readout, const rp_world *world) {
    const bool was_still = is_meter_still(readout);
    rp_cell cells[RP_SIDES];
    bool hit = false;
    for (int i = 0; i < RP_SIDES; i++)
        cells[i] = follow_side(world, &readout->sides[i], &readout->sides[1 - i], &hit);
    log_input(readout->inputs, readout->sides[RP_PLAYER_SIDE].view.command);
    if (is_meter_still(readout)) return;
    if (was_still) {
        readout->cell_count = 0;
        readout->advantage = RP_UNMEASURED;
    }
    for (int i = 0; i < RP_SIDES; i++)
        readout->sides[i].cells[readout->cell_count % RP_METER_CELLS] = (uint8_t)cells[i];
    readout->cell_count++;
    measure_advantage(readout, hit, (int)rp_world_age(world));
}
