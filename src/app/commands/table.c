// The list of commands, and rp_main, which picks one.
#include "command.h"
#include "files.h"
#include "game.h"

#include <riposte/app.h>
#include <stdio.h>
#include <string.h>

typedef struct command {
    const char *name;
    int (*run)(rp_call *call); // returns the exit status
    const char *summary;
} command;

static int help_command(rp_call *call);

static const command commands[] = {
    {"new", rp_new_command, "Makes a small game to start from."},
    {"play", rp_play_command, "Plays a game."},
    {"host", rp_host_command, "Hosts a match for two to four players."},
    {"join", rp_join_command, "Joins another player's match."},
    {"edit", rp_edit_command, "Opens a game in the editor."},
    {"sim", rp_sim_command, "Lets brains fight with no window, and prints the state's hash."},
    {"replay", rp_replay_command, "Watches, verifies or explains a recording."},
    {"check", rp_check_command, "Reports every fault in a game's data."},
    {"test", rp_test_command, "Runs a game's own scenarios."},
    {"frames", rp_frames_command, "Measures every attack against a dummy."},
    {"balance", rp_balance_command,
     "Plays brains against each other, and writes a page of win rates."},
    {"pack", rp_pack_command, "Writes a game as one file."},
    {"export", rp_export_command, "Writes a folder that a player can run."},
    {"schema", rp_schema_command, "Writes JSON Schemas or the reference for the data files."},
    {"import", rp_import_command,
     "Brings a character, clips, a weapon, a prop or a level into a game."},
    {"boxes", rp_boxes_command, "Writes a character's hurtboxes as 3ds Max bone boxes."},
    {"inspect", rp_inspect_command, "Shows what a model file holds."},
    {"sheet", rp_sheet_command,
     "Draws a model from all round, or the poses of its clips, as a PNG."},
    {"help", help_command, "Lists the commands."},
};

static void print_commands(FILE *stream) {
    fputs("usage: riposte COMMAND [options]\n\n", stream);
    for (int i = 0; i < RP_COUNT(commands); i++)
        fprintf(stream, "  %-10s %s\n", commands[i].name, commands[i].summary);
    fputs("\n\"riposte COMMAND --help\" lists a command's options, and \"riposte --version\" gives "
          "the version.\n",
          stream);
}

static int run(const char *name, char *const *arguments, int count) {
    rp_suggestion meant = {.given = name};
    for (const command *c = commands; c < commands + RP_COUNT(commands); c++) {
        if (!strcmp(name, c->name))
            return c->run(&(rp_call){c->name, c->summary, arguments, count, RP_EXIT_OK});
        rp_suggestion_offer(&meant, c->name);
    }
    fprintf(stderr, "riposte: no command \"%s\"%s\nSee \"riposte --help\".\n", name,
            rp_suggestion_text(&meant));
    return RP_EXIT_USAGE;
}

static int help_command(rp_call *call) {
    const char *name = NULL;
    const rp_option option = {.name = "COMMAND", .text = &name, .help = "the one to explain"};
    if (!rp_options_parse(call, &option, 1)) return call->status;
    if (name) return run(name, (char *[]){"--help"}, 1);
    print_commands(stdout);
    return RP_EXIT_OK;
}

int rp_main(int argc, char **argv, const rp_app_def *def) {
    if (argc < 2) {
        print_commands(stderr);
        return RP_EXIT_USAGE;
    }
    if (!strcmp(argv[1], "--version")) {
        puts("riposte " RP_VERSION);
        return RP_EXIT_OK;
    }
    rp_error error;
    if (!rp_game_extend(def, &error) || !rp_files_start(argv[0], &error))
        return rp_report_error(&error);
    const bool wants_help = !strcmp(argv[1], "--help") || !strcmp(argv[1], "-h");
    const int status = run(wants_help ? "help" : argv[1], argv + 2, argc - 2);
    rp_files_stop();
    if (status != RP_EXIT_OK || fflush(stdout) == 0) return status;
    return rp_report_error(&(rp_error){RP_ERROR_SYSTEM, "could not write the result"});
}
