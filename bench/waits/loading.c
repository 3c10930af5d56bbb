// What a running game or the editor does now and then.
#include "files.h"
#include "replay/replay.h"
#include "run/run_progress.h"
#include "waits.h"

static double ms_since(double began) {
    return (bench_now(false) - began) / 1e6;
}

double wait_reload(bench_site *site) {
    rp_run *run = rp_run_create(&(rp_run_def){.setup.game = site->game}, site->error);
    double least = -1;
    for (int i = 1; run && i <= 3; i++) {
        rp_run_poll(run, 10.0 * i);
        FILE *file = bench_site_file(site, "moves/edited.json");
        fprintf(file, "{\"version\": 1, \"effects\": {\"edited\": {\"ticks\": %d}}}", i);
        fclose(file);
        const double began = bench_now(false);
        if (rp_run_poll(run, 10.0 * i + 5) && (least < 0 || ms_since(began) < least))
            least = ms_since(began);
    }
    if (run && least < 0) rp_fail(site->error, RP_ERROR_INVALID, "it did not reload");
    rp_run_close(run, NULL);
    return least;
}

typedef rp_stage *loader(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error);

static double load_town(bench_site *site, loader *load) {
    rp_run *run = rp_run_create(&(rp_run_def){.setup.game = site->game}, site->error);
    rp_shelf shelf = {0};
    const double began = bench_now(false);
    rp_stage *stage = run ? load(&shelf, rp_run_game(run), "town", site->error) : NULL;
    const double ms =
        stage && rp_bundle_is_sound(stage->bundle, site->error) ? ms_since(began) : -1;
    rp_stage_free(stage);
    rp_run_close(run, NULL);
    return ms;
}

double wait_scene_bake(bench_site *site) {
    return load_town(site, rp_stage_bake);
}

double wait_scene_load(bench_site *site) {
    return load_town(site, rp_stage_load);
}

static void tick(void *run) {
    rp_run_tick(run, NULL, (rp_orders){0});
}

// A tick that writes a save with 200 things in it.
double wait_save(bench_site *site) {
    FILE *file = bench_site_file(site, "scripts/saving.lua");
    fprintf(file,
            "on('start', function()\n"
            "  for i = 1, %d do saved['thing' .. i] = { taken = true, count = i } end\n"
            "  checkpoint()\n"
            "end)\n"
            "on('tick', function() saved.now = now(); save() end)\n",
            200 * site->scale);
    fclose(file);
    file = bench_site_file(site, "scenes/saving.json");
    fputs("{\"version\": 1, \"scripts\": [\"saving\"], \"spawns\": [{\"character\": "
          "\"starter_hero\"}]}",
          file);
    fclose(file);
    rp_run *run =
        rp_run_create(&(rp_run_def){.setup = {.game = site->game, .scene = "saving"}}, site->error);
    const bool is_kept = run && rp_run_keep_in(run, site->folder, site->error);
    for (int i = 0; is_kept && i < 3; i++) tick(run);
    const double ms = is_kept ? bench_least((bench_runner){tick, .context = run, .items = 1}) : -1;
    const bool has_saved = is_kept && (rp_run_can_continue(run) ||
                                       rp_fail(site->error, RP_ERROR_INVALID, "nothing was saved"));
    rp_run_close(run, NULL);
    return has_saved ? ms : -1;
}

enum { SEEKS = 50 };

static void seek_about(void *reel) {
    for (int64_t i = 0; i < SEEKS; i++)
        rp_reel_seek(reel, 1 + i * 7919 % rp_reel_length(reel), NULL);
}

// In a minute of six fighters.
double wait_seek(bench_site *site) {
    char path[RP_PATH_SIZE], ticks[16];
    snprintf(path, sizeof path, "%s/fight.rec", site->folder);
    snprintf(ticks, sizeof ticks, "%d", 3600 * site->scale);
    if (BENCH_RUN(site, "riposte", "sim", "arena", "--fighters", "6", "--ticks", ticks, "--record",
                  path) < 0)
        return -1;
    const rp_replay_def def = {.path = path};
    rp_reel *reel = rp_reel_open(&def, site->error);
    const double ms =
        reel ? bench_least((bench_runner){seek_about, .context = reel, .items = SEEKS}) : -1;
    rp_reel_close(reel);
    return ms;
}

// Of one object among a thousand.
double wait_editor(bench_site *site) {
    bench_report report = {0};
    return bench_edit(&(bench_options){.size = 1000 * site->scale}, &report, site->error)
               ? report.ns / 1e6
               : -1;
}
