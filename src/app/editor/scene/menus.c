// The workspace's menus and toolbar, and choosing a scene.
#include "scene_view.h"

#include <stdio.h>

void rp_scene_chooser(rp_scene_view *s, rp_rect bar) {
    rp_editor *editor = s->editor;
    const rp_gui_id id = rp_gui_of(s->scene);
    rp_gui_help(&editor->gui, bar,
                "Ctrl+O: opens another scene. Unsaved changes to this one are kept.");
    if (rp_gui_choice(&editor->gui, id, bar, editor->setup.scene, rp_gui_ink) ||
        rp_gui_key(&editor->gui, SDLK_o, RP_CTRL)) {
        json_t *names = rp_editor_scenes(editor);
        rp_pop_names(&editor->gui, id, bar, names);
        json_decref(names);
    }
    if (rp_gui_picked_label(&editor->gui, id))
        rp_editor_choose_scene(editor, rp_gui_picked_label(&editor->gui, id));
}

static void select_all(rp_scene_view *s) {
    for (int i = 0; i < s->things.count; i++) {
        rp_thing *thing = s->things.all[i];
        thing->is_selected = thing->depth == 1 && !thing->is_unseen;
    }
    rp_scene_refresh(s);
}

static void cut(rp_scene_view *s) {
    rp_scene_copy(s);
    for (int i = 0; i < s->chosen_count; i++)
        s->chosen[i]->is_selected = s->chosen[i]->kind <= RP_THING_SPAWN;
    rp_scene_delete(s);
}

static void make_scene(rp_editor *editor, int answer, const char *name, void *context) {
    (void)context;
    if (answer == 0) rp_editor_add_scene(editor, name);
}

static void new_scene(rp_scene_view *s) {
    rp_editor_ask(s->editor, &(rp_question){"A name for the new scene.",
                                            {"Create", "Cancel"},
                                            "",
                                            .answered = make_scene});
}

static void bake(rp_scene_view *s) {
    rp_editor_rebake(s->editor);
}

static void hide(rp_scene_view *s) {
    for (int i = 0; i < s->chosen_count; i++) s->chosen[i]->is_hidden = true;
    rp_scene_select_none(s);
    rp_scene_refresh(s);
}

static void unhide(rp_scene_view *s) {
    for (int i = 0; i < s->things.count; i++) s->things.all[i]->is_hidden = false;
    rp_scene_refresh(s);
}

static void scene_menu(rp_scene_view *s) {
    const bool none = s->chosen_count == 0;
    const struct {
        rp_gui_item item;
        void (*obey)(rp_scene_view *s);
    } commands[] = {
        {{"New\u2026", SDLK_n, .mods = RP_CTRL}, new_scene},
        {{"Bake", SDLK_b, RP_CTRL,
          .help = "Makes the scene's octree file and its navmesh afresh, in the background."},
         bake},
        {{"Duplicate", SDLK_d, RP_CTRL, .off = none, .parted = true}, rp_scene_duplicate},
        {{"Delete", SDLK_DELETE, .off = none}, rp_scene_delete},
        {{"Cut", SDLK_x, RP_CTRL, .off = none}, cut},
        {{"Copy", SDLK_c, RP_CTRL, .off = none}, rp_scene_copy},
        {{"Paste", SDLK_v, .mods = RP_CTRL}, rp_scene_paste},
        {{"Group", SDLK_g, RP_CTRL, .off = none}, rp_scene_group},
        {{"Drop to the floor", SDLK_PAGEDOWN, .off = none}, rp_scene_drop_to_floor},
        {{"Select all", SDLK_a, RP_CTRL | RP_SHIFT, .parted = true}, select_all},
        {{"Select none", SDLK_ESCAPE, .help = "Shows the scene's own properties.", .off = none},
         rp_scene_select_none},
        {{"Hide", SDLK_h, .help = "In the editor alone.", .off = none}, hide},
        {{"Show all", SDLK_h, .mods = RP_ALT}, unhide},
    };
    rp_gui_item items[RP_COUNT(commands)];
    for (int i = 0; i < RP_COUNT(commands); i++) items[i] = commands[i].item;
    const int picked =
        rp_gui_menu(&s->editor->gui, &s->editor->menu_bar, "Scene", items, RP_COUNT(items));
    if (picked >= 0) commands[picked].obey(s);
}

// Stands the camera at a shot's eye.
static void look_through(rp_scene_view *s) {
    if (!s->active) return;
    const rp_thing *shot = s->active->kind == RP_THING_AIM ? s->active->parent : s->active;
    if (shot->end == shot->index + 1) return;
    rp_viewport *view = &s->viewport;
    view->pivot = rp_matrix_column(&s->things.all[shot->index + 1]->matrix, 3);
    const rp_vec3 back = rp_sub(rp_matrix_column(&shot->matrix, 3), view->pivot);
    view->distance = rp_max(rp_length(back), 0.1f);
    view->yaw = rp_yaw_of(back);
    view->pitch = rp_atan2(back.y, rp_flat_length(back));
}

// A cutaway is reckoned from the pivot, which must then be on the floor.
static void frame_selection(rp_scene_view *s) {
    rp_bounds bounds = rp_scene_selected_bounds(s);
    if (s->cuts_away) bounds.max.y = bounds.min.y;
    rp_viewport_frame(&s->viewport, bounds);
}

static void view_menu(rp_scene_view *s) {
    enum { FRAME, THROUGH, TOP, FLAT, GRID, BADGES, PLAIN, CUTAWAY };
    const rp_gui_item items[] = {
        [FRAME] = {"Frame the selection", SDLK_f, .off = !s->active},
        [THROUGH] = {"Look through the shot", SDLK_KP_0,
                     .off = !s->active || s->active->kind < RP_THING_SHOT},
        [TOP] = {"From above", SDLK_7, .help = "The keypad's 1, 3 and 7 look along the axes."},
        [FLAT] = {"No perspective", SDLK_5, .ticked = s->viewport.is_flat},
        [GRID] = {"Grid", SDLK_g, .ticked = !s->hides_grid, .parted = true},
        [BADGES] = {"Badges and regions", SDLK_b, .ticked = !s->hides_badges},
        [PLAIN] = {"Daylight", SDLK_l, .help = "In place of the scene's own sun and air.",
                   .ticked = s->is_lit_plainly},
        [CUTAWAY] = {"Cutaway", SDLK_c, .ticked = s->cuts_away,
                     .help = "Leaves out ceilings and near walls, to work inside a room."},
    };
    switch (rp_gui_menu(&s->editor->gui, &s->editor->menu_bar, "View", items, RP_COUNT(items))) {
    case FRAME: frame_selection(s); break;
    case CUTAWAY: s->cuts_away ^= true; break;
    case THROUGH: look_through(s); break;
    case TOP: s->viewport.yaw = 0, s->viewport.pitch = RP_PI / 2; break;
    case FLAT: s->viewport.is_flat ^= true; break;
    case GRID: s->hides_grid ^= true; break;
    case BADGES: s->hides_badges ^= true; break;
    case PLAIN: s->is_lit_plainly ^= true; break;
    default: break;
    }
}

void rp_scene_menus(rp_scene_view *s, rp_rect toolbar) {
    rp_gui *gui = &s->editor->gui;
    scene_menu(s);
    view_menu(s);
    rp_gui_fill(gui, toolbar, rp_gui_panel, 0);
    toolbar = rp_grown(toolbar, -4, 0);
    const rp_rect anchor = {toolbar.x, toolbar.y, 0, toolbar.height};
    rp_scene_add_list(s,
                      rp_gui_tool(gui, &toolbar,
                                  (rp_gui_item){"+ Add", SDLK_a, RP_CTRL,
                                                .help = "Adds anything, under the pointer."}),
                      anchor);
    rp_cut_left(&toolbar, 10);
    rp_handles_toolbar(s->editor, &s->handles, &toolbar);
    s->shows_navmesh ^=
        rp_gui_tool(gui, &toolbar,
                    (rp_gui_item){"Navmesh", SDLK_n, 0, "Where brains may walk, as last baked.",
                                  .ticked = s->shows_navmesh, .parted = true});
    s->shows_octree ^=
        rp_gui_tool(gui, &toolbar,
                    (rp_gui_item){"Octree", SDLK_o, 0, "The scene's octree, as last baked.",
                                  .ticked = s->shows_octree});
}
