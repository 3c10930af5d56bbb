#include "topic.h"

#include "data/loading.h"
#include "data/tables.h"
#include "files.h"

#include <stdio.h>

json_t *rp_editor_section(const rp_editor *editor, const char *section) {
    return json_object_get(editor->game->bundle->definitions, section);
}

static json_t *fact(const rp_editor *editor, const rp_topic *topic, const char *key) {
    return json_object_get(json_object_get(rp_editor_section(editor, topic->section), topic->name),
                           key);
}

rp_topic rp_editor_definition(const rp_editor *editor, const char *section, const char *name) {
    rp_topic topic = {.section = section, .name = name, .count = 1};
    if (fact(editor, &topic, "file"))
        topic.table = rp_table_field(&rp_sections_table, section)->table;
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

static bool is_stock(const rp_editor *editor, const rp_topic *topic) {
    const char *file = json_string_value(fact(editor, topic, "file"));
    return file && !rp_file_is_own(file);
}

json_t *rp_topic_merged(const rp_editor *editor, const rp_topic *topic) {
    return fact(editor, topic, "merged");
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
    return rp_pointer_entry(own_object(editor, topic, index), pointer);
}

rp_entry *rp_topic_own(rp_editor *editor, const rp_topic *topic, const char *pointer) {
    return own_value(editor, topic, 0, pointer);
}

static rp_entry *make_override(rp_editor *editor, const rp_topic *topic) {
    rp_editor_say(editor, "\"%s\" is stock, so your changes to it go in %s.", topic->name,
                  home_of(topic->section));
    return add_definition(editor, topic->section, topic->name,
                          rp_table_field(topic->table, "extends")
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

// A definition's list that `extends` joins to its parent's, if `rest` leads to an inherited row,
// becomes the whole of both. NULL for any other key.
static rp_entry *take_joined(const rp_topic *topic, rp_entry *definition, const char *key,
                             json_t *inherited, const char *rest) {
    const rp_field *field =
        topic->section && topic->table ? rp_table_field(topic->table, key) : NULL;
    rp_entry *list = rp_entry_get(definition, key);
    if (!field || !field->child_first || !inherited || replaced_name(definition, key) ||
        (list && list->type == JSON_NULL))
        return NULL;
    list = rp_entry_need(definition, key, JSON_ARRAY);
    char row[RP_POINTER_SIZE];
    if (!rp_pointer_step(&rest, row) || rp_step_entry(list, row)) return list;
    rp_entry_append(rp_entry_need(definition, "replaces", JSON_ARRAY), json_string(key));
    if (json_is_string(inherited)) rp_entry_append(list, json_incref(inherited));
    for (size_t i = 0; i < json_array_size(inherited); i++)
        rp_entry_append(list, json_incref(json_array_get(inherited, i)));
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
    for (char key[RP_POINTER_SIZE]; entry && rp_pointer_step(&pointer, key);) {
        merged = rp_step_value(merged, key);
        inherited = entry->type == JSON_OBJECT ? json_object_get(inherited, key) : NULL;
        if (entry == top && !strcmp(key, "replaces")) inherited = NULL;
        rp_entry *inner = entry == top ? take_joined(topic, entry, key, inherited, pointer) : NULL;
        if (!inner) inner = rp_step_entry(entry, key);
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
        rp_entry_append(rp_topic_take(editor, topic, i, pointer, json_array()), json_incref(value));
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
