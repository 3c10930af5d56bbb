#include "audit.h"

#include "files.h"
#include "name_check.h"

#include <string.h>

// A pack holds the stock templates among its own files.
bool rp_data_is_stock(const char *path) {
    return !rp_file_is_own(path) || !strncmp(path, "templates/", strlen("templates/"));
}

static void expect_name(const rp_library *library, const rp_rules *rules, const char *section,
                        rp_name_kind kind, const char *name) {
    rp_bundle *bundle = library->bundle;
    if (bundle->faults.count >= RP_MAX_FAULTS - 1 || rp_rules_find(rules, kind, name) != RP_NO_NAME)
        return;
    const rp_definition *definition = rp_library_find(library, section, name);
    // Stock rows are there for any game, and one that replaces such a row keeps to its name.
    if (!definition || rp_data_is_stock(definition->file) || definition->replaced) return;
    rp_error error;
    rp_rules_resolve(rules, kind, name, &error);
    rp_bundle_fault(bundle, RP_OK, definition->file, rp_definition_origin(definition, "").key, "%s",
                    error.message);
}

void rp_audit_presentation(const rp_library *library, const rp_game *game) {
#define EXPECT_NAMES(section, kind)                                                                \
    for (int i = 0; i < game->data.section.count; i++)                                             \
    expect_name(library, game->rules, #section, kind, game->data.section.items[i].name)
    EXPECT_NAMES(controls, RP_NAME_BUTTON);
    EXPECT_NAMES(hud, RP_NAME_STAT);
    EXPECT_NAMES(prompts, RP_NAME_CUE);
#undef EXPECT_NAMES
}

bool rp_game_hears_cue(const rp_game *game, const char *cue, rp_error *error) {
    rp_suggestion meant = {.given = cue};
    for (int i = 0; i < game->data.feedback.count; i++) {
        const rp_feedback_def *row = &game->data.feedback.items[i];
        if (row->on != RP_OCCASION_CUE) continue;
        bool hears_any = true;
        for (int c = 0; c < row->cue.count; c++) {
            const char *name = row->cue.items[c];
            if (!strcmp(name, cue)) return true;
            hears_any &= *name == '!';
        }
        if (hears_any) return true;
    }
    for (int i = 0; i < game->data.feedback.count; i++)
        for (int c = 0; c < game->data.feedback.items[i].cue.count; c++)
            if (game->data.feedback.items[i].on == RP_OCCASION_CUE)
                rp_suggestion_offer(&meant, game->data.feedback.items[i].cue.items[c]);
    return game->data.feedback.count == 0 ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "nothing hears the cue \"%s\"%s", cue,
                   rp_suggestion_text(&meant));
}

void rp_audit_languages(rp_bundle *bundle, const rp_game_data *data, rp_names files) {
    json_t *titled = json_object(), *value;
    for (int i = 0; i < data->strings.count; i++)
        if (data->strings.items[i].title)
            json_object_set(titled, data->strings.items[i].language, json_null());
    for (int i = 0;
         i < files.count && i < data->strings.count && bundle->faults.count < RP_MAX_FAULTS - 1;
         i++) {
        rp_suggestion meant = {.given = data->strings.items[i].language};
        if (!meant.given || !strcmp(meant.given, "en") || json_object_get(titled, meant.given))
            continue;
        const char *code;
        json_object_foreach(titled, code, value) rp_suggestion_offer(&meant, code);
        rp_bundle_fault(bundle, RP_OK, files.items[i], "strings",
                        "nobody can pick \"%s\", since none of its tables has a \"title\"%s",
                        meant.given, rp_suggestion_text(&meant));
    }
    json_decref(titled);
}
