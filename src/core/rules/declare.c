// The first stage of baking, which learns every name that the others may meet.
#include "rules/baker.h"

#include <string.h>

static const char *const fact_names[RP_FACT_COUNT] = {
    [RP_FACT_LAND] = "land",
    [RP_FACT_FALL] = "fall",
    [RP_FACT_BLOCKED] = "bump",
    [RP_FACT_STEP] = "step",
    [RP_FACT_NO_HEADROOM] = "no_headroom",
    [RP_FACT_END] = "end",
    [RP_FACT_LANDED_HIT] = "hit",
    [RP_FACT_STRUCK_WALL] = "hit_wall",
    [RP_FACT_STRUCK_GROUND] = "hit_ground",
    [RP_FACT_ALWAYS] = "always",
};

// For things whose index is their place among the defs. A clash would shift every later index,
// so it stops the baking.
static void declare_once(rp_baker *baker, rp_name_kind kind, const char *name) {
    const int expected = rp_rules_count(&baker->rules, kind);
    if (name && *name && rp_declare(baker, kind, name) == expected) return;
    if (!name || !*name)
        rp_fault_at(baker, RP_ERROR_INVALID, "", "it has no name");
    else if (rp_rules_find(&baker->rules, kind, name) != RP_NO_NAME)
        rp_fault_at(baker, RP_ERROR_INVALID, "", "that name is taken already");
    baker->exhausted = true;
}

// Tags and stats share the words of a formula with what the core measures.
static void declare_word(rp_baker *baker, const char *key, rp_name_kind kind, const char *name) {
    const rp_name_kind rival = kind == RP_NAME_TAG ? RP_NAME_STAT : RP_NAME_TAG;
    if (!name || !*name)
        rp_fault_at(baker, RP_ERROR_INVALID, key, "a name is empty");
    else if (rp_is_reserved(name))
        rp_fault_at(baker, RP_ERROR_INVALID, key, "\"%s\" already has a meaning in formulas", name);
    else if (rp_rules_find(&baker->rules, rival, name) != RP_NO_NAME)
        rp_fault_at(baker, RP_ERROR_INVALID, key, "\"%s\" names both a stat and a tag or effect",
                    name);
    else
        rp_declare(baker, kind, name);
}

static void declare_tags(rp_baker *baker, const char *key, rp_names tags) {
    for (int i = 0; i < tags.count; i++)
        if (!tags.items[i] || tags.items[i][0] != '!')
            declare_word(baker, key, RP_NAME_TAG, tags.items[i]);
}

static void declare_signals(rp_baker *baker, const rp_action_def *own, const rp_action_def *other) {
    rp_declare(baker, RP_NAME_SIGNAL, own->signal);
    rp_declare(baker, RP_NAME_SIGNAL, other->signal);
}

// A stat has signals only if a link listens for them.
static void declare_stat_signal(rp_baker *baker, const char *signal) {
    char stat[RP_PATTERN_SIZE];
    if (signal &&
        (rp_pattern_match("*.empty", signal, stat) || rp_pattern_match("*.full", signal, stat)) &&
        rp_rules_find(&baker->rules, RP_NAME_STAT, stat) != RP_NO_NAME)
        rp_declare(baker, RP_NAME_SIGNAL, signal);
}

static void declare_links(rp_baker *baker, rp_links links) {
    for (int i = 0; i < links.count; i++) {
        declare_stat_signal(baker, links.items[i].on);
        declare_signals(baker, &links.items[i].action, &links.items[i].other);
    }
}

static void declare_answers(rp_baker *baker, rp_aliases set, rp_links links, rp_hit_rules rules) {
    for (int i = 0; i < set.count; i++) rp_declare(baker, RP_NAME_SLOT, set.items[i].name);
    declare_links(baker, links);
    for (int i = 0; i < rules.count; i++)
        declare_signals(baker, &rules.items[i].action, &rules.items[i].other);
}

static void declare_traits(rp_baker *baker, rp_amounts amounts) {
    for (int i = 0; i < amounts.count; i++) rp_declare(baker, RP_NAME_TRAIT, amounts.items[i].name);
}

static void declare_move(rp_baker *baker, const rp_move_def *move) {
    rp_def_enter(baker, "moves", move->name);
    for (int i = 0; i < move->phases.count; i++)
        rp_declare(baker, RP_NAME_PHASE, move->phases.items[i].name);
    for (int i = 0; i < move->windows.count; i++) {
        const rp_window_def *window = &move->windows.items[i];
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        declare_tags(baker, "tags", window->tags);
        declare_links(baker, window->links);
        declare_signals(baker, &window->action, &window->other);
        declare_traits(baker, window->hit.damage);
        declare_traits(baker, window->hit.traits);
        rp_declare(baker, RP_NAME_REGION, window->expose);
        rp_key_leave(baker, mark);
    }
}

static void declare_effect(rp_baker *baker, const rp_effect_def *effect) {
    rp_def_enter(baker, "effects", effect->name);
    declare_once(baker, RP_NAME_EFFECT, effect->name);
    declare_word(baker, "", RP_NAME_TAG, effect->name);
    declare_tags(baker, "tags", effect->tags);
    declare_answers(baker, effect->set, effect->links, effect->when_hit);
    rp_declare(baker, RP_NAME_SIGNAL, effect->action.signal);
}

static void declare_body(rp_baker *baker, const rp_character_def *character) {
    rp_def_enter(baker, "characters", character->name);
    declare_once(baker, RP_NAME_CHARACTER, character->name);
    for (int i = 0; i < character->stats.count; i++) {
        declare_word(baker, "stats", RP_NAME_STAT, character->stats.items[i].name);
        rp_declare(baker, RP_NAME_TRAIT, character->stats.items[i].name);
    }
    for (int i = 0; i < character->shapes.count; i++)
        rp_declare(baker, RP_NAME_SHAPE, character->shapes.items[i].name);
    for (int i = 0; i < character->regions.count; i++)
        rp_declare(baker, RP_NAME_REGION, character->regions.items[i].name);
}

static void declare_mention(rp_baker *baker, const char *name) {
    char star[RP_PATTERN_SIZE];
    if (rp_pattern_match("hit.part.*", name, star))
        rp_declare(baker, RP_NAME_REGION, star);
    else if (rp_pattern_match("hit.*", name, star))
        rp_declare(baker, RP_NAME_TRAIT, star);
    else if (rp_pattern_match("on.*", name, star))
        rp_declare(baker, RP_NAME_SIGNAL, star);
    else if (rp_rules_find(&baker->rules, RP_NAME_STAT, name) == RP_NO_NAME)
        declare_word(baker, "mentions", RP_NAME_TAG, name);
}

static void declare_inputs(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    for (int i = 0; i < def->buttons.count + def->gestures.count; i++) {
        const bool is_button = i < def->buttons.count;
        const char *name =
            is_button ? def->buttons.items[i] : def->gestures.items[i - def->buttons.count].name;
        rp_def_enter(baker, is_button ? "buttons" : "gestures", name);
        if (i == RP_MAX_INPUTS)
            rp_fault_at(baker, RP_ERROR_LIMIT, "", "a game may have %d buttons and gestures", i);
        for (int fact = 0; name && fact < RP_FACT_COUNT; fact++)
            if (!strcmp(name, fact_names[fact]))
                rp_fault_at(baker, RP_ERROR_INVALID, "", "the engine raises a signal of that name");
        if (is_button) declare_once(baker, RP_NAME_BUTTON, name);
        declare_once(baker, RP_NAME_SIGNAL, name);
    }
    baker->rules.settings.input_count = rp_rules_count(&baker->rules, RP_NAME_SIGNAL);
    for (int i = 0; i < RP_FACT_COUNT; i++) rp_declare(baker, RP_NAME_SIGNAL, fact_names[i]);
}

static void declare_variable(rp_baker *baker, const rp_variable_def *def) {
    rp_def_enter(baker, "variables", def->name);
    declare_once(baker, RP_NAME_VARIABLE, def->name);
    const rp_variable row = {rp_bake_number(baker, "start", def->start, -1e9f, 1e9f, 0),
                             def->timer};
    RP_ADD_ROWS(baker, variables, &row, 1);
}

void rp_declare_all(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    declare_inputs(baker);
    rp_declare(baker, RP_NAME_TAG, "dead");
    rp_declare(baker, RP_NAME_TAG, "ghost");
    rp_declare(baker, RP_NAME_TAG, "sure_footed");
    for (int i = 0; i < def->moves.count && !baker->exhausted; i++) {
        rp_def_enter(baker, "moves", def->moves.items[i].name);
        declare_once(baker, RP_NAME_MOVE, def->moves.items[i].name);
        rp_declare(baker, RP_NAME_SLOT, def->moves.items[i].name);
    }
    for (int i = 0; i < def->variables.count && !baker->exhausted; i++)
        declare_variable(baker, &def->variables.items[i]);
    for (int i = 0; i < def->brains.count && !baker->exhausted; i++) {
        rp_def_enter(baker, "brains", def->brains.items[i].name);
        declare_once(baker, RP_NAME_BRAIN, def->brains.items[i].name);
    }
    for (int i = 0; i < def->characters.count && !baker->exhausted; i++)
        declare_body(baker, &def->characters.items[i]);
    for (int i = 0; i < def->effects.count && !baker->exhausted; i++)
        declare_effect(baker, &def->effects.items[i]);
    for (int i = 0; i < def->moves.count && !baker->exhausted; i++)
        declare_move(baker, &def->moves.items[i]);
    for (int i = 0; i < def->characters.count && !baker->exhausted; i++) {
        const rp_character_def *character = &def->characters.items[i];
        rp_def_enter(baker, "characters", character->name);
        declare_answers(baker, character->set, character->links, character->when_hit);
        for (int m = 0; m < character->mentions.count; m++)
            declare_mention(baker, rp_or_empty(character->mentions.items[m]));
    }
}
