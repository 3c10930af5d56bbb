// Reads a game's files, and builds its rules from them.
#include "audit.h"
#include "extension.h"
#include "figure.h"
#include "files.h"
#include "forms.h"
#include "naming.h"
#include "shortage.h"
#include "tables.h"

#include <string.h>

#define GAME_FILE "game.json"
#define STOCK_FORMS "templates/ui.json"

typedef struct queued_file {
    const char *path;
    int depth; // of includes
} queued_file;

typedef struct loader {
    rp_game *game;
    rp_bundle *bundle;
    rp_library library;
    RP_LIST(queued_file) queue;
    json_t *queued; // has a key for each of their paths
    rp_keys sections;
    rp_names string_files; // for each string table
    rp_section_parts own_section;
    queued_file buttons_from; // its path is NULL until some file lists them
    bool lost_a_file;         // so any name may be missing for no fault of its own
    bool lost_a_parent;       // likewise
    bool lost_a_model;        // so any clip may be
    int reader_faults;        // how many there were before the core had its say
} loader;

static void enqueue(loader *l, rp_names paths, int depth) {
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        l->lost_a_file |= !*path;
        if (!*path || json_object_get(l->queued, path)) continue;
        l->bundle->exhausted |= json_object_set_new_nocheck(l->queued, path, json_true()) != 0;
        RP_APPEND(l->bundle, l->queue, (&(queued_file){path, depth}));
    }
}

// Adds a file's rows to the game's, in the sections that are arrays.
static void join_rows(loader *l, const rp_game_data *data) {
    for (int i = 0; i < l->sections.count; i++) {
        if (l->sections.fields[i]->form != RP_FORM_ARRAY) continue;
        rp_any_list rows;
        memcpy(&rows, (const char *)data + l->sections.offsets[i], sizeof rows);
        rp_bundle_append(l->bundle, (char *)&l->game->data + l->sections.offsets[i], rows.items,
                         rows.count, l->sections.fields[i]->size);
    }
}

static void take_buttons(loader *l, queued_file file, rp_names buttons) {
    if (!l->buttons_from.path) {
        l->buttons_from = file;
        l->game->buttons = buttons;
    } else if (l->buttons_from.depth == file.depth) {
        rp_bundle_fault(l->bundle, RP_ERROR_INVALID, file.path, "buttons", "are also listed in %s",
                        l->buttons_from.path);
    }
}

// Named definitions go to the library, to be read once all that they may extend is there.
static void read_file(loader *l, queued_file file) {
    json_t *root = rp_bundle_read(l->bundle, file.path);
    l->lost_a_file |= !root;
    if (!root) return;
    for (int i = 0; i < l->sections.count; i++) {
        const rp_field *section = l->sections.fields[i];
        if (section->form == RP_FORM_NAMED)
            rp_library_add(&l->library, section, json_object_get(root, rp_field_key(section)),
                           file.path, file.depth);
    }
    rp_extension_take(l->bundle, &l->own_section, root, file.path, file.depth);
    rp_reader reader = {.bundle = l->bundle, .file = file.path};
    rp_game_file read = {.game = *l->game};
    if (!strcmp(file.path, GAME_FILE)) {
        rp_table_defaults(&rp_game_file_table, &read);
        rp_read_object(&reader, rp_extended_table(&rp_game_file_table), root, &read);
        *l->game = read.game;
        rp_bundle_has_scripts(l->bundle, GAME_FILE, read.game.scripts);
    } else {
        rp_read_object(&reader, rp_extended_table(&rp_data_file_table), root, &read.file);
    }
    if (json_object_get(root, "buttons")) take_buttons(l, file, read.file.buttons);
    json_decref(root);
    join_rows(l, &read.file.data);
    for (int i = 0; i < read.file.data.strings.count; i++)
        RP_APPEND(l->bundle, l->string_files, &file.path);
    enqueue(l, read.file.head.include, file.depth + 1);
}

static void read_files(loader *l, bool forms_only) {
    static const char *const folders[] = {"ui", "characters", "moves", "brains"};
    if (!forms_only) enqueue(l, (rp_names)RP_ITEMS(const char *, GAME_FILE), 0);
    for (int i = 0; i < (forms_only ? 1 : RP_COUNT(folders)); i++)
        enqueue(l, rp_bundle_list(l->bundle, folders[i]), 0);
    int done = 0;
    for (; done < l->queue.count; done++) read_file(l, l->queue.items[done]);
    // Every game needs a pause menu, so these lie beneath all that it includes.
    if (rp_file_exists(STOCK_FORMS))
        enqueue(l, (rp_names)RP_ITEMS(const char *, STOCK_FORMS), l->queue.count + 1);
    for (; done < l->queue.count; done++) read_file(l, l->queue.items[done]);
    for (int i = 0; i < l->sections.count; i++) {
        const size_t offset = l->sections.offsets[i];
        if (l->sections.fields[i]->form != RP_FORM_NAMED) continue;
        const rp_any_list list = rp_library_read(&l->library, l->sections.fields[i],
                                                 offset == offsetof(rp_game_data, templates));
        memcpy((char *)&l->game->data + offset, &list, sizeof list);
    }
    l->lost_a_file |= l->bundle->is_full;
}

// Whether the reader has already refused this value, or the object that holds it.
static bool was_refused(const loader *l, const char *file, const char *key) {
    for (int i = 0; i < l->reader_faults; i++) {
        const rp_data_fault *known = &l->bundle->faults.items[i];
        const size_t length = strlen(known->key);
        if (length && !strcmp(known->file, file) && !strncmp(known->key, key, length) &&
            strchr(".[", key[length]))
            return true;
    }
    return false;
}

// One missing model or parent would otherwise bury its own message under dozens of others.
static bool may_follow_from_a_loss(const loader *l, const rp_fault *fault) {
    if (fault->harmless) return l->lost_a_parent || l->lost_a_model;
    if (fault->code != RP_ERROR_NOT_FOUND) return false;
    return l->lost_a_parent || (l->lost_a_model && strstr(fault->key, "clip"));
}

static void report_core_fault(const rp_fault *fault, void *context) {
    loader *l = context;
    const rp_definition *definition =
        fault->name ? rp_library_find(&l->library, fault->section, fault->name) : NULL;
    if ((definition && definition->broken) || may_follow_from_a_loss(l, fault)) return;
    rp_data_fault found = {.code = fault->code,
                           .harmless = fault->harmless,
                           .file = GAME_FILE,
                           .key = fault->section,
                           .cause = fault->cause};
    const rp_origin origin =
        definition ? rp_definition_origin(definition, fault->key) : (rp_origin){0};
    if (definition) {
        found.file = origin.definition->file;
        found.key = origin.key;
        if (origin.definition != definition)
            found.cause = rp_bundle_format(l->bundle, "%s (inherited by \"%s\")", fault->cause,
                                           definition->name);
    } else {
        if (l->buttons_from.path && !strcmp(fault->section, "buttons"))
            found.file = l->buttons_from.path;
        if (fault->name && *fault->name)
            found.cause = rp_bundle_format(l->bundle, "\"%s\": %s", fault->name, fault->cause);
    }
    if (fault->harmless && rp_data_is_stock(found.file)) return;
    if (!was_refused(l, found.file, found.key)) rp_bundle_report(l->bundle, found);
}

static void make_figures(loader *l) {
    for (int i = 0; i < l->library.definitions.count; i++)
        l->lost_a_parent |= l->library.definitions.items[i]->broken;
    rp_character *characters = (rp_character *)l->game->data.characters.items;
    for (int i = 0; i < l->game->data.characters.count; i++) {
        rp_definition *definition =
            rp_library_find(&l->library, "characters", characters[i].def.name);
        rp_figure_adapt(l->bundle, &characters[i], definition);
        const bool lost = !characters[i].model && json_object_get(definition->merged, "model");
        definition->broken |= lost;
        l->lost_a_model |= lost;
        characters[i].def.figure = rp_figure_make(l->bundle, &characters[i], definition);
        rp_look_check(l->bundle, &characters[i], definition);
        characters[i].look.ik.joints = rp_ik_find_joints(l->bundle, &characters[i], definition);
    }
}

static void build_rules(loader *l) {
    rp_game *game = l->game;
    const rp_game_data *data = &game->data;
    rp_rules_def def = {.buttons = game->buttons,
                        .gestures = {data->gestures.items, data->gestures.count},
                        .moves = {data->moves.items, data->moves.count},
                        .effects = {data->effects.items, data->effects.count},
                        .brains = {data->brains.items, data->brains.count},
                        .variables = {data->variables.items, data->variables.count},
                        .input_buffer = game->input_buffer,
                        .gravity = game->gravity,
                        .report = report_core_fault,
                        .report_context = l};
    for (int i = 0; i < data->characters.count; i++)
        RP_APPEND(l->bundle, def.characters, &data->characters.items[i].def);
    l->reader_faults = l->bundle->faults.count;
    rp_error error;
    game->rules = rp_rules_create(&def, NULL, &error);
    if (!game->rules && rp_bundle_is_sound(l->bundle, NULL))
        rp_bundle_fault(l->bundle, error.code, GAME_FILE, "", "%s", error.message);
    const bool is_sound = rp_bundle_is_sound(l->bundle, NULL);
    for (int i = 0; is_sound && i < data->characters.count; i++)
        rp_look_check_tags(
            l->bundle, game->rules, &data->characters.items[i].look,
            rp_library_find(&l->library, "characters", data->characters.items[i].def.name));
    if (is_sound) rp_audit_presentation(&l->library, game);
    if (rp_bundle_is_sound(l->bundle, NULL))
        rp_extension_prepare(l->bundle, l->own_section, &game->hooks, game->rules);
    if (rp_bundle_is_sound(l->bundle, NULL)) return;
    rp_free(game->rules);
    game->rules = NULL;
}

static void check_cameras(loader *l) {
    rp_error cause;
    if (rp_game_find_camera(l->game, NULL, &cause) == RP_NO_NAME)
        rp_bundle_fault(l->bundle, cause.code, "game.json", "camera", "%s", cause.message);
    for (int i = 0; i < l->game->data.cameras.count; i++) {
        const rp_camera_def *def = &l->game->data.cameras.items[i];
        if (def->limits[0] > def->limits[1])
            rp_definition_fault(l->bundle, rp_library_find(&l->library, "cameras", def->name),
                                "limits", RP_ERROR_INVALID, "the least must come first");
    }
}

static rp_game *load(rp_shelf *shelf, bool forms_only, rp_error *error) {
    rp_bundle *bundle = rp_bundle_create(shelf, error);
    rp_game *game = bundle ? rp_allocate(NULL, sizeof *game, error) : NULL;
    if (!game) {
        rp_bundle_free(bundle);
        return NULL;
    }
    *game = (rp_game){.title = "Riposte", .bundle = bundle};
    loader l = {
        .game = game, .bundle = bundle, .library = {.bundle = bundle}, .queued = json_object()};
    rp_table_keys(&rp_sections_table, &l.sections);
    bool *outer = rp_shortage_watch(&bundle->exhausted);
    read_files(&l, forms_only);
    if (!bundle->exhausted && !l.lost_a_file) rp_forms_check(&l.library, game);
    game->hooks = rp_extension_read(bundle, l.own_section);
    if (!bundle->exhausted) make_figures(&l);
    game->incomplete = l.lost_a_file;
    if (!bundle->exhausted && !game->incomplete && !forms_only) build_rules(&l);
    if (!bundle->exhausted && !game->incomplete) check_cameras(&l);
    if (!bundle->exhausted && !game->incomplete)
        rp_audit_languages(bundle, &game->data, l.string_files);
    rp_library_clear(&l.library);
    json_decref(l.queued);
    rp_shortage_watch(outer);
    return game;
}

rp_game *rp_game_load(rp_shelf *shelf, rp_error *error) {
    return load(shelf, false, error);
}

rp_game *rp_game_load_forms(rp_shelf *shelf, rp_error *error) {
    return load(shelf, true, error);
}

void rp_game_free(rp_game *game) {
    if (!game) return;
    rp_free(game->rules);
    rp_bundle_free(game->bundle);
    rp_free(game);
}

int rp_game_find_character(const rp_game *game, const char *name, rp_error *error) {
    rp_suggestion suggestion = {.given = name};
    const int index = RP_FIND_NAMED(game->data.characters, &suggestion);
    if (index == RP_NO_NAME)
        rp_fail(error, RP_ERROR_NOT_FOUND, "no character \"%s\"%s", name, suggestion.text);
    return index;
}

const rp_gauge_def *rp_game_gauge(const rp_game *game, int stat) {
    const char *name = rp_rules_name(game->rules, RP_NAME_STAT, stat);
    for (int i = 0; i < game->data.hud.count; i++)
        if (!strcmp(game->data.hud.items[i].name, name)) return &game->data.hud.items[i];
    return NULL;
}

float rp_stat_bonus(const rp_game *game, const rp_view *view, int stat) {
    const char *name = rp_rules_name(game->rules, RP_NAME_STAT, stat);
    float sum = 0;
    for (int i = 0; i < view->effect_count; i++) {
        const rp_effect_def *effect = &game->data.effects.items[view->effects[i]];
        for (int j = 0; j < effect->modify.count; j++)
            if (!strcmp(effect->modify.items[j].name, name)) sum += effect->modify.items[j].value;
    }
    return sum;
}
