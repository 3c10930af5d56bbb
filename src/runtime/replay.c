#include "replay.h"

#include "run_state.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

enum { MAX_ASSETS = 64 };

typedef struct player {
    const rp_replay_def *def;
    FILE *file;
    rp_chunk_head head; // its kind is 0 once the file has run out
    char *body;
    json_t *setup; // holds the run's texts
    const char *assets[MAX_ASSETS];
    rp_run *run;
    int64_t ticks;
} player;

static bool fail_damaged(const player *p, rp_error *error) {
    return rp_fail(error, RP_ERROR_SYNTAX, "the recording is damaged after tick %" PRId64,
                   p->ticks);
}

static bool read_chunk(player *p, rp_error *error) {
    rp_chunk_head head;
    const uint64_t last_sum = p->head.head_sum;
    p->head.kind = 0;
    if (fread(&head, sizeof head, 1, p->file) == 1) {
        if (head.head_sum != rp_chunk_head_sum(&head, last_sum) || head.size > RP_MAX_CHUNK_SIZE)
            return fail_damaged(p, error);
        rp_free(p->body);
        p->body = rp_allocate(NULL, head.size, error);
        if (!p->body) return false;
        if (fread(p->body, 1, head.size, p->file) == head.size) p->head = head;
    }
    if (ferror(p->file)) return rp_fail(error, RP_ERROR_SYSTEM, "%s", strerror(errno));
    return !p->head.kind || rp_hash(p->body, p->head.size, 0) == p->head.body_sum ||
           fail_damaged(p, error);
}

static bool read_head(const player *p, rp_error *error) {
    rp_recording_head head;
    if (fread(&head, sizeof head, 1, p->file) != 1 ||
        memcmp(head.magic, RP_RECORDING_MAGIC, sizeof head.magic) != 0)
        return rp_fail(error, RP_ERROR_SYNTAX, "not a recording");
    if (head.version != RP_RECORDING_VERSION)
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "a recording of version %" PRIu32 ", but this engine reads version %d",
                       head.version, RP_RECORDING_VERSION);
    return head.padding == 0 || fail_damaged(p, error);
}

static bool read_setup(player *p, rp_setup *setup) {
    const size_t start = sizeof(rp_fingerprint);
    if (p->head.kind != RP_CHUNK_SETUP || p->head.size < start) return false;
    p->setup = json_loadb(p->body + start, p->head.size - start, 0, NULL);
    json_t *assets;
    json_int_t seed;
    int bot;
    if (json_unpack(p->setup, "{s:o, s:b, s:i, s:I}", "assets", &assets, "bot", &bot, "fighters",
                    &setup->fighters, "seed", &seed) != 0 ||
        json_array_size(assets) > MAX_ASSETS)
        return false;
    setup->bot = bot;
    setup->train = json_is_true(json_object_get(p->setup, "train"));
    setup->seed = (uint64_t)seed;
    setup->game = json_string_value(json_object_get(p->setup, "game"));
    setup->scene = json_string_value(json_object_get(p->setup, "scene"));
    setup->hero = json_string_value(json_object_get(p->setup, "hero"));
    setup->assets = (rp_names){p->assets, (int)json_array_size(assets)};
    for (int i = 0; i < setup->assets.count; i++) {
        p->assets[i] = json_string_value(json_array_get(assets, (size_t)i));
        if (!p->assets[i]) return false;
    }
    return true;
}

static bool start(player *p, rp_error *error) {
    rp_run_def def = {0};
    if (!read_head(p, error) || !read_chunk(p, error)) return false;
    if (!read_setup(p, &def.setup)) return fail_damaged(p, error);
    if (p->def->game) def.setup.game = p->def->game;
    if (p->def->assets.count) def.setup.assets = p->def->assets;
    p->run = rp_run_create(&def, error);
    if (!p->run) return rp_fail_in(error, "its game does not load (see --game and --assets)");
    rp_fingerprint then;
    memcpy(&then, p->body, sizeof then);
    const rp_fingerprint now = rp_run_fingerprint(p->run);
    const char *changed = now.rules != then.rules   ? "rules or characters' models"
                          : now.level != then.level ? "scene's solid parts"
                          : now.world != then.world ? "scene's spawns, or the engine's state,"
                                                    : NULL;
    return !changed ||
           rp_fail(error, RP_ERROR_INVALID,
                   "the content differs: the %s have changed since it was recorded", changed);
}

static bool play_ticks(player *p, rp_error *error) {
    for (size_t at = 0; at < p->head.size; p->ticks++) {
        rp_tick_head tick;
        if (p->head.size - at < sizeof tick) return fail_damaged(p, error);
        memcpy(&tick, p->body + at, sizeof tick);
        at += sizeof tick;
        const uint64_t commands = (uint64_t)tick.commands * sizeof(rp_actor_command);
        const uint64_t orders = (uint64_t)tick.orders * sizeof(rp_order);
        if (commands + orders > p->head.size - at) return fail_damaged(p, error);
        const rp_input input = {{(const void *)(p->body + at), (int)tick.commands},
                                {(const void *)(p->body + at + commands), (int)tick.orders}};
        rp_run_apply(p->run, &input);
        at += commands + orders;
    }
    return true;
}

static bool play(player *p, rp_error *error) {
    while (p->head.kind != RP_CHUNK_END) {
        const int64_t before = p->ticks;
        if (!read_chunk(p, error)) return false;
        switch (p->head.kind) {
        case 0: return true;
        case RP_CHUNK_TICKS:
            if (!play_ticks(p, error)) return false;
            break;
        case RP_CHUNK_RESTART: rp_run_restart(p->run); break;
        case RP_CHUNK_REWIND:
            if (rp_run_drill(p->run) && rp_run_rewind(p->run)) break;
            return rp_fail(error, RP_ERROR_INVALID,
                           "it rewinds after tick %" PRId64
                           ", but its scene is no training room now",
                           p->ticks);
        case RP_CHUNK_END: break;
        default: return fail_damaged(p, error);
        }
        if (rp_world_hash(rp_run_world(p->run)) != p->head.world)
            return rp_fail(error, RP_ERROR_INVALID,
                           "the fight goes another way between ticks %" PRId64 " and %" PRId64
                           "; was it recorded by another version of the engine?",
                           before, p->ticks);
    }
    return fgetc(p->file) == EOF || fail_damaged(p, error);
}

bool rp_replay(const rp_replay_def *def, rp_replay_result *result, rp_error *error) {
    player p = {.def = def, .file = fopen(def->path, "rb")};
    if (!p.file) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: %s", def->path, strerror(errno));
    const bool played = start(&p, error) && play(&p, error);
    if (played)
        *result = (rp_replay_result){rp_world_hash(rp_run_world(p.run)), p.ticks,
                                     p.head.kind == RP_CHUNK_END};
    rp_run_close(p.run, NULL);
    json_decref(p.setup);
    rp_free(p.body);
    fclose(p.file);
    return played || rp_fail_in(error, "%s", def->path);
}
