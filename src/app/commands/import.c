#include "import/import.h"

#include "command.h"

#include <stdio.h>
#include <string.h>

enum { BAR = 30, STEP = 28 }; // letters

static void show_progress(float share, const char *step, void *is_showing) {
    char bar[BAR + 1] = {0};
    for (int i = 0; i < BAR; i++) bar[i] = (float)i < share * BAR ? '#' : '.';
    fprintf(stderr, "\r[%s] %3.0f%% %-*.*s\r", bar, share * 100, STEP, STEP, step);
    *(bool *)is_showing = true;
}

static void print_account(const json_t *account, const char *game) {
    const json_t *decisions = json_object_get(account, "decisions"),
                 *files = json_object_get(account, "files");
    const char *kind = rp_json_text_or(account, "kind", ""),
               *name = rp_json_text_or(account, "name", "");
    printf("%-10s %s\n", kind, name);
    for (size_t i = 0; i < json_array_size(decisions); i++) {
        const json_t *line = json_array_get(decisions, i);
        printf("%-10s %s\n", rp_json_text_or(line, "topic", ""), rp_json_text_or(line, "text", ""));
    }
    for (size_t i = 0; i < json_array_size(files); i++)
        printf("%-10s %s/%s\n", i ? "" : "wrote", game,
               json_string_value(json_array_get(files, i)));
    const char *quote = strpbrk(game, " ()&'") ? "\"" : "";
    if (!strcmp(kind, "character"))
        printf("Now: riposte play %s%s%s --hero %s\n", quote, game, quote, name);
}

static bool find_kind(rp_call *call, const char *word, rp_import_kind *kind) {
    for (*kind = 0; *kind < RP_IMPORT_KINDS; ++*kind)
        if (!strcmp(word, rp_import_kind_names[*kind])) return true;
    call->status = rp_report_usage(
        call, "--as takes character, clips, weapon, shield, boxes, prop or level, not \"%s\"",
        word);
    return false;
}

int rp_import_command(rp_call *call) {
    rp_import_def def = {.into = "."};
    const char *kind = "auto";
    bool json = false, is_showing = false;
    const rp_option options[] = {
        {"FILE", NULL, "a model, a folder with a file for each clip, or bone boxes as .txt",
         .text = &def.file, .required = true},
        {"--into", "GAME", "the game's folder; by default, this one", .text = &def.into},
        {"--name", "NAME", "what to call it, or the character to add it to; by default, the file's",
         .text = &def.name},
        {"--as", "KIND", "character, clips, weapon, shield, boxes, prop or level", .text = &kind},
        {"--height", "METRES", "how tall a character stands", .number = &def.height, .min = 0.05,
         .max = 100},
        {"--weapon", "FILE", "what a character holds, or \"none\"", .text = &def.weapon},
        {"--part", "NODE", "the weapon, in a file of several", .text = &def.part},
        {"--boxes", "FILE", "a character's bone boxes, from 3ds Max", .text = &def.boxes},
        {"--pose", "CLIP", "in which the boxes were exported; by default, the bind pose",
         .text = &def.pose},
        {"--at", "SECONDS", "into that clip", .number = &def.at, .max = 500},
        {"--within", "DIR", "a folder above the model's, in which it may name files",
         .text = &def.top},
        {"--no-sheet", NULL, "draws no contact sheet", .flag = &def.no_sheet},
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options)) || !find_kind(call, kind, &def.kind))
        return call->status;
    if (def.at > 0 && !def.pose) return rp_report_usage(call, "--at needs --pose");
    def.progress = json ? NULL : show_progress;
    def.context = &is_showing;
    rp_error error;
    json_t *account;
    const bool done = rp_import(&def, &account, &error);
    if (is_showing) fputc('\n', stderr);
    if (!done) return rp_report_error(&error);
    if (json) return rp_report_json(account);
    print_account(account, def.into);
    json_decref(account);
    return RP_EXIT_OK;
}
