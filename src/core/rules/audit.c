// Finds data that is valid but can never matter, which is nearly always a slip.
#include "rules/audit.h"

#include <float.h>

static bool is_slot_of(rp_aliases set, const char *name) {
    for (int i = 0; i < set.count; i++)
        if (rp_same_text(set.items[i].name, name)) return true;
    return false;
}

// Whether a link's `go` can never be refused: no set changes it, and it asks and costs nothing.
static bool always_starts(const rp_baker *baker, const char *go) {
    const rp_rules_def *def = baker->def;
    const int move = rp_rules_find(&baker->rules, RP_NAME_MOVE, go);
    if (move == RP_NO_NAME || def->moves.items[move].cost.count ||
        def->moves.items[move].when.count || def->moves.items[move].optional)
        return false;
    for (int i = 0; i < def->characters.count; i++)
        if (is_slot_of(def->characters.items[i].set, go)) return false;
    for (int i = 0; i < def->effects.count; i++)
        if (is_slot_of(def->effects.items[i].set, go)) return false;
    return true;
}

static bool implies(rp_condition narrow, rp_condition wide) {
    for (int i = 0; i < wide.count; i++)
        if (!rp_is_among(narrow, wide.items[i])) return false;
    return true;
}

static bool shadows(const rp_baker *baker, const rp_link_def *early, const rp_link_def *late) {
    // A link uses up its signal, but one that is tried on every tick has none to use up.
    if (!early->on || rp_same_text(early->on, "always")) return false;
    if (!rp_same_text(early->on, late->on) || early->other.go || !implies(late->when, early->when))
        return false;
    return rp_same_text(early->action.go, late->action.go) ||
           (late->action.go && always_starts(baker, early->action.go));
}

static void audit_condition(rp_baker *baker, rp_condition tests) {
    for (int i = 0; i < tests.count; i++)
        if (tests.items[i] && tests.items[i][0] == '!' && rp_is_among(tests, tests.items[i] + 1))
            rp_fault_at(baker, RP_OK, "if", "can never hold: it asks for both \"%s\" and \"%s\"",
                        tests.items[i] + 1, tests.items[i]);
}

static void audit_links(rp_baker *baker, rp_links links) {
    for (int i = 0; i < links.count; i++) {
        const int mark = rp_key_enter(baker, "links[%d]", i);
        audit_condition(baker, links.items[i].when);
        for (int early = 0; early < i; early++) {
            if (!shadows(baker, &links.items[early], &links.items[i])) continue;
            rp_fault_at(
                baker, RP_OK, "",
                "can never fire: an earlier link on \"%s\" always wins; move this one above it",
                links.items[i].on);
            break;
        }
        rp_key_leave(baker, mark);
    }
}

static void audit_hit_rules(rp_baker *baker, rp_hit_rules rules) {
    for (int i = 0; i < rules.count; i++) {
        const int mark = rp_key_enter(baker, "when_hit[%d]", i);
        audit_condition(baker, rules.items[i].when);
        for (int early = 0; early < i; early++) {
            if (!implies(rules.items[i].when, rules.items[early].when)) continue;
            rp_fault_at(baker, RP_OK, "",
                        "can never match: an earlier rule always does; move this one above it");
            break;
        }
        rp_key_leave(baker, mark);
    }
}

// Whether every phase from the move's start to `time` drops presses.
static bool is_deaf_until(const rp_rules *rules, const rp_role *role, rp_time time) {
    RP_EACH(rp_phase, phase, rules->phases, role->phases) {
        const rp_time end = phase->end < time ? phase->end : time;
        const bool winds_up =
            phase->input == RP_INPUT_AUTO && role->striking.to && end <= role->striking.from;
        if (phase->start < time && phase->input != RP_INPUT_IGNORE && !winds_up) return false;
    }
    return true;
}

static void audit_window(rp_baker *baker, int move, int index, const rp_role *role) {
    const rp_rules *rules = &baker->rules;
    const rp_window_def *def = &baker->def->moves.items[move].windows.items[index];
    audit_condition(baker, def->when);
    audit_links(baker, def->links);
    if (!role->phases.count ||
        !is_deaf_until(rules, role, rules->intervals.rows[role->intervals + index].to))
        return;
    for (int i = 0; i < def->links.count; i++) {
        const int signal = rp_rules_find(rules, RP_NAME_SIGNAL, def->links.items[i].on);
        if (signal == RP_NO_NAME || signal >= rules->settings.input_count ||
            !def->links.items[i].action.go)
            continue;
        const int mark = rp_key_enter(baker, "links[%d]", i);
        rp_fault_at(
            baker, RP_OK, "",
            "can never fire: its phase ignores presses; give the phase \"input\": \"accept\"");
        rp_key_leave(baker, mark);
    }
}

// A loop with no "while" is left only by a link, and so for another move.
static void audit_loops(rp_baker *baker, const rp_move_def *def) {
    for (int i = 0; i + 1 < def->phases.count; i++) {
        if (!def->phases.items[i].loop || def->phases.items[i].during.count) continue;
        const int mark = rp_key_enter(baker, "phases[%d]", i);
        rp_fault_at(baker, RP_OK, "loop",
                    "it never ends, so no later phase plays; give it a \"while\"");
        rp_key_leave(baker, mark);
    }
}

// The most of a stat that a character could have, with every effect that raises it.
static float highest_max(const rp_rules *rules, const rp_stat *stat) {
    if (stat->plus != RP_NO_NAME) return FLT_MAX; // a variable may come to hold anything
    float max = stat->max;
    for (const rp_modifier *modifier = rules->modifiers.rows;
         modifier < rules->modifiers.rows + rules->modifiers.count; modifier++)
        if (modifier->stat == stat->name && modifier->of_max) max += rp_max(modifier->value, 0);
    return max;
}

static bool can_afford(const rp_rules *rules, int move, const rp_amount *cost) {
    const rp_op *price = &rules->ops.rows[cost->value.first];
    if (cost->name == RP_NO_NAME || cost->value.count != 1 || price->kind != RP_OP_NUMBER)
        return true;
    for (int i = 0; i < rules->characters.count; i++) {
        const rp_character *character = &rules->characters.rows[i];
        const int place = rules->indices.rows[character->stat_places + cost->name];
        if (!rp_rules_can_reach(rules, i, move)) continue;
        const rp_stat *stats = rules->stats.rows + character->stats.first;
        if (place == RP_NO_NAME || highest_max(rules, &stats[place]) >= price->number) return true;
    }
    return false;
}

static void audit_costs(rp_baker *baker, int move) {
    const rp_rules *rules = &baker->rules;
    RP_EACH(rp_amount, cost, rules->amounts, rules->moves.rows[move].costs) {
        if (!can_afford(rules, move, cost))
            rp_fault_at(baker, RP_OK, "cost",
                        "can never be paid: nobody who has this move has so much %s",
                        rp_rules_name(rules, RP_NAME_STAT, cost->name));
    }
}

static void audit_move(rp_baker *baker, int move) {
    const rp_rules *rules = &baker->rules;
    rp_def_enter(baker, "moves", baker->def->moves.items[move].name);
    int player = 0;
    while (player < rules->characters.count && !rp_rules_can_reach(rules, player, move)) player++;
    if (player == rules->characters.count) {
        if (!baker->def->moves.items[move].optional)
            rp_fault_at(baker, RP_OK, "",
                        "nothing leads to this move; name it in a link's \"go\", or in a \"set\"");
        else if (!rp_is_gone_to(rules, move))
            rp_fault_at(baker, RP_OK, "",
                        "nobody can play this optional move: nothing leads to it, or those who "
                        "have it in their \"set\" lack its clips");
        return;
    }
    audit_loops(baker, &baker->def->moves.items[move]);
    audit_costs(baker, move);
    for (int i = 0; i < rules->moves.rows[move].windows.count; i++) {
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        audit_window(baker, move, i, rp_role_of(rules, &rules->characters.rows[player], move));
        rp_key_leave(baker, mark);
    }
}

static void audit_gesture(rp_baker *baker, const char *name) {
    const rp_rules *rules = &baker->rules;
    const int signal = rp_rules_find(rules, RP_NAME_SIGNAL, name);
    for (int i = 0; i < rules->links.count; i++)
        if (rules->links.rows[i].signal == signal) return;
    rp_def_enter(baker, "gestures", name);
    rp_fault_at(baker, RP_OK, "", "can never fire: no link is \"on\" it");
}

void rp_audit(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    for (int i = 0; i < def->gestures.count; i++) audit_gesture(baker, def->gestures.items[i].name);
    for (int i = 0; i < def->moves.count; i++) {
        audit_move(baker, i);
        for (int w = 0; w < def->moves.items[i].windows.count; w++) {
            rp_audit_amounts(baker, w, def->moves.items[i].windows.items[w].hit.damage, true);
            rp_audit_amounts(baker, w, def->moves.items[i].windows.items[w].hit.traits, false);
        }
    }
    for (int i = 0; i < def->effects.count; i++) {
        rp_def_enter(baker, "effects", def->effects.items[i].name);
        audit_links(baker, def->effects.items[i].links);
        audit_hit_rules(baker, def->effects.items[i].when_hit);
        rp_audit_set(baker, def->effects.items[i].set);
    }
    for (int i = 0; i < def->characters.count; i++) {
        rp_def_enter(baker, "characters", def->characters.items[i].name);
        audit_links(baker, def->characters.items[i].links);
        audit_hit_rules(baker, def->characters.items[i].when_hit);
        rp_audit_set(baker, def->characters.items[i].set);
    }
}
