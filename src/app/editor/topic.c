#include "topic.h"

#include "data/field.h"
#include "data/loading.h"
#include "data/tables.h"
#include "files.h"

#include <math.h>
#include <stdio.h>

static const rp_field *field_of(const rp_table *table, const char *key) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    const int index = rp_keys_find(&keys, key);
    return index < 0 ? NULL : keys.fields[index];
}

json_t *rp_editor_section(const rp_editor *editor, const char *section) {
    return json_object_get(editor->game->bundle->definitions, section);
}

static json_t *fact(const rp_editor *editor, const rp_topic *topic, const char *key) {
    return json_object_get(json_object_get(rp_editor_section(editor, topic->section), topic->name),
                           key);
}

rp_topic rp_editor_definition(const rp_editor *editor, const char *section, const char *name) {
    rp_topic topic = {.section = section, .name = name, .count = 1};
    if (fact(editor, &topic, "file")) topic.table = field_of(&rp_sections_table, section)->table;
    return topic;
}

// Where the editor puts what has no file of its own.
static const char *home_of(const char *section) {
    if (strstr("moves effects gestures", section)) return "moves/edited.json";
    if (strstr("forms hud prompts", section)) return "ui/edited.json";
    return strcmp(section, "brains") ? "characters/edited.json" : "brains/edited.json";
}

static rp_entry *add_definition(rp_editor *editor, const char *section, const char *name,
                                json_t *keys) {
    rp_entry *root = rp_document_root(rp_editor_need_file(editor, home_of(section)));
    if (!root) rp_editor_say(editor, "%s must be mended first.", home_of(section));
    return rp_entry_put(rp_entry_need(root, section, JSON_OBJECT), name, keys);
}

rp_entry *rp_editor_define(rp_editor *editor, const char *section, const char *name, json_t *keys) {
    if (*name && strcmp(name, RP_NOTE_KEY) != 0 &&
        !json_object_get(rp_editor_section(editor, section), name))
        return add_definition(editor, section, name, keys);
    rp_editor_say(editor, "The name \"%s\" is taken.", name);
    json_decref(keys);
    return NULL;
}

rp_entry *rp_entry_definition(rp_entry *entry, const char *section) {
    const rp_entry *list = entry ? rp_entry_get(rp_document_root(entry->document), section) : NULL;
    while (entry && entry->parent != list) entry = entry->parent;
    return list ? entry : NULL;
}

size_t rp_pointer_enter(char pointer[RP_POINTER_SIZE], const char *key, int index) {
    const size_t start = strlen(pointer);
    size_t length = start;
    snprintf(pointer + start, RP_POINTER_SIZE - start, "/%d", index);
    if (!key) return start;
    for (length++; *key && length + 2 < RP_POINTER_SIZE; key++) {
        if (*key == '/' || *key == '~') pointer[length++] = '~';
        pointer[length++] = (char)(*key == '/' ? '1' : *key == '~' ? '0' : *key);
    }
    pointer[SDL_min(length, RP_POINTER_SIZE - 1)] = 0;
    return start;
}

// Reads one step, and moves the pointer past it. False at its end.
static bool take_step(const char **pointer, char key[RP_POINTER_SIZE]) {
    if (**pointer != '/') return false;
    const char *at = *pointer + 1;
    size_t length = 0;
    for (; *at && *at != '/' && length + 1 < RP_POINTER_SIZE; at++)
        key[length++] = (char)(*at != '~' || !at[1] ? *at : *++at == '1' ? '/' : '~');
    key[length] = 0;
    *pointer = at;
    return true;
}

// One text stands for a list of one.
static json_t *value_in(json_t *value, const char *key) {
    if (json_is_string(value)) return strcmp(key, "0") ? NULL : value;
    return json_is_array(value) ? json_array_get(value, (size_t)SDL_atoi(key))
                                : json_object_get(value, key);
}

static rp_entry *entry_in(rp_entry *entry, const char *key) {
    if (entry && entry->string) return strcmp(key, "0") ? NULL : entry;
    return entry && entry->type == JSON_ARRAY ? rp_entry_at(entry, SDL_atoi(key))
                                              : rp_entry_get(entry, key);
}

json_t *rp_pointer_get(json_t *value, const char *pointer) {
    for (char key[RP_POINTER_SIZE]; take_step(&pointer, key);) value = value_in(value, key);
    return value;
}

const rp_field *rp_pointer_field(const rp_table *table, const char *pointer) {
    const rp_field *field = NULL;
    for (char key[RP_POINTER_SIZE]; take_step(&pointer, key); table = field->table) {
        field = table ? field_of(table, key) : NULL;
        if (!field) return NULL;
        if (field->form != RP_FORM_SINGLE && take_step(&pointer, key) && field->table &&
            field->table->bare)
            field = field->table->fields;
    }
    return field;
}

static bool is_stock(const rp_editor *editor, const rp_topic *topic) {
    const char *file = json_string_value(fact(editor, topic, "file"));
    return file && !rp_file_is_own(file);
}

json_t *rp_topic_inherited(const rp_editor *editor, const rp_topic *topic, int index) {
    if (!topic->section)
        return topic->inherits ? topic->inherits(topic->entries[index], topic->context) : NULL;
    if (!is_stock(editor, topic)) return fact(editor, topic, "inherited");
    return fact(editor, topic, "merged");
}

static rp_entry *own_object(rp_editor *editor, const rp_topic *topic, int index) {
    if (!topic->section) return topic->entries[index];
    const char *file = json_string_value(fact(editor, topic, "file"));
    // The game has not yet been loaded with an override that this very pass has made.
    const rp_document *document = !file ? NULL
                                  : is_stock(editor, topic)
                                      ? rp_editor_file(editor, home_of(topic->section))
                                      : rp_editor_file(editor, file);
    if (!document && file) document = rp_project_find(editor->project, home_of(topic->section));
    return rp_entry_get(rp_entry_get(rp_document_root(document), topic->section), topic->name);
}

static rp_entry *own_value(rp_editor *editor, const rp_topic *topic, int index,
                           const char *pointer) {
    rp_entry *entry = own_object(editor, topic, index);
    for (char key[RP_POINTER_SIZE]; take_step(&pointer, key);) entry = entry_in(entry, key);
    return entry;
}

rp_entry *rp_topic_own(rp_editor *editor, const rp_topic *topic, const char *pointer) {
    return own_value(editor, topic, 0, pointer);
}

static rp_entry *make_override(rp_editor *editor, const rp_topic *topic) {
    rp_editor_say(editor, "\"%s\" is stock, so your changes to it go in %s.", topic->name,
                  home_of(topic->section));
    return add_definition(editor, topic->section, topic->name,
                          field_of(topic->table, "extends")
                              ? json_pack("{s:s}", "extends", topic->name)
                              : json_deep_copy(fact(editor, topic, "merged")));
}

static rp_entry *replaced_name(const rp_entry *definition, const char *key) {
    rp_entry *list = rp_entry_get(definition, "replaces");
    rp_entry *name = list && list->type == JSON_ARRAY ? list->first : list;
    while (name && (!name->string || strcmp(name->string, key) != 0))
        name = name == list ? NULL : name->next;
    return name;
}

static void append(rp_entry *list, json_t *value) {
    if (list && list->string) rp_entry_set(list, json_pack("[s]", list->string));
    rp_entry_insert(list, NULL, value);
}

// A definition's list that `extends` joins to its parent's, if `rest` leads to an inherited row,
// becomes the whole of both. NULL for any other key.
static rp_entry *take_joined(const rp_topic *topic, rp_entry *definition, const char *key,
                             json_t *inherited, const char *rest) {
    const rp_field *field = topic->section && topic->table ? field_of(topic->table, key) : NULL;
    rp_entry *list = rp_entry_get(definition, key);
    if (!field || !field->child_first || !inherited || replaced_name(definition, key) ||
        (list && list->type == JSON_NULL))
        return NULL;
    list = rp_entry_need(definition, key, JSON_ARRAY);
    char row[RP_POINTER_SIZE];
    if (!take_step(&rest, row) || entry_in(list, row)) return list;
    append(rp_entry_need(definition, "replaces", JSON_ARRAY), json_string(key));
    if (json_is_string(inherited)) append(list, json_incref(inherited));
    for (size_t i = 0; i < json_array_size(inherited); i++)
        append(list, json_incref(json_array_get(inherited, i)));
    rp_entry_spread(list); // so that each later change to a row is one line
    return list;
}

rp_entry *rp_topic_take(rp_editor *editor, const rp_topic *topic, int index, const char *pointer,
                        json_t *fallback) {
    rp_entry *entry = own_object(editor, topic, index);
    if (!entry && topic->table && is_stock(editor, topic)) entry = make_override(editor, topic);
    json_t *inherited = rp_topic_inherited(editor, topic, index);
    json_t *merged = topic->section ? fact(editor, topic, "merged") : NULL;
    const rp_entry *top = entry;
    for (char key[RP_POINTER_SIZE]; entry && take_step(&pointer, key);) {
        merged = value_in(merged, key);
        inherited = entry->type == JSON_OBJECT ? json_object_get(inherited, key) : NULL;
        if (entry == top && !strcmp(key, "replaces")) inherited = NULL;
        rp_entry *inner = entry == top ? take_joined(topic, entry, key, inherited, pointer) : NULL;
        if (!inner) inner = entry_in(entry, key);
        // Changes to inherited rows by name give way to the rows that they come to.
        if (inner && inner->type == JSON_OBJECT && json_is_array(inherited) &&
            json_is_array(merged))
            inner = rp_entry_put(entry, key, json_incref(merged));
        if (!inner || inner->type == JSON_NULL) {
            if (inner) inherited = NULL;
            inner = rp_entry_put(entry, key,
                                 json_is_object(inherited) ? json_object()
                                 : inherited               ? json_incref(inherited)
                                 : *pointer                ? json_object()
                                                           : json_incref(fallback));
        }
        entry = inner;
    }
    json_decref(fallback);
    return entry;
}

void rp_topic_set(rp_editor *editor, const rp_topic *topic, const char *pointer, json_t *value) {
    for (int i = 0; value && i < topic->count; i++)
        rp_entry_set(rp_topic_take(editor, topic, i, pointer, json_incref(value)),
                     json_incref(value));
    json_decref(value);
}

void rp_topic_append(rp_editor *editor, const rp_topic *topic, const char *pointer, json_t *value) {
    for (int i = 0; value && i < topic->count; i++)
        append(rp_topic_take(editor, topic, i, pointer, json_array()), json_incref(value));
    json_decref(value);
}

void rp_topic_revert(rp_editor *editor, const rp_topic *topic, const char *pointer) {
    for (int i = 0; i < topic->count; i++) {
        rp_entry *entry = own_value(editor, topic, i, pointer);
        rp_entry *name = entry && entry->key ? replaced_name(entry->parent, entry->key) : NULL;
        rp_entry_remove(name && !name->key && name->parent->count == 1 ? name->parent : name);
        rp_entry_remove(entry);
    }
}

void rp_topic_remove(rp_editor *editor, const rp_topic *topic, const char *pointer) {
    for (int i = 0; i < topic->count; i++) {
        rp_entry *entry = rp_topic_take(editor, topic, i, pointer, NULL);
        const rp_entry *top = own_object(editor, topic, i), *above = entry;
        while (above && above != top && above->key) above = above->parent;
        // Only objects merge, so a null has no meaning inside an array.
        const bool is_inherited = topic->section && above == top && entry != top &&
                                  rp_pointer_get(rp_topic_inherited(editor, topic, i), pointer);
        if (is_inherited)
            rp_entry_set(entry, json_null());
        else
            rp_entry_remove(entry);
    }
}

static json_t *starting_number(const rp_field *field, int part) {
    const rp_range range = rp_field_range(field);
    const double given = field->selects != 0 ? field->selects : field->fallback[part];
    const bool needs_some = field->required && given == 0 && range.min >= 0;
    return json_real(fmin(fmax(needs_some ? 1 : given, range.min), range.max));
}

json_t *rp_field_starter(const rp_field *field, bool item) {
    if (field->form != RP_FORM_SINGLE && !item)
        return field->form == RP_FORM_ARRAY ? json_array() : json_object();
    if (field->table && field->table->bare) return rp_field_starter(field->table->fields, false);
    json_t *value = NULL;
    rp_keys keys;
    switch (field->kind) {
    case RP_FIELD_BOOL: return json_boolean(field->fallback[0] != 0);
    case RP_FIELD_INT:
    case RP_FIELD_FLOAT:
    case RP_FIELD_FORMULA: return starting_number(field, 0);
    case RP_FIELD_ENUM: return json_string(field->words[(int)field->fallback[0]]);
    case RP_FIELD_VECTOR:
        value = json_array();
        for (int i = 0; i < (int)(field->size / sizeof(float)); i++)
            json_array_append_new(value, starting_number(field, i));
        return value;
    case RP_FIELD_OBJECT:
        value = json_object();
        rp_table_keys(field->table, &keys);
        for (int i = 0; i < keys.count; i++)
            if (keys.fields[i]->required)
                json_object_set_new(value, rp_field_key(keys.fields[i]),
                                    rp_field_starter(keys.fields[i], false));
        return value;
    default: return json_string("");
    }
}
