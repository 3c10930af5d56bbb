// Makes a level's scene or a prop's prefab from a model, and writes nothing.
#pragma once

#include "marks.h"

typedef struct rp_scenery {
    const char *file;       // the source, whose format says how far to trust its units
    const char *name;       // of the scene or the prefab
    const char *model_path; // where the game will have the model
    const void *bytes;      // the source as one .glb
    size_t size;
    bool is_level;

    // What rp_scenery_make fills in.
    glb_file model;
    json_t *scene;
    json_t *account; // what was decided: a list of [topic, text]
} rp_scenery;

// The game must be on the search path. Free the scenery whatever this returns.
bool rp_scenery_make(rp_scenery *scenery, rp_error *error);
void rp_scenery_free(rp_scenery *scenery);
// Whether a .glb has marks that only a level would, or a level's breadth and flatness.
bool rp_looks_like_level(const char *file, const void *bytes, size_t size);

void rp_scenery_say(const rp_scenery *scenery, const char *topic, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// To a millimetre or a thousandth of a degree, so that the file reads well.
json_t *rp_tidy_number(float value);
json_t *rp_tidy_vector(rp_vec3 v);

// seating.c: what takes a file's space to metres and Y up, as the keys of its node in the scene.
typedef struct rp_seating {
    rp_vec3 position, rotation, scale; // the second in degrees
} rp_seating;

rp_seating rp_seating_guess(const rp_marks *marks, const char *file, bool is_level);
// Whether a level so seated has a size that the guess would leave alone.
bool rp_seating_is_likely(const rp_marks *marks, rp_seating seating);
rp_matrix rp_seating_matrix(rp_seating seating);

// level.c: adds a level's triggers, ladders and spawns, in metres, to a scene that has its "nodes".
bool rp_furnish_level(const rp_scenery *scenery, const rp_marks *marks, const rp_matrix *place,
                      rp_error *error);
