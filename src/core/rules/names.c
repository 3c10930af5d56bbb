// The names of a game, by kind: declaring them, and finding their indices.
#include "engine/naming.h"
#include "rules/baker.h"

#include <string.h>

static uint32_t hash_of(const char *name) {
    return (uint32_t)rp_hash_text(name, 0);
}

int rp_rules_count(const rp_rules *rules, rp_name_kind kind) {
    return (unsigned)kind < RP_NAME_KINDS ? rules->names[kind].count : 0;
}

const char *rp_rules_name(const rp_rules *rules, rp_name_kind kind, int index) {
    if (index < 0 || index >= rp_rules_count(rules, kind)) return "";
    return rules->text.rows + rules->names[kind].rows[index].text;
}

int rp_rules_find(const rp_rules *rules, rp_name_kind kind, const char *name) {
    if (!name) return RP_NO_NAME;
    const uint32_t hash = hash_of(name);
    for (int i = 0, count = rp_rules_count(rules, kind); i < count; i++)
        if (rules->names[kind].rows[i].hash == hash && !strcmp(rp_rules_name(rules, kind, i), name))
            return i;
    return RP_NO_NAME;
}

static const struct {
    const char *noun;
    int limit;
} kinds[RP_NAME_KINDS] = {
    [RP_NAME_BUTTON] = {"button", RP_MAX_BUTTONS},
    [RP_NAME_SIGNAL] = {"signal", RP_MAX_SIGNALS},
    [RP_NAME_MOVE] = {"move", RP_MAX_NAMES},
    [RP_NAME_EFFECT] = {"effect", RP_MAX_NAMES},
    [RP_NAME_CHARACTER] = {"character", RP_MAX_NAMES},
    [RP_NAME_BRAIN] = {"brain", RP_MAX_NAMES},
    [RP_NAME_TAG] = {"tag", RP_MAX_TAGS},
    [RP_NAME_STAT] = {"stat", RP_MAX_NAMES},
    [RP_NAME_SHAPE] = {"shape", RP_MAX_SHAPES},
    [RP_NAME_CUE] = {"cue", RP_MAX_NAMES},
    [RP_NAME_PHASE] = {"phase", RP_MAX_NAMES},
    [RP_NAME_REGION] = {"region", RP_MAX_REGIONS},
    [RP_NAME_TRAIT] = {"damage or trait", RP_MAX_NAMES},
    [RP_NAME_SLOT] = {"move or slot", 2 * RP_MAX_NAMES},
    [RP_NAME_ANCHOR] = {"kind of anchor", RP_MAX_NAMES},
    [RP_NAME_VARIABLE] = {"variable", RP_MAX_VARIABLES},
    [RP_NAME_CHOICE] = {"choice", RP_MAX_NAMES},
};

int rp_declare(rp_baker *baker, rp_name_kind kind, const char *name) {
    if (!name) return RP_NO_NAME;
    const int known = rp_rules_find(&baker->rules, kind, name);
    if (known != RP_NO_NAME) return known;
    if (baker->rules.names[kind].count == kinds[kind].limit) {
        rp_fault_at(baker, RP_ERROR_LIMIT, "", "\"%s\" is one %s too many: a game may have %d",
                    name, kinds[kind].noun, kinds[kind].limit);
        return RP_NO_NAME;
    }
    const rp_name row = {hash_of(name), RP_ADD_ROWS(baker, text, name, (int)strlen(name) + 1)};
    return baker->exhausted ? RP_NO_NAME : RP_ADD_ROWS(baker, names[kind], &row, 1);
}

int rp_rules_resolve(const rp_rules *rules, rp_name_kind kind, const char *name, rp_error *error) {
    const int index = rp_rules_find(rules, kind, name);
    if (index != RP_NO_NAME) return index;
    const rp_suggestion suggestion = rp_suggest_name(rules, kind, rp_or_empty(name));
    rp_fail(error, RP_ERROR_NOT_FOUND, "no %s \"%s\"%s",
            (unsigned)kind < RP_NAME_KINDS ? kinds[kind].noun : "name", suggestion.given,
            suggestion.text);
    return RP_NO_NAME;
}

int rp_resolve(rp_baker *baker, const char *key, rp_name_kind kind, const char *name) {
    if (!name) return RP_NO_NAME;
    rp_error error;
    const int index = rp_rules_resolve(&baker->rules, kind, name, &error);
    if (index == RP_NO_NAME) rp_fault_at(baker, error.code, key, "%s", error.message);
    return index;
}

rp_span rp_resolve_all(rp_baker *baker, const char *key, rp_name_kind kind, rp_names names) {
    const int first = baker->rules.indices.count;
    for (int i = 0; i < names.count; i++) {
        const int32_t index = rp_resolve(baker, key, kind, names.items[i]);
        if (index != RP_NO_NAME) RP_ADD_ROWS(baker, indices, &index, 1);
    }
    return RP_SINCE(baker, indices, first);
}
