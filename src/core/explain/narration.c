// Runs a tick with tellers between its phases, and writes what their sentences share.
#include "explain/narration.h"

void rp_say(const rp_world *world, const rp_actor *actor, const rp_sentence *sentence) {
    rp_sentence whole = {0};
    rp_write_actor(&whole, world, actor);
    rp_write(&whole, ": %s", sentence->text);
    world->listener->hear(actor->id, whole.text, world->listener->context);
}

void rp_write_actor(rp_sentence *sentence, const rp_world *world, const rp_actor *actor) {
    rp_write(sentence, "%s#%d", rp_rules_name(world->rules, RP_NAME_CHARACTER, actor->character),
             actor->id.slot);
}

void rp_write_place(rp_sentence *sentence, const rp_rules *rules, const rp_track *track,
                    int phase) {
    const char *name = rp_rules_name(rules, RP_NAME_PHASE, rp_phase_in(rules, track, phase)->name);
    rp_write(sentence, "in %s%s%s", name, *name ? " of " : "",
             rp_rules_name(rules, RP_NAME_MOVE, track->move));
}

void rp_write_failure(rp_sentence *sentence, const rp_context *context, rp_span condition) {
    const rp_rules *rules = context->world->rules;
    const int end = condition.first + condition.count;
    for (int first = condition.first, at = first; at <= end; at++) {
        if (at < end && rules->ops.rows[at].kind != RP_OP_REQUIRE) continue;
        const rp_span test = {first, at - first};
        if (!rp_holds(context, test)) {
            rp_write_formula(sentence, rules, test);
            return;
        }
        first = at + 1;
    }
}

static void narrate(rp_tick_phase phase, void *context) {
    static void (*const tellers[RP_PHASES + 1])(rp_world *, rp_actor *) = {
        [RP_PHASE_BRAINS] = rp_tell_lapsing_presses,
        [RP_PHASE_MOVES] = rp_tell_ignored_presses,
        [RP_PHASE_MOVEMENT] = rp_tell_waiting_presses,
        [RP_PHASE_HITS] = rp_tell_misses,
        [RP_PHASE_REST] = rp_tell_contacts,
    };
    rp_world *world = context;
    for (int slot = 0; slot < world->state->slot_count && tellers[phase]; slot++)
        if (rp_actor_at(world, slot)->id.generation)
            tellers[phase](world, rp_actor_at(world, slot));
}

void rp_world_explain(rp_world *world, const rp_input *input, const rp_listener *listener) {
    void (*const watcher)(rp_tick_phase, void *) = world->watcher;
    void *const watcher_context = world->watcher_context;
    world->listener = listener;
    world->on_taken_press = rp_tell_taken_press;
    rp_world_watch(world, narrate, world);
    rp_world_tick(world, input);
    rp_world_watch(world, watcher, watcher_context);
    world->listener = NULL;
    world->on_taken_press = NULL;
}
