// A three-way merge of JSON, in which the user's edits win.
#include "importing.h"

// Unlike json_equal, it takes 2.0 for 2, and two absences for the same.
static bool is_same(const json_t *a, const json_t *b) {
    if (json_is_number(a) && json_is_number(b)) return json_number_value(a) == json_number_value(b);
    if (!a || !b || json_typeof(a) != json_typeof(b)) return a == b;
    if (!json_is_array(a) && !json_is_object(a)) return json_equal(a, b);
    bool same =
        json_array_size(a) == json_array_size(b) && json_object_size(a) == json_object_size(b);
    for (size_t i = 0; i < json_array_size(a) && same; i++)
        same = is_same(json_array_get(a, i), json_array_get(b, i));
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)a, key, value) {
        same = same && is_same(value, json_object_get(b, key));
    }
    return same;
}

// An object's other keys were chosen to suit these, so two that differ in one cannot be mixed.
static bool has_same_subject(const json_t *a, const json_t *b) {
    static const char *const keys[] = {"clip", "from", "joint", "part"};
    for (int i = 0; i < RP_COUNT(keys); i++) {
        const json_t *first = json_object_get(a, keys[i]), *second = json_object_get(b, keys[i]);
        if ((json_is_string(first) || json_is_string(second)) && !is_same(first, second))
            return false;
    }
    return true;
}

static json_t *merge_objects(const json_t *old, const json_t *edited, const json_t *fresh) {
    json_t *merged = json_object(), *keys = json_copy((json_t *)fresh), *value;
    json_object_update(keys, (json_t *)edited);
    const char *key;
    json_object_foreach(keys, key, value) {
        value = rp_json_merge(json_object_get(old, key), json_object_get(edited, key),
                              json_object_get(fresh, key));
        if (value) json_object_set_new(merged, key, value);
    }
    json_decref(keys);
    return merged;
}

// NULL unless it is an array whose every item has an id of its own.
static json_t *by_id(const json_t *array) {
    json_t *items = json_object();
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *item = json_array_get(array, i);
        json_object_set(items, json_string_value(json_object_get(item, "id")), item);
    }
    if (json_is_array(array) && json_object_size(items) == json_array_size(array)) return items;
    json_decref(items);
    return NULL;
}

// Items with no id are the user's own additions, and go last.
static json_t *merge_arrays(const json_t *old, const json_t *edited, const json_t *fresh) {
    json_t *named = json_array(), *others = json_array(), *merged = NULL, *item;
    for (size_t i = 0; (item = json_array_get(edited, i)); i++)
        json_array_append(json_is_string(json_object_get(item, "id")) ? named : others, item);
    json_t *before = by_id(old), *theirs = by_id(named), *ours = by_id(fresh);
    if (before && theirs && ours) {
        json_t *items = merge_objects(before, theirs, ours);
        const char *id;
        merged = json_array();
        json_object_foreach(items, id, item) json_array_append(merged, item);
        json_array_extend(merged, others);
        json_decref(items);
    }
    json_t *const made[] = {named, others, before, theirs, ours};
    for (int i = 0; i < RP_COUNT(made); i++) json_decref(made[i]);
    return merged ? merged : json_deep_copy(edited);
}

json_t *rp_json_merge(const json_t *old, const json_t *edited, const json_t *fresh) {
    if (is_same(old, edited)) return json_deep_copy(fresh);
    if (json_is_object(edited) && json_is_object(fresh) && has_same_subject(edited, fresh))
        return merge_objects(old, edited, fresh);
    if (json_is_array(edited) && json_is_array(fresh)) return merge_arrays(old, edited, fresh);
    return json_deep_copy(edited);
}
