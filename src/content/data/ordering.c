#include "ordering.h"

#include "field.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 1024 }; // of the search for the prefabs that one uses

// No two in a list have the same name, so every qsort gives the same order.
static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Of two chords that are made at once the first wins, so the more exacting one goes first.
static int by_demands(const void *a, const void *b) {
    const rp_gesture_def *first = a, *second = b;
    const int buttons = second->buttons.count - first->buttons.count;
    const int stick = (second->stick != 0) - (first->stick != 0);
    return buttons ? buttons : stick ? stick : by_name(a, b);
}

// The first stat is the one that is shown as a fighter's life.
static int health_first(const void *a, const void *b) {
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    const int order = !strcmp(second, "health") - !strcmp(first, "health");
    return order ? order : by_name(a, b);
}

void rp_order_named(const rp_field *field, rp_any_list list) {
    if (list.count < 2) return;
    qsort(list.items, (size_t)list.count, field->size,
          field->table == &rp_gesture_table       ? by_demands
          : !strcmp(rp_field_key(field), "stats") ? health_first
                                                  : by_name);
}

static void move_prefab(json_t *from, json_t *to, const char *name, int depth);

static void move_used(json_t *from, json_t *to, json_t *node, int depth) {
    if (depth > MAX_DEPTH) return;
    move_prefab(from, to, json_string_value(json_object_get(node, "prefab")), depth);
    size_t index;
    const char *id;
    json_t *part;
    json_array_foreach(json_object_get(node, "children"), index, part)
        move_used(from, to, part, depth + 1);
    json_object_foreach(json_object_get(node, "overrides"), id, part)
        move_used(from, to, part, depth + 1);
}

// It leaves `from` first, which ends a circle.
static void move_prefab(json_t *from, json_t *to, const char *name, int depth) {
    json_t *prefab = json_incref(json_object_get(from, name));
    if (!prefab) return;
    json_object_del(from, name);
    move_used(from, to, prefab, depth + 1);
    json_object_set_new(to, name, prefab);
}

json_t *rp_order_prefabs(json_t *prefabs) {
    json_t *left = json_copy(prefabs), *ordered = left ? json_object() : NULL, *prefab;
    const char *name;
    json_object_foreach(prefabs, name, prefab) move_prefab(left, ordered, name, 0);
    json_decref(left);
    json_decref(prefabs);
    return ordered;
}
