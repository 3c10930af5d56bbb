// A node of the open scene that has particles or a flame, by itself.
#include "data/reader.h"
#include "data/tables.h"
#include "effects/scenery.h"
#include "effects_view.h"

static void list_within(rp_editor *editor, rp_effects_view *view, rp_rows *rows, rp_entry *list) {
    for (rp_entry *node = list ? list->first : NULL; node; node = node->next) {
        const bool has_particles = rp_entry_get(node, "particles");
        const char *name = node->key ? node->key : rp_entry_text(node, "id");
        if ((has_particles || rp_entry_get(node, "flame")) &&
            rp_rows_item(rows, name ? name : "(node)", has_particles ? "particles" : "flame",
                         rp_editor_fault(editor, node, true) ? rp_gui_red : rp_gui_ink,
                         view->emitter == node))
            view->emitter = node;
        list_within(editor, view, rows, rp_entry_get(node, "children"));
    }
}

void rp_effects_emitters(rp_editor *editor, rp_effects_view *view, rp_rect area) {
    rp_entry *root = rp_editor_scene_root(editor);
    if (view->emitter &&
        (!root || view->emitter->document != root->document || !rp_entry_is_present(view->emitter)))
        view->emitter = NULL;
    rp_rect bar = rp_grown(rp_cut_bottom(&area, 28), -4, 0);
    rp_rows rows = rp_rows_begin(&editor->gui, &view->scroll, area);
    rp_rows_heading(&rows, "Emitters in the scene");
    list_within(editor, view, &rows, rp_entry_get(root, "prefabs"));
    list_within(editor, view, &rows, rp_entry_get(root, "nodes"));
    rp_rows_end(&rows);
    if (!rp_gui_tool(&editor->gui, &bar,
                     (rp_gui_item){"New emitter", .help = "At the scene's origin.", .off = !root}))
        return;
    rp_editor_step(editor, "Add an emitter");
    view->emitter = rp_entry_insert(
        rp_entry_need(root, "nodes", JSON_ARRAY), NULL,
        json_pack("{s:[{s:i, s:[fff], s:f, s:i, s:f, s:f}]}", "particles", "count", 30, "color",
                  3.0, 1.2, 0.3, "radius", 0.04, "ticks", 60, "scatter", 0.5, "rise", 1.5));
}

// With the game's own reader. What it finds wrong, the checker lists.
static void read_fixtures(rp_effects_view *view) {
    if (view->memory && view->revision == view->emitter->revision) return;
    view->revision = view->emitter->revision;
    view->fixtures = (rp_fixtures){0};
    rp_bundle_free(view->memory);
    view->memory = rp_bundle_create(&view->shelf, NULL);
    json_t *keys = rp_entry_json(view->emitter);
    rp_table_defaults(&rp_fixtures_table, &view->fixtures);
    if (view->memory)
        rp_read_object(&(rp_reader){.bundle = view->memory, .file = ""}, &rp_fixtures_table, keys,
                       &view->fixtures);
    json_decref(keys);
}

void rp_effects_emitter(rp_editor *editor, rp_effects_view *view) {
    if (!editor->gui.drawing) return;
    read_fixtures(view);
    rp_shot shot = rp_effects_shot(editor, view);
    shot.seconds = 10 + (float)view->time / RP_TICK_RATE; // by when it has filled
    rp_matrix place = rp_matrix_identity;
    place.rows[1][3] = 0.75f; // so that what falls from it is seen too
    rp_draw_fixtures(editor->renderer, &view->fixtures, &place, &shot.atmosphere, 1, shot.seconds);
    rp_render(editor->renderer, editor->gui.canvas, &shot);
}
