// Runs the stages of baking, and gathers their tables into one allocation.
#include "base/block.h"
#include "base/float_mode.h"
#include "rules/baker.h"

#include <string.h>

typedef struct table_place {
    size_t offset, row_size; // within rp_rules
} table_place;

#define PLACE(type, name) {offsetof(rp_rules, name), sizeof(type)},
#define ONE(type, name) 0,
static const table_place places[] = {RP_TABLES(PLACE)};
enum {
    TABLE_COUNT = RP_NAME_KINDS + RP_COUNT(places),
    FLAT_COUNT = RP_NAME_KINDS + sizeof((char[]){RP_FLAT_TABLES(ONE)}),
};

// The names' tables come first, and those that hold pointers last.
static table_place place_of(int table) {
    if (table >= RP_NAME_KINDS) return places[table - RP_NAME_KINDS];
    return (table_place){offsetof(rp_rules, names) + (size_t)table * sizeof(rp_any_table),
                         sizeof(rp_name)};
}

static rp_any_table table_of(const rp_rules *rules, int table) {
    rp_any_table any;
    memcpy(&any, (const char *)rules + place_of(table).offset, sizeof any);
    return any;
}

static void open_tables(rp_baker *baker) {
    for (int i = 0; i < TABLE_COUNT; i++)
        rp_append(baker, (char *)&baker->rules + place_of(i).offset, NULL, 0, place_of(i).row_size);
    const rp_action nothing = {.cue = RP_NO_NAME,
                               .signal = RP_NO_NAME,
                               .go = RP_NO_NAME,
                               .via = RP_NO_NAME,
                               .spawn = RP_NO_NAME};
    RP_ADD_ROWS(baker, actions, &nothing, 1);
}

static uint64_t hash_block(const void *block, uint64_t seed) {
    return block ? rp_hash(block, sizeof(rp_block), seed) : seed;
}

static uint64_t hash_tables(const rp_rules *rules) {
    uint64_t hash = rp_hash(&rules->settings, sizeof rules->settings, 0);
    for (int i = 0; i < FLAT_COUNT; i++) {
        const rp_any_table table = table_of(rules, i);
        hash = rp_hash(table.rows, (size_t)table.count * place_of(i).row_size, hash);
    }
    for (int i = 0; i < rules->rigs.count; i++) hash = hash_block(rules->rigs.rows[i], hash);
    for (int i = 0; i < rules->clips.count; i++) hash = hash_block(rules->clips.rows[i], hash);
    return hash;
}

// Moves the tables into one allocation.
static rp_rules *gather(rp_baker *baker) {
    size_t size = sizeof(rp_rules);
    rp_offset starts[TABLE_COUNT];
    for (int i = 0; i < TABLE_COUNT; i++)
        starts[i] =
            rp_block_reserve(&size, (size_t)table_of(&baker->rules, i).count, place_of(i).row_size);
    rp_rules *rules = rp_allocate(baker->allocator, size, &baker->first_fault);
    if (!rules) return NULL;
    *rules = baker->rules;
    for (int i = 0; i < TABLE_COUNT; i++) {
        rp_any_table table = table_of(rules, i);
        table.rows = memcpy((char *)rules + starts[i], table.rows,
                            (size_t)table.count * place_of(i).row_size);
        memcpy((char *)rules + place_of(i).offset, &table, sizeof table);
    }
    rules->hash = hash_tables(rules);
    return rules;
}

rp_rules *rp_rules_create(const rp_rules_def *def, const rp_allocator *allocator, rp_error *error) {
    static void (*const stages[])(rp_baker *) = {
        open_tables,    rp_declare_all,     rp_bake_controls, rp_bake_moves, rp_bake_effects,
        rp_bake_brains, rp_bake_characters, rp_measure_blows, rp_audit,
    };
    const rp_float_mode mode = rp_float_mode_enter();
    rp_baker baker = {.def = def, .allocator = allocator};
    for (int i = 0; i < RP_COUNT(stages) && !baker.exhausted; i++) {
        stages[i](&baker);
        if (baker.first_fault.code == RP_ERROR_LIMIT) break; // later stages rely on the limits
    }
    rp_rules *rules = baker.first_fault.code == RP_OK ? gather(&baker) : NULL;
    for (int i = 0; i < TABLE_COUNT; i++) rp_free(table_of(&baker.rules, i).rows);
    rp_free(baker.reported.rows);
    if (!rules && error) *error = baker.first_fault;
    rp_float_mode_leave(mode);
    return rules;
}

uint64_t rp_rules_hash(const rp_rules *rules) {
    return rules->hash;
}

bool rp_rules_can_reach(const rp_rules *rules, int character, int move) {
    return character >= 0 && character < rules->characters.count && move >= 0 &&
           move < rules->moves.count &&
           rp_role_of(rules, &rules->characters.rows[character], move)->reachable;
}

bool rp_rules_is_attack(const rp_rules *rules, int move) {
    if (!rp_is_named(rules, RP_NAME_MOVE, move)) return false;
    bool strikes = false;
    RP_EACH(rp_window, window, rules->windows, rules->moves.rows[move].windows) {
        if (rp_tags_have(&window->tags.add, RP_TAG_DEAD)) return false; // what it spawns is a drop
        strikes |= rp_window_strikes(rules, window);
    }
    return strikes;
}
