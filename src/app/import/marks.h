// What an artist has marked in a level or a prop, by its nodes' names and their glTF extras.
#pragma once

#include "glb_file.h"
#include "gltf/gltf.h"

typedef enum rp_mark_kind {
    RP_MARK_NONE,
    RP_MARK_COLLISION, // solid, and never drawn
    RP_MARK_GHOST,     // drawn, and not solid
    RP_MARK_SPAWN,
    RP_MARK_TRIGGER,
    RP_MARK_LADDER,
} rp_mark_kind;

// One node of the file.
typedef struct rp_mark {
    rp_mark_kind kind;
    rp_mark_kind role;    // its own kind, or else that of the nearest marked node above it
    const char *name;     // the node's
    const char *label;    // the text of its extra, or else its name without the marking word
    const json_t *extras; // or NULL
    bool by_name;         // so it may be an accident
    rp_matrix world;      // to the file's scene space
    rp_bounds bounds;     // in its own space, of its mesh and those of unmarked nodes below it
    bool is_solid;
} rp_mark;

typedef struct rp_marks {
    gltf file;
    rp_mark *items; // one for each of the file's nodes
    int count;
    bool is_level; // in a prop, only collision and ghosts are marked
} rp_marks;

// `bytes` is a .glb, and must outlive the marks. Free them whatever this returns.
bool rp_marks_read(rp_marks *marks, const char *name, const void *bytes, size_t size, bool is_level,
                   rp_error *error);
void rp_marks_free(rp_marks *marks);
bool rp_mark_has_mesh(const rp_mark *mark);
// Blender's custom properties have no booleans, so 0 is false too.
bool rp_extra_is_on(const json_t *extra);

// Writes the file as the engine wants it: markers have no meshes, and whatever is solid has a
// "-collision" node. It changes the marks' JSON, so call it once. Free `glb` whatever it returns.
bool rp_marks_write(rp_marks *marks, glb_file *glb, rp_error *error);
