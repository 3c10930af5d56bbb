// `pack` and `export`.
#include "setup_options.h"
#include "ship/ship.h"

#include <stdio.h>

typedef bool shipper(const char *path, rp_pack_result *result, rp_error *error);

static int ship(rp_call *call, shipper *write, const char *noun, const char *help) {
    const char *game = NULL, *path = NULL;
    rp_text_list assets = {0};
    const rp_option options[] = {
        RP_GAME_OPTION(game),
        {"-o", noun, help, .text = &path, .required = true},
        RP_ASSETS_OPTION(assets),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    rp_error error;
    rp_pack_result result;
    if (!rp_game_mount(game, rp_folder_names(&assets), &error) || !write(path, &result, &error))
        return rp_report_error(&error);
    printf("%s: \"%s\", in %d files\n", path, result.title, result.files);
    return RP_EXIT_OK;
}

int rp_pack_command(rp_call *call) {
    return ship(call, rp_pack_game, "FILE", "the pack to write");
}

int rp_export_command(rp_call *call) {
    return ship(call, rp_export_game, "DIR", "the folder to write");
}
