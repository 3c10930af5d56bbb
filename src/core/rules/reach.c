// Follows a character's links from its first move, to find every move that it can come to.
#include "rules/baker.h"

// Who leads to a thing. What another character forces on this one, it may be unable to play, and
// then the link that tried does not fire. What its own data leads to, it must be able to.
typedef enum lead { UNREACHED, FORCED, OWN } lead;

typedef struct search {
    const rp_rules *rules;
    const rp_rules_def *def;
    const rp_casting *casting;
    const rp_character *character;
    uint8_t slots[2 * RP_MAX_NAMES], moves[RP_MAX_NAMES], effects[RP_MAX_NAMES]; // leads
    bool grew;
} search;

static void mark(search *s, uint8_t *leads, int index, lead by) {
    if (index == RP_NO_NAME || leads[index] >= by) return;
    leads[index] = (uint8_t)by;
    s->grew = true;
}

static void follow_effects(search *s, rp_span effects, lead by) {
    RP_EACH(int32_t, effect, s->rules->indices, effects) mark(s, s->effects, *effect, by);
}

static void follow_action(search *s, int index, lead by) {
    const rp_action *action = &s->rules->actions.rows[index];
    mark(s, s->slots, action->go, by);
    mark(s, s->slots, action->via, by);
    follow_effects(s, action->give, by);
}

static void follow_answers(search *s, rp_span links, rp_span hit_rules, lead by) {
    RP_EACH(rp_link, link, s->rules->links, links) follow_action(s, link->action, by);
    RP_EACH(rp_hit_rule, rule, s->rules->hit_rules, hit_rules) follow_action(s, rule->action, by);
}

static void follow_others(search *s) {
    const rp_rules *rules = s->rules;
    for (int i = 0; i < rules->links.count; i++)
        follow_action(s, rules->links.rows[i].other, FORCED);
    for (int i = 0; i < rules->hit_rules.count; i++)
        follow_action(s, rules->hit_rules.rows[i].other, FORCED);
    for (int i = 0; i < rules->windows.count; i++) {
        follow_action(s, rules->windows.rows[i].other, FORCED);
        follow_effects(s, rules->windows.rows[i].hit.give, FORCED);
    }
}

// A move that it cannot play counts too if it ought to, so that the faults beyond it are found.
static bool is_reached(const search *s, int move) {
    if (rp_role_of(s->rules, s->character, move)->phases.count) return s->moves[move] >= FORCED;
    const rp_move_def *def = &s->def->moves.items[move];
    return s->moves[move] == OWN && (!def->optional || rp_has_clips(s->casting, def));
}

static void follow_marked(search *s) {
    const rp_rules *rules = s->rules;
    for (int slot = 0; slot < rp_rules_count(rules, RP_NAME_SLOT); slot++) {
        const int move = rp_usual_move(rules, s->character, slot);
        const bool is_its_own_choice = move != slot && s->slots[slot];
        mark(s, s->moves, move, is_its_own_choice ? OWN : s->slots[slot]);
    }
    for (int i = 0; i < rules->effects.count; i++) {
        const rp_effect *effect = &rules->effects.rows[i];
        if (!s->effects[i]) continue;
        follow_answers(s, effect->links, effect->hit_rules, s->effects[i]);
        follow_action(s, effect->action, s->effects[i]);
        RP_EACH(rp_binding, binding, rules->bindings, effect->bindings) {
            if (binding->slot != RP_NO_NAME && s->slots[binding->slot])
                mark(s, s->moves, binding->move, s->effects[i]);
        }
    }
    for (int i = 0; i < rules->moves.count; i++) {
        if (!is_reached(s, i)) continue;
        RP_EACH(rp_window, window, rules->windows, rules->moves.rows[i].windows) {
            follow_action(s, window->action, s->moves[i]);
            follow_answers(s, window->links, (rp_span){0}, s->moves[i]);
        }
    }
}

// Every other move may fall back on the start, so it must always be there.
static void check_start(rp_baker *baker, const rp_casting *casting) {
    const rp_character *character = casting->character;
    if (character->start == RP_NO_NAME) return;
    const int move = rp_usual_move(&baker->rules, character, character->start);
    const char *slot = rp_rules_name(&baker->rules, RP_NAME_SLOT, character->start);
    rp_def_enter(baker, "characters", casting->def->name);
    if (move == RP_NO_NAME)
        rp_fault_at(baker, RP_ERROR_INVALID, "set", "it starts in \"%s\", but that slot is empty",
                    slot);
    else if (baker->rules.moves.rows[move].track != RP_MAIN_TRACK ||
             baker->def->moves.items[move].optional)
        rp_fault_at(baker, RP_ERROR_INVALID, "start", "\"%s\" can be neither masked nor optional",
                    slot);
}

// Fits the move again, aloud this time, in each style that the character can take on.
static void report_faults(rp_baker *baker, const search *s, const rp_casting *casting, int move) {
    const rp_rules *rules = &baker->rules;
    if (!rp_role_of(rules, s->character, move)->phases.count) {
        rp_bake_role(baker, casting, move);
        return;
    }
    for (int i = 0; i < rules->effects.count; i++) {
        const int role = rp_role_index(rules, s->character, rules->effects.rows[i].style, move);
        if (s->effects[i] && !rules->roles.rows[role].phases.count)
            rp_bake_role(
                baker,
                &(rp_casting){casting->def, s->character, baker->def->effects.items[i].clips},
                move);
    }
}

void rp_mark_reachable(rp_baker *baker, const rp_casting *casting) {
    const rp_character *character = casting->character;
    search s = {
        .rules = &baker->rules, .def = baker->def, .casting = casting, .character = character};
    check_start(baker, casting);
    mark(&s, s.slots, character->start, OWN);
    follow_effects(&s, character->effects, OWN);
    follow_answers(&s, character->links, character->hit_rules, OWN);
    if (character->hurtboxes.count) follow_others(&s);
    while (s.grew) {
        s.grew = false;
        follow_marked(&s);
    }
    for (int i = 0; i < baker->rules.effects.count; i++)
        baker->rules.indices.rows[character->own_effects + i] = s.effects[i] == OWN;
    for (int move = 0; move < baker->rules.moves.count; move++) {
        if (!is_reached(&s, move)) continue;
        baker->rules.roles.rows[character->roles + move].reachable = true;
        report_faults(baker, &s, casting, move);
    }
}
