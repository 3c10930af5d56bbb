// Turns defs into tables. Baking goes on past a fault, so that one run reports them all.
#pragma once

#include "rules/tables.h"

typedef struct rp_baker {
    rp_rules rules; // each table is an allocation of its own until the end
    const rp_rules_def *def;
    const rp_allocator *allocator;
    rp_error first_fault;
    bool exhausted; // memory ran out: appends are lost, and baking stops after this stage
    bool muted;     // faults are counted but not reported
    int muted_faults;
    RP_ROWS(uint64_t, reported) // hashes, since many characters may meet one move's fault

    // What is being baked.
    const char *section, *name;
    char key[160];
} rp_baker;

// Copies rows to the end of a table, and returns the index of the first. The conditional only
// makes the compiler check their type.
#define RP_ADD_ROWS(baker, table, source, row_count)                                               \
    rp_append(baker, &(baker)->rules.table, 1 ? (source) : (baker)->rules.table.rows, row_count,   \
              sizeof *(baker)->rules.table.rows)
#define RP_SINCE(baker, table, first) ((rp_span){first, (baker)->rules.table.count - (first)})

// A table, whatever its type of row.
typedef struct rp_any_table {
    void *rows;
    int count, capacity;
} rp_any_table;

int rp_append(rp_baker *baker, void *table, const void *rows, int count, size_t row_size);

// Where faults are reported. rp_def_enter starts at a def. rp_key_enter goes down one level, and
// returns what rp_key_leave needs.
void rp_def_enter(rp_baker *baker, const char *section, const char *name);
int rp_key_enter(rp_baker *baker, const char *format, ...) __attribute__((format(printf, 2, 3)));
void rp_key_leave(rp_baker *baker, int mark);
// RP_OK marks a harmless fault.
void rp_fault_at(rp_baker *baker, rp_status code, const char *key, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Checks a number's range. Zero selects `fallback`.
float rp_bake_number(rp_baker *baker, const char *key, float value, float low, float high,
                     float fallback);
int rp_bake_count(rp_baker *baker, const char *key, int value, int high, int fallback);
rp_vec3 rp_bake_vector(rp_baker *baker, const char *key, rp_vec3 value);

// names.c. A NULL name gives RP_NO_NAME and no fault.
int rp_declare(rp_baker *baker, rp_name_kind kind, const char *name);
int rp_resolve(rp_baker *baker, const char *key, rp_name_kind kind, const char *name);
rp_span rp_resolve_all(rp_baker *baker, const char *key, rp_name_kind kind, rp_names names);

// declare.c: the first stage, which learns every name that the others may meet.
void rp_declare_all(rp_baker *baker);

// parse.c
rp_span rp_bake_formula(rp_baker *baker, const char *key, rp_formula text, rp_scope scope);
rp_span rp_bake_condition(rp_baker *baker, const char *key, rp_condition tests, rp_scope scope);

// operands.c
rp_op rp_bake_operand(rp_baker *baker, const char *key, const char *name, rp_scope scope);
bool rp_is_reserved(const char *name);
bool rp_op_reads_hit(rp_op op);

// bake_actions.c
rp_span rp_bake_amounts(rp_baker *baker, const char *key, rp_amounts amounts, rp_name_kind kind,
                        rp_scope scope);
rp_tag_change rp_bake_tags(rp_baker *baker, rp_names tags);
// `key` is where the action's own keys are: "other", or "" for those beside its parent's.
int32_t rp_bake_action(rp_baker *baker, const char *key, const rp_action_def *def);
rp_span rp_bake_links(rp_baker *baker, rp_links links);
rp_span rp_bake_hit_rules(rp_baker *baker, rp_hit_rules rules);
rp_binding rp_bake_binding(rp_baker *baker, rp_alias_def alias);

// The stages that rules.c lists, each in the file of its name.
void rp_bake_moves(rp_baker *baker);
void rp_bake_effects(rp_baker *baker);
void rp_bake_controls(rp_baker *baker);
void rp_bake_brains(rp_baker *baker);
void rp_bake_characters(rp_baker *baker);

// bake_controls.c: a bit for each.
uint32_t rp_bake_buttons(rp_baker *baker, const char *key, rp_names names);

// spacing.c: from how near and how far each role's blows land.
void rp_measure_blows(rp_baker *baker);

// bake_body.c: fills in the character's capsules, lock points, shapes, masks and hurtboxes.
void rp_bake_body(rp_baker *baker, const rp_character_def *def, rp_character *character);

// bake_role.c: fits a move to a character. A role that has a fault has no phases.
typedef struct rp_casting {
    const rp_character_def *def;
    const rp_character *character;
    rp_aliases style; // an effect's clips, or none
} rp_casting;

rp_role rp_bake_role(rp_baker *baker, const rp_casting *casting, int move);

// A move's phases, as one character plays them.
typedef struct rp_timeline {
    const rp_phase_def *defs;
    rp_phase phases[RP_MAX_PHASES];
    int count;
    rp_time length;
} rp_timeline;

// moments.c. With no timing, as when a clip is missing, it checks only the names.
rp_interval rp_bake_interval(rp_baker *baker, const rp_timeline *line, const rp_window_def *def,
                             bool is_timed);

// bake_gaits.c
rp_span rp_bake_gaits(rp_baker *baker, const rp_casting *casting, const rp_move_def *move);

// bake_matching.c: returns what rp_role holds.
int32_t rp_bake_matching(rp_baker *baker, const rp_casting *casting, const rp_move_def *move);

// clip_names.c
int rp_resolve_clip(rp_baker *baker, const rp_character_def *def, const char *key,
                    const char *name);
// The clip that a move's name for it leads to, through the style's aliases or the character's.
int rp_cast_clip(rp_baker *baker, const rp_casting *casting, const char *key, const char *name);
// Whether the character has every clip that the move names.
bool rp_has_clips(const rp_casting *casting, const rp_move_def *move);

// reach.c: marks the roles that a character's links can lead to, and reports those it cannot play.
void rp_mark_reachable(rp_baker *baker, const rp_casting *casting);

// audit.c: reports what is valid but can never matter.
void rp_audit(rp_baker *baker);
