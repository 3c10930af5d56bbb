// Whole programs, from their start to their end.
#include "files.h"
#include "waits.h"

#include <string.h>

// The first run fills the caches.
static double again(bench_site *site, const char *const *arguments) {
    return bench_site_run(site, arguments) < 0 ? -1 : bench_site_run(site, arguments);
}

#define AGAIN(site, ...) again(site, (const char *const[]){"riposte", __VA_ARGS__, NULL})

typedef struct place {
    char path[RP_PATH_SIZE];
} place;

static place inside(const char *folder, const char *name) {
    place own;
    snprintf(own.path, sizeof own.path, "%.900s/%.100s", folder, name);
    return own;
}

double wait_start(bench_site *site) {
    return AGAIN(site, "sim", site->game, "--ticks", "1");
}

double wait_first_picture(bench_site *site) {
    return AGAIN(site, "play", site->game, "--headless", "--ticks", "1", "--size", "320x180",
                 "--screenshot", inside(site->folder, "first.png").path);
}

double wait_check(bench_site *site) {
    return AGAIN(site, "check", site->game);
}

double wait_frames(bench_site *site) {
    return BENCH_RUN(site, "riposte", "frames", site->game);
}

// A hundred fights for each pair of two characters.
double wait_balance(bench_site *site) {
    char fights[16];
    snprintf(fights, sizeof fights, "%d", 100 * site->scale);
    return BENCH_RUN(site, "riposte", "balance", site->game, "--character", "c0", "--character",
                     "c1", "--fights", fights, "-o", inside(site->folder, "balance.html").path);
}

// Twenty turned models of 8,000 triangles.
double wait_bake(bench_site *site) {
    for (int i = 0; i < 20 * site->scale; i++) {
        char path[64];
        snprintf(path, sizeof path, "art/pots/pot%d.lua", i);
        FILE *file = bench_site_file(site, path);
        fprintf(file,
                "local pot = { sides = 64 }\n"
                "for row = 1, 64 do pot[row] = { 0.5 + 0.2 * math.abs((row * %d) %% 17 - 8) / 8, "
                "row / 32 } end\n"
                "model { name = \"pot%d\", mesh = { lathe(pot) } }\n",
                i + 1, i);
        fclose(file);
    }
    const place out = inside(site->folder, "baked");
    return rp_folder_make(out.path, site->error)
               ? BENCH_RUN(site, "riposte-bake", inside(site->game, "art").path, out.path)
               : -1;
}

// The stock wolf has a tenth of the knight's clips.
double wait_import(bench_site *site) {
    const place game = inside(site->folder, "importing");
    const place model =
        inside(rp_program_folder(),
               site->scale < 10 ? "stock/characters/wolf.glb" : "stock/characters/knight.glb");
    return BENCH_RUN(site, "riposte", "new", game.path) < 0
               ? -1
               : BENCH_RUN(site, "riposte", "import", model.path, "--into", game.path, "--name",
                           "guest");
}
