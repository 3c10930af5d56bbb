// The first 15 s of the supplied games, played by a bot at each preset. An item is one frame by the
// wall clock: a tick, then its picture, until the driver has finished it. The size is the picture's
// height. A software driver draws only a sample of the frames, and only at the fast preset.
#include "bench.h"
#include "show/show.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

enum { TICKS = 15 * RP_TICK_RATE, SOFTWARE_STRIDE = 30, LARGEST_HEIGHT = 4320 };

static const rp_setup scenes[] = {{.game = "arena", .scene = "duel"},
                                  {.game = "arena", .scene = "campaign"},
                                  {.game = "arena", .scene = "horde"},
                                  {.game = "vault", .scene = "vault"}};

typedef struct frame_times {
    double ns[TICKS];
    int count;
} frame_times;

static bool time_frames(rp_show *show, rp_canvas *canvas, int height, frame_times *times,
                        rp_error *error) {
    const int stride = rp_driver_is_software() ? SOFTWARE_STRIDE : 1;
    rp_show_rehearse(show);
    for (int tick = 0; tick < TICKS; tick++) {
        const double start = bench_now(true);
        rp_run_tick(show->run, NULL, (rp_orders){0});
        rp_show_tick(show);
        rp_show_follow(show, 1, 1.0f / RP_TICK_RATE, true);
        if (tick % stride) continue;
        if (!rp_canvas_begin(canvas, height * 16 / 9, height, (rp_color){0}, error)) return false;
        rp_show_draw(show, canvas, &(rp_show_frame){.fraction = 1});
        glFinish();
        times->ns[times->count++] = bench_now(true) - start;
    }
    return true;
}

static bool play(rp_setup setup, rp_quality quality, rp_canvas *canvas,
                 const bench_options *options, frame_times *times, rp_error *error) {
    setup.seed = options->seed;
    setup.bot = true;
    rp_run *run = rp_run_create(&(rp_run_def){.setup = setup}, error);
    rp_show *show = run ? rp_show_create(run, quality, NULL, error) : NULL;
    const bool played = show && time_frames(show, canvas, options->size, times, error);
    rp_show_free(show);
    rp_run_close(run, NULL);
    return played;
}

static int ascending(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// The report's own time is the slowest of the medians.
static void report_times(bench_report *report, int scene, rp_quality quality, frame_times *times) {
    static const char *const presets[RP_QUALITIES] = {"full", "medium", "fast"};
    static char names[RP_COUNT(scenes)][RP_QUALITIES][2][48];
    qsort(times->ns, (size_t)times->count, sizeof *times->ns, ascending);
    for (int i = 0; i < 2; i++) {
        const int percentile = i ? 99 : 50;
        char *name = names[scene][quality][i];
        snprintf(name, sizeof names[0][0][0], "%s_%s_p%d_ms", scenes[scene].scene, presets[quality],
                 percentile);
        bench_add(report->figures, name, times->ns[times->count * percentile / 100] / 1e6);
    }
    if (times->ns[times->count / 2] > report->ns) report->ns = times->ns[times->count / 2];
}

bool bench_play(const bench_options *options, bench_report *report, rp_error *error) {
    if (options->size > LARGEST_HEIGHT)
        return rp_fail(error, RP_ERROR_LIMIT, "--size: at most %d pixels high", LARGEST_HEIGHT);
    rp_window *window =
        rp_window_open(&(rp_window_options){.width = 1, .height = 1, .headless = true}, error);
    rp_canvas *canvas = window ? rp_canvas_create(error) : NULL;
    bool played = canvas != NULL;
    for (int i = 0; played && i < RP_COUNT(scenes) * RP_QUALITIES; i++) {
        const int scene = i / RP_QUALITIES;
        const rp_quality quality = (rp_quality)(i % RP_QUALITIES);
        if (rp_driver_is_software() && quality != RP_QUALITY_FAST) continue;
        frame_times times = {0};
        played = play(scenes[scene], quality, canvas, options, &times, error);
        if (played) report_times(report, scene, quality, &times);
    }
    rp_canvas_free(canvas);
    rp_window_close(window);
    return played;
}
