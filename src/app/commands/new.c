// riposte new: copies the starter game from the stock data, and adds the schemas that it names.
#include "command.h"
#include "files.h"
#include "path_text.h"
#include "system_file.h"

#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct copying {
    const char *folder;
    const char *from; // the part of the stock data
    rp_error *error;
} copying;

// The folder is there, and empty, when this succeeds.
static bool claim(const char *folder, rp_error *error) {
    rp_files_clear();
    if (!rp_folder_make(folder, error) || !rp_files_add(folder, error)) return false;
    char **names = PHYSFS_enumerateFiles("");
    const bool is_empty = names && !*names;
    PHYSFS_freeList(names);
    rp_files_clear();
    return is_empty || rp_fail(error, RP_ERROR_INVALID,
                               "%s: is not empty; name a new folder, or an empty one", folder);
}

// The folder's own name, as JSON. NULL for one such as ".", which says nothing.
static char *title_of(const char *folder) {
    int length;
    const char *name = rp_path_typed_name(folder, &length);
    json_t *title = *name == '.' ? NULL : json_stringn(name, (size_t)length);
    char *text = title ? json_dumps(title, JSON_ENCODE_ANY) : NULL;
    json_decref(title);
    return text;
}

static bool write_titled(const copying *job, const char *target, const char *text) {
    static const char blank[] = "\"New game\"";
    const char *at = strstr(text, blank);
    char *title = at ? title_of(job->folder) : NULL;
    if (!title) return rp_system_file_write(target, text, strlen(text), job->error);
    const size_t room = strlen(text) + strlen(title);
    char *titled = rp_allocate(NULL, room, job->error);
    if (titled)
        snprintf(titled, room, "%.*s%s%s", (int)(at - text), text, title, at + strlen(blank));
    const bool written = titled && rp_system_file_write(target, titled, strlen(titled), job->error);
    rp_free(titled);
    free(title);
    return written;
}

static bool copy(const copying *job, const char *path) {
    char target[2 * RP_PATH_SIZE];
    snprintf(target, sizeof target, "%s%s", job->folder, path + strlen(job->from));
    if (!rp_file_is_folder(path)) {
        size_t size;
        char *text = rp_file_read(path, &size, job->error);
        const bool written = text && write_titled(job, target, text);
        rp_free(text);
        return written;
    }
    rp_file_list *list = rp_files_list(path, "", job->error);
    bool copied = list && rp_folder_make(target, job->error);
    for (int i = 0; copied && i < list->count; i++) copied = copy(job, list->paths[i]);
    rp_free(list);
    return copied;
}

static bool make_game(const char *folder, bool with_program, rp_error *error) {
    char stock[RP_PATH_SIZE], schemas[2 * RP_PATH_SIZE];
    snprintf(stock, sizeof stock, "%sstock/starter", rp_program_folder());
    snprintf(schemas, sizeof schemas, "%s/schemas", folder);
    // It is looked for first, so that no folder is made in vain.
    return rp_files_add(stock, error) && claim(folder, error) && rp_files_add(stock, error) &&
           copy(&(copying){folder, "game", error}, "game") &&
           (!with_program || copy(&(copying){folder, "c", error}, "c")) &&
           rp_write_schemas(schemas, error);
}

int rp_new_command(rp_call *call) {
    const char *folder = NULL;
    bool with_program = false, json = false;
    const rp_option options[] = {
        {"DIR", NULL, "the folder to make; one that is there must be empty", .text = &folder,
         .required = true},
        {"--c", NULL, "adds a C program and its CMake file", .flag = &with_program},
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (!*folder) return rp_report_usage(call, "DIR is empty");
    rp_error error;
    if (!make_game(folder, with_program, &error)) return rp_report_error(&error);
    if (json) return rp_report_json(json_pack("{so}", "game", rp_json_text(folder)));
    printf("Made a game in %s. From that folder:\n  riposte play .\n"
           "  riposte import MODEL --into . --name NAME\n",
           folder);
    if (with_program) puts("  cmake -B build && cmake --build build && build/game play");
    return RP_EXIT_OK;
}
