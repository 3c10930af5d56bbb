// Finds the link or the window that starts a move as half of a pair.
#include "rules/tables.h"

static bool may_be_in_slot(const rp_rules *rules, int character, int slot, int move) {
    if (slot == RP_NO_NAME) return false;
    for (int i = 0; i < rules->bindings.count; i++)
        if (rules->bindings.rows[i].slot == slot && rules->bindings.rows[i].move == move)
            return true;
    return rules->indices.rows[rules->characters.rows[character].slot_moves + slot] == move;
}

rp_pairing rp_find_pairing(const rp_rules *rules, int character, int move) {
    const int links = rules->links.count;
    for (int i = 0; i < links + rules->windows.count; i++) {
        const rp_pairing pairing =
            i < links ? (rp_pairing){rules->links.rows[i].action, rules->links.rows[i].other}
                      : (rp_pairing){rules->windows.rows[i - links].action,
                                     rules->windows.rows[i - links].other};
        if (rules->actions.rows[pairing.other].go != RP_NO_NAME &&
            may_be_in_slot(rules, character, rules->actions.rows[pairing.action].go, move))
            return pairing;
    }
    return (rp_pairing){0};
}

bool rp_rules_is_pair(const rp_rules *rules, int character, int move) {
    return rp_rules_can_reach(rules, character, move) &&
           rp_find_pairing(rules, character, move).action;
}
