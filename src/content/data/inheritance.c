#include "inheritance.h"

#include <string.h>

static const char *name_of(const json_t *row) {
    return json_string_value(json_object_get(row, "name"));
}

// The size of the list, if it has no such row.
static size_t find_row(const json_t *rows, const char *name, size_t size) {
    size_t index = 0;
    for (; index < json_array_size(rows); index++) {
        const char *own = name_of(json_array_get(rows, index));
        if (own && !strncmp(own, name, size) && !own[size]) break;
    }
    return index;
}

json_t *rp_json_named(const json_t *value, const char *name, size_t size) {
    json_t *member = json_object_getn(value, name, size);
    const json_t *rows = json_is_object(value) ? json_object_get(value, RP_MORE_KEY) : value;
    return member ? member : json_array_get(rows, find_row(rows, name, size));
}

static bool is_list(const json_t *value) {
    return json_is_array(value) || json_is_string(value);
}

static void add_rows(json_t *rows, json_t *list) {
    if (json_is_array(list))
        json_array_extend(rows, list);
    else
        json_array_append(rows, list);
}

static json_t *merge(rp_reader *reader, json_t *parent, json_t *child, const rp_definition *top);

static void amend_row(rp_reader *reader, json_t *rows, const char *name, json_t *change) {
    const size_t index = find_row(rows, name, strlen(name));
    if (index == json_array_size(rows)) {
        rp_suggestion meant = {.given = name};
        for (size_t i = 0; i < index && reader->bundle->faults.count < RP_MAX_FAULTS; i++)
            if (name_of(json_array_get(rows, i)))
                rp_suggestion_offer(&meant, name_of(json_array_get(rows, i)));
        rp_reader_fault(reader, RP_ERROR_NOT_FOUND, "it inherits none of this name%s",
                        meant.best ? rp_suggestion_text(&meant)
                                   : "; list new ones under \"" RP_MORE_KEY "\"");
    } else if (json_is_null(change)) {
        json_array_remove(rows, index);
    } else if (json_is_object(change)) {
        json_array_set_new(rows, index, merge(reader, json_array_get(rows, index), change, NULL));
    } else {
        rp_reader_refuse(reader, "an object, {...}, or null", change, "");
    }
}

static json_t *amend_rows(rp_reader *reader, json_t *inherited, json_t *changes) {
    json_t *rows = json_copy(inherited), *more = NULL, *change;
    const char *name;
    json_object_foreach(changes, name, change) {
        const size_t length = rp_reader_enter(reader, name);
        if (strcmp(name, RP_MORE_KEY) != 0 && strcmp(name, RP_NOTE_KEY) != 0)
            amend_row(reader, rows, name, change);
        else if (*name == *RP_MORE_KEY && !json_is_array(more = change))
            rp_reader_refuse(reader, "an array, [...]", change, "");
        reader->key[length] = 0;
    }
    json_array_extend(rows, more);
    return rows;
}

static json_t *merge_member(rp_reader *reader, const char *key, json_t *inherited, json_t *value,
                            const rp_definition *top) {
    if (top && is_list(value) && is_list(inherited) && rp_definition_joins(top, key)) {
        json_t *rows = json_array();
        add_rows(rows, value);
        add_rows(rows, inherited);
        return rows;
    }
    const bool amends =
        !strcmp(key, RP_TREE_KEY) && json_is_array(inherited) && json_is_object(value);
    const size_t length = rp_reader_enter(reader, key);
    json_t *merged =
        amends ? amend_rows(reader, inherited, value) : merge(reader, inherited, value, NULL);
    reader->key[length] = 0;
    return merged;
}

// A new value: the child's over the parent's. `top` is set for a definition's own keys.
static json_t *merge(rp_reader *reader, json_t *parent, json_t *child, const rp_definition *top) {
    if (!json_is_object(parent) || !json_is_object(child)) return json_incref(child);
    json_t *merged = json_copy(parent), *value;
    if (top) json_object_del(merged, "replaces"); // it speaks for the parent alone
    const char *key;
    json_object_foreach(child, key, value) {
        json_t *inherited = json_object_get(parent, key);
        // A null that removes nothing stays, for the reader to report.
        if (json_is_null(value) && inherited) {
            json_object_del(merged, key);
        } else if (json_object_set_new(merged, key,
                                       merge_member(reader, key, inherited, value, top)) != 0) {
            json_decref(merged);
            return NULL;
        }
    }
    return merged;
}

json_t *rp_definition_merge(rp_bundle *bundle, const rp_definition *definition) {
    rp_reader reader = {.bundle = bundle, .file = definition->file};
    rp_reader_enter(&reader, rp_field_key(definition->section));
    rp_reader_enter(&reader, definition->name);
    return merge(&reader, definition->parent ? definition->parent->merged : NULL, definition->own,
                 definition);
}
