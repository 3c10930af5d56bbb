// What a training room adds to each tick's input. It reads only the world and the readout, so it
// does the same again after a rewind.
#include "frames.h"
#include "move_facts.h"
#include "run/run_state.h"

enum {
    REFILL_TICKS = 45, // of calm; long enough to read what was lost
    REPEAT_TICKS = 50, // of calm between the dummy's attacks
    RISE_TICKS = 100,  // for which the dead lie
};

// Late enough that a parry's window is open as the blade arrives.
static const char parry_cue[] = "free && other.until_hit <= 3 && gap < 3";

typedef struct additions {
    rp_actor_command *commands;
    rp_order *orders;
    int command_count, order_count;
} additions;

static void add_order(additions *a, rp_order order) {
    a->orders[a->order_count++] = order;
}

static void add_command(additions *a, rp_actor_command command) {
    a->commands[a->command_count++] = command;
}

static const rp_side *side_of(const rp_run *run, int side) {
    return &rp_run_readout(run, 0)->sides[side];
}

// RP_NO_NAME unless the character can reach it.
static int own_move(const rp_rules *rules, const rp_view *view, const char *name) {
    const int move = rp_rules_find(rules, RP_NAME_MOVE, name);
    return move != RP_NO_NAME && rp_rules_can_reach(rules, view->character, move) ? move
                                                                                  : RP_NO_NAME;
}

static bool can_play(const rp_run *run, rp_dummy_mode mode) {
    const rp_rules *rules = run->game->rules;
    const rp_view *dummy = &side_of(run, RP_DUMMY_SIDE)->view;
    switch (mode) {
    case RP_DUMMY_BLOCK: return rp_frames_button(rules, "block") != 0;
    case RP_DUMMY_PARRY: return own_move(rules, dummy, "parry") != RP_NO_NAME;
    case RP_DUMMY_REPEAT: return run->room->drill.move != RP_NO_NAME;
    default: return mode != RP_DUMMY_OFF;
    }
}

void rp_drill_next_mode(const rp_run *run) {
    rp_drill *drill = &run->room->drill;
    do drill->mode = (drill->mode + 1) % RP_DUMMY_MODES;
    while (!can_play(run, drill->mode));
}

// An attack that it can make alone, and with the weapon that it starts with.
static bool can_repeat(const rp_game *game, int character, int move) {
    return rp_rules_is_attack(game->rules, move) &&
           rp_rules_can_reach(game->rules, character, move) &&
           !rp_rules_is_pair(game->rules, character, move) &&
           rp_rules_stance(game->rules, character, move) == RP_NO_NAME;
}

void rp_drill_next_move(const rp_run *run) {
    const rp_view *dummy = &side_of(run, RP_DUMMY_SIDE)->view;
    const int count = rp_rules_count(run->game->rules, RP_NAME_MOVE), last = run->room->drill.move;
    int *next = &run->room->drill.move;
    for (int i = 1; i <= count && dummy->id.generation; i++) {
        *next = (last + i) % count;
        if (can_repeat(run->game, dummy->character, *next)) return;
    }
    *next = RP_NO_NAME;
}

// The first stat, and those that the HUD shows.
static void refill(const rp_game *game, const rp_view *view, additions *a) {
    for (int i = 0; i < view->stat_count; i++) {
        const rp_gauge_def *gauge = rp_game_gauge(game, view->stats[i].name);
        if (view->stats[i].value < view->stats[i].max &&
            (i == 0 || (gauge && gauge->kind != RP_GAUGE_HIDDEN)))
            add_order(a, (rp_order){RP_ORDER_SET_STAT, view->id, view->stats[i].name,
                                    .value = view->stats[i].max});
    }
}

static void restore(const rp_run *run, const rp_side *side, additions *a) {
    const rp_view *view = &side->view;
    const bool rises = view->dead && view->move_time >= RISE_TICKS;
    if (rises || (side->calm >= REFILL_TICKS && !run->room->drill.no_refill))
        refill(run->game, view, a);
    if (!rises) return;
    const int getup = own_move(run->game->rules, view, "getup");
    add_order(
        a, (rp_order){RP_ORDER_MOVE, view->id, .index = getup == RP_NO_NAME ? side->rest : getup});
}

static int move_due(const rp_run *run, const rp_side *dummy) {
    const rp_drill *drill = &run->room->drill;
    float cued = 0;
    if (drill->mode == RP_DUMMY_REPEAT && dummy->calm >= REPEAT_TICKS) return drill->move;
    if (drill->mode == RP_DUMMY_PARRY)
        rp_actor_evaluate(run->round.world, dummy->view.id, run->round.player, parry_cue, &cued,
                          NULL);
    return cued != 0 ? own_move(run->game->rules, &dummy->view, "parry") : RP_NO_NAME;
}

// One that stands does not lock on, so that the player can get behind it.
static void command_foe(const rp_run *run, const rp_view *foe, additions *a) {
    const rp_rules *rules = run->game->rules;
    const rp_dummy_mode mode = run->room->drill.mode;
    if (mode == RP_DUMMY_FIGHT) {
        if (!run->game->data.characters.items[foe->character].def.brain &&
            foe->choice == RP_NO_NAME)
            add_order(a, (rp_order){RP_ORDER_BRAIN, foe->id, .index = 0});
        return;
    }
    rp_command command = rp_command_steer(rp_vec(0, 0, 0), foe->yaw);
    if (mode == RP_DUMMY_BLOCK) command.held = rp_frames_button(rules, "block");
    if (foe->locked == (mode == RP_DUMMY_STAND) && foe->target.generation)
        command.pressed = rp_frames_button(rules, "lock");
    add_command(a, (rp_actor_command){foe->id, command});
}

static void add_input(const rp_run *run, const rp_input *input, additions *a) {
    for (int i = 0; i < input->commands.count; i++) add_command(a, input->commands.items[i]);
    for (int i = 0; i < input->orders.count; i++) add_order(a, input->orders.items[i]);
    for (int i = 0; i < run->round.cast_count; i++) {
        rp_view view;
        if (rp_actor_view(run->round.world, run->round.cast[i], &view) &&
            view.team != run->round.team && view.radius > 0)
            command_foe(run, &view, a);
    }
    for (int side = 0; side < RP_SIDES; side++) restore(run, side_of(run, side), a);
    const rp_side *dummy = side_of(run, RP_DUMMY_SIDE);
    const int move = move_due(run, dummy);
    if (move != RP_NO_NAME) add_order(a, (rp_order){RP_ORDER_MOVE, dummy->view.id, .index = move});
}

void rp_room_tick(rp_run *run, const rp_input *input) {
    const int cast = run->round.cast_count, own_orders = cast + RP_SIDES * (RP_MAX_STATS + 2);
    rp_actor_command *commands =
        rp_allocate(NULL, (size_t)(input->commands.count + cast) * sizeof *commands, NULL);
    rp_order *orders =
        rp_allocate(NULL, (size_t)(input->orders.count + own_orders) * sizeof *orders, NULL);
    additions a = {.commands = commands, .orders = orders};
    if (commands && orders) add_input(run, input, &a);
    rp_run_apply(run, &(rp_input){{commands, a.command_count}, {orders, a.order_count}});
    rp_free(commands);
    rp_free(orders);
}
