// A formula as it is baked: operations on a stack of numbers.
#pragma once

#include <stdint.h>

enum {
    RP_FORMULA_DEPTH = 16,
    RP_MAX_LOOSE_OPS = 256, // in a formula that is asked of finished rules
};

// Whose value an operation reads.
typedef enum rp_subject {
    RP_SELF,
    RP_OTHER,
    RP_MAKER,
    RP_OTHERS_MAKER,
    RP_HIT,
    RP_RIVAL,
} rp_subject;

typedef enum rp_op_kind {
    // These push a value.
    RP_OP_NUMBER,
    RP_OP_TAG,
    RP_OP_STAT,
    RP_OP_STAT_MAX,
    RP_OP_MOVE,
    RP_OP_PHASE,
    RP_OP_CHARACTER,
    RP_OP_HELD,
    RP_OP_UNTIL,
    RP_OP_STARTUP,
    RP_OP_LENGTH,
    RP_OP_REACH,
    RP_OP_LEAST_REACH,
    RP_OP_RANGE,
    RP_OP_TRAIT,
    RP_OP_PART,
    RP_OP_VARIABLE,
    RP_OP_SENSE,
    // These change the top value.
    RP_OP_NOT,
    RP_OP_NEGATE,
    RP_OP_ABS,
    // Pops a value and, if it is zero, ends the formula with zero. Joins a condition's tests.
    RP_OP_REQUIRE,
    // These join the top two.
    RP_OP_ADD,
    RP_OP_SUBTRACT,
    RP_OP_MULTIPLY,
    RP_OP_DIVIDE,
    RP_OP_MIN,
    RP_OP_MAX,
    RP_OP_LESS,
    RP_OP_AT_MOST,
    RP_OP_GREATER,
    RP_OP_AT_LEAST,
    RP_OP_EQUAL,
    RP_OP_UNEQUAL,
    RP_OP_AND,
    RP_OP_OR,
} rp_op_kind;

// What a formula may read, which depends on when it runs. Each scope includes those before it.
typedef enum rp_scope { RP_SCOPE_SELF, RP_SCOPE_OTHER, RP_SCOPE_HIT } rp_scope;

// The facts that the core measures: (name in formulas, name in C, scope, whether "other." may
// ask it). What an actor writes while others think, such as its command, they may not ask.
#define RP_SENSES(X)                                                                               \
    X("grounded", GROUNDED, SELF, true)                                                            \
    X("speed", SPEED, SELF, true)                                                                  \
    X("fall_speed", FALL_SPEED, SELF, true)                                                        \
    X("time", TIME, SELF, true)                                                                    \
    X("time_left", TIME_LEFT, SELF, true)                                                          \
    X("until_hit", UNTIL_HIT, SELF, true)                                                          \
    X("advance", ADVANCE, SELF, true)                                                              \
    X("move_reach", MOVE_REACH, SELF, true)                                                        \
    X("player", PLAYER, SELF, true)                                                                \
    X("paired", PAIRED, SELF, true)                                                                \
    X("radius", RADIUS, SELF, true)                                                                \
    X("height", HEIGHT, SELF, true)                                                                \
    X("scale", SCALE, SELF, true)                                                                  \
    X("mass", MASS, SELF, true)                                                                    \
    X("position.x", POSITION_X, SELF, true)                                                        \
    X("position.y", POSITION_Y, SELF, true)                                                        \
    X("position.z", POSITION_Z, SELF, true)                                                        \
    X("yaw", YAW, SELF, true)                                                                      \
    X("hit_stop", HIT_STOP, SELF, true)                                                            \
    X("air_time", AIR_TIME, SELF, true)                                                            \
    X("fall_height", FALL_HEIGHT, SELF, true)                                                      \
    X("cramped", CRAMPED, SELF, true)                                                              \
    X("anchored", ANCHORED, SELF, true)                                                            \
    X("anchor.distance", ANCHOR_DISTANCE, SELF, true)                                              \
    X("anchor.height", ANCHOR_HEIGHT, SELF, true)                                                  \
    X("anchor.left", ANCHOR_LEFT, SELF, true)                                                      \
    X("anchor.angle", ANCHOR_ANGLE, SELF, true)                                                    \
    X("anchor.from_start", ANCHOR_FROM_START, SELF, true)                                          \
    X("anchor.to_end", ANCHOR_TO_END, SELF, true)                                                  \
    X("anchor.depth", ANCHOR_DEPTH, SELF, true)                                                    \
    X("anchor.drop", ANCHOR_DROP, SELF, true)                                                      \
    X("locked", LOCKED, SELF, false)                                                               \
    X("random", RANDOM, SELF, false)                                                               \
    X("stick", STICK, SELF, false)                                                                 \
    X("stick.angle", STICK_ANGLE, SELF, false)                                                     \
    X("other", HAS_OTHER, OTHER, false)                                                            \
    X("target", TARGET, OTHER, false)                                                              \
    X("ally", ALLY, OTHER, true)                                                                   \
    X("partner", PARTNER, OTHER, true)                                                             \
    X("distance", DISTANCE, OTHER, true)                                                           \
    X("gap", GAP, OTHER, true)                                                                     \
    X("bearing", BEARING, OTHER, true)                                                             \
    X("room", ROOM, OTHER, true)                                                                   \
    X("mind.lost", MIND_LOST, OTHER, false)                                                        \
    X("mind.threat", MIND_THREAT, OTHER, false)                                                    \
    X("mind.crowded", MIND_CROWDED, OTHER, false)                                                  \
    X("mind.cut_off", MIND_CUT_OFF, OTHER, false)                                                  \
    X("mind.route", MIND_ROUTE, OTHER, false)                                                      \
    X("mind.post", MIND_POST, OTHER, false)                                                        \
    X("mind.door", MIND_DOOR, OTHER, false)                                                        \
    X("mind.rise", MIND_RISE, OTHER, false)                                                        \
    X("hit.angle", HIT_ANGLE, HIT, false)                                                          \
    X("hit.front", HIT_FRONT, HIT, false)                                                          \
    X("hit.behind", HIT_BEHIND, HIT, false)                                                        \
    X("hit.left", HIT_LEFT, HIT, false)                                                            \
    X("hit.right", HIT_RIGHT, HIT, false)                                                          \
    X("hit.across", HIT_ACROSS, HIT, false)                                                        \
    X("hit.rise", HIT_RISE, HIT, false)                                                            \
    X("hit.height", HIT_HEIGHT, HIT, false)                                                        \
    X("hit.trade", HIT_TRADE, HIT, false)

typedef enum rp_sense {
#define RP_SENSE_ENUM(text, name, scope, shared) RP_SENSE_##name,
    RP_SENSES(RP_SENSE_ENUM)
#undef RP_SENSE_ENUM
} rp_sense;

typedef struct rp_op {
    uint8_t kind;    // rp_op_kind
    uint8_t subject; // rp_subject
    uint16_t index;  // of the name or sense that it reads
    float number;
} rp_op;
