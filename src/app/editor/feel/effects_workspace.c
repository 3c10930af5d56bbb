// What is seen and heard of events, and a scene's emitters, each played as it is edited.
#include "audio/audio.h"
#include "data/loading.h"
#include "data/tables.h"
#include "effects_view.h"

static const char *const sections[] = {"feedback", NULL};

rp_shot rp_effects_shot(rp_editor *editor, const rp_effects_view *view) {
    // Marks show only on scenery.
    const rp_visual *floor = rp_editor_visual(editor, rp_editor_model(editor, "keep/floor.glb"));
    if (floor)
        rp_draw_model(editor->renderer,
                      &(rp_model_draw){floor, rp_matrix_identity, .darken = 0.5f, .still = true});
    rp_shot shot = rp_studio_shot(editor, &view->viewport);
    shot.studio = false;
    shot.atmosphere.zenith = shot.atmosphere.ground = shot.atmosphere.horizon;
    return shot;
}

// Returns the ticks that this picture adds.
static float toolbar(rp_editor *editor, rp_effects_view *view, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    view->is_paused ^= rp_gui_tool(
        gui, &bar, (rp_gui_item){"\u25B6 Play", SDLK_SPACE, .ticked = !view->is_paused});
    const int step =
        rp_gui_tool(gui, &bar, (rp_gui_item){"\u22121", SDLK_LEFT, .help = "A tick back."})
            ? -1
            : rp_gui_tool(gui, &bar, (rp_gui_item){"+1", SDLK_RIGHT, .help = "A tick on."});
    view->is_paused |= step != 0;
    view->is_slow ^= rp_gui_tool(
        gui, &bar,
        (rp_gui_item){"Slow", SDLK_k, .help = "At a quarter speed.", .ticked = view->is_slow});
    view->is_heard ^= rp_gui_tool(
        gui, &bar, (rp_gui_item){"Sound", SDLK_m, .ticked = view->is_heard, .parted = true});
    if (view->is_heard && !editor->audio) editor->audio = rp_audio_open(false);
    if (view->is_heard && !editor->audio) rp_editor_say(editor, "There is no sound device.");
    view->is_heard &= editor->audio != NULL;
    char text[32];
    SDL_snprintf(text, sizeof text, "Tick %.0f", SDL_floor(view->time));
    if (!view->emitter) rp_gui_text(gui, rp_grown(bar, -8, 0), text, rp_gui_ink, RP_RIGHT);
    if (view->is_paused) return rp_max((float)step, (float)-view->time);
    rp_editor_animate(editor);
    return gui->seconds * RP_TICK_RATE * (view->is_slow ? 0.25f : 1);
}

static void begin(rp_editor *editor, rp_effects_view *view) {
    view->list_width = 200;
    view->panel_width = rp_inspector_width(editor) + 40;
    view->emitters_height = 190;
    view->time = 4;
    view->viewport =
        (rp_viewport){.pivot = {0, 1, 0}, .yaw = 0.3f, .pitch = 0.2f, .distance = 3.4f};
    if (*view->list.name || !rp_editor_definition(editor, *sections, "hit_heavy").table) return;
    view->list = (rp_definition_list){"feedback", "hit_heavy", .seeks = true};
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    rp_effects_view *view = state;
    rp_gui *gui = &editor->gui;
    if (view->list_width == 0) begin(editor, view);
    const rp_rect panel = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &view->panel_width);
    rp_rect left = rp_gui_dock(gui, &area, RP_SIDE_LEFT, &view->list_width);
    rp_effects_emitters(editor, view,
                        rp_gui_dock(gui, &left, RP_SIDE_BOTTOM, &view->emitters_height));
    rp_gui_fill(gui, (rp_rect){left.x, left.y + left.height, left.width, 4}, rp_gui_deep, 0);
    if (view->emitter) *view->list.name = 0;
    rp_inspection inspection = {rp_definition_list_run(editor, &view->list, sections, left),
                                view->list.name, .pointer = ""};
    if (*view->list.name) view->emitter = NULL;
    const float ticks = toolbar(editor, view, rp_cut_top(&area, 28));
    rp_viewport_steer(editor, &view->viewport, area);
    if (view->emitter) {
        view->time += ticks;
        rp_effects_emitter(editor, view);
        inspection.topic = (rp_topic){&rp_node_table, .entries = &view->emitter, .count = 1};
        inspection.whole = "emitter";
        inspection.only = "id particles flame light flare sound";
    } else {
        rp_effects_feedback(editor, view, ticks);
    }
    rp_inspect(editor, &view->panel, inspection, panel);
}

static bool reveal(void *state, rp_entry *entry) {
    rp_effects_view *view = state;
    if (!rp_definition_list_reveal(&view->list, sections, entry)) return false;
    view->emitter = NULL;
    view->panel.wanted = entry;
    return true;
}

static void close_view(void *state) {
    rp_effects_view *view = state;
    rp_bundle_free(view->memory);
    rp_free(view->sparring.world);
    rp_free(view->puppet.pose);
}

const rp_workspace rp_effects_workspace = {
    .name = "Effects",
    .size = sizeof(rp_effects_view),
    .run = run,
    .close = close_view,
    .reveal = reveal,
};
