// Which buttons can do anything for a character.
#include "rules/tables.h"

// Whether the slot holds a move that it can come to, as it starts or under some effect.
static bool is_filled(const rp_rules *rules, int character, int slot) {
    const int usual = rp_usual_move(rules, &rules->characters.rows[character], slot);
    bool filled = rp_rules_can_reach(rules, character, usual);
    for (int i = 0; i < rules->bindings.count && !filled; i++)
        filled = rules->bindings.rows[i].slot == slot &&
                 rp_rules_can_reach(rules, character, rules->bindings.rows[i].move);
    return filled;
}

static uint32_t held_in(const rp_rules *rules, rp_span formula) {
    uint32_t buttons = 0;
    RP_EACH(rp_op, op, rules->ops, formula) {
        if (op->kind == RP_OP_HELD) buttons |= 1u << op->index;
    }
    return buttons;
}

static uint32_t buttons_of(const rp_rules *rules, int signal) {
    const int gesture = signal - rp_rules_count(rules, RP_NAME_BUTTON);
    if (signal < 0 || gesture >= rules->gestures.count) return 0;
    return gesture < 0 ? 1u << signal : rules->gestures.rows[gesture].buttons;
}

static uint32_t heeded_by(const rp_rules *rules, int character, rp_span links) {
    uint32_t buttons = 0;
    RP_EACH(rp_link, link, rules->links, links) {
        const uint32_t own = buttons_of(rules, link->signal) | held_in(rules, link->when);
        const int slot = rules->actions.rows[link->action].go;
        if (own & ~buttons && (slot == RP_NO_NAME || is_filled(rules, character, slot)))
            buttons |= own;
    }
    return buttons;
}

static uint32_t heeded_in_move(const rp_rules *rules, int character, int index) {
    const rp_move *move = &rules->moves.rows[index];
    uint32_t buttons = held_in(rules, move->when) | held_in(rules, move->speed);
    RP_EACH(rp_window, window, rules->windows, move->windows) {
        buttons |= held_in(rules, window->when) | heeded_by(rules, character, window->links);
    }
    const rp_role *role = rp_role_of(rules, &rules->characters.rows[character], index);
    RP_EACH(rp_phase, phase, rules->phases, role->phases) {
        buttons |= held_in(rules, phase->during) | held_in(rules, phase->speed);
    }
    return buttons;
}

static uint32_t asked_by_links(const rp_rules *rules) {
    uint32_t buttons = 0;
    for (int i = 0; i < rules->links.count; i++)
        buttons |= held_in(rules, rules->links.rows[i].when);
    return buttons;
}

uint32_t rp_rules_heeded(const rp_rules *rules, int character) {
    if (!rp_is_named(rules, RP_NAME_CHARACTER, character)) return 0;
    const rp_character *own = &rules->characters.rows[character];
    uint32_t buttons = heeded_by(rules, character, own->links);
    for (int i = 0; i < rules->effects.count; i++) // the world or another actor may give any
        buttons |= heeded_by(rules, character, rules->effects.rows[i].links);
    for (int i = 0; i < rules->moves.count; i++)
        if (rp_rules_can_reach(rules, character, i)) buttons |= heeded_in_move(rules, character, i);
    // A button that no link asks about, but some other formula does, may be anyone's.
    return buttons | (held_in(rules, (rp_span){0, rules->ops.count}) & ~asked_by_links(rules));
}
