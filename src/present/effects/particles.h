// A fixed pool of particles. Each one's path is a formula of its age, so nothing is stepped, and
// they are as smooth as the frame rate.
#pragma once

#include "render/renderer.h"

enum { RP_MAX_PARTICLES = 1024 };

typedef struct rp_particle {
    rp_burst_def def; // a copy, with its own life and radius
    rp_vec3 origin, velocity;
    float floor; // the height at which it comes to rest
    float seed;
    double born;    // ticks
    uint64_t cause; // as of its impact
} rp_particle;

// Starts zeroed. When it is full, the oldest make way.
typedef struct rp_particles {
    rp_particle items[RP_MAX_PARTICLES];
    int next;
    uint64_t luck;
} rp_particles;

// Where and when something happened.
typedef struct rp_impact {
    rp_vec3 point, direction;
    float floor;
    double time;    // ticks
    uint64_t cause; // the id of an event, or 0
} rp_impact;

void rp_particles_throw(rp_particles *pool, const rp_burst_def *def, const rp_impact *impact);
// Removes those of that cause.
void rp_particles_withdraw(rp_particles *pool, uint64_t cause);
// False unless it is alive at that time.
bool rp_particle_sprite(const rp_particle *particle, double time, rp_sprite *sprite);
void rp_particles_draw(const rp_particles *pool, rp_renderer *renderer, double time);
// A burst that repeats, as at `place->time`. It needs no pool, and each needs its own `seed`.
void rp_draw_emitter(rp_renderer *renderer, const rp_burst_def *def, const rp_impact *place,
                     uint64_t seed);
// A fire of some height, with its glow and embers. Each needs its own `seed`.
void rp_draw_fire(rp_renderer *renderer, rp_vec3 base, float height, int seed, float seconds);
