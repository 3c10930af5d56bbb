// JSON Schemas from field tables. They accept all that the reader does, and a little more: only
// the reader knows what a definition inherits.
#include "extension.h"
#include "inheritance.h"
#include "manual.h"
#include "tables.h"

#include <math.h>
#include <string.h>

static const rp_file_kind file_kinds[RP_FILE_KINDS] = {
    {"game.schema.json", &rp_game_file_table},
    {"data.schema.json", &rp_data_file_table},
    {"scene.schema.json", &rp_scene_file_table},
    {"test.schema.json", &rp_test_file_table},
};

rp_file_kind rp_file_kind_at(int index) {
    return (rp_file_kind){file_kinds[index].schema, rp_extended_table(file_kinds[index].table)};
}

static json_t *number(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *ranged(const char *type, const rp_field *field) {
    const rp_range range = rp_field_range(field);
    return json_pack("{s:s, s:o, s:o}", "type", type, "minimum", number(range.min), "maximum",
                     number(range.max));
}

// A table's name, made fit for a URI.
static const char *anchor(char text[RP_PHRASE_SIZE], const char *prefix, const rp_table *table) {
    snprintf(text, RP_PHRASE_SIZE, "%s%s", prefix, table->name);
    for (char *space = strchr(text, ' '); space; space = strchr(space, ' ')) *space = '_';
    return text;
}

static json_t *required_keys(const rp_table *table) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    json_t *names = json_array();
    for (int i = 0; i < keys.count; i++)
        if (keys.fields[i]->required)
            json_array_append_new(names, json_string(rp_field_key(keys.fields[i])));
    return names;
}

static json_t *whole_field(const rp_field *field, bool nullable);

static json_t *object_value(const rp_field *field) {
    if (field->table->bare) return whole_field(field->table->fields, false);
    char text[RP_PHRASE_SIZE];
    json_t *reference = json_pack("{s:s}", "$ref", anchor(text, "#/definitions/", field->table));
    // Only the rows of an array are always whole: any other object may inherit the rest.
    json_t *required = field->form == RP_FORM_ARRAY ? required_keys(field->table) : NULL;
    if (json_array_size(required) > 0)
        return json_pack("{s:[o], s:o}", "allOf", reference, "required", required);
    json_decref(required);
    return reference;
}

static json_t *one_value(const rp_field *field) {
    const int length = (int)(field->size / sizeof(float));
    switch (field->kind) {
    case RP_FIELD_BOOL: return json_pack("{s:s}", "type", "boolean");
    case RP_FIELD_INT: return ranged("integer", field);
    case RP_FIELD_FLOAT: return ranged("number", field);
    case RP_FIELD_VECTOR:
        return json_pack("{s:s, s:o, s:i, s:i}", "type", "array", "items", ranged("number", field),
                         "minItems", length, "maxItems", length);
    case RP_FIELD_FORMULA: return json_pack("{s:[ss]}", "type", "string", "number");
    case RP_FIELD_OBJECT: return object_value(field);
    case RP_FIELD_ENUM: break;
    default: return json_pack("{s:s}", "type", "string");
    }
    json_t *words = json_array();
    for (const char *const *word = field->words; *word; word++)
        json_array_append_new(words, json_string(*word));
    return json_pack("{s:o}", "enum", words);
}

static json_t *or_type(json_t *schema, const char *type) {
    json_t *choices = json_object_get(schema, "anyOf");
    if (!choices) return json_pack("{s:[o{s:s}]}", "anyOf", schema, "type", type);
    json_array_append_new(choices, json_pack("{s:s}", "type", type));
    return schema;
}

static json_t *whole_field(const rp_field *field, bool nullable) {
    json_t *schema = one_value(field);
    if (field->form == RP_FORM_NAMED)
        schema = json_pack("{s:s, s:{s:{s:s}}, s:o}", "type", "object", "properties", RP_NOTE_KEY,
                           "type", "string", "additionalProperties",
                           nullable ? or_type(schema, "null") : schema);
    if (field->form == RP_FORM_ARRAY) {
        schema = json_pack("{s:s, s:o}", "type", "array", "items", schema);
        if (rp_field_is_text(field)) schema = or_type(schema, "string");
        if (nullable && !strcmp(rp_field_key(field), RP_TREE_KEY))
            schema = or_type(schema, "object");
    }
    return nullable ? or_type(schema, "null") : schema;
}

static json_t *property(const rp_field *field, bool nullable) {
    json_t *schema = whole_field(field, nullable);
    if (json_object_get(schema, "$ref")) schema = json_pack("{s:[o]}", "allOf", schema);
    json_object_set_new(schema, "description",
                        field->unit ? json_sprintf("%s (%s)", field->help, field->unit)
                                    : json_string(field->help));
    char text[RP_PHRASE_SIZE];
    const char *fallback = rp_field_default(text, field);
    if (fallback)
        json_object_set_new(schema, "default", json_loads(fallback, JSON_DECODE_ANY, NULL));
    return schema;
}

static json_t *object_schema(const rp_table *table, bool nullable) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    json_t *properties = json_pack("{s:{s:s, s:s}}", RP_NOTE_KEY, "type", "string", "description",
                                   "For people; the engine passes over it.");
    for (int i = 0; i < keys.count; i++)
        json_object_set_new(properties, rp_field_key(keys.fields[i]),
                            property(keys.fields[i], nullable));
    return json_pack("{s:s, s:s, s:b, s:o}", "description", table->help, "type", "object",
                     "additionalProperties", false, "properties", properties);
}

// Adds the tables in which a null may remove a key: those that "extends" merges key by key.
static void gather_merged(rp_tables *merged, const rp_table *table, bool inherits) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    inherits |= rp_keys_find(&keys, "extends") >= 0;
    if (inherits && !rp_tables_add(merged, table)) return;
    for (int i = 0; i < keys.count; i++)
        if (keys.fields[i]->table && keys.fields[i]->table != table &&
            keys.fields[i]->form != RP_FORM_ARRAY)
            gather_merged(merged, keys.fields[i]->table, inherits);
}

json_t *rp_schema_make(const rp_table *table) {
    rp_tables tables = {0}, merged = {0};
    rp_tables_gather(&tables, table);
    gather_merged(&merged, table, false);
    json_t *definitions = json_object();
    for (int i = 1; i < tables.count; i++) {
        char name[RP_PHRASE_SIZE];
        json_object_set_new(
            definitions, anchor(name, "", tables.items[i]),
            object_schema(tables.items[i], rp_tables_has(&merged, tables.items[i])));
    }
    json_t *root =
        json_pack("{s:s, s:s+, s:o}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                  "Riposte ", table->name, "required", required_keys(table));
    json_object_update_new(root, object_schema(table, false));
    json_object_set_new(root, "definitions", definitions);
    return root;
}
