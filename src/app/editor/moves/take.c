#include "take.h"

enum { MOST_AFTER = 120 }; // ticks after the move, for the dummy to get over it

// What must be held for a phase such as a charge to be seen through once.
static uint16_t buttons_for(const rp_game *game, const rp_move_def *move, const rp_timing *timing,
                            float at) {
    uint16_t held = 0;
    for (int i = 0; i < move->phases.count; i++) {
        const rp_condition during = move->phases.items[i].during;
        for (int c = 0; c < during.count && at + 1 < timing->phases[i].span.to; c++)
            if (!strncmp(during.items[c], "held.", 5))
                held |= rp_frames_button(game->rules, during.items[c] + 5);
    }
    return held;
}

// Returns whether the fighter shot something.
static bool read_events(const rp_sparring *sparring, rp_take_tick *tick) {
    const rp_events events = rp_world_events(sparring->world);
    bool shot = false;
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        shot |= rp_frames_is_shot(sparring->world, event, 0);
        if (event->kind != RP_EVENT_HIT || !rp_same_actor(event->other, sparring->actors[1]))
            continue;
        tick->has_hit = true;
        tick->damage += event->damage;
        tick->point = event->point;
    }
    return shot;
}

static void name_beats(rp_move_take *take) {
    int first = take->count, last = -1;
    for (int i = 0; i < take->count; i++) {
        if (take->ticks[i].beats[0] != RP_BEAT_ACTIVE) continue;
        first = SDL_min(first, i);
        last = i;
    }
    for (int i = 0; last >= 0 && i < take->count; i++) {
        rp_take_beat *beat = take->ticks[i].beats;
        if (*beat == RP_BEAT_BUSY) *beat = i < first ? RP_BEAT_STARTUP : RP_BEAT_RECOVERY;
    }
}

static void record(rp_move_take *take, rp_sparring *sparring, const rp_game *game,
                   rp_take_setup def, uint16_t guard) {
    const rp_rules *rules = game->rules;
    const rp_view *fighter = sparring->views.items, *dummy = fighter + 1;
    const int dummy_rest = dummy->move;
    const bool is_pair = dummy->id.generation && rp_rules_is_pair(rules, def.character, def.move);
    const rp_order start = {is_pair ? RP_ORDER_PAIR : RP_ORDER_MOVE, sparring->actors[0],
                            .index = def.move};
    bool has_left = false;
    for (float at = 0; take->count < RP_TAKE_TICKS && at < take->timing.ticks + MOST_AFTER;) {
        const bool is_frozen = fighter->stop > 0;
        const rp_command command = {
            .held = buttons_for(game, &game->data.moves.items[def.move], &take->timing, at)};
        rp_sparring_tick(sparring, &command, &(rp_command){.held = guard},
                         take->count ? NULL : &start);
        has_left |= fighter->move != def.move && fighter->masked_move != def.move;
        const bool is_timed = !has_left && fighter->move == def.move && fighter->move_ticks > 0;
        const float step = is_timed ? fighter->move_time - at : is_frozen ? 0.0f : 1.0f;
        if (step < 0 || (!has_left && !is_timed && at >= take->timing.ticks)) return; // it loops
        rp_take_tick *tick = &take->ticks[take->count++];
        *tick = (rp_take_tick){at, step, .views = sparring->views};
        tick->is_cut_off = has_left && at + 1 < take->timing.ticks;
        const bool strikes = read_events(sparring, tick) || fighter->striking;
        const bool is_free =
            fighter->masked_move != def.move && rp_frames_can_act(rules, fighter, take->rest.move);
        const bool is_stunned =
            dummy->id.generation && !tick->has_hit && !rp_frames_can_act(rules, dummy, dummy_rest);
        tick->beats[0] = strikes                        ? RP_BEAT_ACTIVE
                         : is_free && !tick->is_cut_off ? RP_BEAT_FREE
                                                        : RP_BEAT_BUSY;
        tick->beats[1] = is_stunned ? RP_BEAT_STUN : RP_BEAT_FREE;
        at += step;
        if (has_left && at > take->timing.ticks && !is_stunned && !fighter[2].id.generation) return;
    }
}

void rp_take_play(rp_move_take *take, const rp_game *game, rp_take_setup def) {
    take->count = 0;
    take->rest = (rp_view){0};
    take->timing = (rp_timing){0};
    if (!game || def.move == RP_NO_NAME || def.character == RP_NO_NAME) return;
    rp_sparring sparring = {0};
    const uint16_t guard = def.blocks ? rp_frames_button(game->rules, "block") : 0;
    if (!rp_sparring_begin(&sparring, game,
                           (rp_sparring_def){def.character,
                                             rp_rules_stance(game->rules, def.character, def.move),
                                             def.dummy, def.distance, guard}))
        return;
    take->rest = sparring.views.items[0];
    if (rp_view_timing(game->rules, &take->rest, def.move, &take->timing))
        record(take, &sparring, game, def, guard);
    name_beats(take);
    rp_free(sparring.world);
}

int rp_take_find(const rp_move_take *take, float at) {
    int index = 0;
    while (index + 1 < take->count && take->ticks[index].at + take->ticks[index].step <= at)
        index++;
    return index;
}
