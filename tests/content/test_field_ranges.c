// Ranges and defaults stand in the field tables, for the docs, and in the core, for hosts with no
// files. These tests keep the two in step.
#include "data/field.h"
#include "data/tables.h"
#include "loaded_game.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// One of every object that the core reads numbers from.
static const char sample[] =
    "'buttons': ['light'], 'gestures': {'tap': {'kind': 'tap', 'buttons': 'light'}},"
    "'brains': {'b': {'choices': [{}]}},"
    "'effects': {'e': {'every': 1, 'go': 'ready', 'spawn': {'character': 'c'}}},"
    "'characters': {'c': {'body': {'radius': 1, 'more': [{}]}, 'stats': {'health': {}},"
    "  'shapes': {'s': {}}, 'when_hit': [{}], 'links': [{'on': 'light', 'go': 'ready'}]}},"
    "'moves': {'ready': {'phases': [{'ticks': 5}],"
    "                    'windows': [{'hit': {'shape': 's'}, 'anchor': {'gap': 1}}]},"
    "          'walk': {'gaits': [{'clips': 'x'}]}}";

typedef struct tour {
    const char *folder;
    json_t *root;
    int numbers, defaults;
} tour;

static const rp_game *load(const tour *t) {
    char *text = json_dumps(t->root, 0);
    game_write("game.json", text);
    free(text);
    return game_load(t->folder, NULL);
}

static json_t *value_of(const rp_field *field, double number) {
    if (field->kind == RP_FIELD_INT) return json_integer((json_int_t)number);
    if (field->kind == RP_FIELD_FLOAT) return json_real(number);
    json_t *vector = json_array();
    for (size_t i = 0; i < field->size / sizeof(float); i++)
        json_array_append_new(vector, json_real(number));
    return vector;
}

static void try_number(tour *t, json_t *object, const rp_field *field) {
    const char *key = rp_field_key(field);
    json_t *given = json_incref(json_object_get(object, key));
    const rp_range range = rp_field_range(field);
    for (int end = 0; end < 2; end++) {
        json_object_set_new(object, key, value_of(field, end ? range.max : range.min));
        const char *faults = faults_of(load(t)->bundle, false);
        RP_EXPECT(!strstr(faults, "must be"), "but the core refuses what the table allows: %s",
                  faults);
    }
    t->numbers++;
    if (field->selects != 0 && !given) {
        json_object_set_new(object, key, value_of(field, field->selects));
        const uint64_t spelt_out = rp_rules_hash(load(t)->rules);
        json_object_del(object, key);
        RP_EXPECT(spelt_out == rp_rules_hash(load(t)->rules), "as the default of \"%s\" is %g", key,
                  field->selects);
        t->defaults++;
    }
    if (given)
        json_object_set_new(object, key, given);
    else
        json_object_del(object, key);
}

static void visit(tour *t, json_t *object, const rp_table *table) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    for (int i = 0; i < keys.count; i++) {
        const rp_field *field = keys.fields[i];
        json_t *value = json_object_get(object, rp_field_key(field)), *item;
        const char *name;
        if (field->table && value && field->form == RP_FORM_NAMED) {
            json_object_foreach(value, name, item) visit(t, item, field->table);
        } else if (field->table && value) {
            visit(t, field->form == RP_FORM_ARRAY ? json_array_get(value, 0) : value, field->table);
        } else if (field->form == RP_FORM_SINGLE && field->size && field->kind >= RP_FIELD_INT &&
                   field->kind <= RP_FIELD_VECTOR) {
            try_number(t, object, field);
        }
    }
}

RP_TEST(the_core_takes_each_range_and_gives_each_default_that_the_tables_promise) {
    tour t = {.folder = game_begin()};
    game_data("moves/basic.json", "'moves': {}");
    game_data("characters/pawn.json", "'characters': {}");
    game_data("game.json", sample);
    char path[1100];
    snprintf(path, sizeof path, "%s/game.json", t.folder);
    t.root = json_load_file(path, 0, NULL);
    RP_EXPECT(t.root && load(&t)->rules, "%s", faults_of(load(&t)->bundle, false));
    visit(&t, t.root, &rp_game_file_table);
    json_decref(t.root);
    RP_EXPECT(t.numbers > 45 && t.defaults > 12, "not %d and %d", t.numbers, t.defaults);
}
