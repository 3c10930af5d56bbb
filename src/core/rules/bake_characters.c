// Bakes each character: its stats, set and figure, and then every move as it would play it.
#include "rules/baker.h"

#include <string.h>

enum { MAX_ROLES = 1 << 20 };

// Adds a run of indices, one for each name of a kind, none of them set.
static int32_t reserve_indices(rp_baker *baker, rp_name_kind kind) {
    const int first = baker->rules.indices.count;
    for (int i = 0; i < rp_rules_count(&baker->rules, kind); i++)
        RP_ADD_ROWS(baker, indices, &(const int32_t){RP_NO_NAME}, 1);
    return first;
}

static int find_stat_signal(const rp_baker *baker, const char *stat, const char *pattern) {
    char name[RP_PATTERN_SIZE];
    rp_pattern_fill(pattern, stat, name);
    return rp_rules_find(&baker->rules, RP_NAME_SIGNAL, name);
}

// Errs toward no: it looks only for what could make a negative number.
static bool is_never_negative(const rp_rules *rules, rp_span formula) {
    RP_EACH(rp_op, op, rules->ops, formula) {
        if (op->kind == RP_OP_NEGATE || op->kind == RP_OP_SUBTRACT || op->kind == RP_OP_SENSE ||
            op->kind == RP_OP_STAT || op->kind == RP_OP_VARIABLE)
            return false;
    }
    return true;
}

static rp_stat bake_stat(rp_baker *baker, const rp_stat_def *def) {
    const int mark = rp_key_enter(baker, "stats.%s", def->name);
    rp_stat stat = {
        .name = rp_rules_find(&baker->rules, RP_NAME_STAT, def->name),
        .trait = rp_rules_find(&baker->rules, RP_NAME_TRAIT, def->name),
        .empty_signal = find_stat_signal(baker, def->name, "*.empty"),
        .full_signal = find_stat_signal(baker, def->name, "*.full"),
    };
    stat.max = rp_bake_number(baker, "max", def->max, 0, 1e9f, 0);
    stat.plus = rp_resolve(baker, "plus", RP_NAME_VARIABLE, def->plus);
    stat.delay = rp_bake_count(baker, "delay", def->delay, UINT16_MAX, 0);
    stat.start = rp_bake_formula(baker, "start", def->start, RP_SCOPE_SELF);
    stat.regen = rp_bake_formula(baker, "regen", def->regen, RP_SCOPE_SELF);
    stat.only_grows = is_never_negative(&baker->rules, stat.regen);
    stat.loss = rp_bake_formula(baker, "loss", def->loss, RP_SCOPE_HIT);
    rp_key_leave(baker, mark);
    return stat;
}

static void bake_stats(rp_baker *baker, const rp_character_def *def, rp_character *character) {
    const int first = baker->rules.stats.count;
    character->stat_places = reserve_indices(baker, RP_NAME_STAT);
    if (def->stats.count > RP_MAX_STATS)
        rp_fault_at(baker, RP_ERROR_LIMIT, "stats", "a character may have %d", RP_MAX_STATS);
    for (int i = 0; i < def->stats.count && !baker->exhausted; i++) {
        if (rp_rules_find(&baker->rules, RP_NAME_STAT, def->stats.items[i].name) == RP_NO_NAME)
            continue;
        const rp_stat stat = bake_stat(baker, &def->stats.items[i]);
        if (!strcmp(def->stats.items[i].name, "health"))
            character->health = baker->rules.stats.count - first;
        baker->rules.indices.rows[character->stat_places + stat.name] =
            RP_ADD_ROWS(baker, stats, &stat, 1) - first;
    }
    character->stats = RP_SINCE(baker, stats, first);
}

// A slot that is named for a move holds that move, unless the set says otherwise.
static int32_t bake_set(rp_baker *baker, rp_aliases set) {
    const int32_t first = reserve_indices(baker, RP_NAME_SLOT);
    if (baker->exhausted) return 0;
    for (int i = 0; i < baker->rules.moves.count; i++) baker->rules.indices.rows[first + i] = i;
    for (int i = 0; i < set.count; i++) {
        const rp_binding binding = rp_bake_binding(baker, set.items[i]);
        if (binding.slot != RP_NO_NAME)
            baker->rules.indices.rows[first + binding.slot] = binding.move;
    }
    return first;
}

static void bake_figure(rp_baker *baker, const rp_figure *figure, rp_character *character) {
    RP_ADD_ROWS(baker, rigs, &figure->rig, 1);
    if (figure->clips.count > (figure->rig ? INT16_MAX : 0))
        rp_fault_at(baker, RP_ERROR_INVALID, "", "clips need a rig, which may have %d", INT16_MAX);
    character->clips = (rp_span){
        RP_ADD_ROWS(baker, clips, figure->clips.items, figure->clips.count), figure->clips.count};
    if (figure->rig && rp_rig_joint_count(figure->rig) > baker->rules.max_joints)
        baker->rules.max_joints = rp_rig_joint_count(figure->rig);
}

// Tries every move, in silence: a move that this character cannot play is a fault only if its own
// links lead there.
static void cast_moves(rp_baker *baker, const rp_casting *casting) {
    baker->muted = true;
    for (int move = 0; move < baker->rules.moves.count; move++) {
        const rp_role role = rp_bake_role(baker, casting, move);
        RP_ADD_ROWS(baker, roles, &role, 1);
    }
    baker->muted = false;
}

// An optional move would hide a slip here, by quietly not being there.
static void check_clip_names(rp_baker *baker, const rp_character_def *def) {
    for (int i = 0; i < def->clips.count; i++) {
        const rp_alias_def alias = def->clips.items[i];
        if (!alias.name || !alias.value || strchr(alias.name, '*')) continue;
        const int mark = rp_key_enter(baker, "clips.%s", alias.name);
        rp_resolve_clip(baker, def, "", alias.value);
        rp_key_leave(baker, mark);
    }
}

static void bake_character(rp_baker *baker, const rp_character_def *def) {
    rp_def_enter(baker, "characters", def->name);
    rp_character character = {.scale = rp_bake_number(baker, "scale", def->scale, 0.01f, 100, 1)};
    character.sight = rp_bake_number(baker, "sight", def->sight, 0, 1000, 20);
    character.start = rp_resolve(baker, "start", RP_NAME_SLOT, def->start ? def->start : "ready");
    character.brain = rp_resolve(baker, "brain", RP_NAME_BRAIN, def->brain);
    character.effects = rp_resolve_all(baker, "effects", RP_NAME_EFFECT, def->effects);
    character.slot_moves = bake_set(baker, def->set);
    character.own_effects = reserve_indices(baker, RP_NAME_EFFECT);
    character.links = rp_bake_links(baker, def->links);
    character.hit_rules = rp_bake_hit_rules(baker, def->when_hit);
    bake_figure(baker, &def->figure, &character);
    bake_stats(baker, def, &character);
    rp_bake_body(baker, def, &character);
    check_clip_names(baker, def);
    character.roles = baker->rules.roles.count;
    cast_moves(baker, &(rp_casting){.def = def, .character = &character});
    for (int i = 0; i < baker->def->effects.count; i++) {
        const rp_aliases style = baker->def->effects.items[i].clips;
        if (style.count) cast_moves(baker, &(rp_casting){def, &character, style});
    }
    RP_ADD_ROWS(baker, characters, &character, 1);
}

void rp_bake_characters(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    int64_t styles = 1;
    for (int i = 0; i < def->effects.count; i++) styles += def->effects.items[i].clips.count > 0;
    if (styles * def->characters.count * def->moves.count > MAX_ROLES) {
        rp_def_enter(baker, "characters", "");
        rp_fault_at(baker, RP_ERROR_LIMIT, "",
                    "characters times moves times sets of clips may come to %d", MAX_ROLES);
        baker->exhausted = true;
    }
    for (int i = 0; i < def->characters.count && !baker->exhausted; i++)
        bake_character(baker, &def->characters.items[i]);
    for (int i = 0; i < def->characters.count && !baker->exhausted; i++)
        rp_mark_reachable(baker, &(rp_casting){.def = &def->characters.items[i],
                                               .character = &baker->rules.characters.rows[i]});
}
