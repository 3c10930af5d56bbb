// Finds the sources, runs those that are out of date on every core, and keeps the ledger.
//
// The ledger maps each source to the hashes of the baker, of what it read and of what it wrote.
#include "job.h"

#include <SDL.h>
#include <physfs.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 16, MAX_DEPTH = 8 };

typedef struct baking {
    const bake_def *def;
    json_t *baker;  // its hash
    json_t *ledger; // of the last bake
    bake_job *jobs;
    int job_count;
    SDL_atomic_t next_job;
} baking;

// PhysicsFS lists a folder in sorted order.
static void find_sources(const char *folder, int depth, json_t *sources) {
    char **names = PHYSFS_enumerateFiles(folder);
    for (char **name = names; name && *name; name++) {
        char path[1024];
        const char *dot = strrchr(*name, '.');
        const bool source = dot && strcmp(dot, ".lua") == 0;
        if (**name == '.') continue; // editors' lock files
        snprintf(path, sizeof path, "%s%s%s", folder, *name, source ? "" : "/");
        if (source)
            json_array_append_new(sources, json_string(path + strlen(BAKE_ART)));
        else if (depth < MAX_DEPTH)
            find_sources(path, depth + 1, sources);
    }
    PHYSFS_freeList((void *)names);
}

static bool is_due(const baking *bake, const char *source) {
    const char *only = bake->def->only;
    if (only && strncmp(source, only, strlen(only)) != 0) return false;
    const json_t *entry = json_object_get(bake->ledger, source);
    return !json_equal(json_object_get(entry, "baker"), bake->baker) ||
           !bake_unchanged(BAKE_ART, json_object_get(entry, "inputs")) ||
           !bake_unchanged(BAKE_OUT, json_object_get(entry, "outputs"));
}

static int work(void *context) {
    baking *bake = context;
    for (int i; (i = SDL_AtomicAdd(&bake->next_job, 1)) < bake->job_count;)
        if (is_due(bake, bake->jobs[i].source)) bake_job_run(&bake->jobs[i]);
    return 0;
}

static void run_jobs(baking *bake) {
    SDL_Thread *threads[MAX_THREADS] = {0};
    const int helpers = SDL_min(SDL_GetCPUCount() - 1, MAX_THREADS);
    for (int i = 0; i < helpers; i++) threads[i] = SDL_CreateThread(work, "bake", bake);
    work(bake);
    for (int i = 0; i < helpers; i++) SDL_WaitThread(threads[i], NULL);
}

// A source that failed keeps its old outputs, and gets no baker's hash, so that it runs again.
static json_t *ledger_entry(const baking *bake, const bake_job *job) {
    json_t *old = json_object_get(bake->ledger, job->source);
    if (!job->ran) return json_incref(old);
    if (job->error[0]) json_object_update_missing(job->outputs, json_object_get(old, "outputs"));
    return json_pack("{sO*sOsO}", "baker", job->error[0] ? NULL : bake->baker, "inputs",
                     job->inputs, "outputs", job->outputs);
}

// Maps each output to its source. Two that claim one file both run again next time.
static bool list_outputs(json_t *ledger, json_t *writers) {
    bool distinct = true;
    const char *source = NULL, *output = NULL;
    json_t *entry = NULL, *hash = NULL;
    json_object_foreach(ledger, source, entry) {
        json_object_foreach(json_object_get(entry, "outputs"), output, hash) {
            const char *other = json_string_value(json_object_get(writers, output));
            if (other) {
                fprintf(stderr, "%s: %s: also written by %s\n", source, output, other);
                json_object_del(entry, "baker");
                json_object_del(json_object_get(ledger, other), "baker");
                distinct = false;
            }
            json_object_set_new(writers, output, json_string(source));
        }
    }
    return distinct;
}

// Only files that an earlier bake wrote are ever removed.
static void remove_orphans(json_t *old_ledger, const json_t *writers) {
    const char *source = NULL, *output = NULL;
    json_t *entry = NULL, *hash = NULL;
    json_object_foreach(old_ledger, source, entry) {
        json_object_foreach(json_object_get(entry, "outputs"), output, hash) {
            if (!json_object_get(writers, output)) PHYSFS_delete(output);
        }
    }
}

static bool settle(const baking *bake, const char *ledger_path) {
    json_t *ledger = json_object(), *writers = json_object();
    bool ok = true;
    for (const bake_job *job = bake->jobs; job < bake->jobs + bake->job_count; job++) {
        json_object_set_new(ledger, job->source, ledger_entry(bake, job));
        if (job->error[0]) {
            fprintf(stderr, "%s\n", job->error);
            ok = false;
        } else if (json_object_size(job->outputs) > 0) {
            printf("baked %s\n", job->source);
        }
    }
    ok &= list_outputs(ledger, writers);
    remove_orphans(bake->ledger, writers);
    if (json_dump_file(ledger, ledger_path, JSON_INDENT(1)) != 0) {
        fprintf(stderr, "%s: cannot be written\n", ledger_path);
        ok = false;
    }
    json_decref(writers);
    json_decref(ledger);
    return ok;
}

static bool bake_mounted(const bake_def *def, json_t *baker) {
    char ledger_path[4096];
    snprintf(ledger_path, sizeof ledger_path, "%s/.ledger.json", def->out);
    json_t *sources = json_array();
    find_sources(BAKE_ART, 0, sources);
    baking bake = {.def = def, .baker = baker, .ledger = json_load_file(ledger_path, 0, NULL)};
    bake.jobs = calloc(json_array_size(sources) + 1, sizeof *bake.jobs);
    bake.job_count = bake.jobs ? (int)json_array_size(sources) : 0;
    for (int i = 0; i < bake.job_count; i++)
        bake.jobs[i] = (bake_job){.art = def->art,
                                  .source = json_string_value(json_array_get(sources, (size_t)i)),
                                  .inputs = json_object(),
                                  .outputs = json_object()};
    run_jobs(&bake);
    // With no sources, the folder was named by mistake: settling would remove every output.
    if (bake.job_count == 0) fprintf(stderr, "%s: holds no .lua sources\n", def->art);
    const bool ok = bake.job_count > 0 && settle(&bake, ledger_path);
    for (int i = 0; i < bake.job_count; i++) {
        json_decref(bake.jobs[i].inputs);
        json_decref(bake.jobs[i].outputs);
    }
    free(bake.jobs);
    json_decref(bake.ledger);
    json_decref(sources);
    return ok;
}

static bool refuse(const char *path) {
    fprintf(stderr, "%s: %s\n", path, PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
    return false;
}

static bool mount(const bake_def *def) {
    if (!PHYSFS_mount(def->art, BAKE_ART, true)) return refuse(def->art);
    if (!PHYSFS_mount(def->out, BAKE_OUT, true) || !PHYSFS_setWriteDir(def->out))
        return refuse(def->out);
    PHYSFS_permitSymbolicLinks(true);
    return true;
}

// Finds the program by its folder, since the shell may have found it on the PATH.
static json_t *fingerprint_program(const char *program) {
    const char *slash = strrchr(program, PHYSFS_getDirSeparator()[0]);
    char path[4096];
    snprintf(path, sizeof path, "%s%s", PHYSFS_getBaseDir(), slash ? slash + 1 : program);
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    json_t *hash = bytes ? bake_fingerprint(bytes, size) : NULL; // equal to none: all is rebaked
    SDL_free(bytes);
    return hash;
}

bool bake_folder(const bake_def *def) {
    if (!PHYSFS_init(def->program)) return refuse(def->program);
    json_t *baker = fingerprint_program(def->program);
    const bool ok = mount(def) && bake_mounted(def, baker);
    json_decref(baker);
    PHYSFS_deinit();
    return ok;
}
