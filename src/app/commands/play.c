// Plays a game in a window, or draws chosen ticks of it with none.
#include "play/play.h"
#include "debug/debug.h"
#include "setup_options.h"

#include <limits.h>

int rp_play_command(rp_call *call) {
    rp_play_options play = {.frames = 1, .every = 4};
    rp_setup *setup = &play.run.setup;
    rp_text_list assets = {0}, forms = {0};
    const char *size = NULL, *views = NULL, *log = NULL;
    int seed = 1;
    const rp_option options[] = {
        RP_SETUP_OPTIONS(play.run.setup, assets),
        {"--bot", .help = "skips the menus and gives the player a brain", .flag = &setup->bot},
        {"--train", .help = "makes the scene a training room", .flag = &setup->train},
        {"--seed", "N", "picks the luck; by default, 1", .integer = &seed, .max = INT_MAX},
        {"--record", "FILE", "writes a recording, for replay", .text = &play.run.record},
        {"--size", "WxH", "of the window or of each frame; by default, 1280x720", .text = &size},
        {"--camera", "NAME", "starts with one of the game's cameras", .text = &play.camera},
        {"--show", "LIST", "any of boxes,overlay,sweeps,skeletons,octree,occlusion,navmesh,brains",
         .text = &views},
        RP_LOG_OPTION(log),
        {"--language", "CODE", "of the menus, such as en or zh", .text = &play.language},
        {"--continue", .help = "skips the title and takes up the save", .flag = &play.continues},
        {"--saves", "DIR", "keeps the save and scores here, even for a bot", .text = &play.saves},
        {"--form", "NAME", "opens a form at the start; may be repeated", .list = &forms},
        {"--ticks", "N", "stops after this many", .integer = &play.ticks, .max = 100000000},
        {"--screenshot", "FILE", "writes the last frame as a PNG", .text = &play.screenshot},
        {"--headless", .help = "opens no window, and runs as fast as it can",
         .flag = &play.headless},
        {"--frames", "N", "with --headless: a strip of frames, from --ticks on",
         .integer = &play.frames, .min = 1, .max = 64},
        {"--every", "K", "ticks between those frames; by default, 4", .integer = &play.every,
         .min = 1, .max = 100000},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (!size) size = play.frames > 1 ? "480x270" : "1280x720";
    if (!rp_size_parse(call, size, &play.width, &play.height)) return call->status;
    if (play.frames > 1 && !(play.headless && play.screenshot))
        return rp_report_usage(call, "--frames needs --headless and --screenshot");
    if (!rp_words_parse(call, "--show", views, rp_view_words, &play.views) ||
        !rp_words_parse(call, "--log", log, rp_log_words, &play.run.log))
        return call->status;
    play.forms = rp_folder_names(&forms);
    setup->assets = rp_folder_names(&assets);
    setup->seed = (uint64_t)seed;
    rp_error error;
    return rp_play_game(&play, &error) ? RP_EXIT_OK : rp_report_error(&error);
}
