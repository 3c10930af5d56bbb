// Why each press was or was not taken.
#include "explain/narration.h"

#include <inttypes.h>

enum { FORESIGHT = 10 * RP_TICK_RATE }; // ticks that are tried, to see when a press would be taken

static rp_sentence about(const rp_world *world, int signal, const char *verb) {
    rp_sentence sentence = {0};
    rp_write(&sentence, "%s %s: ", rp_rules_name(world->rules, RP_NAME_SIGNAL, signal), verb);
    return sentence;
}

// Whether any link of the game starts a move on it. A button that only makes gestures has none.
static bool starts_moves(const rp_rules *rules, int signal) {
    for (int i = 0; i < rules->links.count; i++)
        if (rules->links.rows[i].signal == signal && rules->links.rows[i].goes) return true;
    return false;
}

static bool would_take(const rp_context *context, int signal) {
    const rp_plan *plan = rp_plan_of(context->world, context->self);
    rp_firing firings[RP_MAX_FIRING];
    return plan->tracks[RP_MAIN_TRACK].ended || plan->tracks[RP_MASKED_TRACK].ended ||
           (plan->rate > 0 &&
            rp_match_links(context, (rp_signals){.waiting = 1u << signal}, firings) > 0);
}

// Plays the actor's moves on by themselves until a link would take the press, or one of them ends.
// Returns the ticks until then, or 0 for never.
static int foresee(const rp_context *context, int signal) {
    rp_actor *actor = context->self;
    rp_plan *plan = rp_plan_of(context->world, actor);
    const rp_actor actor_now = *actor;
    const rp_plan plan_now = *plan;
    int ticks = 0;
    do {
        rp_advance_moves(context->world, actor);
        if (actor->stop) actor->stop--;
        rp_plan_moves(context);
    } while (++ticks < FORESIGHT && !would_take(context, signal));
    *actor = actor_now;
    *plan = plan_now;
    return ticks < FORESIGHT ? ticks : 0;
}

static void write_wait(rp_sentence *sentence, const rp_context *context, int track, int ticks) {
    const rp_world *world = context->world;
    const rp_plan *plan = rp_plan_of(world, context->self);
    if (plan->rate == 0) rp_write(sentence, "in hit-stop, and ");
    rp_write_place(sentence, world->rules, &context->self->tracks[track],
                   plan->tracks[track].phase);
    if (ticks) rp_write(sentence, " until tick %" PRId64, world->listener->tick + ticks);
}

void rp_tell_lapsing_presses(rp_world *world, rp_actor *actor) {
    const rp_time rate = actor->stop ? actor->stop_rate : RP_ONE_TICK;
    for (int i = 0; i < actor->controls.press_count; i++) {
        const rp_press *press = &actor->controls.presses[i];
        if (press->kept || press->life > rate || !starts_moves(world->rules, press->signal))
            continue;
        rp_sentence sentence = about(world, press->signal, "lapsed");
        rp_write(&sentence, "nothing took it within the input buffer's %g ticks",
                 (double)rp_time_ticks(world->rules->settings.input_buffer));
        rp_say(world, actor, &sentence);
    }
}

static void tell_withheld(const rp_world *world, const rp_actor *actor) {
    for (uint32_t left = actor->controls.withheld; left;) {
        rp_sentence sentence = about(world, rp_take_bit(&left), "waits");
        rp_write(&sentence, "it may yet be part of a chord");
        rp_say(world, actor, &sentence);
    }
}

static int deaf_track(const rp_world *world, const rp_actor *actor) {
    for (int track = 0; track < RP_TRACK_COUNT; track++)
        if (rp_input_mode_of(world, actor, track) == RP_INPUT_IGNORE) return track;
    return RP_NO_NAME;
}

void rp_tell_ignored_presses(rp_world *world, rp_actor *actor) {
    const rp_context context = rp_context_of(world, actor);
    const int track = deaf_track(world, actor);
    tell_withheld(world, actor);
    for (uint32_t left = rp_plan_of(world, actor)->inputs; left;) {
        const int signal = rp_take_bit(&left);
        const bool is_heeded = starts_moves(world->rules, signal);
        if (is_heeded && track == RP_NO_NAME) continue;
        rp_sentence sentence = about(world, signal, is_heeded ? "ignored" : "pressed");
        if (is_heeded)
            write_wait(&sentence, &context, track, foresee(&context, signal));
        else
            rp_write(&sentence, "by itself it starts no move");
        rp_say(world, actor, &sentence);
    }
}

void rp_tell_taken_press(const rp_context *context, const rp_link *link) {
    const rp_world *world = context->world;
    const rp_rules *rules = world->rules;
    const int move = rp_move_in_slot(world, context->self, rules->actions.rows[link->action].go);
    rp_sentence sentence = about(world, link->signal, "taken");
    rp_write(&sentence, "it starts %s", rp_rules_name(rules, RP_NAME_MOVE, move));
    rp_say(world, context->self, &sentence);
    for (uint32_t left = rp_waiting_presses(context->self) & ~(1u << link->signal); left;) {
        const int signal = rp_take_bit(&left);
        if (!starts_moves(rules, signal)) continue;
        sentence = about(world, signal, "dropped");
        rp_write(&sentence, "%s was taken instead",
                 rp_rules_name(rules, RP_NAME_SIGNAL, link->signal));
        rp_say(world, context->self, &sentence);
    }
}

static void write_need(rp_sentence *sentence, const rp_context *context, rp_span condition) {
    rp_write(sentence, "needs ");
    rp_write_failure(sentence, context, condition);
}

// Why a link whose own condition holds cannot start its move.
static void write_refusal(rp_sentence *sentence, const rp_context *context, const rp_move *move) {
    const rp_world *world = context->world;
    const rp_rules *rules = world->rules;
    if (!rp_holds(context, move->when)) {
        write_need(sentence, context, move->when);
        return;
    }
    RP_EACH(rp_amount, cost, rules->amounts, move->costs) {
        const int place = rp_stat_place(world, context->self, cost->name);
        const float price = rp_evaluate(context, cost->value, 0);
        if (place == RP_NO_NAME || context->self->stats[place] >= price) continue;
        rp_write(sentence, "costs %g %s, and it has %.3g", (double)price,
                 rp_rules_name(rules, RP_NAME_STAT, cost->name),
                 (double)context->self->stats[place]);
        return;
    }
    rp_write(sentence, move->drive == RP_DRIVE_ANCHOR ? "has nothing to take hold of"
                                                      : "has no free partner, or no room");
}

// What each link that listens for the press lacks: those whose own conditions hold, or the others.
// False if there is none.
static bool write_lacks(rp_sentence *sentence, const rp_context *context, int signal,
                        uint32_t deaf_lists, bool holding) {
    const rp_rules *rules = context->world->rules;
    rp_span lists[RP_MAX_LINK_LISTS];
    bool any = false;
    for (int i = 0, count = rp_link_lists(context, deaf_lists, lists); i < count; i++) {
        RP_EACH(rp_link, link, rules->links, lists[i]) {
            const int move = rp_move_in_slot(context->world, context->self,
                                             rules->actions.rows[link->action].go);
            if (link->signal != signal || move == RP_NO_NAME ||
                rp_holds(context, link->when) != holding ||
                (holding && rp_can_perform(context, link->action, link->other)))
                continue;
            rp_write(sentence, "; %s ", rp_rules_name(rules, RP_NAME_MOVE, move));
            if (holding)
                write_refusal(sentence, context, &rules->moves.rows[move]);
            else
                write_need(sentence, context, link->when);
            any = true;
        }
    }
    return any;
}

// While a move must end first, the conditions of the links outside it are beside the point.
static void write_delay(rp_sentence *sentence, const rp_context *context, int signal) {
    const bool is_masked = context->self->tracks[RP_MASKED_TRACK].move != RP_NO_NAME;
    const int ticks = foresee(context, signal);
    write_wait(sentence, context, is_masked ? RP_MASKED_TRACK : RP_MAIN_TRACK, ticks);
    if (write_lacks(sentence, context, signal, 0, true)) return;
    if (write_lacks(sentence, context, signal, ticks ? RP_STANDING_LINKS : 0, false)) return;
    if (!ticks) rp_write(sentence, "; no link listens for it");
}

void rp_tell_waiting_presses(rp_world *world, rp_actor *actor) {
    const rp_context context = rp_context_of(world, actor);
    for (uint32_t left = rp_waiting_presses(actor); left;) {
        const int signal = rp_take_bit(&left);
        if (!starts_moves(world->rules, signal)) continue;
        rp_sentence sentence = about(world, signal, "waits");
        write_delay(&sentence, &context, signal);
        rp_say(world, actor, &sentence);
    }
}
