#include "ordering.h"

#include "field.h"
#include "loading.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 1024 }; // of the search for the prefabs that one uses

// Bars are stacked as stats are listed, and an animation may be made from those before it.
static bool keeps_its_order(const rp_field *field) {
    const char *key = rp_field_key(field);
    return !strcmp(key, "stats") || !strcmp(key, "animations") || field->table == &rp_look_table;
}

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

static void order_field(const rp_field *field, char *place) {
    if (!field->table || field->size == 0) return;
    if (field->kind != RP_FIELD_EMBED && keeps_its_order(field)) return;
    rp_any_list list = {place, 1};
    if (field->form != RP_FORM_SINGLE) memcpy(&list, place, sizeof list);
    if (field->form == RP_FORM_NAMED && list.count > 1)
        qsort(list.items, (size_t)list.count, field->size,
              field->table == &rp_gesture_table ? by_demands : by_name);
    const rp_field *inner = field->table->fields;
    for (size_t i = 0; i < (size_t)list.count; i++)
        for (int f = 0; f < field->table->count; f++)
            order_field(&inner[f], (char *)list.items + i * field->size + inner[f].offset);
}

static void order_keys(const rp_table *table, void *object, rp_names wanted) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    for (int i = 0; i < wanted.count; i++) {
        const int index = rp_keys_find(&keys, wanted.items[i]);
        order_field(keys.fields[index], (char *)object + keys.offsets[index]);
    }
}

void rp_order_definitions(rp_game_data *data) {
    order_keys(&rp_sections_table, data,
               (rp_names)RP_ITEMS(const char *, "characters", "moves", "effects", "brains",
                                  "variables", "gestures"));
}

void rp_order_scene(rp_scene_file *file) {
    order_keys(&rp_scene_file_table, file, (rp_names)RP_ITEMS(const char *, "cutscenes", "routes"));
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
