// The options of every command that opens a game.
#pragma once

#include "command.h"
#include "log.h"
#include "run.h"

// Rows for a command's options: `setup` is an rp_setup, and `folders` an rp_text_list.
#define RP_GAME_OPTION(game)                                                                       \
    {                                                                                              \
        "GAME",                                                                                    \
            .help = "a folder, a pack or a supplied game; by default the one here, or else arena", \
            .text = &(game)                                                                        \
    }
#define RP_ASSETS_OPTION(folders)                                                                  \
    { "--assets", "DIR", "also looks for files here; may be repeated", .list = &(folders) }
#define RP_SETUP_OPTIONS(setup, folders)                                                           \
    RP_GAME_OPTION((setup).game), RP_ASSETS_OPTION(folders),                                       \
        {"--scene", "NAME", "plays scenes/NAME.json", .text = &(setup).scene}, {                   \
        "--hero", "NAME", "the player's character; in sim, every fighter's", .text = &(setup).hero \
    }

#define RP_LOG_OPTION(list)                                                                        \
    {                                                                                              \
        "--log", "LIST", "prints to standard error: states,attacks,hits,inputs,cues or all",       \
            .text = &(list)                                                                        \
    }

// Turns "a,b" or "all" into a bit for each of `words`; NULL is none. If it fails, it reports the
// usage and sets the call's status.
bool rp_words_parse(rp_call *call, const char *option, const char *list, const char *const *words,
                    unsigned *bits);

// For rp_setup.assets, once the options have been parsed.
static inline rp_names rp_folder_names(const rp_text_list *folders) {
    return (rp_names){folders->items, folders->count};
}
// Reads "1280x720". If it cannot, it complains and sets the call's status.
bool rp_size_parse(rp_call *call, const char *text, int *width, int *height);

// Prints what a run has to tell, if anything, to standard error.
void rp_print_notice(rp_run *run);
