// The scene's tab: an outline, a view over the assets, and properties.
#include "files.h"
#include "scene_view.h"

// Begins behind the player, with a cutaway if that is indoors, or else with the middle of the scene
// in view.
static void arrive(rp_scene_view *s) {
    const char *name = s->editor->setup.scene ? s->editor->setup.scene : "";
    if (s->viewport.distance > 0 && !strcmp(s->scene, name)) return;
    SDL_strlcpy(s->scene, name, sizeof s->scene);
    s->viewport = (rp_viewport){.pitch = 0.7f, .distance = 15, .rect = s->viewport.rect};
    s->outline_scroll.offset = 0;
    for (int i = 0; i < s->things.count; i++) {
        const rp_thing *spawn = s->things.all[i];
        if (spawn->kind != RP_THING_SPAWN) continue;
        s->viewport.pivot = rp_matrix_point(&spawn->matrix, rp_vec(0, 0, 2));
        s->viewport.yaw = spawn->rotation.y * RP_DEGREES + RP_PI - 0.4f;
        s->things.cutaway = NULL;
        const rp_sight_line up = {rp_add(s->viewport.pivot, rp_vec(0, 2, 0)), {0, 1, 0}};
        s->cuts_away = rp_things_cast(&s->things, up, false).thing != NULL;
        return;
    }
    // A room of a larger scene may be far from the origin.
    rp_bounds all = rp_bounds_empty;
    for (int i = 0; i < s->things.count; i++)
        if (s->things.all[i]->has_model)
            all = rp_bounds_add(all, rp_matrix_column(&s->things.all[i]->matrix, 3));
    if (all.min.x <= all.max.x) s->viewport.pivot = rp_bounds_center(all);
}

static void open_view(rp_editor *editor, void *state) {
    rp_scene_view *s = state;
    s->editor = editor;
    s->outline_width = 230;
    s->panel_width = 320;
    s->assets_height = 128;
    s->handles.snaps = true;
}

static void catch_up(rp_scene_view *s) {
    if (rp_things_follow(&s->things, s->editor)) rp_scene_refresh(s);
    arrive(s);
    s->things.cutaway = s->cuts_away ? &s->viewport : NULL;
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    rp_scene_view *s = state;
    rp_gui *gui = &editor->gui;
    catch_up(s);
    const rp_rect left = rp_gui_dock(gui, &area, RP_SIDE_LEFT, &s->outline_width);
    const rp_rect right = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &s->panel_width);
    const rp_rect bottom = rp_gui_dock(gui, &area, RP_SIDE_BOTTOM, &s->assets_height);
    const rp_rect toolbar = rp_cut_top(&area, 30);
    rp_viewport_steer(editor, &s->viewport, area);
    rp_scene_browser(s, bottom);
    rp_scene_picture(s);
    rp_scene_drag(s);
    rp_scene_pick(s);
    rp_scene_menus(s, toolbar);
    rp_scene_outline(s, left);
    rp_scene_inspector(s, right);
}

static void close_view(void *state) {
    rp_scene_view *s = state;
    rp_scene_forget_thumbnails(s);
    rp_things_clear(&s->things);
    json_decref(s->prefab_keys);
    rp_free(s->chosen);
    rp_free(s->entries);
}

static bool reveal(void *state, rp_entry *entry) {
    rp_scene_view *s = state;
    const char *path = rp_document_path(entry->document);
    catch_up(s);
    if (!rp_things_find(&s->things, entry)) {
        if (!rp_is_scene_file(path)) return false;
        char name[RP_PATH_SIZE];
        SDL_strlcpy(name, path + strlen("scenes/"), strlen(path) - strlen("scenes/.json") + 1);
        rp_editor_choose_scene(s->editor, name);
        catch_up(s);
    }
    rp_scene_select_none(s);
    rp_scene_select_entry(s, entry);
    rp_scene_refresh(s);
    *s->outline_filter = 0;
    if (s->active && s->active->parent) {
        rp_viewport_frame(&s->viewport, rp_scene_selected_bounds(s));
        s->viewport.distance = rp_max(s->viewport.distance, 8);
    }
    s->panel.wanted = entry;
    return true;
}

// The player begins on the floor in the middle of the view, if there is one, and faces away.
static void begin_play(void *state, rp_run *played) {
    rp_scene_view *s = state;
    catch_up(s);
    const rp_sight_line ray = {s->viewport.projection.eye, s->viewport.projection.forward};
    rp_pick floor = rp_things_cast(&s->things, ray, false);
    if (floor.thing && (floor.normal.y < 0.7f || floor.thing->kind == RP_THING_SPAWN))
        floor = rp_things_cast(
            &s->things,
            (rp_sight_line){rp_add_scaled(floor.point, rp_normalize(rp_flatten(floor.normal)), 1),
                            {0, -1, 0}},
            false);
    if (!floor.thing) return;
    rp_world_obey(rp_run_world(played),
                  &(rp_order){.kind = RP_ORDER_PLACE,
                              .actor = rp_run_player(played),
                              .vector = rp_add(floor.point, rp_vec(0, 0.05f, 0)),
                              .value = s->viewport.yaw / RP_DEGREES + 180});
}

const rp_workspace rp_scene_workspace = {
    .name = "Scene",
    .size = sizeof(rp_scene_view),
    .run = run,
    .open = open_view,
    .close = close_view,
    .reveal = reveal,
    .begin_play = begin_play,
};
