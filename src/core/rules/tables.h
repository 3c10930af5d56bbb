// The rules as the tick reads them: flat tables that refer to each other by index.
#pragma once

#include "engine/geometry.h"
#include "engine/move_facts.h"
#include "engine/text.h"
#include "rules/formula.h"

// Move time is fixed point, so that a clock may run at any rate and no window is ever skipped.
typedef int32_t rp_time;
enum { RP_ONE_TICK = 1 << 16 };

static inline rp_time rp_time_from(float ticks) {
    return rp_floor(ticks * (0.5f * RP_ONE_TICK) + 0.5f) * 2; // halved, to stay in rp_floor's range
}

static inline float rp_time_ticks(rp_time time) {
    return (float)time / RP_ONE_TICK;
}

#define RP_MAX_BONUS 2.0f // metres of a hit's reach, and of its margin

// The tags that the core itself acts on.
enum {
    RP_TAG_DEAD,        // is no target, has no bulk and does not think
    RP_TAG_GHOST,       // passes through other bodies
    RP_TAG_SURE_FOOTED, // does not step off an edge
};

// The signals that the core itself raises. They follow the input signals, in this order.
typedef enum rp_fact {
    RP_FACT_LAND,
    RP_FACT_FALL,
    RP_FACT_BLOCKED,
    RP_FACT_STEP,
    RP_FACT_NO_HEADROOM,
    RP_FACT_END,
    RP_FACT_LANDED_HIT,
    RP_FACT_STRUCK_WALL,
    RP_FACT_STRUCK_GROUND,
    RP_FACT_ALWAYS,
    RP_FACT_COUNT,
} rp_fact;

enum { RP_MAIN_TRACK, RP_MASKED_TRACK, RP_TRACK_COUNT };

// Rows are hashed, so none may hide padding.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// Some rows of a table. A formula or a condition is a span of ops.
typedef struct rp_span {
    int32_t first, count;
} rp_span;

typedef struct rp_name {
    uint32_t hash;
    int32_t text;
} rp_name;

typedef struct rp_tag_change {
    rp_tags add, remove;
} rp_tag_change;

typedef struct rp_amount {
    int32_t name; // a stat, or a hit's trait
    rp_span value;
} rp_amount;

// Row 0 does nothing.
typedef struct rp_action {
    rp_span changes;      // amounts
    rp_span remove, give; // indices of effects
    int32_t cue, signal, go, via;
    int32_t lock, vanish;
    float blend;
    rp_vec3 launch;
    int32_t spawn;
    rp_vec3 spawn_at, spawn_velocity;
    float spawn_aim; // radians
    rp_span spawn_lead;
    int32_t spawn_sighted;
} rp_action;

typedef struct rp_link {
    int16_t signal;
    int16_t goes; // whether its action starts a move
    rp_span when;
    int32_t action, other;
    int32_t to_always; // rows from this to the next of its list that is tried on every tick
} rp_link;

typedef struct rp_hit_rule {
    rp_span when, take, stop, push;
    int32_t action, other;
    int32_t cue, signal, other_signal; // kept apart from the actions, to go out with the hit's own
    int16_t miss;
    int16_t reads_hit; // if not, it can be judged before any sweep
} rp_hit_rule;

typedef struct rp_hit {
    int32_t shape, group, cue;
    rp_span damage, traits; // amounts
    rp_span give;           // indices of effects
    rp_span stop, push, reach, margin;
    rp_time slow;
} rp_hit;

typedef struct rp_window {
    rp_tag_change tags;
    rp_span when, links;
    int32_t action, other;
    int32_t expose, expose_region;
    int32_t face;
    float turn; // radians a tick
    float lift;
    rp_vec3 velocity;
    float gap, max_slide, facing; // the anchor's; radians
    rp_span goal[3];              // formulas, in the frame of the anchor that it holds
    int32_t stands;
    float height;
    rp_hit hit;
    int32_t padding;
} rp_window;

typedef struct rp_search {
    rp_span kinds; // indices
    rp_span when;
    rp_vec3 from;
    float reach, low, high, inset;
    int32_t end;
    int32_t probed; // the kind that is found in the level itself, or RP_NO_NAME
} rp_search;

typedef struct rp_move {
    rp_span windows, when, speed;
    rp_span costs; // amounts
    // A bit for each window that has such a thing.
    uint32_t conditional, linking, acting, hitting, exposing, steering, warping, stooping;
    int32_t track, drive, additive;
    float acceleration, blend;
    rp_search search;
} rp_move;

typedef struct rp_phase {
    rp_time start, end;
    int32_t name, clip;
    float clip_start, clip_end;
    rp_span speed, during;
    int32_t loop, input;
} rp_phase;

typedef struct rp_interval {
    rp_time from, to;
} rp_interval;

// One clip of a gait.
typedef struct rp_step {
    int32_t clip;
    float ticks, speed; // metres a second, scaled to the character
} rp_step;

// One clip of a move's matching.
typedef struct rp_take {
    int32_t clip;
    int32_t loops;     // it ends as it began, and so plays on
    rp_span frames;    // in the index, one for each tick at which it may be entered
    rp_span footfalls; // indices: ticks
} rp_take;

typedef struct rp_matching {
    int32_t joints[3];
    int32_t every;
    float blend;
    rp_span takes;
    int32_t index; // where in `motion_indices`
    uint64_t key;  // a hash of what it was made from
} rp_matching;

typedef struct rp_cache_line {
    char bytes[64];
} rp_cache_line;

// A move as one character plays it, since its timing depends on that character's clips.
typedef struct rp_role {
    rp_span phases;    // none if it cannot play the move
    rp_span gaits;     // spans of steps
    int32_t matching;  // its row plus 1, or 0
    int32_t intervals; // the first; one for each window
    int32_t mask;      // where in `masks`, or -1
    rp_time length;
    rp_interval striking; // from its first hit or shot to its last; with none, it ends at 0
    int32_t reachable;
    float nearest, farthest; // the gaps from which it lands on one who stands still; 0 with no hit
} rp_role;

typedef struct rp_binding {
    int32_t slot, move;
} rp_binding;

typedef struct rp_modifier {
    int32_t stat, of_max;
    float value;
} rp_modifier;

typedef struct rp_effect {
    rp_tag_change tags;
    rp_span modifiers, bindings, links, hit_rules;
    int32_t ticks, every, action;
    int32_t slot;  // the first effect that shares it, or RP_NO_NAME
    int32_t style; // counts the effects that rename clips, from 1; or 0
    int32_t padding;
} rp_effect;

typedef struct rp_stat {
    int32_t name;
    int32_t trait;                     // the hit's damage of the same name, or RP_NO_NAME
    int32_t empty_signal, full_signal; // RP_NO_NAME if no link listens
    float max;
    int32_t delay;
    int32_t plus;       // a variable, or RP_NO_NAME
    int32_t only_grows; // its regeneration is never negative, so a full one can be skipped
    rp_span start, regen, loss;
} rp_stat;

typedef struct rp_variable {
    float start;
    int32_t is_timer;
} rp_variable;

typedef struct rp_shape {
    int32_t exists, joint;
    rp_box box; // its Y axis runs along the span
    float radius;
    float fan; // radians
} rp_shape;

typedef struct rp_body_box {
    rp_hurtbox hurtbox;
    float bound; // metres from its centre to a corner
    uint32_t regions;
} rp_body_box;

// Lengths are scaled already, except those in a joint's space.
typedef struct rp_character {
    float scale, mass, sight;
    float bulk;  // metres along the ground that its capsules reach
    float reach; // metres from its origin that any hurtbox can, in any blend
    rp_capsule capsule;
    rp_span bulks, lock_points, stats, hurtboxes, links, hit_rules;
    rp_span effects; // indices
    rp_span clips;
    // The first of a run with one row for every name of that kind in the game.
    int32_t roles; // and then another run for each style
    int32_t shapes;
    int32_t slot_moves, stat_places; // indices
    int32_t own_effects;             // indices: whether its own rules can give it each
    int32_t start, brain;
    int32_t health;                // the place of the stat whose loss a hit reports
    int32_t masks[RP_MAX_REGIONS]; // where in `masks` each region's is, or -1
} rp_character;

typedef struct rp_choice {
    int32_t name, urgent, every, hook;
    rp_span when, score, ticks, until;
    rp_span presses; // indices of buttons
    uint32_t hold;
    float left, toward, scatter;
    int32_t to, turn;
    int32_t parent; // or RP_NO_NAME
    int32_t use;    // the brain whose choices its children are copies of, or RP_NO_NAME
    int32_t ranked; // it is tried in its order, and not drawn by odds
    int32_t is_sequence;
    rp_span children;
} rp_choice;

enum { RP_MAX_CROSSINGS = 16 };

// The tree by which a brain crosses one kind of link.
typedef struct rp_crossing {
    uint32_t kind;
    int32_t root;
} rp_crossing;

typedef struct rp_brain {
    int32_t root; // a choice
    rp_span crossings;
    rp_span reaction, cone, hearing, turns;
} rp_brain;

typedef struct rp_gesture {
    int32_t kind, ticks, stick;
    uint32_t buttons;
} rp_gesture;

typedef struct rp_settings {
    float gravity;
    rp_time input_buffer;
    int32_t input_count;
    uint32_t chord_buttons;
    uint8_t chord_gaps[RP_MAX_BUTTONS];
} rp_settings;

#pragma GCC diagnostic pop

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

static inline bool rp_is_named(const rp_rules *rules, rp_name_kind kind, int index) {
    return index >= 0 && index < rules->names[kind].count;
}

static inline bool rp_tags_have(const rp_tags *tags, int tag) {
    return tags->bits[tag / 64] >> tag % 64 & 1;
}

static inline bool rp_follows_root(const rp_move *move) {
    return move->drive == RP_DRIVE_ROOT || move->drive == RP_DRIVE_ANCHOR;
}

static inline int rp_fact_signal(const rp_rules *rules, rp_fact fact) {
    return rules->settings.input_count + (int)fact;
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

// Removes the lowest bit from a set, and returns its index.
static inline int rp_take_bit(uint32_t *bits) {
    const int lowest = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lowest;
}

// The two actions that start a pair. Both are 0, the action that does nothing, if there are none.
typedef struct rp_pairing {
    int action, other;
} rp_pairing;

rp_pairing rp_find_pairing(const rp_rules *rules, int character, int move);
