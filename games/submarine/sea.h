// The rules of Submarine. The whole game is one struct with no pointers, and a tick is a pure
// function of it and the helm, so the player, the bot and the tests all drive the same code.
// Lengths are metres: X runs to the right from the middle, and Y up from the surface.
#pragma once

#include <riposte/math.h>

enum {
    SEA_HALF_WIDTH = 16,
    SEA_DEPTH = 13,
    SEA_LANES = 5, // depths at which submarines cross; the big one has another, beneath them
    SEA_MAX_THINGS = 128,
    SEA_MAX_EVENTS = 64,
    SEA_STAGES = 4,
    SEA_POINTS = 10, // for a kill
    SEA_FIRST_SHIPS = 2,
    SEA_BONUS_SHIPS = 3,     // for a round
    SEA_WARNING_TICKS = 36,  // for which a submarine's lamp flashes before it fires
    SEA_SINKING_TICKS = 110, // from a hit to the next ship
    SEA_SHIELD_TICKS = 120,  // for which that one cannot be hit
};

static const float sea_step = 1.0f / RP_TICK_RATE; // seconds
static const float sea_ship_speed = 8;             // metres a second

typedef enum thing_kind {
    THING_NONE,
    THING_SHIP,
    THING_CHARGE,
    THING_SUBMARINE,
    THING_BIG_SUBMARINE,
    THING_JELLYFISH,
    THING_MISSILE,
    THING_HOMING_MISSILE,
    THING_MINE,
    THING_KINDS,
} thing_kind;

// What all things of one kind share.
typedef struct breed {
    float width, height; // of the rectangle by which it hits and is hit
    float speed;         // metres a second, in the first round
    bool is_prey;        // a charge kills it
    bool is_shot;        // it costs a ship
} breed;

extern const breed sea_breeds[THING_KINDS];

typedef struct thing {
    thing_kind kind;
    rp_vec3 position, velocity;
    int age;    // ticks
    int reload; // ticks until a submarine fires
} thing;

typedef enum sea_event_kind {
    SEA_LAUNCHED, // a charge or a shot
    SEA_KILLED,   // by a charge or, if it is the ship, by a shot
    SEA_SPENT,    // a shot at the surface, or a charge on the bottom
    SEA_STUNG,
    SEA_NEW_STAGE,
    SEA_NEW_ROUND,
    SEA_GAME_OVER,
} sea_event_kind;

typedef struct sea_event {
    sea_event_kind kind;
    thing thing; // that it happened to
} sea_event;

// What the player asks for in one tick.
typedef struct helm {
    float steer; // from -1, full speed to the left, to 1
    bool drop;
} helm;

typedef struct sea {
    int score, ships;
    int stage, round; // from 1
    thing ship;
    int sinking, shielded, stung; // ticks left of each
    int drop_wanted;              // ticks for which an early press is still remembered
    thing things[SEA_MAX_THINGS];
    uint64_t luck;
    int event_count; // of the last tick
    sea_event events[SEA_MAX_EVENTS];
} sea;

// sea.c
sea sea_begin(uint64_t seed);
void sea_tick(sea *s, helm orders);
bool sea_is_over(const sea *s);
// Metres a second, in this round.
float sea_speed(const sea *s, thing_kind kind);
int sea_count(const sea *s, thing_kind kind);
// It sets off along `heading` at its kind's speed. NULL if the sea is full.
thing *sea_add(sea *s, thing_kind kind, rp_vec3 position, rp_vec3 heading);
void sea_report(sea *s, sea_event_kind kind, const thing *subject);
float sea_random(sea *s, float low, float high);

// movement.c
void sea_move_ship(sea *s, float steer);
void sea_move_things(sea *s);

// combat.c
void sea_drop_charge(sea *s, bool pressed);
void sea_fire_shots(sea *s);
void sea_resolve_hits(sea *s);
bool sea_overlap(const thing *a, const thing *b);

// events.c
// The score that ends a stage. The last ends the round.
int sea_goal(int stage);
void sea_replace_ship(sea *s);
void sea_advance_stage(sea *s);
void sea_send_enemies(sea *s);

// bot.c
helm sea_bot(const sea *s);
