// The editor on a large scene, driven by events and never drawn. Each figure is the median CPU time
// of the events of one action and of the pass that a picture would then make.
#include "bench.h"
#include "editor/editor_state.h"
#include "editor/scene/scene_view.h"
#include "editor/tabs/workspaces.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { REPEATS = 15, SPACING = 2 }; // metres

static bool write_game(const char *folder, int count) {
    static const char *const models[] = {"crate", "barrel", "pillar", "rubble"};
    char path[256];
    snprintf(path, sizeof path, "%s/game.json", folder);
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fputs("{\"version\": 1, \"scene\": \"field\"}\n", file);
    fclose(file);
    snprintf(path, sizeof path, "%s/scenes", folder);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "%s/scenes/field.json", folder);
    if (!(file = fopen(path, "w"))) return false;
    const int side = rp_floor(rp_sqrt((float)count)) + 1;
    fputs("{\n  \"version\": 1,\n  \"nodes\": [", file);
    for (int i = 0; i < count; i++)
        fprintf(file,
                "%s\n    {\"model\": \"keep/%s.glb\", \"position\": [%d, 0, %d], \"rotation\": [0, "
                "%d, 0]}",
                i ? "," : "", models[i % RP_COUNT(models)], (i % side - side / 2) * SPACING,
                (i / side - side / 2) * SPACING, i * 37 % 360);
    fputs("\n  ]\n}\n", file);
    return fclose(file) == 0;
}

static void remove_game(const char *folder) {
    static const char *const names[] = {"scenes/field.json", "scenes", "game.json", ""};
    for (int i = 0; i < RP_COUNT(names); i++) {
        char path[256];
        snprintf(path, sizeof path, "%s/%s", folder, names[i]);
        remove(path);
    }
}

static void mouse(rp_editor *editor, Uint32 type, float x, float y) {
    SDL_Event event = {
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)x, .y = (int)y}};
    if (type == SDL_MOUSEMOTION)
        event.motion = (SDL_MouseMotionEvent){type, .x = (int)x, .y = (int)y};
    rp_editor_handle(editor, &event);
}

static void press(rp_editor *editor, SDL_Keycode key, Uint16 mod) {
    rp_editor_handle(editor,
                     &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = mod}}});
    rp_editor_handle(editor, &(SDL_Event){.key = {SDL_KEYUP, .keysym.sym = key}});
}

static double since(rp_editor *editor, double start) {
    rp_editor_draw(editor, 0, NULL);
    return (bench_now(false) - start) / 1e6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Selects, drags by the X arrow, and undoes. False if one of them did nothing.
static bool act(rp_editor *editor, rp_scene_view *s, bool all, int repeat, double *ms) {
    float x, y;
    press(editor, SDLK_ESCAPE, 0);
    const rp_thing *aim = s->things.all[1 + (s->things.count / 2 + repeat) % (s->things.count - 1)];
    s->viewport.pivot = rp_lerp(aim->bounds.min, aim->bounds.max, 0.5f);
    s->viewport.pivot.y = 0.05f;
    rp_editor_draw(editor, 0, NULL);
    double start = bench_now(false);
    if (all) {
        press(editor, SDLK_a, KMOD_CTRL | KMOD_SHIFT);
    } else if (rp_viewport_place(&s->viewport, s->viewport.pivot, &x, &y)) {
        mouse(editor, SDL_MOUSEBUTTONDOWN, x, y);
        mouse(editor, SDL_MOUSEBUTTONUP, x, y);
    }
    ms[0] = since(editor, start);
    if (s->chosen_count != (all ? s->things.count - 1 : 1)) return false;
    rp_bounds origins = rp_bounds_empty;
    for (int i = 0; i < s->chosen_count; i++)
        origins = rp_bounds_add(origins, s->chosen[i]->position);
    s->viewport.pivot = rp_lerp(origins.min, origins.max, 0.5f);
    rp_editor_draw(editor, 0, NULL);
    const float before = s->active->position.x;
    if (!rp_viewport_place(&s->viewport, s->viewport.pivot, &x, &y)) return false;
    mouse(editor, SDL_MOUSEBUTTONDOWN, x + 70, y);
    for (int i = 1; i <= 2; i++) {
        start = bench_now(false);
        mouse(editor, SDL_MOUSEMOTION, x + 70 + 40 * (float)i, y);
        ms[i] = since(editor, start);
    }
    mouse(editor, SDL_MOUSEBUTTONUP, x + 150, y);
    const bool has_moved = s->active->position.x > before;
    start = bench_now(false);
    press(editor, SDLK_z, KMOD_CTRL);
    ms[3] = since(editor, start);
    return has_moved && s->active->position.x == before;
}

static bool measure(rp_editor *editor, bench_report *report, rp_error *error) {
    static const char *const names[2][4] = {
        {"select_one_ms", "start_drag_one_ms", "drag_one_ms", "undo_one_ms"},
        {"select_all_ms", "start_drag_all_ms", "drag_all_ms", "undo_all_ms"}};
    rp_scene_view *s = rp_editor_show(editor, "Scene");
    bench_add(report->figures, "open_ms", since(editor, bench_now(false)));
    for (int all = 0; all < 2; all++) {
        double times[4][REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            double ms[4];
            if (!act(editor, s, all, i, ms))
                return rp_fail(error, RP_ERROR_INVALID, "an action did nothing");
            for (int k = 0; k < 4; k++) times[k][i] = ms[k];
        }
        for (int k = 0; k < 4; k++) {
            qsort(times[k], REPEATS, sizeof **times, ascending);
            bench_add(report->figures, names[all][k], times[k][REPEATS / 2]);
        }
        if (!all) report->ns = times[2][REPEATS / 2] * 1e6;
    }
    // Once edits pause, the scene is printed for the baker and kept against a crash.
    press(editor, SDLK_y, KMOD_CTRL);
    rp_editor_draw(editor, 0, NULL);
    const double start = bench_now(false);
    rp_editor_publish(editor, true);
    rp_editor_keep_work(editor);
    bench_add(report->figures, "keep_ms", since(editor, start));
    press(editor, SDLK_z, KMOD_CTRL);
    return true;
}

bool bench_edit(const bench_options *options, bench_report *report, rp_error *error) {
    char folder[] = "/tmp/riposte-edit-XXXXXX";
    if (!mkdtemp(folder)) return rp_fail(error, RP_ERROR_SYSTEM, "no temporary folder");
    char within[sizeof folder + 1];
    snprintf(within, sizeof within, "%s/", folder);
    rp_editor *editor = write_game(folder, options->size) ||
                                rp_fail(error, RP_ERROR_SYSTEM, "cannot write in %s", folder)
                            ? rp_editor_open(&(rp_editor_def){.setup.game = folder,
                                                              .tabs = rp_all_workspaces,
                                                              .recovery = within},
                                             error)
                            : NULL;
    const bool measured = editor && measure(editor, report, error);
    rp_editor_close(editor);
    remove_game(folder);
    return measured;
}
