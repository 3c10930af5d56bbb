// What every command uses: its options, and its ways to answer.
#pragma once

#include "json_values.h"
#include "text_list.h"

#include <jansson.h>
#include <riposte/base.h>

enum { RP_EXIT_OK, RP_EXIT_BAD_INPUT, RP_EXIT_USAGE, RP_MAX_OPTIONS = 64 };

// One run of a command.
typedef struct rp_call {
    const char *name, *summary;
    char *const *arguments; // those after the command's name
    int argument_count;
    int status; // what to exit with once rp_options_parse has returned false
} rp_call;

// A name that starts with "-" is an option, and any other, such as "MODEL", is taken by position.
// Exactly one of the pointers is set. What it points to is left alone unless the option is given.
typedef struct rp_option {
    const char *name;
    const char *value; // what help calls an option's value: "SECONDS"
    const char *help;
    bool *flag;
    const char **text;
    rp_text_list *list; // text that may be given several times
    int *integer;
    double *number;
    double min, max; // of an integer or a number
    bool required;
} rp_option;

#define RP_JSON_OPTION(wanted)                                                                     \
    { "--json", .help = "prints one JSON object", .flag = &(wanted) }

// True if the command should run. Otherwise it has printed help or a complaint, and set `status`.
bool rp_options_parse(rp_call *call, const rp_option *options, int count);

// Each prints, and returns the status to exit with.
int rp_report_usage(const rp_call *call, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
int rp_report_error(const rp_error *error);
// Frees the value. NULL, which is what Jansson gives when it is out of memory, is an error.
int rp_report_json(json_t *value);

enum { RP_HASH_SIZE = 17 };
// Sixteen hexadecimal digits, since many readers of JSON would round a number so large.
void rp_spell_hash(char text[RP_HASH_SIZE], uint64_t hash);

// Makes the folder, and writes a JSON Schema in it for each kind of file.
bool rp_write_schemas(const char *folder, rp_error *error);

// The commands. Each has a file in this folder, and a row in table.c.
int rp_new_command(rp_call *call);
int rp_play_command(rp_call *call);
int rp_host_command(rp_call *call);
int rp_join_command(rp_call *call);
int rp_edit_command(rp_call *call);
int rp_import_command(rp_call *call);
int rp_boxes_command(rp_call *call);
int rp_inspect_command(rp_call *call);
int rp_sheet_command(rp_call *call);
int rp_sim_command(rp_call *call);
int rp_replay_command(rp_call *call);
int rp_check_command(rp_call *call);
int rp_test_command(rp_call *call);
int rp_frames_command(rp_call *call);
int rp_balance_command(rp_call *call);
int rp_schema_command(rp_call *call);
int rp_pack_command(rp_call *call);
int rp_export_command(rp_call *call);
