// Finds data that is valid but can never matter, which is nearly always a slip.
#include "rules/baker.h"

static bool has_test(rp_condition tests, const char *text) {
    for (int i = 0; i < tests.count; i++)
        if (rp_same_text(tests.items[i], text)) return true;
    return false;
}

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
        if (!has_test(narrow, wide.items[i])) return false;
    return true;
}

static bool shadows(const rp_baker *baker, const rp_link_def *early, const rp_link_def *late) {
    if (!early->on || !rp_same_text(early->on, late->on) || early->other.go ||
        !implies(late->when, early->when))
        return false;
    return rp_same_text(early->action.go, late->action.go) ||
           (late->action.go && always_starts(baker, early->action.go));
}

static void audit_condition(rp_baker *baker, rp_condition tests) {
    for (int i = 0; i < tests.count; i++)
        if (tests.items[i] && tests.items[i][0] == '!' && has_test(tests, tests.items[i] + 1))
            rp_fault_at(baker, RP_OK, "if", "can never hold: it asks for both \"%s\" and \"%s\"",
                        tests.items[i] + 1, tests.items[i]);
}

static void audit_answers(rp_baker *baker, rp_links links, rp_hit_rules rules) {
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
    audit_answers(baker, def->links, (rp_hit_rules){0});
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
        if (rp_rules_can_reach(rules, i, move) &&
            (place == RP_NO_NAME ||
             highest_max(rules, &rules->stats.rows[character->stats.first + place]) >=
                 price->number))
            return true;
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

static bool is_read(const rp_rules *rules, rp_op_kind kind, int name) {
    for (int i = 0; i < rules->ops.count; i++)
        if (rules->ops.rows[i].kind == kind && rules->ops.rows[i].index == name) return true;
    return false;
}

static bool is_mentioned(const rp_rules_def *def, const char *name) {
    for (int i = 0; i < def->characters.count; i++)
        if (has_test(def->characters.items[i].mentions, name)) return true;
    return false;
}

// A tag that no formula reads may be for the host. One that is a letter from another is a slip.
static void audit_tags(rp_baker *baker, rp_names tags) {
    const rp_rules *rules = &baker->rules;
    for (int i = 0; i < tags.count; i++) {
        const int tag = rp_rules_find(rules, RP_NAME_TAG, tags.items[i]);
        if (tag <= RP_TAG_SURE_FOOTED || is_read(rules, RP_OP_TAG, tag) ||
            is_mentioned(baker->def, tags.items[i]))
            continue;
        rp_suggestion suggestion = {.given = tags.items[i]};
        for (int t = 0; t < rp_rules_count(rules, RP_NAME_TAG); t++) {
            rp_suggestion tried = suggestion; // first, since that is the cheaper test
            rp_suggestion_offer(&tried, rp_rules_name(rules, RP_NAME_TAG, t));
            if (tried.best != suggestion.best &&
                (t <= RP_TAG_SURE_FOOTED || is_read(rules, RP_OP_TAG, t)))
                suggestion = tried;
        }
        if (suggestion.best && suggestion.distance <= 1)
            rp_fault_at(baker, RP_OK, "tags",
                        "no rule reads \"%s\" (if that is meant, put it in \"mentions\")%s",
                        tags.items[i], rp_suggestion_text(&suggestion));
    }
}

static bool is_gone_to(const rp_rules *rules, int slot) {
    for (int i = 0; i < rules->actions.count; i++)
        if (rules->actions.rows[i].go == slot || rules->actions.rows[i].via == slot) return true;
    for (int i = 0; i < rules->characters.count; i++)
        if (rules->characters.rows[i].start == slot) return true;
    return false;
}

static void audit_move(rp_baker *baker, int move) {
    const rp_rules *rules = &baker->rules;
    rp_begin(baker, "moves", baker->def->moves.items[move].name);
    int player = 0;
    while (player < rules->characters.count && !rp_rules_can_reach(rules, player, move)) player++;
    if (player == rules->characters.count) {
        if (!baker->def->moves.items[move].optional)
            rp_fault_at(baker, RP_OK, "",
                        "nothing leads to this move; name it in a link's \"go\", or in a \"set\"");
        else if (!is_gone_to(rules, move))
            rp_fault_at(baker, RP_OK, "",
                        "nobody can play this optional move: nothing leads to it, or those who "
                        "have it in their \"set\" lack its clips");
        return;
    }
    audit_loops(baker, &baker->def->moves.items[move]);
    audit_costs(baker, move);
    for (int i = 0; i < rules->moves.rows[move].windows.count; i++) {
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        audit_tags(baker, baker->def->moves.items[move].windows.items[i].tags);
        audit_window(baker, move, i, rp_role_of(rules, &rules->characters.rows[player], move));
        rp_key_leave(baker, mark);
    }
}

static void audit_set(rp_baker *baker, rp_aliases set) {
    const rp_rules *rules = &baker->rules;
    for (int i = 0; i < set.count; i++) {
        const char *name = set.items[i].name;
        if (!name || is_gone_to(rules, rp_rules_find(rules, RP_NAME_SLOT, name))) continue;
        rp_suggestion suggestion = {.given = name};
        for (int a = 0; a < rules->actions.count; a++)
            rp_suggestion_offer(&suggestion,
                                rp_rules_name(rules, RP_NAME_SLOT, rules->actions.rows[a].go));
        const int mark = rp_key_enter(baker, "set.%s", name);
        rp_fault_at(baker, RP_OK, "", "can never fire: no link goes to this slot%s",
                    rp_suggestion_text(&suggestion));
        rp_key_leave(baker, mark);
    }
}

// Whether a hit's number has any effect: a formula reads it, or it is damage to a stat.
static bool is_felt(const rp_rules *rules, const char *name, bool is_damage) {
    if (is_damage && rp_rules_find(rules, RP_NAME_STAT, name) != RP_NO_NAME) return true;
    return is_read(rules, RP_OP_TRAIT, rp_rules_find(rules, RP_NAME_TRAIT, name));
}

static void audit_amounts(rp_baker *baker, int window, rp_amounts amounts, bool is_damage) {
    for (int i = 0; i < amounts.count; i++) {
        const char *name = amounts.items[i].name;
        if (!name || is_felt(&baker->rules, name, is_damage)) continue;
        rp_suggestion suggestion = {.given = name};
        for (int t = 0; t < rp_rules_count(&baker->rules, RP_NAME_TRAIT); t++) {
            const char *known = rp_rules_name(&baker->rules, RP_NAME_TRAIT, t);
            if (is_felt(&baker->rules, known, is_damage)) rp_suggestion_offer(&suggestion, known);
        }
        const int mark =
            rp_key_enter(baker, "windows[%d].hit.%s", window, is_damage ? "damage" : "traits");
        rp_fault_at(baker, RP_OK, name, "has no effect: it is no stat, and nothing reads hit.%s%s",
                    name, rp_suggestion_text(&suggestion));
        rp_key_leave(baker, mark);
    }
}

static void audit_gesture(rp_baker *baker, const char *name) {
    const rp_rules *rules = &baker->rules;
    const int signal = rp_rules_find(rules, RP_NAME_SIGNAL, name);
    for (int i = 0; i < rules->links.count; i++)
        if (rules->links.rows[i].signal == signal) return;
    rp_begin(baker, "gestures", name);
    rp_fault_at(baker, RP_OK, "", "can never fire: no link is \"on\" it");
}

void rp_audit(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    for (int i = 0; i < def->gestures.count; i++) audit_gesture(baker, def->gestures.items[i].name);
    for (int i = 0; i < def->moves.count; i++) {
        audit_move(baker, i);
        for (int w = 0; w < def->moves.items[i].windows.count; w++) {
            audit_amounts(baker, w, def->moves.items[i].windows.items[w].hit.damage, true);
            audit_amounts(baker, w, def->moves.items[i].windows.items[w].hit.traits, false);
        }
    }
    for (int i = 0; i < def->effects.count; i++) {
        rp_begin(baker, "effects", def->effects.items[i].name);
        audit_answers(baker, def->effects.items[i].links, def->effects.items[i].when_hit);
        audit_set(baker, def->effects.items[i].set);
        audit_tags(baker, def->effects.items[i].tags);
    }
    for (int i = 0; i < def->characters.count; i++) {
        rp_begin(baker, "characters", def->characters.items[i].name);
        audit_answers(baker, def->characters.items[i].links, def->characters.items[i].when_hit);
        audit_set(baker, def->characters.items[i].set);
    }
}
