#include "child.h"
#include "files.h"
#include "waits.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MAX_ARGUMENTS = 24, PATIENCE = 600 }; // seconds

static double children_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

double bench_site_run(const bench_site *site, const char *const *arguments) {
    char program[RP_PATH_SIZE];
    snprintf(program, sizeof program, "%s%s",
             strstr(arguments[0], "riposte") ? rp_program_folder() : "", arguments[0]);
    const char *all[MAX_ARGUMENTS] = {program};
    for (int i = 1; i < MAX_ARGUMENTS - 1 && arguments[i]; i++) all[i] = arguments[i];
    const double before = children_ms();
    rp_child child;
    if (!rp_child_run(&child, all, NULL, PATIENCE, site->error)) return -1;
    const bool is_fine = child.status == 0 || rp_fail(site->error, RP_ERROR_INVALID, "%.200s%.200s",
                                                      child.err, child.out);
    rp_child_free(&child);
    return is_fine ? children_ms() - before : -1;
}

double bench_least(bench_runner runner) {
    bench_race(&runner, 1, 0.3);
    return runner.ns / 1e6;
}

FILE *bench_site_file(const bench_site *site, const char *path) {
    char whole[RP_PATH_SIZE];
    snprintf(whole, sizeof whole, "%s/%s", site->game, path);
    *strrchr(whole, '/') = 0;
    rp_folder_make(whole, NULL);
    whole[strlen(whole)] = '/';
    FILE *file = fopen(whole, "w");
    if (file) return file;
    perror(whole);
    exit(EXIT_FAILURE);
}

// Ten characters, each with a combo of five moves of its own.
static void write_cast(const bench_site *site) {
    uint64_t stream = site->seed;
    for (int c = 0; c < 10 * site->scale; c++) {
        char path[64];
        snprintf(path, sizeof path, "characters/c%d.json", c);
        FILE *file = bench_site_file(site, path);
        fprintf(file,
                "{\"version\": 1, \"characters\": {\"c%d\": {\"extends\": \"starter_foe\", "
                "\"set\": {\"light\": \"m%d_0\"}}},\n\"moves\": {",
                c, c);
        for (int m = 0; m < 5; m++)
            fprintf(
                file,
                "%s\"m%d_%d\": {\"clip\": \"light%d\", \"phases\": [{\"ticks\": %d, \"clip_to\": "
                "16}, {\"name\": \"strike\", \"ticks\": 5}, {\"name\": \"recover\"}],\n"
                " \"windows\": [{\"in\": \"strike\", \"hit\": {\"shape\": \"blade\", \"damage\": "
                "{\"health\": %d}}},\n"
                "  {\"from\": \"recover+6\", \"links\": [{\"on\": \"light\", \"go\": "
                "\"m%d_%d\"}]}]}",
                m ? ",\n" : "", c, m, 1 + m % 2, rp_floor(bench_random(&stream, 12, 24)),
                rp_floor(bench_random(&stream, 8, 20)), c, (m + 1) % 5);
        fputs("}}\n", file);
        fclose(file);
    }
}

// A thousand things, strewn one to each ten square metres.
static void write_town(const bench_site *site) {
    static const char *const models[] = {"crate", "barrel", "pillar", "rubble"};
    const float half = 50 * rp_sqrt((float)site->scale);
    uint64_t stream = site->seed;
    FILE *file = bench_site_file(site, "scenes/town.json");
    fprintf(file,
            "{\"version\": 1, \"navigation\": {\"radius\": 0.4, \"cell\": 0.25}, \"spawns\": "
            "[{\"character\": "
            "\"starter_hero\"}],\n"
            "\"nodes\": [{\"size\": [%.0f, 1, %.0f], \"position\": [0, -1, 0]}",
            2.0 * half, 2.0 * half);
    for (int i = 0; i < 1000 * site->scale; i++) {
        const rp_vec3 at = bench_random_point(&stream, half);
        fprintf(file,
                ",\n{\"model\": \"keep/%s.glb\", \"position\": [%.2f, 0, %.2f], \"rotation\": [0, "
                "%.0f, 0]}",
                models[i % RP_COUNT(models)], (double)at.x, (double)at.z, (double)at.y);
    }
    fputs("]}\n", file);
    fclose(file);
}

bool bench_site_open(bench_site *site) {
    snprintf(site->folder, sizeof site->folder, "/tmp/riposte-waits-XXXXXX");
    if (!mkdtemp(site->folder)) return rp_fail(site->error, RP_ERROR_SYSTEM, "no scratch folder");
    snprintf(site->game, sizeof site->game, "%s/game", site->folder);
    setenv("RIPOSTE_CACHE", site->folder, true);
    if (!rp_files_start(NULL, site->error) || BENCH_RUN(site, "riposte", "new", site->game) < 0)
        return false;
    write_cast(site);
    write_town(site);
    return true;
}

void bench_site_close(bench_site *site) {
    site->error = NULL;
    unsetenv("RIPOSTE_CACHE");
    BENCH_RUN(site, "rm", "-rf", "--", site->folder);
}
