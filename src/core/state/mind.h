// A brain's part of an actor's state.
#pragma once

#include <riposte/math.h>

enum {
    RP_WAY_CORNERS = 3,
    RP_NEVER = UINT16_MAX, // ticks since something that has not happened
    RP_UNITS_A_METRE = 32,
    RP_POST_HALF_TURN = 128, // in the byte that holds the yaw of a post
};

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// In units of RP_UNITS_A_METRE, wrapping round, so it means the nearest such point.
typedef struct rp_place {
    uint16_t x, y, z;
} rp_place;

typedef enum rp_turn { RP_TURN_NONE, RP_TURN_ASKED, RP_TURN_HELD } rp_turn;

// Indices are kept plus one, so that zero is none.
typedef struct rp_mind {
    int16_t brain;           // or RP_NO_NAME
    uint16_t choice;         // the running leaf, which implies the branch above it
    uint16_t age, ticks;     // of that leaf
    uint16_t lost;           // ticks since it saw or heard an enemy, or RP_NEVER
    uint16_t claim;          // the slot of the target on which it has a turn, or has asked for one
    uint16_t waypoint;       // that it is making for
    uint16_t waited;         // ticks since it got there
    uint16_t crossing;       // the link that it is on
    uint16_t stalled;        // ticks that it has spent on the ground meanwhile
    rp_place memory;         // where it saw or heard that enemy
    rp_place post;           // where it began
    uint8_t post_yaw;        // in 256ths of a turn
    uint8_t reaction, turns; // its brain's formulas, as of its last look
    uint8_t turn;            // rp_turn
    uint8_t glimpse;         // ticks until it takes in an enemy that has come into view
    uint8_t misses;          // looks in a row that did not find its target
    uint8_t cut_off;         // looks until it forgets that no path led to its target
    int8_t swerve;           // degrees to the left by which it is passing someone
} rp_mind;

// The first turns of a brain's path, as of its last search.
typedef struct rp_way {
    uint16_t goal; // tells what it leads to from any other goal; 0 is no path
    uint16_t link; // that follows the last corner
    uint8_t next, count;
    bool whole;                          // its last corner is the path's end
    bool partial;                        // that end is short of the goal
    uint16_t corners[RP_WAY_CORNERS][2]; // X and Z, as in a place
} rp_way;

#pragma GCC diagnostic pop

static inline uint16_t rp_pack_metres(float metres) {
    return (uint16_t)rp_floor(metres * RP_UNITS_A_METRE + 0.5f);
}

static inline float rp_unpack_metres(uint16_t units, float near) {
    return near + (float)(int16_t)(units - rp_pack_metres(near)) / RP_UNITS_A_METRE;
}

static inline rp_place rp_place_of(rp_vec3 point) {
    return (rp_place){rp_pack_metres(point.x), rp_pack_metres(point.y), rp_pack_metres(point.z)};
}

static inline rp_vec3 rp_point_of(rp_place place, rp_vec3 near) {
    return rp_vec(rp_unpack_metres(place.x, near.x), rp_unpack_metres(place.y, near.y),
                  rp_unpack_metres(place.z, near.z));
}

static inline rp_vec3 rp_corner_of(const rp_way *way, int corner, rp_vec3 near) {
    return rp_vec(rp_unpack_metres(way->corners[corner][0], near.x), near.y,
                  rp_unpack_metres(way->corners[corner][1], near.z));
}
