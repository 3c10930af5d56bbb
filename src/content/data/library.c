#include "library.h"

#include "inheritance.h"
#include "ordering.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_NAME_SIZE = 200, // bytes; with its section, it must fit a key
    MAX_DEFINITIONS = 32768,
    MAX_READ_MB = 128,
};

rp_definition *rp_library_find(const rp_library *library, const char *section, const char *name) {
    char key[RP_KEY_SIZE];
    snprintf(key, sizeof key, "%s.%s", section, name);
    const json_t *place = json_object_get(library->index, key);
    return place ? library->definitions.items[json_integer_value(place)] : NULL;
}

static void add_definition(rp_library *library, rp_definition given) {
    rp_bundle *bundle = library->bundle;
    const char *section = rp_field_key(given.section);
    const char *key = rp_bundle_format(bundle, "%s.%s", section, given.name);
    rp_definition *over = rp_library_find(library, section, given.name);
    while (over && over->replaced) over = over->replaced;
    if (over && over->depth == given.depth) {
        rp_bundle_fault(bundle, RP_ERROR_INVALID, given.file, key, "is also defined in %s",
                        over->file);
        return;
    }
    rp_definition *definition = rp_bundle_allocate(bundle, sizeof *definition);
    if (!definition || !RP_APPEND(bundle, library->definitions, &definition)) return;
    *definition = given;
    json_incref(definition->own);
    definition->hidden = over != NULL;
    if (over)
        over->replaced = definition;
    else if (json_object_set_new(library->index, key, json_integer(library->definitions.count - 1)))
        bundle->exhausted = true;
}

void rp_library_add(rp_library *library, const rp_field *section, json_t *definitions,
                    const char *file, int depth) {
    if (!library->index) library->index = json_object();
    if ((size_t)library->definitions.count + json_object_size(definitions) > MAX_DEFINITIONS) {
        rp_bundle_overflow(library->bundle, file, rp_field_key(section), MAX_DEFINITIONS,
                           "definitions");
        json_object_clear(definitions);
    }
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe(definitions, next, name, value) {
        if (!strcmp(name, RP_NOTE_KEY)) continue;
        if (strlen(name) > MAX_NAME_SIZE)
            rp_bundle_fault(library->bundle, RP_ERROR_LIMIT, file, rp_field_key(section),
                            "a name may have at most %d bytes", MAX_NAME_SIZE);
        else
            add_definition(library,
                           (rp_definition){.section = section,
                                           .name = rp_bundle_format(library->bundle, "%s", name),
                                           .file = file,
                                           .depth = depth,
                                           .own = value});
        json_object_del(definitions, name);
    }
}

void rp_library_clear(rp_library *library) {
    for (int i = 0; i < library->definitions.count; i++) {
        json_decref(library->definitions.items[i]->own);
        json_decref(library->definitions.items[i]->merged);
    }
    json_decref(library->index);
}

// One text stands for a list of one.
static const json_t *row_of(const json_t *list, size_t index) {
    return json_is_array(list) ? json_array_get(list, index) : index ? NULL : list;
}

bool rp_keys_replace(const json_t *keys, const char *key) {
    const json_t *list = json_object_get(keys, "replaces"), *row;
    for (size_t i = 0; (row = row_of(list, i)); i++)
        if (json_is_string(row) && !strcmp(json_string_value(row), key)) return true;
    return false;
}

static void check_replaces(rp_bundle *bundle, const rp_definition *definition) {
    const json_t *list = json_object_get(definition->own, "replaces"), *row;
    for (size_t i = 0; (row = row_of(list, i)); i++) {
        const rp_field *field =
            json_is_string(row) ? rp_table_field(definition->section->table, json_string_value(row))
                                : NULL;
        if (!field || !field->child_first)
            rp_definition_fault(bundle, definition, "replaces", RP_ERROR_INVALID,
                                "must name only lists whose rows would join the inherited ones, "
                                "such as a character's \"links\" or a brain's \"choices\"");
    }
}

bool rp_definition_joins(const rp_definition *definition, const char *key) {
    const rp_field *field = rp_table_field(definition->section->table, key);
    return field && field->child_first && !rp_keys_replace(definition->own, key);
}

// Sections that share a table, as characters and templates do, extend one another.
static rp_definition *find_parent(const rp_library *library, const rp_definition *child,
                                  const char *name) {
    rp_definition *parent = rp_library_find(library, rp_field_key(child->section), name);
    if (!strcmp(name, child->name)) parent = child->replaced;
    if (parent) return parent;
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; i < library->definitions.count; i++) {
        rp_definition *other = library->definitions.items[i];
        if (other == child || other->hidden || other->section->table != child->section->table)
            continue;
        if (!strcmp(other->name, name)) return other;
        if (library->bundle->faults.count < RP_MAX_FAULTS)
            rp_suggestion_offer(&suggestion, other->name);
    }
    if (!strcmp(name, child->name))
        rp_definition_fault(library->bundle, child, "extends", RP_ERROR_INVALID,
                            "it cannot extend itself");
    else
        rp_definition_fault(library->bundle, child, "extends", RP_ERROR_NOT_FOUND,
                            "no %s \"%s\" to extend%s", child->section->table->name, name,
                            rp_suggestion_text(&suggestion));
    return NULL;
}

static void resolve(rp_library *library, rp_definition *child, int descendants) {
    if (child->merged) return;
    const char *name = json_string_value(json_object_get(child->own, "extends"));
    if (name && !rp_table_field(child->section->table, "extends")) name = NULL;
    rp_definition *parent = name ? find_parent(library, child, name) : NULL;
    child->merging = true;
    if (parent && parent->merging) {
        rp_definition_fault(library->bundle, child, "extends", RP_ERROR_INVALID,
                            "a cycle: \"%s\" extends \"%s\" in turn", name, child->name);
        parent = NULL;
    }
    if (parent && descendants < RP_MAX_ANCESTORS) resolve(library, parent, descendants + 1);
    if (parent && (!parent->merged || parent->ancestors == RP_MAX_ANCESTORS)) {
        rp_definition_fault(library->bundle, child, "extends", RP_ERROR_LIMIT,
                            "a chain of \"extends\" may be at most %d long", RP_MAX_ANCESTORS);
        parent = NULL;
    }
    child->merging = false;
    child->parent = parent;
    child->broken = parent ? parent->broken : name != NULL;
    child->ancestors = parent ? parent->ancestors + 1 : 0;
    child->merged = rp_definition_merge(library->bundle, child);
    library->bundle->exhausted |= !child->merged;
    check_replaces(library->bundle, child);
}

static void report_at_origin(const rp_reader *reader, rp_status code, const char *cause) {
    const rp_origin origin = rp_definition_origin(reader->context, reader->key);
    rp_bundle_report(reader->bundle, (rp_data_fault){.code = code,
                                                     .harmless = reader->harmless,
                                                     .file = origin.definition->file,
                                                     .key = origin.key,
                                                     .cause = cause});
}

static void record(rp_bundle *bundle, const rp_definition *definition) {
    const char *key = rp_field_key(definition->section);
    if (!bundle->definitions) bundle->definitions = json_object();
    if (!json_object_get(bundle->definitions, key))
        json_object_set_new(bundle->definitions, key, json_object());
    json_object_set_new(json_object_get(bundle->definitions, key), definition->name,
                        json_pack("{s:o, s:O*, s:O*}", "file",
                                  json_string_nocheck(definition->file), "merged",
                                  definition->merged, "inherited",
                                  definition->parent ? definition->parent->merged : NULL));
}

// No struct has room for it.
static json_t *without_replaces(json_t *keys) {
    if (!json_object_get(keys, "replaces")) return json_incref(keys);
    json_t *rest = json_copy(keys);
    json_object_del(rest, "replaces");
    return rest;
}

rp_any_list rp_library_read(rp_library *library, const rp_field *section, bool partial) {
    rp_any_list list = {0};
    void *item = rp_bundle_allocate(library->bundle, section->size);
    for (int i = 0; item && !library->bundle->is_full && i < library->definitions.count; i++) {
        rp_definition *definition = library->definitions.items[i];
        if (definition->section != section || definition->hidden) continue;
        resolve(library, definition, 0);
        if (!definition->merged) break; // for want of memory
        record(library->bundle, definition);
        rp_reader reader = {.bundle = library->bundle,
                            .report = report_at_origin,
                            .context = definition,
                            .partial = partial || definition->broken};
        json_t *keys = without_replaces(definition->merged);
        rp_read_named(&reader, section->table, definition->name, keys,
                      memset(item, 0, section->size));
        json_decref(keys);
        rp_bundle_append(library->bundle, &list, item, 1, section->size);
        if (library->bundle->arena.size >> 20 >= MAX_READ_MB) // since each copies what it inherits
            rp_bundle_overflow(library->bundle, definition->file, rp_field_key(section),
                               MAX_READ_MB, "MB once it is read, with what is inherited");
    }
    rp_order_named(section, list);
    return list;
}
