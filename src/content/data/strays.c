// Finds data, scenes, tests and scripts that were saved where the game does not look.
#include "accents.h"
#include "census.h"
#include "field.h"
#include "file_tree.h"
#include "files.h"
#include "json_text.h"
#include "name_check.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NEVER_READ "is never read: "

typedef enum file_kind { OTHER, DATA, SCENE, TEST, SCRIPT, MISNAMED_SCRIPT } file_kind;

static const char *const remedies[] = {
    [DATA] = "put it in characters/, moves/, brains/ or ui/, or name it in an \"include\"",
    [SCENE] = "put it in scenes/, or name it in a scene's \"include\"",
    [TEST] = "put it in tests/",
    [SCRIPT] = "put it in scripts/",
    [MISNAMED_SCRIPT] = "its name must end in .lua",
};

typedef struct finder {
    rp_bundle *bundle;
    rp_names data_files;
    json_t *named; // the paths that texts in those may stand for; NULL until one is asked for
} finder;

static bool is_in(const char *path, const char *folder) {
    return !strncmp(path, folder, strlen(folder));
}

static bool is_in_any_case(const char *path, const char *folder) {
    return !strncasecmp(path, folder, strlen(folder));
}

static file_kind kind_by_keys(const json_t *root) {
    if (!json_is_number(json_object_get(root, "version"))) return OTHER;
    if (json_object_get(root, "scenarios")) return TEST;
    rp_keys sections;
    rp_table_keys(&rp_sections_table, &sections);
    for (int i = 0; i < sections.count; i++)
        if (json_object_get(root, rp_field_key(sections.fields[i]))) return DATA;
    const bool is_a_scene = json_object_get(root, "nodes") || json_object_get(root, "spawns") ||
                            json_object_get(root, "prefabs");
    return is_a_scene ? SCENE : OTHER;
}

static file_kind kind_of_json(const char *path) {
    if (is_in(path, "scenes/") || is_in(path, "tests/")) return OTHER;
    if (is_in_any_case(path, "scenes/")) return SCENE;
    if (is_in_any_case(path, "tests/")) return TEST;
    json_t *root = rp_json_load(path, NULL);
    const file_kind kind = kind_by_keys(root);
    json_decref(root);
    return kind;
}

// A game's folder may hold Lua for other tools, but that has no handlers.
static bool has_a_handler(const char *path) {
    rp_bundle *scratch = rp_bundle_create(NULL, NULL);
    rp_tokens tokens = {0};
    if (scratch) rp_lua_read_tokens(scratch, path, &tokens);
    bool has = false;
    for (int i = 0; i + 2 < tokens.count && !has; i++)
        has = tokens.items[i].role == RP_WORD_GLOBAL && !strcmp(tokens.items[i].text, "on") &&
              *tokens.items[i + 1].text == '(' && tokens.items[i + 2].kind == RP_TOKEN_TEXT;
    rp_bundle_free(scratch);
    return has;
}

static file_kind kind_of_lua(const char *path) {
    if (is_in(path, "scripts/")) return rp_is_script_name(path) ? OTHER : MISNAMED_SCRIPT;
    return is_in_any_case(path, "scripts/") || has_a_handler(path) ? SCRIPT : OTHER;
}

// A text may be a path, or the NAME of a scene or a script.
static void note_text(finder *f, const char *text) {
    static const char *const patterns[] = {"*", "scenes/*.json", "scripts/*.lua"};
    char path[RP_PATTERN_SIZE], resolved[RP_PATH_SIZE];
    for (int i = 0; i < RP_COUNT(patterns); i++) {
        rp_pattern_fill(patterns[i], text, path);
        if (rp_path_resolve(resolved, NULL, path, NULL))
            json_object_set_nocheck(f->named, resolved, json_null());
    }
}

static void note_texts(finder *f, json_t *value) {
    if (json_is_string(value)) note_text(f, json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) note_texts(f, json_array_get(value, i));
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        if (strcmp(key, RP_NOTE_KEY) != 0) note_texts(f, member);
    }
}

// As by a scene's "include", or by "known".
static bool is_named(finder *f, const char *path) {
    if (!f->named) {
        f->named = json_object();
        for (int i = 0; i < f->data_files.count; i++) {
            json_t *root = rp_json_load(f->data_files.items[i], NULL);
            if (json_is_number(json_object_get(root, "version"))) note_texts(f, root);
            json_decref(root);
        }
    }
    char *composed;
    f->bundle->exhausted |= !rp_text_compose(path, &composed);
    const bool is_there = json_object_get(f->named, composed ? composed : path) != NULL;
    free(composed);
    return is_there;
}

static void report(finder *f, const char *path, file_kind kind) {
    if (kind != OTHER && !is_named(f, path))
        rp_bundle_fault(f->bundle, RP_OK, path, "", NEVER_READ "%s" RP_IF_MEANT, remedies[kind]);
}

static void report_json(finder *f) {
    f->data_files = rp_bundle_list(f->bundle, "");
    for (int i = 0; i < f->data_files.count; i++) {
        const char *path = f->data_files.items[i];
        if (!rp_bundle_watches(f->bundle, path)) report(f, path, kind_of_json(path));
    }
}

void rp_game_report_strays(rp_game *game) {
    if (game->incomplete) return; // the file that did not parse may be the one that includes them
    finder f = {.bundle = game->bundle};
    report_json(&f);
    rp_names scripts = {0};
    rp_list_tree(f.bundle, "", ".lua .lua.txt", true, &scripts);
    for (int i = 0; i < scripts.count; i++)
        report(&f, scripts.items[i], kind_of_lua(scripts.items[i]));
    json_decref(f.named);
}

bool rp_game_check_stray_tests(rp_game *game, rp_error *error) {
    finder f = {.bundle = game->bundle};
    report_json(&f);
    json_decref(f.named);
    const rp_data_faults faults = rp_bundle_faults(f.bundle);
    const char *first = NULL;
    int count = 0;
    for (int i = 0; i < faults.count; i++) {
        const rp_data_fault *fault = &faults.items[i];
        if (!is_in(fault->cause, NEVER_READ) ||
            !(is_in_any_case(fault->file, "tests/") || strstr(fault->cause, remedies[TEST])))
            continue;
        if (count++ == 0) first = fault->message;
    }
    return !first || rp_fail_with_others(error, RP_ERROR_INVALID, first, count - 1);
}
