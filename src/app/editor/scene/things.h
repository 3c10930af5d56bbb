// What a scene's documents hold, as things in space. Only what an edit has touched is read again,
// so following one costs little however large the scene is.
#pragma once

#include "data/nodes.h"
#include "editor/viewport.h"

enum { RP_MAX_SCENE_FILES = 64 }; // further includes are not shown

typedef enum rp_thing_kind {
    RP_THING_FILE,
    RP_THING_NODE,
    RP_THING_SPAWN,
    RP_THING_ROUTE,
    RP_THING_WAYPOINT,
    RP_THING_CUTSCENE,
    RP_THING_SHOT, // it stands at its eye
    RP_THING_AIM,
} rp_thing_kind;

// A node as it is read, or one of those that its prefab brings.
typedef struct rp_piece {
    const rp_scene_node *node;
    rp_matrix matrix; // in the thing's space
} rp_piece;

// There is one for each entry that has ever been in the scene, so an undo finds it as it was left.
typedef struct rp_thing rp_thing;
struct rp_thing {
    rp_entry *entry;
    uint64_t revision; // of that, when it was last read
    rp_entry *list;    // of those that it holds, or NULL
    rp_thing *parent;
    rp_thing_kind kind;
    int index, end, depth; // what it holds follows it in the scene's order, up to `end`
    int number;            // in its list
    int visit, edition;    // of the scene, when it was last there
    bool is_selected, is_open, is_hidden, is_locked;
    bool has_model;
    bool rides;               // on a spawn
    bool is_unseen, is_fixed; // it is hidden, or locked, or something that holds it is
    rp_bounds bounds;         // in the world
    rp_matrix matrix, mount;  // to the world: from its own space, and from that of its position
    rp_bounds shape;          // in its own space
    rp_vec3 position, rotation, scale;
    uint64_t looks;           // a hash of the revisions of all its other keys
    RP_LIST(rp_piece) pieces; // of a node: itself first
    const rp_model *model;    // of a spawn
    struct {
        rp_vec3 position, rotation, scale;
    } start; // as a drag began
};

// Starts zeroed.
typedef struct rp_things {
    rp_thing **all; // parents first
    int count, room;
    rp_document *files[RP_MAX_SCENE_FILES]; // each after those that it includes
    int file_count;
    rp_atmosphere atmosphere;
    const rp_viewport *cutaway; // or NULL: what roofs or walls off its middle is left out

    uint64_t seen, prefabs_seen;
    int visits;
    int edition; // of its models and prefabs, which every node was read with
    rp_prefabs prefabs;
    rp_arena arena;
    rp_thing **slots; // by entry
    int slot_count, made;
} rp_things;

// Catches up with the editor's scene. True if anything has changed.
bool rp_things_follow(rp_things *things, rp_editor *editor);
void rp_things_clear(rp_things *things);
// That of an entry, or of the nearest that holds it. NULL if it is not in the scene.
rp_thing *rp_things_find(const rp_things *things, const rp_entry *entry);
// The top object of the scene's own file, or NULL.
rp_entry *rp_things_root(const rp_things *things);

// reading.c
// Reads what a thing is, and where it stands in its mount's space.
void rp_thing_read(rp_things *things, rp_editor *editor, rp_thing *thing, bool afresh);
void rp_things_read_prefabs(rp_things *things, rp_editor *editor);
rp_matrix rp_thing_mount(const rp_things *things, const rp_thing *thing);
rp_matrix rp_matrix_of(rp_vec3 position, rp_vec3 degrees, rp_vec3 scale);
// The bounds of a box of some size that stands on the origin.
rp_bounds rp_standing_box(rp_vec3 size);
bool rp_thing_is_placed(const rp_thing *thing);
// The object that has its position, and the key of that.
rp_entry *rp_thing_holder(const rp_thing *thing, const char **key);
// NULL if it has none.
const rp_table *rp_thing_table(const rp_thing *thing);

// badges.c
typedef struct rp_badge {
    const char *sign, *noun;
    rp_color color;
} rp_badge;

rp_badge rp_thing_badge(const rp_thing *thing);
const char *rp_thing_name(const rp_thing *thing, char name[128]);
// Whether it shows as a badge in the view, for want of a model.
bool rp_thing_is_marker(const rp_thing *thing);

// picking.c
typedef struct rp_pick {
    rp_thing *thing; // or NULL
    rp_vec3 point, normal;
} rp_pick;

// Whether a model is neither drawn nor picked, so that the inside of a room can be.
bool rp_is_cut_away(const rp_things *things, const rp_model *model, const rp_matrix *matrix);
// The first model on a line of sight. It passes through the selection if `skips_selected`.
rp_pick rp_things_cast(const rp_things *things, rp_sight_line ray, bool skips_selected);
// What a click there means: a badge, or else a model. NULL if there is neither.
rp_thing *rp_things_pick(const rp_things *things, const rp_viewport *view, float x, float y);
// Whether all of it shows inside a rectangle.
bool rp_thing_is_within(const rp_thing *thing, const rp_viewport *view, rp_rect rect);
