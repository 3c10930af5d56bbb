// Finds the link or the window that starts a move as half of a pair.
#include "rules/tables.h"

static bool may_be_in_slot(const rp_rules *rules, int character, int slot, int move) {
    if (slot == RP_NO_NAME) return false;
    for (int i = 0; i < rules->bindings.count; i++)
        if (rules->bindings.rows[i].slot == slot && rules->bindings.rows[i].move == move)
            return true;
    return rp_usual_move(rules, &rules->characters.rows[character], slot) == move;
}

static bool starts_pair(const rp_rules *rules, int character, int move, rp_pairing pairing) {
    return rules->actions.rows[pairing.other].go != RP_NO_NAME &&
           may_be_in_slot(rules, character, rules->actions.rows[pairing.action].go, move);
}

rp_pairing rp_find_pairing(const rp_rules *rules, int character, int move) {
    for (int i = 0; i < rules->links.count; i++) {
        const rp_pairing pairing = {rules->links.rows[i].action, rules->links.rows[i].other};
        if (starts_pair(rules, character, move, pairing)) return pairing;
    }
    for (int i = 0; i < rules->windows.count; i++) {
        const rp_pairing pairing = {rules->windows.rows[i].action, rules->windows.rows[i].other};
        if (starts_pair(rules, character, move, pairing)) return pairing;
    }
    return (rp_pairing){0};
}

bool rp_rules_is_pair(const rp_rules *rules, int character, int move) {
    return rp_rules_can_reach(rules, character, move) &&
           rp_find_pairing(rules, character, move).action;
}
