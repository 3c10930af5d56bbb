// The rules as the tick reads them: flat tables that refer to each other by index.
#pragma once

#include "base/bits.h"
#include "engine/geometry.h"
#include "engine/sentence.h"
#include "engine/text.h"
#include "rules/character_rows.h"
#include "rules/move_rows.h"

typedef const rp_rig *rp_rig_ref;
typedef const rp_clip *rp_clip_ref;

#define RP_FLAT_TABLES(X)                                                                          \
    X(char, text)                                                                                  \
    X(char, masks)                                                                                 \
    X(int32_t, indices)                                                                            \
    X(rp_op, ops)                                                                                  \
    X(rp_amount, amounts)                                                                          \
    X(rp_action, actions)                                                                          \
    X(rp_link, links)                                                                              \
    X(rp_hit_rule, hit_rules)                                                                      \
    X(rp_window, windows)                                                                          \
    X(rp_move, moves)                                                                              \
    X(rp_phase, phases)                                                                            \
    X(rp_interval, intervals)                                                                      \
    X(rp_step, steps)                                                                              \
    X(rp_span, gaits)                                                                              \
    X(rp_take, takes)                                                                              \
    X(rp_matching, matchings)                                                                      \
    X(rp_cache_line, motion_indices)                                                               \
    X(rp_role, roles)                                                                              \
    X(rp_binding, bindings)                                                                        \
    X(rp_modifier, modifiers)                                                                      \
    X(rp_effect, effects)                                                                          \
    X(rp_stat, stats)                                                                              \
    X(rp_variable, variables)                                                                      \
    X(rp_shape, shapes)                                                                            \
    X(rp_body_box, hurtboxes)                                                                      \
    X(rp_bulk_def, bulks)                                                                          \
    X(rp_vec3, lock_points)                                                                        \
    X(rp_character, characters)                                                                    \
    X(rp_choice, choices)                                                                          \
    X(rp_crossing, crossings)                                                                      \
    X(rp_brain, brains)                                                                            \
    X(rp_gesture, gestures)

// Rigs and clips are blocks of their own, so retuning a move rebakes no animation.
#define RP_TABLES(X) RP_FLAT_TABLES(X) X(rp_rig_ref, rigs) X(rp_clip_ref, clips)

// NOLINTBEGIN(bugprone-macro-parentheses): types and declared names cannot take them.
#define RP_ROWS(type, name)                                                                        \
    struct {                                                                                       \
        type *rows;                                                                                \
        int count, capacity;                                                                       \
    } name;

// Loops over a span of a table.
#define RP_EACH(type, row, table, span)                                                            \
    for (const type *row = (table).rows + (span).first, *const row##_end = row + (span).count;     \
         row < row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)

struct rp_rules {
    uint64_t hash;
    rp_settings settings;
    int max_joints;
    RP_ROWS(rp_name, names[RP_NAME_KINDS])
    RP_TABLES(RP_ROWS)
};

// loose.c: compiles a formula against finished rules. Returns its length, or 0 and an error.
int rp_compile_loose(const rp_rules *rules, rp_formula text, rp_op ops[RP_MAX_LOOSE_OPS],
                     rp_error *error);

// spelling.c: writes a formula or a condition as it might have been typed.
void rp_write_formula(rp_sentence *sentence, const rp_rules *rules, rp_span formula);

static inline bool rp_is_named(const rp_rules *rules, rp_name_kind kind, int index) {
    return index >= 0 && index < rules->names[kind].count;
}

static inline bool rp_tags_have(const rp_tags *tags, int tag) {
    return tags->bits[tag / 64] >> tag % 64 & 1;
}

static inline void rp_tags_join(rp_tags *sum, const rp_tags *more) {
    for (int i = 0; i < RP_COUNT(sum->bits); i++) sum->bits[i] |= more->bits[i];
}

static inline bool rp_follows_root(const rp_move *move) {
    return move->drive == RP_DRIVE_ROOT || move->drive == RP_DRIVE_ANCHOR;
}

static inline int rp_fact_signal(const rp_rules *rules, rp_fact fact) {
    return rules->settings.input_count + (int)fact;
}

// What a character has in a slot while no effect changes it; it may be RP_NO_NAME.
static inline int rp_usual_move(const rp_rules *rules, const rp_character *character, int slot) {
    return rules->indices.rows[character->slot_moves + slot];
}

// What an effect puts in a slot, or else `move`.
static inline int rp_move_under(const rp_rules *rules, int effect, int slot, int move) {
    RP_EACH(rp_binding, binding, rules->bindings, rules->effects.rows[effect].bindings) {
        if (binding->slot == slot) move = binding->move;
    }
    return move;
}

static inline int rp_role_index(const rp_rules *rules, const rp_character *character, int style,
                                int move) {
    return character->roles + style * rules->moves.count + move;
}

static inline const rp_role *rp_role_of(const rp_rules *rules, const rp_character *character,
                                        int move) {
    return &rules->roles.rows[rp_role_index(rules, character, 0, move)];
}

static inline const rp_clip *rp_clip_of(const rp_rules *rules, const rp_character *character,
                                        int clip) {
    return rules->clips.rows[character->clips.first + clip];
}

static inline float rp_clip_time(const rp_phase *phase, rp_time time) {
    return rp_mix(phase->clip_start, phase->clip_end,
                  (float)(time - phase->start) / (float)(phase->end - phase->start));
}

// role_travel.c: the root motion of a move from one time to another, with what its windows add.
rp_vec3 rp_role_travel(const rp_rules *rules, const rp_character *character, const rp_move *move,
                       const rp_role *role, rp_time from, rp_time to);

// Whether it hits, or shoots something.
static inline bool rp_window_strikes(const rp_rules *rules, const rp_window *window) {
    return window->hit.shape != RP_NO_NAME ||
           rules->actions.rows[window->action].spawn != RP_NO_NAME;
}

// The two actions that start a pair. Both are 0, the action that does nothing, if there are none.
typedef struct rp_pairing {
    int action, other;
} rp_pairing;

// pairings.c
rp_pairing rp_find_pairing(const rp_rules *rules, int character, int move);
