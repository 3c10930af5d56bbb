// Bakes effects: what a character may wear for a while, such as a weapon or a poison.
#include "rules/baker.h"

static rp_span bake_modifiers(rp_baker *baker, const rp_effect_def *def) {
    const int first = baker->rules.modifiers.count;
    const int mark = rp_key_enter(baker, "modify");
    for (int i = 0; i < def->modify.count; i++) {
        const char *name = rp_or_empty(def->modify.items[i].name);
        const rp_op op = rp_bake_operand(baker, name, name, RP_SCOPE_SELF);
        if (op.kind != RP_OP_STAT && op.kind != RP_OP_STAT_MAX && op.kind != RP_OP_NUMBER)
            rp_fault_at(baker, RP_ERROR_INVALID, name,
                        "only a stat or its \".max\" can be modified");
        const rp_modifier modifier = {
            op.index, op.kind == RP_OP_STAT_MAX,
            rp_bake_number(baker, name, def->modify.items[i].value, -1e9f, 1e9f, 0)};
        RP_ADD_ROWS(baker, modifiers, &modifier, 1);
    }
    rp_key_leave(baker, mark);
    return RP_SINCE(baker, modifiers, first);
}

static rp_span bake_bindings(rp_baker *baker, rp_aliases set) {
    const int first = baker->rules.bindings.count;
    for (int i = 0; i < set.count; i++) {
        const rp_binding binding = rp_bake_binding(baker, set.items[i]);
        RP_ADD_ROWS(baker, bindings, &binding, 1);
    }
    return RP_SINCE(baker, bindings, first);
}

static int first_in_slot(const rp_rules_def *def, const char *slot) {
    for (int i = 0; slot && i < def->effects.count; i++)
        if (rp_same_text(def->effects.items[i].slot, slot)) return i;
    return RP_NO_NAME;
}

static rp_effect bake_effect(rp_baker *baker, const rp_effect_def *def) {
    rp_effect effect = {.slot = first_in_slot(baker->def, def->slot)};
    effect.tags = rp_bake_tags(baker, def->tags);
    const rp_tag_change own = rp_bake_tags(baker, (rp_names){&def->name, 1});
    rp_tags_join(&effect.tags.add, &own.add);
    effect.modifiers = bake_modifiers(baker, def);
    effect.bindings = bake_bindings(baker, def->set);
    effect.links = rp_bake_links(baker, def->links);
    effect.hit_rules = rp_bake_hit_rules(baker, def->when_hit);
    effect.ticks = rp_bake_count(baker, "ticks", def->ticks, UINT16_MAX, 0);
    effect.every = rp_bake_count(baker, "every", def->every, UINT16_MAX, 0);
    effect.action = rp_bake_action(baker, "", &def->action);
    if ((effect.every > 0) != (effect.action > 0))
        rp_fault_at(baker, RP_ERROR_INVALID, effect.every ? "every" : "",
                    effect.every ? "has nothing to repeat; add an action, such as \"change\""
                                 : "has an action, but no \"every\" to say how often it runs");
    if (effect.ticks && effect.every > effect.ticks)
        rp_fault_at(baker, RP_OK, "every", "it never acts, since it ends after %d ticks",
                    effect.ticks);
    return effect;
}

void rp_bake_effects(rp_baker *baker) {
    int styles = 0;
    for (int i = 0; i < baker->def->effects.count; i++) {
        const rp_effect_def *def = &baker->def->effects.items[i];
        rp_def_enter(baker, "effects", def->name);
        rp_effect effect = bake_effect(baker, def);
        if (def->clips.count) effect.style = ++styles;
        RP_ADD_ROWS(baker, effects, &effect, 1);
    }
}
