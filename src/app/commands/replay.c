// Reruns a recording and verifies it.
#include "replay.h"
#include "setup_options.h"

#include <inttypes.h>
#include <stdio.h>

int rp_replay_command(rp_call *call) {
    rp_replay_def def = {0};
    rp_text_list assets = {0};
    bool json = false;
    const rp_option options[] = {
        {"FILE", .help = "a recording", .text = &def.path, .required = true},
        {"--game", "GAME", "where its game is now", .text = &def.game},
        RP_ASSETS_OPTION(assets),
        {"--json", .help = "prints one JSON object", .flag = &json},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    def.assets = rp_folder_names(&assets);
    rp_replay_result result;
    rp_error error;
    if (!rp_replay(&def, &result, &error)) return rp_report_error(&error);
    if (!result.complete)
        fprintf(stderr, "riposte: %s: the recording is cut off after tick %" PRId64 "\n", def.path,
                result.ticks);
    char hash[RP_HASH_SIZE];
    rp_spell_hash(hash, result.hash);
    if (json)
        return rp_report_json(json_pack("{s:s, s:I, s:b}", "hash", hash, "ticks",
                                        (json_int_t)result.ticks, "complete", result.complete));
    printf("hash        %s\nticks       %" PRId64 "\n", hash, result.ticks);
    return RP_EXIT_OK;
}
