// Watches a recording, verifies it, or explains some of its ticks.
#include "setup_options.h"
#include "watch/watch.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

static int verify(const rp_replay_def *def) {
    rp_replay_result result;
    rp_error error;
    if (!rp_replay(def, &result, &error)) return rp_report_error(&error);
    if (!result.complete)
        fprintf(stderr, "riposte: %s: the recording is cut off after tick %" PRId64 "\n", def->path,
                result.ticks);
    char hash[RP_HASH_SIZE];
    rp_spell_hash(hash, result.hash);
    return rp_report_json(json_pack("{s:s, s:I, s:b}", "hash", hash, "ticks",
                                    (json_int_t)result.ticks, "complete", result.complete));
}

typedef struct account {
    rp_listener listener;
    json_t *sentences;
} account;

static void hear(rp_actor_id actor, const char *sentence, void *context) {
    const account *own = context;
    json_array_append_new(own->sentences,
                          json_pack("{s:I, s:i, s:o}", "tick", (json_int_t)own->listener.tick,
                                    "actor", actor.slot, "text", rp_json_text(sentence)));
}

static json_int_t tick_of(const json_t *sentences, size_t index) {
    return json_integer_value(json_object_get(json_array_get(sentences, index), "tick"));
}

static const json_t *text_of(const json_t *sentences, size_t index) {
    return json_object_get(json_array_get(sentences, index), "text");
}

// What stays true for many ticks would bury what changes.
static bool was_said_last_tick(const json_t *sentences, size_t index) {
    const json_int_t last_tick = tick_of(sentences, index) - 1;
    for (size_t i = index; i-- > 0 && tick_of(sentences, i) >= last_tick;)
        if (json_equal(text_of(sentences, i), text_of(sentences, index))) return true;
    return false;
}

static int explain(const rp_replay_def *def, int first, int count, bool json) {
    account own = {{hear, &own, first}, json_array()};
    rp_error error;
    if (!rp_replay_explain(def, &own.listener, (int64_t)first + count - 1, &error)) {
        json_decref(own.sentences);
        return rp_report_error(&error);
    }
    if (json) return rp_report_json(json_pack("{s:o}", "sentences", own.sentences));
    if (json_array_size(own.sentences) == 0) puts("Nobody presses a button or swings then.");
    for (size_t i = 0; i < json_array_size(own.sentences); i++)
        if (!was_said_last_tick(own.sentences, i))
            printf("%6" JSON_INTEGER_FORMAT "  %s\n", tick_of(own.sentences, i),
                   json_string_value(text_of(own.sentences, i)));
    json_decref(own.sentences);
    return RP_EXIT_OK;
}

static int watch(const rp_replay_def *def, const rp_play_options *options) {
    rp_error error;
    rp_reel *reel = rp_reel_open(def, &error);
    if (!reel) return rp_report_error(&error);
    rp_play play = {.options = options};
    const bool watched =
        rp_play_open(&play, rp_reel_run(reel), &error) && rp_watch_reel(reel, &play, &error);
    rp_play_close(&play);
    rp_reel_close(reel);
    return watched ? RP_EXIT_OK : rp_report_error(&error);
}

int rp_replay_command(rp_call *call) {
    rp_replay_def def = {0};
    rp_play_options play = {0};
    rp_text_list assets = {0};
    const char *size = "1280x720";
    bool json = false;
    int explained = 0, count = 1;
    const rp_option options[] = {
        {"FILE", .help = "a recording", .text = &def.path, .required = true},
        {"--game", "GAME", "where its game is now", .text = &def.game},
        RP_ASSETS_OPTION(assets),
        {"--json", .help = "verifies it by its inputs, and prints one JSON object", .flag = &json},
        {"--explain", "TICK", "says why each press and swing went as it did", .integer = &explained,
         .min = 1, .max = INT_MAX},
        {"--ticks", "N", "with --explain: how many ticks; by default, 1", .integer = &count,
         .min = 1, .max = INT_MAX},
        {"--at", "TICK", "opens paused there", .integer = &play.ticks, .min = 1, .max = INT_MAX},
        {"--size", "WxH", "of the window; by default, 1280x720", .text = &size},
        {"--screenshot", "FILE", "writes the last frame as a PNG", .text = &play.screenshot},
        {"--headless", .help = "opens no window, and draws one frame", .flag = &play.headless},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options)) ||
        !rp_size_parse(call, size, &play.width, &play.height))
        return call->status;
    def.assets = rp_folder_names(&assets);
    return explained ? explain(&def, explained, count, json)
           : json    ? verify(&def)
                     : watch(&def, &play);
}
