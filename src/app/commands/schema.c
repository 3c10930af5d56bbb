// Writes what the field tables know, for text editors and for people.
#include "command.h"
#include "files.h"
#include "manual.h"
#include "system_file.h"

#include <stdlib.h>
#include <string.h>

static bool write_schema(const char *folder, rp_file_kind kind, rp_error *error) {
    char path[2 * RP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, kind.schema);
    json_t *schema = rp_schema_make(kind.table);
    char *text = json_dumps(schema, JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    json_decref(schema);
    if (!text) return rp_fail(error, RP_ERROR_MEMORY, "%s: out of memory", path);
    const size_t length = strlen(text);
    text[length] = '\n';
    const bool written = rp_system_file_write(path, text, length + 1, error);
    free(text);
    return written;
}

bool rp_write_schemas(const char *folder, rp_error *error) {
    bool written = rp_folder_make(folder, error);
    for (int i = 0; written && i < RP_FILE_KINDS; i++)
        written = write_schema(folder, rp_file_kind_at(i), error);
    return written;
}

int rp_schema_command(rp_call *call) {
    const char *folder = NULL;
    bool reference = false;
    const rp_option options[] = {
        {"-o", "DIR", "writes JSON Schemas for game.json, data files, scenes and tests",
         .text = &folder},
        {"--reference", .help = "prints the data reference, as Markdown", .flag = &reference},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (folder ? !*folder : !reference) return rp_report_usage(call, "give -o DIR or --reference");
    rp_error error;
    if (folder && !rp_write_schemas(folder, &error)) return rp_report_error(&error);
    if (reference) rp_reference_write(stdout);
    return RP_EXIT_OK;
}
