#include "waits.h"

#define WAIT(run, name)                                                                            \
    {                                                                                              \
        run, {                                                                                     \
            name "_ms", name "_x10_ms"                                                             \
        }                                                                                          \
    }

static const struct wait {
    bench_wait_fn *run;
    const char *names[2];
} waits[] = {
    WAIT(wait_start, "start"),
    WAIT(wait_first_picture, "first_picture"),
    WAIT(wait_check, "check"),
    WAIT(wait_frames, "frames"),
    WAIT(wait_balance, "balance"),
    WAIT(wait_reload, "hot_reload"),
    WAIT(wait_scene_bake, "scene_bake"),
    WAIT(wait_scene_load, "scene_load"),
    WAIT(wait_path, "path"),
    WAIT(wait_ik, "ik"),
    WAIT(wait_ragdolls, "ragdolls"),
    WAIT(wait_particles, "particles"),
    WAIT(wait_ui, "ui"),
    WAIT(wait_lua, "lua"),
    WAIT(wait_save, "save"),
    WAIT(wait_seek, "replay_seek"),
    WAIT(wait_editor, "editor_drag"),
    WAIT(wait_bake, "bake"),
    WAIT(wait_import, "import"),
};

bool bench_waits(const bench_options *options, bench_report *report, rp_error *error) {
    double ms[2][RP_COUNT(waits)];
    for (int large = 0; large < 2; large++) {
        bench_site site = {
            .scale = options->size * (large ? 10 : 1), .seed = options->seed, .error = error};
        bool is_sound = bench_site_open(&site);
        for (int i = 0; i < RP_COUNT(waits) && is_sound; i++)
            is_sound = (ms[large][i] = waits[i].run(&site)) >= 0 ||
                       rp_fail_in(error, "%s", waits[i].names[large]);
        bench_site_close(&site);
        if (!is_sound) return false;
    }
    for (int i = 0; i < 2 * RP_COUNT(waits); i++)
        bench_add(report->figures, waits[i / 2].names[i % 2], ms[i % 2][i / 2]);
    report->ns = 1e6 * ms[0][0];
    return true;
}
