#include "entries.h"

bool rp_entry_flag(const rp_entry *object, const char *key) {
    const rp_entry *value = rp_entry_get(object, key);
    return value && value->type == JSON_TRUE;
}

rp_vec3 rp_entry_vector(const rp_entry *entry, rp_vec3 fallback) {
    if (!entry || entry->type != JSON_ARRAY || entry->count != 3) return fallback;
    const rp_vec3 vector = {(float)entry->first->number, (float)entry->first->next->number,
                            (float)entry->last->number};
    return rp_length(vector) < 1e6f ? vector : fallback;
}

bool rp_entry_holds(const rp_entry *outer, const rp_entry *inner) {
    while (inner && inner != outer) inner = inner->parent;
    return inner != NULL;
}

rp_entry *rp_entry_definition(rp_entry *entry, const char *section) {
    const rp_entry *list = entry ? rp_entry_get(rp_document_root(entry->document), section) : NULL;
    while (entry && entry->parent != list) entry = entry->parent;
    return list ? entry : NULL;
}

void rp_entry_append(rp_entry *list, json_t *value) {
    if (list && list->string) rp_entry_set(list, json_pack("[s]", list->string));
    rp_entry_insert(list, NULL, value);
}
