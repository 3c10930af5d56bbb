// Which effect a character must have before its links lead to a move. Unlike reach.c, this search
// never takes an effect on or off.
#include "rules/tables.h"

typedef struct search {
    const rp_rules *rules;
    const rp_character *character;
    int worn[RP_MAX_EFFECTS + 1], worn_count; // oldest first
    rp_tags granted;                          // by those
    rp_tags fleeting;                         // by any window
    bool reached[RP_MAX_NAMES];
    bool grew;
} search;

static void wear(search *s, int effect) {
    s->worn[s->worn_count++] = effect;
    rp_tags_join(&s->granted, &s->rules->effects.rows[effect].tags.add);
}

static void dress(search *s, int stance) {
    const rp_rules *rules = s->rules;
    const int slot = stance == RP_NO_NAME ? RP_NO_NAME : rules->effects.rows[stance].slot;
    RP_EACH(int32_t, effect, rules->indices, s->character->effects) {
        const bool is_replaced = slot != RP_NO_NAME && rules->effects.rows[*effect].slot == slot;
        if (!is_replaced && s->worn_count < RP_MAX_EFFECTS) wear(s, *effect);
    }
    if (stance != RP_NO_NAME) wear(s, stance);
    for (int i = 0; i < rules->windows.count; i++)
        rp_tags_join(&s->fleeting, &rules->windows.rows[i].tags.add);
}

// False if one of its tests is just a tag that only some other effect would grant.
static bool may_hold(const search *s, rp_span condition) {
    const rp_op *ops = s->rules->ops.rows + condition.first;
    for (int i = 0; i < condition.count; i++) {
        const bool is_alone = (i == 0 || ops[i - 1].kind == RP_OP_REQUIRE) &&
                              (i + 1 == condition.count || ops[i + 1].kind == RP_OP_REQUIRE);
        if (is_alone && ops[i].kind == RP_OP_TAG && ops[i].subject == RP_SELF &&
            !rp_tags_have(&s->granted, ops[i].index) && !rp_tags_have(&s->fleeting, ops[i].index))
            return false;
    }
    return true;
}

static void go_to(search *s, int slot) {
    const rp_rules *rules = s->rules;
    if (slot == RP_NO_NAME) return;
    int move = rp_usual_move(rules, s->character, slot);
    for (int i = 0; i < s->worn_count; i++) move = rp_move_under(rules, s->worn[i], slot, move);
    if (move == RP_NO_NAME || s->reached[move] || !may_hold(s, rules->moves.rows[move].when))
        return;
    s->reached[move] = s->grew = true;
}

static void follow(search *s, rp_span links) {
    RP_EACH(rp_link, link, s->rules->links, links) {
        if (may_hold(s, link->when)) go_to(s, s->rules->actions.rows[link->action].go);
    }
}

static bool leads_to(const rp_rules *rules, int character, int stance, int move) {
    search s = {.rules = rules, .character = &rules->characters.rows[character]};
    dress(&s, stance);
    go_to(&s, s.character->start);
    follow(&s, s.character->links);
    for (int i = 0; i < s.worn_count; i++) follow(&s, rules->effects.rows[s.worn[i]].links);
    while (s.grew && !s.reached[move]) {
        s.grew = false;
        for (int i = 0; i < rules->moves.count; i++) {
            if (!s.reached[i]) continue;
            RP_EACH(rp_window, window, rules->windows, rules->moves.rows[i].windows) {
                go_to(&s, rules->actions.rows[window->action].go);
                follow(&s, window->links);
            }
        }
    }
    return s.reached[move];
}

int rp_rules_stance(const rp_rules *rules, int character, int move) {
    if (!rp_rules_can_reach(rules, character, move)) return RP_NO_NAME;
    if (leads_to(rules, character, RP_NO_NAME, move)) return RP_NO_NAME;
    const int32_t *is_own = rules->indices.rows + rules->characters.rows[character].own_effects;
    for (int stance = 0; stance < rules->effects.count; stance++)
        if (is_own[stance] && leads_to(rules, character, stance, move)) return stance;
    return RP_NO_NAME;
}
