// The assets, as thumbnails to drag into the view.
#include "path_text.h"
#include "render/snapshot.h"
#include "scene_view.h"

enum { TILE_WIDTH = 84, PICTURE = 72, TILE_HEIGHT = 94, MOST_NEW = 2 }; // thumbnails in a picture

void rp_scene_forget_thumbnails(rp_scene_view *s) {
    const char *name;
    json_t *texture;
    json_object_foreach(s->thumbnails, name, texture)
        rp_snapshot_free((unsigned)json_integer_value(texture));
    json_decref(s->thumbnails);
    s->thumbnails = NULL;
}

static const rp_model *first_model(const rp_scene_node *node) {
    const rp_model *model = node->model;
    for (int i = 0; !model && i < node->children.count; i++)
        model = first_model(&node->children.items[i]);
    return model;
}

static const rp_model *model_of(rp_scene_view *s, const char *name) {
    const rp_game *game = s->editor->game;
    if (s->asset_tab == RP_ASSET_MODEL) return rp_editor_model(s->editor, name);
    if (s->asset_tab == RP_ASSET_CHARACTER)
        return game->data.characters.items[rp_game_find_character(game, name, NULL)].model;
    for (int i = 0; s->asset_tab == RP_ASSET_PREFAB && i < s->things.prefabs.nodes.count; i++)
        if (!strcmp(s->things.prefabs.nodes.items[i].id, name))
            return first_model(&s->things.prefabs.nodes.items[i]);
    const rp_entry *prop =
        rp_entry_get(rp_entry_get(rp_document_root(rp_scene_spare_prop(s, name)), "prefabs"), name);
    const char *path = rp_entry_text(rp_entry_at(rp_entry_get(prop, "children"), 0), "model");
    return path ? rp_editor_model(s->editor, path) : NULL;
}

static unsigned photograph(rp_scene_view *s, const rp_model *model) {
    rp_editor *editor = s->editor;
    if (!model || rp_bounds_is_empty(model->bounds)) return 0;
    const rp_vec3 middle = rp_bounds_center(model->bounds);
    const float size = rp_max(rp_distance(model->bounds.min, model->bounds.max), 0.01f);
    const rp_rect rect = rp_gui_pixels(
        &editor->gui, (rp_rect){s->viewport.rect.x, s->viewport.rect.y, 2 * PICTURE, 2 * PICTURE});
    rp_draw_model(editor->renderer, &(rp_model_draw){.visual = rp_editor_visual(editor, model),
                                                     .matrix = rp_matrix_identity,
                                                     .no_shadow = true});
    rp_render(editor->renderer, editor->gui.canvas,
              &(rp_shot){.lens = {rp_add_scaled(middle, rp_vec(0.95f, 0.8f, 1.4f), size), middle,
                                  .fov = 29, .near_clip = size / 10, .far_clip = size * 4},
                         .atmosphere = {.to_sun = {0.3f, 0.8f, 0.6f},
                                        .sun = {3, 2.8f, 2.5f},
                                        .zenith = {0.7f, 0.75f, 0.85f},
                                        .horizon = {0.06f, 0.065f, 0.08f},
                                        .ground = {0.3f, 0.28f, 0.26f}},
                         .rect = rect,
                         .studio = true});
    return rp_snapshot_take(editor->gui.canvas, rect);
}

// Whatever a picture cannot afford waits for the next.
static void prepare(rp_scene_view *s, const char *key, const char *name, int *budget) {
    if (json_object_get(s->thumbnails, key)) return;
    rp_editor_animate(s->editor);
    if (s->editor->gui.held || (*budget)-- <= 0) return;
    json_object_set_new(s->thumbnails, key, json_integer(photograph(s, model_of(s, name))));
}

static void draw_tile(rp_scene_view *s, const char *name, rp_rect rect, int *budget) {
    rp_gui *gui = &s->editor->gui;
    char key[1100], label[128];
    SDL_snprintf(key, sizeof key, "%d%s", s->asset_tab, name);
    const rp_rect picture = {rect.x + (TILE_WIDTH - PICTURE) / 2.0f, rect.y + 3, PICTURE, PICTURE};
    const char *sign = "";
    rp_gui_help(gui, rect, s->asset_tab == RP_ASSET_OTHER ? rp_addition_help(name, &sign) : name);
    if (s->asset_tab != RP_ASSET_OTHER) prepare(s, key, name, budget);
    const unsigned texture = (unsigned)json_integer_value(json_object_get(s->thumbnails, key));
    rp_gui_fill(gui, picture, rp_gui_deep, 3);
    if (texture)
        rp_canvas_image(gui->canvas, texture, rp_gui_pixels(gui, picture), (rp_color){1, 1, 1, 1});
    rp_canvas_text(gui->canvas, &(rp_text){sign, (picture.x + PICTURE / 2.0f) * gui->scale,
                                           (picture.y + PICTURE / 2.0f) * gui->scale,
                                           32 * gui->scale, rp_gui_blue, .align = RP_ALIGN_CENTER});
    const bool is_path = s->asset_tab == RP_ASSET_MODEL;
    SDL_utf8strlcpy(label, is_path ? rp_path_name(name) : name, sizeof label);
    if (is_path && strrchr(label, '.')) *strrchr(label, '.') = 0;
    rp_gui_text(gui, rp_cut_bottom(&rect, 18), label, rp_gui_ink, RP_CENTERED | RP_SMALL);
}

static void tile(rp_scene_view *s, const char *name, rp_rect rect, int *budget) {
    rp_gui *gui = &s->editor->gui;
    const rp_rect view = s->viewport.rect;
    const rp_grab grab = rp_gui_row(gui, rp_gui_name(rp_gui_of(&s->asset_tab), name), rect, false);
    const rp_asset_kind kind = (rp_asset_kind)s->asset_tab;
    const bool is_in_view = grab.dragging && rp_rect_holds(view, gui->x, gui->y);
    if (rp_gui_shows(gui, rect)) draw_tile(s, name, rect, budget);
    if (is_in_view) s->carried = model_of(s, name);
    if (is_in_view && grab.released)
        rp_scene_add(s, kind, name, rp_scene_spot(s, gui->x, gui->y));
    else if (grab.twice)
        rp_scene_add(s, kind, name,
                     rp_scene_spot(s, view.x + view.width / 2, view.y + view.height / 2));
    else if (grab.clicked)
        rp_editor_say(s->editor, "Drag it into the view, or double-click.");
}

static void tabs(rp_scene_view *s, rp_rect bar) {
    static const rp_gui_item titles[RP_ASSET_KINDS] = {{.label = "Models"},
                                                       {.label = "Characters"},
                                                       {.label = "Prefabs"},
                                                       {.label = "Lights, regions and more"}};
    rp_gui *gui = &s->editor->gui;
    rp_gui_filter(gui, rp_grown(rp_cut_right(&bar, 170), 0, -3), s->asset_filter,
                  sizeof s->asset_filter, "Filter assets");
    s->asset_tab = rp_gui_pages(gui, &bar, titles, RP_ASSET_KINDS, s->asset_tab);
}

void rp_scene_browser(rp_scene_view *s, rp_rect area) {
    rp_gui *gui = &s->editor->gui;
    if (s->thumbnails_of != s->editor->library_loads) rp_scene_forget_thumbnails(s);
    if (!s->thumbnails) s->thumbnails = json_object();
    s->thumbnails_of = s->editor->library_loads;
    s->carried = NULL;
    area = rp_grown(area, -4, 0);
    tabs(s, rp_cut_top(&area, 28));
    rp_gui_scroller(gui, &s->asset_scroll, &area);
    const rp_rect before = rp_gui_clip(gui, area);
    json_t *names = rp_scene_assets(s, (rp_asset_kind)s->asset_tab);
    const int columns = SDL_max(rp_floor(area.width / TILE_WIDTH), 1);
    int count = 0, budget = MOST_NEW;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!rp_gui_matches(name, s->asset_filter)) continue;
        const int column = count % columns, row = count++ / columns;
        tile(s, name,
             (rp_rect){area.x + (float)column * TILE_WIDTH,
                       area.y + (float)row * TILE_HEIGHT - s->asset_scroll.offset, TILE_WIDTH,
                       TILE_HEIGHT},
             &budget);
    }
    if (count == 0)
        rp_gui_text(gui, area, "There are none. Drop a model on the window to import it.",
                    rp_gui_faint, RP_CENTERED);
    const int rows = (count + columns - 1) / columns;
    s->asset_scroll.content = (float)rows * TILE_HEIGHT;
    json_decref(names);
    rp_gui_unclip(gui, before);
}
