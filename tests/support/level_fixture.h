// Levels made up for tests, bodies that walk in them, and slow but plain geometry to judge by.
#pragma once

#include <riposte/collide.h>

#include "test.h"

enum { YARD_TRIANGLES = 40000 };

// Loose triangles, which become a level when it is first asked for.
typedef struct yard {
    rp_vec3 corners[3 * YARD_TRIANGLES];
    int count;         // of triangles
    rp_matrix placing; // moves whatever is added next
    rp_level *level;
} yard;

// Empties and returns the only yard.
yard *yard_begin(void);
void yard_triangle(yard *y, rp_vec3 a, rp_vec3 b, rp_vec3 c);
// A parallelogram, cut into cells x cells pairs of triangles.
void yard_sheet(yard *y, rp_vec3 corner, rp_vec3 side, rp_vec3 other_side, int cells);
void yard_block(yard *y, rp_vec3 min, rp_vec3 max);
// 100 m square, at a height of 0.
void yard_floor(yard *y);
// Sets `placing`. Angles are degrees, as rp_quat_euler orders them.
void yard_place(yard *y, rp_vec3 position, rp_vec3 degrees);
const rp_level *yard_level(yard *y);

// Metres by which a capsule sinks into the yard, or 0.
float yard_depth(const yard *y, const rp_capsule *capsule, rp_vec3 feet);

static const rp_capsule usual_capsule = {0.35f, 1.8f, 0.35f, 0.70710678f};

typedef struct stroller {
    yard *yard;
    rp_capsule capsule;
    rp_walker walker;
    float rise; // metres a second
    int ticks_aloft;
} stroller;

// A usual capsule, placed and settled.
stroller stroller_at(yard *y, rp_vec3 feet);
// Moves at a velocity, under gravity. Fails the test if the body ever sinks into the yard, or if
// two lane counts disagree.
void stroll(stroller *s, rp_vec3 velocity, int ticks);
// Runs, dashes and jumps at random. Also fails if the body's middle crosses a surface, or if a
// step takes it backward, as any jitter must.
void wander(stroller *s, uint64_t *stream, int ticks);

float random_between(uint64_t *stream, float low, float high);
// In the cube that reaches `half` from the origin.
rp_vec3 random_point(uint64_t *stream, float half);

// The least distance from any point between a and b to a convex shape.
typedef float distance_fn(const void *shape, rp_vec3 point);
float segment_distance(rp_vec3 a, rp_vec3 b, distance_fn *distance, const void *shape);
// `shape` is three corners.
float triangle_distance(const void *shape, rp_vec3 point);
