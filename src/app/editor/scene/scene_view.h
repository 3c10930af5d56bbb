// The scene workspace, for this folder.
#pragma once

#include "editor/properties.h"
#include "things.h"

typedef struct rp_scene_view {
    rp_editor *editor;
    char scene[1024]; // that the camera was last set for
    rp_things things;
    rp_thing *active;   // the last that was picked, or NULL
    rp_thing **chosen;  // the selection, with that one first
    rp_entry **entries; // of those that are of its kind
    int chosen_count, entry_count, room;
    rp_thing *range_from;

    rp_viewport viewport;
    rp_handles handles;
    bool hides_grid, hides_badges, shows_navmesh, shows_octree, is_lit_plainly, cuts_away;
    float outline_width, panel_width, assets_height;

    rp_properties panel;
    json_t *prefab_keys; // the last that the panel asked for
    char outline_filter[64];
    rp_gui_scroll outline_scroll;
    bool seeks; // the outline scrolls to the active thing

    char asset_filter[64];
    int asset_tab;
    rp_gui_scroll asset_scroll;
    json_t *thumbnails;      // by path: a texture, or 0 if the model does not load
    int thumbnails_of;       // which library
    const rp_model *carried; // that is being dragged from there into the view, in this pass
    rp_vec3 add_at;          // where the list of things to add was opened
} rp_scene_view;

// selection.c
// Catches up with the documents and the flags of things. Call it after changing either.
void rp_scene_refresh(rp_scene_view *s);
void rp_scene_select_none(rp_scene_view *s);
// As a click does: alone, or with Shift or Ctrl toggled among the others. Accepts NULL.
void rp_scene_click(rp_scene_view *s, rp_thing *thing);
// Adds the thing of an entry to the selection, and shows it in the outline.
void rp_scene_select_entry(rp_scene_view *s, const rp_entry *entry);
// Whether it is selected, and nothing that holds it is.
bool rp_thing_leads(const rp_thing *thing);
rp_bounds rp_scene_selected_bounds(const rp_scene_view *s);
// The left button in the view: clicks, and boxes.
void rp_scene_pick(rp_scene_view *s);

// moving.c
void rp_scene_drag(rp_scene_view *s);
void rp_scene_drop_to_floor(rp_scene_view *s);
// Rewrites only the parts that differ from `old`, which it has if the key is left out.
void rp_write_vector(rp_entry *object, const char *key, rp_vec3 old, rp_vec3 vector);
// The place in the world that a point of the view means: on a model, or else on the ground.
// It snaps as the handles do.
rp_vec3 rp_scene_spot(const rp_scene_view *s, float x, float y);

// arranging.c
void rp_scene_delete(rp_scene_view *s);
void rp_scene_duplicate(rp_scene_view *s);
void rp_scene_group(rp_scene_view *s);
// Moves the selected nodes into a node or to the top of a file, and leaves them where they stand.
void rp_scene_reparent(rp_scene_view *s, rp_thing *parent);
void rp_scene_copy(rp_scene_view *s);
void rp_scene_paste(rp_scene_view *s);
enum { RP_FRESH_SIZE = 256 };
// The wanted key, with a number if the object has it already. Returns `name`.
const char *rp_fresh_key(char name[RP_FRESH_SIZE], const rp_entry *object, const char *wanted);
// Gives each id in and below some new nodes a number if it is taken, and selects them.
void rp_scene_welcome(rp_scene_view *s, rp_entry *const *entries, int count);

// adding.c
typedef enum rp_asset_kind {
    RP_ASSET_MODEL,
    RP_ASSET_CHARACTER,
    RP_ASSET_PREFAB,
    RP_ASSET_OTHER,
    RP_ASSET_KINDS
} rp_asset_kind;
// The names of all of a kind, as an array for the caller to free.
json_t *rp_scene_assets(rp_scene_view *s, rp_asset_kind kind);
// The scene file of an imported prop that the scene does not yet include, or NULL.
rp_document *rp_scene_spare_prop(rp_scene_view *s, const char *name);
void rp_scene_add(rp_scene_view *s, rp_asset_kind kind, const char *name, rp_vec3 at);
// The list of everything that can be added. It opens if `opens`.
void rp_scene_add_list(rp_scene_view *s, bool opens, rp_rect anchor);
// What one of RP_ASSET_OTHER is for, and its sign.
const char *rp_addition_help(const char *name, const char **sign);
// The list of a scene's own file to add to. NULL, with a word to the user, if it is locked.
rp_entry *rp_scene_list(rp_scene_view *s, const char *key, json_type type);

// The panels, each in the file of its name.
void rp_scene_outline(rp_scene_view *s, rp_rect area);
void rp_scene_inspector(rp_scene_view *s, rp_rect area);
// It draws thumbnails in the corner of the view, so it must come before the view is drawn.
void rp_scene_browser(rp_scene_view *s, rp_rect area);
void rp_scene_forget_thumbnails(rp_scene_view *s);
void rp_scene_picture(rp_scene_view *s);
// menus.c
void rp_scene_menus(rp_scene_view *s, rp_rect toolbar);
void rp_scene_chooser(rp_scene_view *s, rp_rect bar);
