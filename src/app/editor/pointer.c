#include "pointer.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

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

void rp_pointer_to(char pointer[RP_POINTER_SIZE], const rp_entry *definition,
                   const rp_entry *entry) {
    *pointer = 0;
    if (!entry || entry == definition) return;
    rp_pointer_to(pointer, definition, entry->parent);
    rp_pointer_enter(pointer, entry->key, rp_entry_index(entry));
}

bool rp_pointer_step(const char **pointer, char key[RP_POINTER_SIZE]) {
    if (**pointer != '/') return false;
    const char *at = *pointer + 1;
    size_t length = 0;
    for (; *at && *at != '/' && length + 1 < RP_POINTER_SIZE; at++)
        key[length++] = (char)(*at != '~' || !at[1] ? *at : *++at == '1' ? '/' : '~');
    key[length] = 0;
    *pointer = at;
    return true;
}

json_t *rp_step_value(json_t *value, const char *key) {
    if (json_is_string(value)) return strcmp(key, "0") ? NULL : value;
    return json_is_array(value) ? json_array_get(value, (size_t)SDL_atoi(key))
                                : json_object_get(value, key);
}

json_t *rp_pointer_get(json_t *value, const char *pointer) {
    for (char key[RP_POINTER_SIZE]; rp_pointer_step(&pointer, key);)
        value = rp_step_value(value, key);
    return value;
}

rp_entry *rp_step_entry(rp_entry *entry, const char *key) {
    if (entry && entry->string) return strcmp(key, "0") ? NULL : entry;
    return entry && entry->type == JSON_ARRAY ? rp_entry_at(entry, SDL_atoi(key))
                                              : rp_entry_get(entry, key);
}

rp_entry *rp_pointer_entry(rp_entry *entry, const char *pointer) {
    for (char key[RP_POINTER_SIZE]; rp_pointer_step(&pointer, key);)
        entry = rp_step_entry(entry, key);
    return entry;
}

const rp_field *rp_pointer_field(const rp_table *table, const char *pointer) {
    const rp_field *field = NULL;
    for (char key[RP_POINTER_SIZE]; rp_pointer_step(&pointer, key); table = field->table) {
        field = table ? rp_table_field(table, key) : NULL;
        if (!field) return NULL;
        if (field->form != RP_FORM_SINGLE && rp_pointer_step(&pointer, key) && field->table &&
            field->table->bare)
            field = field->table->fields;
    }
    return field;
}
