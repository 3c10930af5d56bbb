// Where a frame's time goes, and how much there is of everything.
#include "debug.h"

static const double mean_seconds = 0.5;

void rp_debug_lap(rp_debug *debug, int lap) {
    const uint64_t now = SDL_GetPerformanceCounter();
    if (debug->lap_began) debug->counts[debug->lap] += now - debug->lap_began;
    debug->lap_began = now;
    debug->lap = lap;
}

// The end of the tick is the first lap after its phases.
static void begin_phase(rp_tick_phase phase, void *debug) {
    rp_debug_lap(debug, (int)phase);
}

void rp_debug_watch(rp_debug *debug, rp_world *world) {
    rp_world_watch(world, rp_debug_shows(debug, RP_VIEW_OVERLAY) ? begin_phase : NULL, debug);
}

static void take_means(rp_debug *debug) {
    const double frequency = (double)SDL_GetPerformanceFrequency();
    double seconds = 0;
    for (int i = 0; i < RP_LAPS; i++) seconds += (double)debug->counts[i] / frequency;
    debug->frames++;
    if (seconds < mean_seconds) return;
    for (int i = 0; i < RP_LAPS; i++) {
        debug->ms[i] = (float)(1000 * (double)debug->counts[i] / frequency / debug->frames);
        debug->counts[i] = 0;
    }
    debug->frame_rate = (float)(debug->frames / seconds);
    debug->frames = 0;
}

static void add_row(rp_ui *ui, const char *label, double number, int decimals, const char *unit) {
    const int row = (int)rp_ui_number(ui, "debug");
    char text[48];
    SDL_snprintf(text, sizeof text, "%.*f%s", decimals, number, unit);
    rp_ui_set_text(ui, rp_ui_row("debug", row, "label").text, label);
    rp_ui_set_text(ui, rp_ui_row("debug", row, "value").text, text);
    rp_ui_set_number(ui, "debug", row + 1);
}

void rp_debug_publish(rp_debug *debug, rp_ui *ui, const rp_show *show) {
    static const char *const laps[RP_LAPS] = {
        "tick: input",         "tick: brains", "tick: moves",    "tick: movement",
        "tick: sweeps",        "tick: hits",   "tick: the rest", "props, recording",
        "effects, IK, camera", "drawing",      "forms",          "driver, waiting"};
    if (!debug->untimed) take_means(debug);
    rp_ui_set_number(ui, "debug", 0);
    rp_ui_set_text(ui, "debug.view", "");
    for (rp_debug_view view = RP_VIEW_SWEEPS; view < RP_VIEWS; view++)
        if (rp_debug_shows(debug, view)) rp_ui_set_text(ui, "debug.view", rp_view_words[view]);
    if (!rp_debug_shows(debug, RP_VIEW_OVERLAY)) return;
    const rp_world *world = rp_run_world(show->run);
    if (debug->frame_rate > 0) add_row(ui, "frames a second", debug->frame_rate, 1, "");
    for (int i = 0; debug->frame_rate > 0 && i < RP_LAPS; i++)
        add_row(ui, laps[i], debug->ms[i], 3, " ms");
    add_row(ui, "tick", rp_world_age(world), 0, "");
    add_row(ui, "actors", rp_run_views(show->run).count, 0, "");
    add_row(ui, "events", rp_world_events(world).count, 0, "");
    add_row(ui, "state", (double)rp_world_snapshot_size(world), 0, " bytes");
    add_row(ui, "draw calls", show->stats.draw_calls, 0, "");
    add_row(ui, "triangles", show->stats.triangles, 0, "");
    add_row(ui, "parts culled", show->stats.culled_parts, 0, "");
    add_row(ui, "occluders", show->stats.occluders, 0, "");
}
