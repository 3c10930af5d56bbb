#include "audit.h"

#include "files.h"

#include <string.h>

typedef struct auditor {
    const rp_library *library;
    const rp_rules *rules;
    const char *section, *name; // of the definition
} auditor;

// A pack holds the stock templates among its own files.
bool rp_data_is_stock(const char *path) {
    return !rp_file_is_own(path) || !strncmp(path, "templates/", strlen("templates/"));
}

static void expect_name(const auditor *a, const char *key, rp_name_kind kind, const char *name) {
    rp_bundle *bundle = a->library->bundle;
    if (bundle->faults.count >= RP_MAX_FAULTS - 1 ||
        rp_rules_find(a->rules, kind, name) != RP_NO_NAME)
        return;
    const rp_definition *definition = rp_library_find(a->library, a->section, a->name);
    if (!definition) return;
    const rp_origin origin = rp_definition_origin(definition, key);
    const rp_definition *writer = *key ? origin.definition : definition;
    // Stock rows are there for any game, and one that replaces such a row keeps to its name.
    if (rp_data_is_stock(writer->file) || (!*key && writer->replaced)) return;
    rp_error error;
    rp_rules_resolve(a->rules, kind, name, &error);
    rp_bundle_fault(bundle, RP_OK, writer->file, origin.key, "%s", error.message);
}

static void expect_cues(const auditor *a, const char *key, rp_names cues) {
    for (int i = 0; i < cues.count; i++) {
        const char *cue = cues.items[i] + (*cues.items[i] == '!');
        if (strcmp(cue, "none") != 0) expect_name(a, key, RP_NAME_CUE, cue);
    }
}

static void audit_feedback(const auditor *a, const rp_feedback_def *row) {
    const bool is_of_the_rules = row->on == RP_OCCASION_HIT || row->on == RP_OCCASION_WALL ||
                                 (row->on == RP_OCCASION_CUE && !rp_file_is_own("scripts"));
    if (is_of_the_rules) expect_cues(a, "cue", row->cue);
    expect_cues(a, "blow", row->blow);
}

// Most values are for scripts and programs to set, but these come from the rules.
static void audit_value(const auditor *a, const char *path, const char *key, const char *value,
                        const char *ends) {
    static const struct {
        const char *prefix;
        rp_name_kind kind;
    } known[] = {{"var.", RP_NAME_VARIABLE}, {"stat.", RP_NAME_STAT}, {"share.", RP_NAME_STAT}};
    rp_bundle *bundle = a->library->bundle;
    for (int i = 0; value && i < RP_COUNT(known); i++) {
        if (strncmp(value, known[i].prefix, strlen(known[i].prefix)) != 0) continue;
        const char *name = value + strlen(known[i].prefix);
        expect_name(a, rp_bundle_format(bundle, "%s%s", path, key), known[i].kind,
                    rp_bundle_format(bundle, "%.*s", (int)strcspn(name, ends), name));
    }
}

static void audit_widget(const auditor *a, const rp_widget_def *widget, const char *path) {
    audit_value(a, path, "bind", widget->bind, "");
    audit_value(a, path, "each", widget->each, "");
    audit_value(a, path, "opacity", widget->opacity, "");
    for (const char *const *test = widget->when.items;
         test && test < widget->when.items + widget->when.count; test++)
        audit_value(a, path, "if", *test + (**test == '!'), "=");
    for (const char *at = widget->text; at && (at = strchr(at, '{'));)
        audit_value(a, path, "text", ++at, "}");
    for (int i = 0; i < widget->children.count; i++) {
        const rp_widget_def *child = &widget->children.items[i];
        audit_widget(a, child,
                     rp_bundle_format(a->library->bundle, "%schildren.%s.", path, child->name));
    }
}

void rp_audit_presentation(const rp_library *library, const rp_game *game) {
    const rp_game_data *data = &game->data;
#define IN(section, name) (&(auditor){library, game->rules, section, name})
#define EXPECT_NAMES(section, kind)                                                                \
    for (int i = 0; i < data->section.count; i++)                                                  \
    expect_name(IN(#section, data->section.items[i].name), "", kind, data->section.items[i].name)
    EXPECT_NAMES(controls, RP_NAME_BUTTON);
    EXPECT_NAMES(hud, RP_NAME_STAT);
    EXPECT_NAMES(prompts, RP_NAME_CUE);
    for (int i = 0; i < data->feedback.count; i++)
        audit_feedback(IN("feedback", data->feedback.items[i].name), &data->feedback.items[i]);
    for (int i = 0; i < data->forms.count; i++)
        audit_widget(IN("forms", data->forms.items[i].root.name), &data->forms.items[i].root, "");
#undef EXPECT_NAMES
#undef IN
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
