// Oriented boxes, swept hits, level geometry and the capsule controller.
// This part of the core stands alone: it needs no world. No query allocates.
#pragma once

#include "math.h"

typedef struct rp_box {
    rp_vec3 center;
    rp_vec3 axes[3]; // orthonormal
    rp_vec3 half;    // half the size along each axis
} rp_box;

// The box that `matrix` carries it to. Scale goes into the size; shear is dropped.
RP_API rp_box rp_box_place(const rp_box *box, const rp_matrix *matrix);

// Sixteen boxes, laid out across lanes.
typedef struct rp_box_pack {
    float center[3][RP_MAX_LANES];
    float axes[3][3][RP_MAX_LANES];
    float half[3][RP_MAX_LANES];
} rp_box_pack;

// Copies a box into a lane from 0 to 15.
RP_API void rp_box_pack_set(rp_box_pack *pack, int lane, const rp_box *box);

// Tests each box of `a` against the same lane of `b`. Bit i of overlaps[p] answers for lane i of
// pack p.
RP_API void rp_box_packs_overlap(const rp_kernels *kernels, const rp_box_pack *a,
                                 const rp_box_pack *b, int pack_count, uint16_t *overlaps);

// A shape fixed to a pivot, which moves in a line while it turns at a steady rate the short way
// round. So a blade's tip follows its arc, not the chord.
typedef struct rp_sweep {
    rp_box box;   // in the pivot's space
    float radius; // rounds the box: with no size it is a sphere, with a length alone a capsule
    rp_frame from, to;
} rp_sweep;

// Metres. A sweep never misses a box that it touches, nor hits one that stays farther than this.
#define RP_SWEEP_TOLERANCE 0.005f

typedef struct rp_sweep_hit {
    int box;           // which was touched first; of equals, the lowest
    float fraction;    // of the sweep; 0 if they overlap from the start
    rp_vec3 point;     // on or in the box
    rp_vec3 direction; // in which that part of the shape moves; zero if it is still
} rp_sweep_hit;

// Finds the first of some still boxes that the shape touches.
RP_API bool rp_sweep_boxes(const rp_kernels *kernels, const rp_sweep *sweep, const rp_box *boxes,
                           int count, rp_sweep_hit *hit);

typedef struct rp_mesh_def {
    const rp_vec3 *vertices;
    int vertex_count;
    const uint32_t *indices; // three a triangle; both faces are solid
    int triangle_count;
} rp_mesh_def;

// The twelve triangles of a box. The def points into `corners`.
RP_API rp_mesh_def rp_box_mesh(const rp_box *box, rp_vec3 corners[8]);

// A mesh under a tree of oriented boxes, sixteen to a node. Where a `depth` is asked for, 1 takes
// the whole mesh's box for the mesh, 2 the boxes below that, and so on; 0 goes to the triangles.
typedef struct rp_mesh_tree rp_mesh_tree;

// Copies the triangles that have an area. Free it with rp_free.
RP_API rp_mesh_tree *rp_mesh_tree_create(const rp_mesh_def *mesh, const rp_allocator *allocator,
                                         rp_error *error);
// Whether two placed meshes touch, and if so one point where they do.
RP_API bool rp_mesh_trees_touch(const rp_kernels *kernels, const rp_mesh_tree *a,
                                const rp_matrix *place_a, const rp_mesh_tree *b,
                                const rp_matrix *place_b, int depth, rp_vec3 *point);

// Layers are bits. Those between the named ones are a game's own.
enum {
    RP_STOPS_BODIES = 1 << 0,
    RP_STOPS_BLOWS = 1 << 1, // and sight
    RP_STOPS_CAMERA = 1 << 2,
    RP_STOPS_PROPS = 1 << 3,
    RP_LAYER_TRIGGERS = 1 << 15,
    RP_LAYERS_SOLID = RP_LAYER_TRIGGERS - 1,
};

typedef struct rp_surface {
    uint16_t layers;   // 0 selects RP_LAYERS_SOLID
    uint16_t material; // the game's own number, which hits and events hand back
} rp_surface;

typedef struct rp_instance_def {
    int mesh;
    rp_matrix matrix; // from the mesh's space to the world's; all zeros means in place
    rp_surface surface;
} rp_instance_def;

typedef struct rp_level_def {
    const rp_mesh_def *meshes;
    int mesh_count;
    const rp_instance_def *instances;
    int instance_count;
} rp_level_def;

enum {
    RP_MAX_LEVEL_TRIANGLES = 1 << 23, // counting each instance's
    RP_LEVEL_REACH = 8000, // metres from the origin along each axis; beyond, floats are too coarse
};

// The solid things that never move.
typedef struct rp_level rp_level;

// Copies what it needs of the def, less any triangle with no area. Free it with rp_free.
RP_API rp_level *rp_level_create(const rp_level_def *def, const rp_allocator *allocator,
                                 rp_error *error);
// Of all its triangles, in world space.
RP_API rp_bounds rp_level_bounds(const rp_level *level);
// Counts its triangles on any of `layers`, and writes three corners for each of the first
// `capacity`.
RP_API int rp_level_triangles(const rp_level *level, uint16_t layers, rp_vec3 *corners,
                              int capacity);

enum { RP_NO_COLLIDER = -1 };

typedef struct rp_level_hit {
    float fraction; // of the way
    rp_vec3 point;
    rp_vec3 normal; // against the ray
    int instance;
    int collider; // that the instance is part of, or RP_NO_COLLIDER
    uint16_t material;
    bool behind; // a ray met the side from which the triangle's corners run clockwise
} rp_level_hit;

// What a query may meet.
typedef struct rp_filter {
    uint16_t layers; // any of these; 0 selects RP_LAYERS_SOLID
    uint16_t depth;  // in each mesh's tree, at which a box is taken for what it holds
} rp_filter;

// Finds the first surface on the way from one point to another.
RP_API bool rp_level_cast_ray(const rp_kernels *kernels, const rp_level *level, rp_vec3 from,
                              rp_vec3 to, rp_filter filter, rp_level_hit *hit);

// A box, rounded by a radius: with no size it is a ball, and with a length alone a capsule.
typedef struct rp_solid {
    rp_box box;
    float radius;
} rp_solid;

// A sphere.
RP_API rp_solid rp_solid_ball(rp_vec3 center, float radius);
// A capsule that stands on `feet`.
RP_API rp_solid rp_solid_upright(rp_vec3 feet, float radius, float height);

// Metres. Shapes that are nearer than this touch.
#define RP_TOUCH_TOLERANCE 0.0002f

// Finds where a shape that moves without turning first touches; a fraction of 0 if it does so
// from the start.
RP_API bool rp_level_cast_shape(const rp_kernels *kernels, const rp_level *level,
                                const rp_solid *shape, rp_vec3 motion, rp_filter filter,
                                rp_level_hit *hit);

// An upright body, and what it can walk on.
typedef struct rp_capsule {
    float radius, height;
    float step;         // the tallest ledge that it walks up, or down without falling
    float slope_cosine; // of the steepest ground that it can stand on
} rp_capsule;

// All that the controller remembers of a body. Flat, so it can be saved and hashed.
// To place or teleport a body, set its position and zero the rest: its next move then frees it
// from any wall or closed block, and stands it on ground that is within a step of its feet.
typedef struct rp_walker {
    rp_vec3 position; // of the capsule's lowest point
    bool grounded;
    bool blocked;  // a wall took away part of the last move
    bool bumped;   // a ceiling cut the last rise short
    bool settled;  // it has been moved since it was placed
    float footing; // metres above `position`: the floor from which the next step is measured
} rp_walker;

// Moves a body by as much of `motion` as the level allows, sliding along walls, and never through
// one at any speed. While it is grounded and motion.y is not positive it follows the ground, up
// and down steps and slopes; otherwise motion.y, where the caller puts gravity, lifts or drops it.
RP_API void rp_level_walk(const rp_kernels *kernels, const rp_level *level,
                          const rp_capsule *capsule, rp_walker *walker, rp_vec3 motion);
