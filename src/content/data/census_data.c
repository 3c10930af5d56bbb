// Finds the names in data files, scenes and tests, by walking them beside their field tables.
#include "audit.h"
#include "census.h"
#include "extension.h"
#include "files.h"
#include "json_text.h"
#include "tables.h"

#include <string.h>

// What the texts under one key are. A text that no rule covers only refers to names.
typedef struct rule {
    const char *table, *key; // a NULL table stands for any
    unsigned sorts;
    rp_dealing dealing;
    rp_spelling_fn *note;                // NULL selects rp_census_note
    bool (*applies)(const json_t *keys); // of the object that has the key; NULL if it always does
} rule;

static bool has_kind(const json_t *widget, const char *kind) {
    const char *own = json_string_value(json_object_get(widget, "kind"));
    return own && !strcmp(own, kind);
}

static bool only_shows(const json_t *widget) {
    return has_kind(widget, "bar") || has_kind(widget, "badge");
}

static bool needs_an_answer(const json_t *widget) {
    return has_kind(widget, "button") && !json_object_get(widget, "open") &&
           !json_object_get(widget, "close");
}

// placed_anchors.c is stricter with these.
static bool is_a_rail(const json_t *anchor) {
    return json_object_get(anchor, "span") != NULL;
}

static void note_tag(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    rp_note_negatable(census, text, sorts, *text == '!' ? RP_HAS : dealing);
}

static void note_mention(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    char signal[RP_PATTERN_SIZE];
    if (rp_pattern_match("on.*", text, signal))
        rp_census_note(census, signal, sorts, dealing);
    else
        rp_note_words(census, text, 0, RP_READS);
}

static void note_wording(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    rp_census_note(census, text, RP_SORT_TEXT, RP_HAS);
    rp_note_blanks(census, text, sorts, dealing);
}

static void note_script(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    const char *name = rp_census_copy(census, text, strlen(text));
    RP_APPEND(census->scratch, census->listed_scripts, &name);
    rp_note_words(census, text, sorts, dealing);
}

// The first that fits is taken.
static const rule text_rules[] = {
    {NULL, "known", 0, .dealing = RP_KNOWS, rp_note_words},
    {NULL, "scripts", 0, .dealing = RP_READS, note_script},
    {"hit", "cue", RP_SORT_BLOW, .dealing = RP_GIVES},
    {"hit rule", "cue", RP_SORT_CUE,
     .dealing = RP_GIVES}, // any cue at all silences the rows for "none"
    {"feedback", "cue", RP_SORT_CUE | RP_SORT_BLOW, .dealing = RP_NEEDS, rp_note_negatable},
    {"feedback", "blow", RP_SORT_BLOW, .dealing = RP_NEEDS, rp_note_negatable},
    {"feedback", "surface", RP_SORT_SURFACE, .dealing = RP_NEEDS, rp_note_negatable},
    {"feedback", "ground", RP_SORT_SURFACE, .dealing = RP_NEEDS, rp_note_negatable},
    {NULL, "cue", RP_SORT_CUE, .dealing = RP_SENDS},
    {"look", "surface", RP_SORT_SURFACE, .dealing = RP_GIVES},
    {"node", "material", RP_SORT_SURFACE, .dealing = RP_GIVES},
    {NULL, "signal", RP_SORT_SIGNAL, .dealing = RP_SENDS},
    {NULL, "leave_signal", RP_SORT_SIGNAL, .dealing = RP_SENDS},
    {"link", "on", RP_SORT_SIGNAL, .dealing = RP_HEEDS},
    {"character", "mentions", RP_SORT_SIGNAL, .dealing = RP_SENDS, note_mention},
    {NULL, "tags", RP_SORT_TAG, .dealing = RP_SENDS, note_tag},
    {"effect", "slot", RP_SORT_SLOT, .dealing = RP_SHARES},
    {"phase", "name", RP_SORT_PHASE, .dealing = RP_GIVES},
    {"effect", "clips", RP_SORT_CLIP, .dealing = RP_NEEDS, rp_note_clip},
    {"character", "clips", RP_SORT_CLIP, .dealing = RP_USES, rp_note_clip},
    {"move", "clip", RP_SORT_ALIAS, .dealing = RP_HEEDS},
    {"phase", "clip", RP_SORT_ALIAS, .dealing = RP_HEEDS},
    {"gait", "clips", RP_SORT_ALIAS, .dealing = RP_HEEDS},
    {"search", "to", RP_SORT_ANCHOR, .dealing = RP_USES},
    {"placed anchor", "kind", RP_SORT_ANCHOR, .dealing = RP_HAS, NULL, is_a_rail},
    {"placed anchor", "kind", RP_SORT_ANCHOR, .dealing = RP_GIVES},
    {"navmesh link", "kind", RP_SORT_CROSSING, .dealing = RP_USES},
    {"node", "id", RP_SORT_NODE | RP_SORT_ACTOR, .dealing = RP_GIVES, rp_note_id},
    {"exit", "arrive", RP_SORT_NODE, .dealing = RP_NEEDS, rp_note_id},
    {"spawn", "id", RP_SORT_ACTOR, .dealing = RP_GIVES},
    {"scenario", "answers", RP_SORT_TEXT | RP_SORT_WIDGET, .dealing = RP_USES},
    {"widget", "name", RP_SORT_WIDGET, .dealing = RP_GIVES, NULL, needs_an_answer},
    {"widget", "name", RP_SORT_WIDGET, .dealing = RP_HAS},
    {NULL, "bind", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value, only_shows},
    {NULL, "bind", RP_SORT_VALUE, .dealing = RP_GIVES, rp_note_value},
    {"widget", "from", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {"widget", "if", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {"form", "from", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {"form", "if", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {NULL, "each", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {NULL, "opacity", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {NULL, "follow", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_value},
    {"string table", "text", RP_SORT_VALUE, .dealing = RP_NEEDS, rp_note_blanks},
    {"caption", "text", RP_SORT_TEXT, .dealing = RP_HAS},
    {NULL, "text", RP_SORT_VALUE, .dealing = RP_NEEDS, note_wording},
    {NULL, "items", RP_SORT_TEXT, .dealing = RP_HAS},
    {NULL, "label", RP_SORT_TEXT, .dealing = RP_HAS},
    {NULL, "title", RP_SORT_TEXT, .dealing = RP_HAS},
    {NULL, "prompt", RP_SORT_TEXT, .dealing = RP_HAS},
};

// For the names that an object's own keys are.
static const rule key_rules[] = {
    {"character", "stats", RP_SORT_STAT, .dealing = RP_GIVES},
    {"character", "shapes", RP_SORT_SHAPE, .dealing = RP_GIVES},
    {"character", "regions", RP_SORT_REGION, .dealing = RP_GIVES},
    {"character", "animations", RP_SORT_ALIAS, .dealing = RP_GIVES},
    {NULL, "clips", RP_SORT_ALIAS, .dealing = RP_GIVES},
    {"skeleton", "sockets", RP_SORT_JOINT, .dealing = RP_GIVES},
    {"brain", "links", RP_SORT_CROSSING, .dealing = RP_GIVES},
    {NULL, "variables", RP_SORT_VARIABLE, .dealing = RP_GIVES},
    {NULL, "forms", RP_SORT_FORM, .dealing = RP_GIVES},
    {NULL, "feedback", RP_SORT_ROW, .dealing = RP_SHARES},
    {NULL, "cameras", RP_SORT_ROW, .dealing = RP_SHARES},
    {NULL, "prompts", RP_SORT_CUE, .dealing = RP_HEEDS},
    {"step", "count", RP_SORT_CUE, .dealing = RP_HEEDS, rp_note_words},
    {"scene", "routes", RP_SORT_ROUTE, .dealing = RP_GIVES},
    {"scene", "cutscenes", RP_SORT_CUTSCENE, .dealing = RP_GIVES},
    {"scenario", "cast", RP_SORT_ACTOR, .dealing = RP_SHARES},
    {"test file", "cast", RP_SORT_ACTOR, .dealing = RP_HAS},
    // These are shown by their names, where they have no label.
    {"string table", "text",
     RP_SORT_TEXT | RP_SORT_ROW | RP_SORT_STAT | RP_SORT_BUTTON | RP_SORT_CHARACTER,
     .dealing = RP_NEEDS, rp_note_phrase},
};

static const rule reference = {.dealing = RP_READS, .note = rp_note_words};

typedef struct walker {
    rp_census *census;
    rp_reader reader; // for its key alone
    rp_names queue;   // of scenes
    json_t *queued;
} walker;

// One key of one object.
typedef struct site {
    const char *table, *key;
    const json_t *object;
} site;

static void note(walker *w, const rule *rules, int count, site at, const char *text) {
    const rule *r = &reference;
    for (const rule *row = rules; row < rules + count && r == &reference; row++)
        if (*row->key == *at.key && !strcmp(row->key, at.key) &&
            (!row->table || !strcmp(row->table, at.table)) &&
            (!row->applies || row->applies(at.object)))
            r = row;
    (r->note ? r->note : rp_census_note)(w->census, text, r->sorts, r->dealing);
}

static void walk_object(walker *w, const rp_table *table, json_t *object);

static void walk_one(walker *w, const rp_field *field, site at, json_t *value) {
    if (field->table && field->table->bare) field = field->table->fields;
    if (field->table)
        walk_object(w, field->table, value);
    else if (json_is_string(value) &&
             (field->kind == RP_FIELD_TEXT || field->kind == RP_FIELD_FORMULA))
        note(w, text_rules, RP_COUNT(text_rules), at, json_string_value(value));
}

static void walk_list(walker *w, const rp_field *field, site at, json_t *list) {
    if (!json_is_array(list)) walk_one(w, field, at, list);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const size_t length = rp_reader_enter_row(&w->reader, field, list, i);
        walk_one(w, field, at, json_array_get(list, i));
        w->reader.key[length] = 0;
    }
}

// Also for the object that changes a list of widgets by name, whose "+" is a list again.
static void walk_named(walker *w, const rp_field *field, site at, json_t *object) {
    const char *name;
    json_t *member;
    json_object_foreach(object, name, member) {
        if (!strcmp(name, RP_NOTE_KEY)) continue;
        const size_t length = rp_reader_enter(&w->reader, name);
        note(w, key_rules, RP_COUNT(key_rules), at, name);
        walk_list(w, field, at, member);
        w->reader.key[length] = 0;
    }
}

// An embedded table has its keys in the same object, which goes by the outer table's name.
static void walk_keys(walker *w, const rp_table *table, const char *name, json_t *object) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->kind == RP_FIELD_EMBED) walk_keys(w, field->table, name, object);
        if (field->kind < RP_FIELD_TEXT || field->kind == RP_FIELD_EMBED) continue;
        const site at = {name, rp_field_key(field), object};
        json_t *value = json_object_get(object, at.key);
        if (!value) continue;
        const size_t length = rp_reader_enter(&w->reader, at.key);
        const bool is_named = field->form != RP_FORM_SINGLE && json_is_object(value);
        (is_named ? walk_named : walk_list)(w, field, at, value);
        w->reader.key[length] = 0;
    }
}

static void walk_object(walker *w, const rp_table *table, json_t *object) {
    if (json_is_object(object)) walk_keys(w, table, table->name ? table->name : "", object);
}

static void enqueue(walker *w, const char *path) {
    rp_census *census = w->census;
    char resolved[RP_PATH_SIZE];
    if (!path || !rp_path_resolve(resolved, NULL, path, NULL) ||
        json_object_get(w->queued, resolved))
        return;
    json_object_set_nocheck(w->queued, resolved, json_null());
    const char *copy = rp_census_copy(census, resolved, strlen(resolved));
    RP_APPEND(census->scratch, w->queue, &copy);
}

static const rp_table *table_of(const char *path, const json_t *root) {
    if (json_object_get(root, "scenarios")) return &rp_test_file_table;
    return rp_extended_table(strcmp(path, "game.json") ? &rp_data_file_table : &rp_game_file_table);
}

static void walk_file(walker *w, const char *path, bool is_a_scene) {
    rp_census *census = w->census;
    rp_error error = {0};
    json_t *root = rp_json_load(path, &error);
    census->is_partial |= !root;
    census->scratch->exhausted |= error.code == RP_ERROR_MEMORY;
    census->file = path;
    census->is_own = !rp_data_is_stock(path);
    walk_object(w, is_a_scene ? &rp_scene_file_table : table_of(path, root), root);
    const json_t *include = is_a_scene ? json_object_get(root, "include") : NULL;
    enqueue(w, json_string_value(include));
    for (size_t i = 0; i < json_array_size(include); i++)
        enqueue(w, json_string_value(json_array_get(include, i)));
    json_decref(root);
}

// The title shows "old_mill" as the text "scene.old_mill", or else as "Old mill".
static void add_scene(walker *w, const char *name) {
    rp_census *census = w->census;
    rp_note_label(census, name, 1);
    rp_census_note(census, rp_bundle_format(census->scratch, "scene.%s", name), RP_SORT_TEXT,
                   RP_HAS);
    rp_census_note(census, name, RP_SORT_SCENE, RP_HAS);
    enqueue(w, rp_bundle_format(census->scratch, "scenes/%s.json", name));
}

void rp_census_read_data(rp_census *census) {
    rp_game *game = census->game;
    walker w = {.census = census, .queued = json_object()};
    census->key = w.reader.key;
    for (int i = 0; i < game->bundle->sources.count; i++) {
        const rp_source source = game->bundle->sources.items[i];
        if (source.contents && !source.is_folder) walk_file(&w, source.path, false);
    }
    const rp_names own = rp_game_scenes(game);
    for (int i = 0; i < own.count; i++) add_scene(&w, own.items[i]);
    for (int i = 0; i < game->scenes.count; i++) add_scene(&w, game->scenes.items[i]);
    if (game->scene) add_scene(&w, game->scene);
    for (int i = 0; i < w.queue.count; i++) walk_file(&w, w.queue.items[i], true);
    census->key = "";
    json_decref(w.queued);
}
