// Bakes behaviour trees. Each use of a subtree gets a copy of it, so that a choice has one parent
// and a running branch is known by its leaf.
#include "rules/baker.h"

#include <riposte/mind.h>
#include <riposte/nav.h>

enum { MAX_CHOICES = UINT16_MAX - 1 }; // in a game, with every copy

static int depth_of(const rp_rules *rules, int index) {
    int depth = 0;
    for (; index != RP_NO_NAME; index = rules->choices.rows[index].parent) depth++;
    return depth;
}

static void check_shape(rp_baker *baker, const rp_choice_def *def) {
    const bool picks = def->first.count || def->choices.count;
    const int kinds = picks + (def->sequence.count > 0) + (def->use != NULL);
    const bool acts = def->stick[0] != 0 || def->stick[1] != 0 || def->hold.count ||
                      def->press.count || def->ticks || def->hook || def->to != RP_TO_TARGET;
    if (kinds > 1)
        rp_fault_at(baker, RP_ERROR_INVALID, def->use ? "use" : "sequence",
                    "cannot stand beside another list of choices; put it in a choice of its own");
    else if (kinds == 1 && acts)
        rp_fault_at(baker, RP_ERROR_INVALID, "",
                    "it holds other choices, so its stick, buttons and ticks belong in those");
    if (def->scatter != 0 && def->to != RP_TO_MEMORY && def->to != RP_TO_POST)
        rp_fault_at(baker, RP_ERROR_INVALID, "scatter", "needs \"to\": \"memory\" or \"post\"");
}

static rp_choice bake_row(rp_baker *baker, const rp_choice_def *def) {
    rp_choice choice = {.urgent = def->urgent, .hook = def->hook, .turn = def->turn};
    choice.name = rp_declare(baker, RP_NAME_CHOICE, def->name ? def->name : def->use);
    choice.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_OTHER);
    choice.until = rp_bake_condition(baker, "until", def->until, RP_SCOPE_OTHER);
    choice.score = rp_bake_formula(baker, "score", def->score, RP_SCOPE_OTHER);
    choice.ticks = rp_bake_formula(baker, "ticks", def->ticks, RP_SCOPE_OTHER);
    choice.every = rp_bake_count(baker, "every", def->every, 3600, 12);
    choice.presses = rp_resolve_all(baker, "press", RP_NAME_BUTTON, def->press);
    choice.hold = rp_bake_buttons(baker, "hold", def->hold);
    choice.left = rp_bake_number(baker, "stick", def->stick[0], -1, 1, 0);
    choice.toward = rp_bake_number(baker, "stick", def->stick[1], -1, 1, 0);
    choice.to = rp_bake_count(baker, "to", (int)def->to, RP_TO_POST, 0);
    if (choice.to != RP_TO_TARGET && choice.left == 0 && choice.toward == 0) choice.toward = 1;
    choice.scatter = rp_bake_number(baker, "scatter", def->scatter, 0, 500, 0);
    choice.use = rp_resolve(baker, "use", RP_NAME_BRAIN, def->use);
    choice.is_sequence = def->sequence.count > 0;
    check_shape(baker, def);
    return choice;
}

static void bake_choice(rp_baker *baker, const rp_choice_def *def, int index, int parent);

// Its children's rows have been set aside, from `first` on.
static void bake_list(rp_baker *baker, const char *key, rp_choices list, int first, int parent) {
    for (int i = 0; i < list.count && !baker->exhausted; i++) {
        const int mark = rp_key_enter(baker, "%s[%d]", key, i);
        bake_choice(baker, &list.items[i], first + i, parent);
        rp_key_leave(baker, mark);
    }
}

static void bake_choice(rp_baker *baker, const rp_choice_def *def, int index, int parent) {
    rp_choice choice = bake_row(baker, def);
    const int64_t count = (int64_t)def->first.count + def->choices.count + def->sequence.count;
    const int first = baker->rules.choices.count;
    const bool fits =
        first + count <= MAX_CHOICES && depth_of(&baker->rules, parent) + 1 < RP_MAX_BRANCH;
    if (count > 0 && !fits)
        rp_fault_at(baker, RP_ERROR_LIMIT, "", "choices may lie %d deep, and a game may have %d",
                    RP_MAX_BRANCH, MAX_CHOICES);
    for (int i = 0; fits && i < count; i++) RP_ADD_ROWS(baker, choices, &choice, 1);
    if (baker->exhausted) return;
    choice.parent = parent;
    choice.ranked = def->urgent;
    choice.children = RP_SINCE(baker, choices, first);
    baker->rules.choices.rows[index] = choice;
    if (!fits) return;
    bake_list(baker, "first", def->first, first, index);
    bake_list(baker, "choices", def->choices, first + def->first.count, index);
    bake_list(baker, "sequence", def->sequence, first + def->first.count + def->choices.count,
              index);
    for (int i = 0; i < count && !baker->exhausted; i++) {
        rp_choice *child = &baker->rules.choices.rows[first + i];
        child->ranked |= i < def->first.count;
        child->urgent &= !choice.is_sequence;
    }
}

static int32_t bake_root(rp_baker *baker, const rp_choice_def *def) {
    const int root = RP_ADD_ROWS(baker, choices, &(const rp_choice){0}, 1);
    if (!baker->exhausted) bake_choice(baker, def, root, RP_NO_NAME);
    return root;
}

static rp_span bake_crossings(rp_baker *baker, rp_choices links) {
    const int first = baker->rules.crossings.count;
    if (links.count > RP_MAX_CROSSINGS)
        rp_fault_at(baker, RP_ERROR_LIMIT, "links", "a brain may know %d kinds", RP_MAX_CROSSINGS);
    for (int i = 0; i < links.count && i < RP_MAX_CROSSINGS; i++) {
        const rp_choice_def *def = &links.items[i];
        const char *kind = rp_or_empty(def->name);
        const int mark = rp_key_enter(baker, "links.%s", kind);
        if (!def->first.count && !def->choices.count && !def->sequence.count && !def->use)
            rp_fault_at(baker, RP_ERROR_INVALID, "",
                        "needs a \"first\", \"choices\", \"sequence\" or \"use\"");
        const rp_crossing crossing = {rp_nav_kind(kind), bake_root(baker, def)};
        RP_ADD_ROWS(baker, crossings, &crossing, 1);
        rp_key_leave(baker, mark);
    }
    return RP_SINCE(baker, crossings, first);
}

static void bake_brain(rp_baker *baker, const rp_brain_def *def) {
    rp_def_enter(baker, "brains", def->name);
    rp_brain brain = {.reaction =
                          rp_bake_formula(baker, "reaction", def->reaction, RP_SCOPE_OTHER)};
    brain.cone = rp_bake_formula(baker, "cone", def->cone, RP_SCOPE_OTHER);
    brain.hearing = rp_bake_formula(baker, "hearing", def->hearing, RP_SCOPE_OTHER);
    brain.turns = rp_bake_formula(baker, "turns", def->turns, RP_SCOPE_OTHER);
    brain.root = bake_root(baker, &(rp_choice_def){.name = def->name,
                                                   .first = def->first,
                                                   .choices = def->choices,
                                                   .sequence = def->sequence});
    brain.crossings = bake_crossings(baker, def->links);
    RP_ADD_ROWS(baker, brains, &brain, 1);
}

static void report_runaway(rp_baker *baker, int index) {
    const rp_rules *rules = &baker->rules;
    while (rules->choices.rows[index].parent != RP_NO_NAME)
        index = rules->choices.rows[index].parent;
    int brain = rules->brains.count - 1;
    while (rules->brains.rows[brain].root > index) brain--;
    rp_def_enter(baker, "brains", baker->def->brains.items[brain].name);
    rp_fault_at(baker, RP_ERROR_LIMIT, "",
                "its subtrees use one another in a circle, or come to more than %d levels or %d "
                "choices",
                RP_MAX_BRANCH, MAX_CHOICES);
}

// Gives a choice children of its own. The copies come later in the table, and get theirs in turn.
static bool adopt_children(rp_baker *baker, int index) {
    rp_rules *rules = &baker->rules;
    rp_choice choice = rules->choices.rows[index];
    if (choice.use != RP_NO_NAME) {
        const rp_choice *root = &rules->choices.rows[rules->brains.rows[choice.use].root];
        choice.children = root->children;
        choice.is_sequence = root->is_sequence;
    }
    const rp_span given = choice.children;
    if (given.count > 0 && rules->choices.rows[given.first].parent != index) {
        choice.children.first = rules->choices.count;
        if (rules->choices.count + given.count > MAX_CHOICES ||
            depth_of(rules, index) >= RP_MAX_BRANCH)
            return false;
        for (int i = 0; i < given.count; i++) {
            rp_choice copy = rules->choices.rows[given.first + i];
            copy.parent = index;
            RP_ADD_ROWS(baker, choices, &copy, 1);
        }
    }
    for (int i = 0; i < given.count && !baker->exhausted; i++)
        rules->choices.rows[choice.children.first + i].turn |= choice.turn;
    rules->choices.rows[index] = choice;
    return true;
}

void rp_bake_brains(rp_baker *baker) {
    for (int b = 0; b < baker->def->brains.count && !baker->exhausted; b++)
        bake_brain(baker, &baker->def->brains.items[b]);
    for (int i = 0; i < baker->rules.choices.count && !baker->exhausted; i++) {
        if (adopt_children(baker, i)) continue;
        report_runaway(baker, i);
        return;
    }
}
