// Finds slots and traits that are given but never read, which are mostly misspelt.
#include "rules/audit.h"

static bool is_read(const rp_rules *rules, rp_op_kind kind, int name) {
    for (int i = 0; i < rules->ops.count; i++)
        if (rules->ops.rows[i].kind == kind && rules->ops.rows[i].index == name) return true;
    return false;
}

bool rp_is_gone_to(const rp_rules *rules, int slot) {
    for (int i = 0; i < rules->actions.count; i++)
        if (rules->actions.rows[i].go == slot || rules->actions.rows[i].via == slot) return true;
    for (int i = 0; i < rules->characters.count; i++)
        if (rules->characters.rows[i].start == slot) return true;
    return false;
}

void rp_audit_set(rp_baker *baker, rp_aliases set) {
    const rp_rules *rules = &baker->rules;
    for (int i = 0; i < set.count; i++) {
        const char *name = set.items[i].name;
        if (!name || rp_is_gone_to(rules, rp_rules_find(rules, RP_NAME_SLOT, name))) continue;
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

void rp_audit_amounts(rp_baker *baker, int window, rp_amounts amounts, bool is_damage) {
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
