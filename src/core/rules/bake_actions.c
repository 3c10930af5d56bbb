// Bakes the parts that moves, effects and characters share: actions, links and hit rules.
#include "rules/baker.h"

#include <string.h>

rp_span rp_bake_amounts(rp_baker *baker, const char *key, rp_amounts amounts, rp_name_kind kind,
                        rp_scope scope) {
    const int first = baker->rules.amounts.count;
    const int mark = rp_key_enter(baker, "%s", key);
    for (int i = 0; i < amounts.count; i++) {
        const char *name = rp_or_empty(amounts.items[i].name);
        const int index = rp_resolve(baker, name, kind, name);
        const rp_amount amount = {index,
                                  rp_bake_formula(baker, name, amounts.items[i].value, scope)};
        RP_ADD_ROWS(baker, amounts, &amount, 1);
    }
    rp_key_leave(baker, mark);
    return RP_SINCE(baker, amounts, first);
}

rp_tag_change rp_bake_tags(rp_baker *baker, rp_names tags) {
    rp_tag_change change = {0};
    for (int i = 0; i < tags.count; i++) {
        const char *name = tags.items[i];
        const bool removes = name && name[0] == '!';
        const int tag = removes ? rp_resolve(baker, "tags", RP_NAME_TAG, name + 1)
                                : rp_rules_find(&baker->rules, RP_NAME_TAG, name);
        if (tag == RP_NO_NAME) continue;
        (removes ? &change.remove : &change.add)->bits[tag / 64] |= (uint64_t)1 << tag % 64;
    }
    return change;
}

static void bake_spawn(rp_baker *baker, const rp_spawn_def *def, rp_action *action) {
    action->spawn = rp_resolve(baker, "spawn.character", RP_NAME_CHARACTER, def->character);
    action->spawn_at = rp_bake_vector(baker, "spawn.at", def->at);
    action->spawn_velocity = rp_bake_vector(baker, "spawn.velocity", def->velocity);
    action->spawn_aim = rp_bake_number(baker, "spawn.aim", def->aim, 0, 180, 0) * RP_DEGREES;
    action->spawn_sighted = def->sighted;
    if (def->lead)
        action->spawn_lead = rp_bake_formula(baker, "spawn.lead", def->lead, RP_SCOPE_OTHER);
}

// Empty spans are made alike, so that an action that does nothing can be recognised.
static rp_span tidy(rp_span span) {
    return span.count ? span : (rp_span){0};
}

int32_t rp_bake_action(rp_baker *baker, const char *key, const rp_action_def *def) {
    const int mark = rp_key_enter(baker, "%s", key);
    rp_action action = {.vanish = def->vanish};
    action.changes =
        tidy(rp_bake_amounts(baker, "change", def->change, RP_NAME_STAT, RP_SCOPE_HIT));
    action.remove = tidy(rp_resolve_all(baker, "remove", RP_NAME_EFFECT, def->remove));
    action.give = tidy(rp_resolve_all(baker, "give", RP_NAME_EFFECT, def->give));
    action.cue = rp_declare(baker, RP_NAME_CUE, def->cue);
    action.signal = rp_resolve(baker, "signal", RP_NAME_SIGNAL, def->signal);
    action.go = rp_resolve(baker, "go", RP_NAME_SLOT, def->go);
    action.via = rp_resolve(baker, "via", RP_NAME_SLOT, def->via);
    action.lock = rp_bake_count(baker, "lock", (int)def->lock, RP_LOCK_RIGHT, 0);
    action.blend = rp_bake_number(baker, "blend", def->blend, 1, 600, 0);
    action.launch = rp_bake_vector(baker, "launch", def->launch);
    bake_spawn(baker, &def->spawn, &action);
    if (!def->go && (def->via || def->blend != 0))
        rp_fault_at(baker, RP_ERROR_INVALID, def->via ? "via" : "blend",
                    "means nothing without \"go\"");
    rp_key_leave(baker, mark);
    if (!memcmp(&action, &baker->rules.actions.rows[0], sizeof action)) return 0;
    return RP_ADD_ROWS(baker, actions, &action, 1);
}

static void note_always(rp_rules *rules, rp_span links) {
    rp_link *rows = rules->links.rows + links.first;
    for (int i = links.count - 1, next = links.count; i >= 0; i--) {
        rows[i].to_always = next - i;
        if (rows[i].signal == rp_fact_signal(rules, RP_FACT_ALWAYS)) next = i;
    }
}

rp_span rp_bake_links(rp_baker *baker, rp_links links) {
    const int first = baker->rules.links.count;
    for (int i = 0; i < links.count; i++) {
        const rp_link_def *def = &links.items[i];
        const int mark = rp_key_enter(baker, "links[%d]", i);
        rp_link link = {.goes = (int16_t)(def->action.go != NULL)};
        link.signal =
            (int16_t)rp_resolve(baker, "on", RP_NAME_SIGNAL, def->on ? def->on : "always");
        link.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_HIT);
        link.action = rp_bake_action(baker, "", &def->action);
        link.other = rp_bake_action(baker, "other", &def->other);
        RP_ADD_ROWS(baker, links, &link, 1);
        rp_key_leave(baker, mark);
    }
    note_always(&baker->rules, RP_SINCE(baker, links, first));
    return RP_SINCE(baker, links, first);
}

static rp_hit_rule bake_hit_rule(rp_baker *baker, const rp_hit_rule_def *def) {
    rp_hit_rule rule = {.miss = def->miss};
    rule.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_HIT);
    rule.take = rp_bake_formula(baker, "take", def->take, RP_SCOPE_HIT);
    rule.stop = rp_bake_formula(baker, "stop", def->stop, RP_SCOPE_HIT);
    rule.push = rp_bake_formula(baker, "push", def->push, RP_SCOPE_HIT);
    rule.cue = rp_declare(baker, RP_NAME_CUE, def->action.cue);
    rule.signal = rp_resolve(baker, "signal", RP_NAME_SIGNAL, def->action.signal);
    rule.other_signal = rp_resolve(baker, "other.signal", RP_NAME_SIGNAL, def->other.signal);
    rp_action_def own = def->action, other = def->other;
    own.cue = own.signal = other.signal = NULL;
    rule.action = rp_bake_action(baker, "", &own);
    rule.other = rp_bake_action(baker, "other", &other);
    if (own.go || other.go)
        rp_fault_at(baker, RP_ERROR_INVALID, own.go ? "go" : "other.go",
                    "a hit rule raises a \"signal\", and a link on that signal starts the move");
    RP_EACH(rp_op, op, baker->rules.ops, rule.when) {
        if (rp_op_reads_hit(*op)) rule.reads_hit = true;
    }
    const bool reacts =
        rule.action || rule.other || def->action.cue || def->action.signal || def->other.signal;
    if (def->miss && (reacts || def->take || def->stop || def->push))
        rp_fault_at(baker, RP_ERROR_INVALID, "miss",
                    "a blow that misses does nothing else; use \"take\": 0 to react to it");
    return rule;
}

rp_span rp_bake_hit_rules(rp_baker *baker, rp_hit_rules rules) {
    const int first = baker->rules.hit_rules.count;
    for (int i = 0; i < rules.count; i++) {
        const int mark = rp_key_enter(baker, "when_hit[%d]", i);
        const rp_hit_rule rule = bake_hit_rule(baker, &rules.items[i]);
        RP_ADD_ROWS(baker, hit_rules, &rule, 1);
        rp_key_leave(baker, mark);
    }
    return RP_SINCE(baker, hit_rules, first);
}

rp_binding rp_bake_binding(rp_baker *baker, rp_alias_def alias) {
    const int mark = rp_key_enter(baker, "set.%s", rp_or_empty(alias.name));
    rp_binding binding = {rp_resolve(baker, "", RP_NAME_SLOT, rp_or_empty(alias.name)), RP_NO_NAME};
    if (alias.value && *alias.value)
        binding.move = rp_resolve(baker, "", RP_NAME_MOVE, alias.value);
    rp_key_leave(baker, mark);
    return binding;
}
