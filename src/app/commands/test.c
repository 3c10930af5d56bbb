// Runs a game's own scenarios.
#include "setup_options.h"
#include "trial/trial.h"

#include <stdio.h>
#include <string.h>

typedef struct ledger {
    const rp_scenario *scenario; // in play
    json_t *failures;            // NULL: they are printed instead
    int failure_count, passed, failed;
} ledger;

static void note_failure(const rp_failure *failure, void *context) {
    ledger *l = context;
    const rp_scenario *scenario = l->scenario;
    l->failure_count++;
    if (l->failures)
        json_array_append_new(l->failures,
                              json_pack("{s:o, s:o, s:i, s:i, s:o, s:o}", "file",
                                        rp_json_text(scenario->file), "scenario",
                                        rp_json_text(scenario->name), "step", failure->step, "tick",
                                        failure->tick, "test", rp_json_text(failure->test), "found",
                                        rp_json_text(failure->found)));
    else
        printf("%s: \"%s\": steps[%d]: tick %d: expected %s\n    %s\n", scenario->file,
               scenario->name, failure->step, failure->tick, failure->test, failure->found);
}

static void print_event(int tick, const char *text, void *context) {
    (void)context;
    printf("%6d  %s\n", tick, text);
}

static bool run_tests(rp_run *run, const char *only, bool trace, ledger *l, rp_error *error) {
    rp_scenarios all;
    if (!rp_run_read_tests(run, &all, error)) return false;
    const rp_trial_watcher watcher = {note_failure, trace ? print_event : NULL, l};
    for (int i = 0; i < all.count; i++) {
        const rp_scenario *scenario = l->scenario = &all.items[i];
        if (!strstr(scenario->name, only) && !strstr(scenario->file, only)) continue;
        if (trace) printf("%s: \"%s\"\n", scenario->file, scenario->name);
        const int before = l->failure_count;
        if (!rp_run_try(run, scenario, &watcher, error))
            return rp_fail_in(error, "%s: scenarios.%s", scenario->file, scenario->name);
        ++*(l->failure_count == before ? &l->passed : &l->failed);
    }
    if (l->passed + l->failed > 0) return true;
    return all.count ? rp_fail(error, RP_ERROR_NOT_FOUND,
                               "--only: no scenario or file has \"%s\" in its name", only)
                     : rp_fail(error, RP_ERROR_NOT_FOUND, "the game has no scenarios in tests/");
}

static int report(const ledger *l) {
    const int status = l->failed ? RP_EXIT_BAD_INPUT : RP_EXIT_OK;
    if (l->failures)
        return rp_report_json(json_pack("{s:b, s:i, s:i, s:O}", "ok", !l->failed, "passed",
                                        l->passed, "failed", l->failed, "failures", l->failures)) |
               status;
    printf("%d passed, %d failed\n", l->passed, l->failed);
    return status;
}

int rp_test_command(rp_call *call) {
    rp_run_def def = {0};
    rp_text_list assets = {0};
    const char *only = "";
    bool trace = false, json = false;
    const rp_option options[] = {
        RP_GAME_OPTION(def.setup.game),
        RP_ASSETS_OPTION(assets),
        {"--only", "TEXT", "runs those with this in their name or their file's", .text = &only},
        {"--trace", .help = "prints every event, with its tick", .flag = &trace},
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (trace && json) return rp_report_usage(call, "give --trace or --json, not both");
    def.setup.assets = rp_folder_names(&assets);
    rp_error error;
    ledger l = {.failures = json ? json_array() : NULL};
    rp_run *run = rp_run_create(&def, &error);
    const bool ran = run && run_tests(run, only, trace, &l, &error);
    rp_run_close(run, NULL);
    const int status = ran ? report(&l) : rp_report_error(&error);
    json_decref(l.failures);
    return status;
}
