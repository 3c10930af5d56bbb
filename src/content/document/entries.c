// Finds entries, and reads their values.
#include "document_state.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_WHOLE 1e15 // a double holds every whole number below it

rp_entry *rp_entry_get(const rp_entry *object, const char *key) {
    rp_entry *item = object && object->type == JSON_OBJECT ? object->first : NULL;
    while (item && strcmp(item->key, key) != 0) item = item->next;
    return item;
}

rp_entry *rp_entry_at(const rp_entry *list, int index) {
    rp_entry *item = list && index >= 0 ? list->first : NULL;
    while (item && index-- > 0) item = item->next;
    return item;
}

int rp_entry_index(const rp_entry *entry) {
    int index = -1;
    for (; entry; entry = entry->previous) index++;
    return index;
}

const char *rp_entry_text(const rp_entry *object, const char *key) {
    const rp_entry *item = rp_entry_get(object, key);
    return item ? item->string : NULL;
}

rp_entry *rp_entry_reach(rp_entry *from, const char *key) {
    if (from && *key == '[') {
        char *end;
        rp_entry *item = rp_entry_at(from, (int)strtol(key + 1, &end, 10));
        return item && *end == ']' ? rp_entry_reach(item, end + 1) : from;
    }
    key += *key == '.';
    rp_entry *best = NULL; // a name may hold dots, so the longest that fits is taken
    size_t most = 0;
    for (rp_entry *item = from ? from->first : NULL; item; item = item->next) {
        const char *name = item->key ? item->key : rp_entry_text(item, "name");
        const size_t length = name ? strlen(name) : 0;
        if (length > most && !strncmp(name, key, length) && strchr(".[", key[length])) {
            best = item;
            most = length;
        }
    }
    return best ? rp_entry_reach(best, key + most) : from;
}

bool rp_entry_is_present(const rp_entry *entry) {
    for (; entry && entry->parent; entry = entry->parent)
        if (entry->parent_era != entry->parent->era ||
            *rp_link_after(entry->parent, entry->previous) != entry)
            return false;
    return entry && entry == &entry->document->top;
}

json_t *rp_entry_json(const rp_entry *entry) {
    if (!entry) return NULL;
    if (entry->type == JSON_STRING) return json_string(entry->string);
    if (entry->type == JSON_NULL) return json_null();
    if (entry->type == JSON_REAL) {
        const bool is_whole = entry->number > -LARGEST_WHOLE && entry->number < LARGEST_WHOLE &&
                              entry->number == (double)(json_int_t)entry->number;
        return is_whole ? json_integer((json_int_t)entry->number) : json_real(entry->number);
    }
    if (!rp_entry_is_list(entry)) return json_boolean(entry->type == JSON_TRUE);
    json_t *list = entry->type == JSON_OBJECT ? json_object() : json_array();
    for (const rp_entry *item = entry->first; item; item = item->next) {
        json_t *value = rp_entry_json(item);
        if (item->key ? json_object_set_new(list, item->key, value)
                      : json_array_append_new(list, value)) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}
