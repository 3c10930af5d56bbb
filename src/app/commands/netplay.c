// Hosts or joins a match, in a window or with none.
#include "platform/pacer.h"
#include "play/online.h"
#include "play/play.h"
#include "setup_options.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>

typedef struct netplay_options {
    rp_play_options play;
    rp_match_def match;
    rp_match_report report;
    rp_text_list assets;
    const char *size;
    bool json;
} netplay_options;

#define SHARED_OPTIONS(o)                                                                          \
    {"--hero", "NAME", "this player's character", .text = &(o).play.run.setup.hero},               \
        RP_ASSETS_OPTION((o).assets),                                                              \
        {"--record", "FILE", "keeps a recording, for replay", .text = &(o).match.record},          \
        {"--size", "WxH", "of the window; by default, 1280x720", .text = &(o).size},               \
        {"--language", "CODE", "of the menus, such as en or zh", .text = &(o).play.language},      \
        {"--bot", .help = "a stand-in hammers the buttons", .flag = &(o).play.run.setup.bot},      \
        {"--headless", .help = "opens no window", .flag = &(o).play.headless}, {                   \
        "--json", .help = "prints the match's figures as JSON", .flag = &(o).json                  \
    }

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) {
    (void)number;
    is_interrupted = 1;
}

static void play_unseen(rp_run *run, rp_match *match, bool is_bot, rp_match_report *report) {
    rp_pacer pacer = {0};
    uint64_t luck = 0;
    double last = rp_clock_seconds();
    for (*report = rp_match_status(match); report->phase != RP_MATCH_OVER && !is_interrupted;) {
        const int until_due = (int)(pacer.lead * 1000 / RP_TICK_RATE) + 1; // milliseconds
        const unsigned changes = rp_match_poll(match, rp_clock_seconds(), SDL_min(until_due, 8));
        const double now = rp_clock_seconds();
        *report = rp_match_status(match);
        if (changes & RP_MATCH_NEW_ROUND) luck += (uint64_t)report->seat << 32;
        const int due = rp_pacer_advance(&pacer, (now - last) * report->pace);
        for (int i = 0; i < due; i++)
            rp_match_tick(match, is_bot ? rp_stand_in(run, &luck) : (rp_command){0});
        if (due) rp_match_flush(match);
        last = now;
        rp_print_notice(run);
    }
}

static bool play_headless(const netplay_options *options, rp_match_report *report,
                          rp_error *error) {
    char record[RP_PATH_SIZE];
    signal(SIGINT, interrupt); // so that the others are told
    signal(SIGTERM, interrupt);
    rp_run *run = rp_run_create(&options->play.run, error);
    rp_match *match = run ? rp_match_open_aloud(run, options->match, record, error) : NULL;
    const bool is_open = match != NULL;
    if (match) play_unseen(run, match, options->play.run.setup.bot, report);
    rp_match_close(match);
    return rp_run_close(run, is_open ? error : NULL) && is_open;
}

static int sum_up(const rp_match_report *r, bool json) {
    const bool is_over = r->phase == RP_MATCH_OVER;
    const char *ending = rp_ending_text(is_over ? r->ending : RP_ENDING_LEFT);
    char hash[RP_HASH_SIZE];
    rp_spell_hash(hash, r->hash);
    if (is_over) fprintf(stderr, "%s%s%s\n", ending, *r->detail ? ": " : ".", r->detail);
    const int printed =
        json ? rp_report_json(json_pack(
                   "{s:s, s:o, s:s, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "ending", ending,
                   "detail", rp_json_text(r->detail), "hash", hash, "ticks", r->ticks, "rounds",
                   r->rounds, "hits", r->hits, "seat", r->seat, "delay", r->delay, "rollbacks",
                   r->rollbacks, "rerun", r->rerun, "waits", r->waits, "dropped", r->dropped))
             : RP_EXIT_OK;
    const bool is_clean =
        !is_over || r->ending == RP_ENDING_FINISHED || r->ending == RP_ENDING_LEFT;
    return is_clean ? printed : RP_EXIT_BAD_INPUT;
}

static int play_match(rp_call *call, netplay_options *options) {
    rp_match_report *report = &options->report;
    rp_play_options *play = &options->play;
    if (!rp_size_parse(call, options->size ? options->size : "1280x720", &play->width,
                       &play->height))
        return call->status;
    play->run.setup.assets = rp_folder_names(&options->assets);
    play->match = &options->match;
    play->result = report;
    rp_error error;
    const bool played =
        play->headless ? play_headless(options, report, &error) : rp_play_game(play, &error);
    return played ? sum_up(report, options->json) : rp_report_error(&error);
}

int rp_host_command(rp_call *call) {
    netplay_options o = {.match = {.port = RP_DEFAULT_PORT, .players = 2}};
    rp_setup *setup = &o.play.run.setup;
    bool is_coop = false;
    int seed = 1;
    const rp_option options[] = {
        RP_GAME_OPTION(setup->game),
        {"--scene", "NAME", "plays scenes/NAME.json", .text = &setup->scene},
        {"--players", "N", "it begins when so many are there; by default, 2",
         .integer = &o.match.players, .min = 2, .max = RP_MAX_PLAYERS},
        {"--coop", .help = "the players fight the scene, not one another", .flag = &is_coop},
        {"--port", "N", "UDP; by default 27615, and 0 takes any that is free",
         .integer = &o.match.port, .max = UINT16_MAX},
        {"--bind", "ADDRESS", "listens on this one alone", .text = &o.match.bind},
        {"--delay", "TICKS", "of everyone's input; by default, 1 to 4 by the latency",
         .integer = &o.match.delay, .min = 1, .max = RP_MAX_INPUT_DELAY},
        {"--seed", "N", "picks the luck; by default, 1", .integer = &seed, .max = INT_MAX},
        {"--ticks", "N", "ends after this many", .integer = &o.match.ticks, .max = 100000000},
        SHARED_OPTIONS(o),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    setup->seed = (uint64_t)seed;
    o.match.versus = !is_coop;
    o.match.repeats = setup->bot || o.play.headless; // nobody is there to ask for a rematch
    return play_match(call, &o);
}

int rp_join_command(rp_call *call) {
    netplay_options o = {0};
    const rp_option options[] = {
        {"ADDRESS", .text = &o.match.address, .required = true,
         .help = "the host's name or IPv4 address, and perhaps :PORT"},
        RP_GAME_OPTION(o.play.run.setup.game),
        {"--code", "CODE", "that the host was given; without it, the window asks",
         .text = &o.match.code},
        SHARED_OPTIONS(o),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (!o.match.code && (o.play.headless || o.play.run.setup.bot))
        return rp_report_usage(call,
                               "add the join code that the host printed, as in --code K7Q-2XP");
    return play_match(call, &o);
}
