// Objects and lists.
#include "reader.h"

#include "inheritance.h"
#include "ordering.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void rp_reader_fault(rp_reader *reader, rp_status code, const char *format, ...) {
    char cause[sizeof(rp_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (reader->report)
        reader->report(reader, code, cause);
    else
        rp_bundle_report(reader->bundle, (rp_data_fault){.code = code,
                                                         .harmless = reader->harmless,
                                                         .file = reader->file,
                                                         .key = reader->key,
                                                         .cause = cause});
}

size_t rp_reader_enter(rp_reader *reader, const char *key) {
    const size_t length = strlen(reader->key);
    snprintf(reader->key + length, RP_KEY_SIZE - length, "%s%s", length ? "." : "", key);
    return length;
}

size_t rp_reader_enter_index(rp_reader *reader, size_t index) {
    const size_t length = strlen(reader->key);
    snprintf(reader->key + length, RP_KEY_SIZE - length, "[%zu]", index);
    return length;
}

void rp_table_defaults(const rp_table *table, void *object) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        char *place = (char *)object + field->offset;
        if (field->form != RP_FORM_SINGLE || field->size == 0) continue;
        if (field->table)
            rp_table_defaults(field->table, place);
        else if (field->kind == RP_FIELD_FLOAT || field->kind == RP_FIELD_VECTOR)
            memcpy(place, field->fallback, field->size);
        else if (field->kind == RP_FIELD_INT || field->kind == RP_FIELD_ENUM)
            memcpy(place, &(int){(int)field->fallback[0]}, sizeof(int));
        else if (field->kind == RP_FIELD_BOOL)
            *(bool *)place = field->fallback[0] != 0;
    }
}

static void read_one(rp_reader *reader, const rp_field *field, json_t *value, void *place) {
    if (field->kind == RP_FIELD_OBJECT)
        rp_read_object(reader, field->table, value, place);
    else
        rp_read_value(reader, field, value, place);
}

// A row that may be inherited by name has another index in each file.
size_t rp_reader_enter_row(rp_reader *reader, const rp_field *field, const json_t *rows,
                           size_t index) {
    const char *name = json_string_value(json_object_get(json_array_get(rows, index), "name"));
    return name && !strcmp(rp_field_key(field), RP_TREE_KEY) ? rp_reader_enter(reader, name)
                                                             : rp_reader_enter_index(reader, index);
}

static rp_any_list read_array(rp_reader *reader, const rp_field *field, json_t *value) {
    const bool lone = json_is_string(value) && rp_field_is_text(field);
    if (!lone && !json_is_array(value)) {
        rp_reader_refuse(reader, "an array, [...]", value, "");
        return (rp_any_list){0};
    }
    const size_t count = lone ? 1 : json_array_size(value);
    char *items = rp_bundle_allocate(reader->bundle, count * field->size);
    for (size_t i = 0; items && i < count; i++) {
        const size_t length =
            lone ? strlen(reader->key) : rp_reader_enter_row(reader, field, value, i);
        char *item = items + i * field->size;
        if (field->table) rp_table_defaults(field->table, item);
        // Whoever reads a list of names expects no NULL in it, even after a fault.
        if (field->kind >= RP_FIELD_TEXT && field->kind <= RP_FIELD_PATH) *(const char **)item = "";
        read_one(reader, field, lone ? value : json_array_get(value, i), item);
        reader->key[length] = 0;
    }
    return (rp_any_list){items, items ? (int)count : 0};
}

static void read_note(rp_reader *reader, const json_t *value) {
    if (!json_is_string(value))
        rp_reader_refuse(reader, "text", value, "; this key is kept for notes");
}

static rp_any_list read_by_name(rp_reader *reader, const rp_field *field, json_t *value) {
    if (!json_is_object(value)) {
        rp_reader_refuse(reader, "an object with a key for each name, {...}", value, "");
        return (rp_any_list){0};
    }
    rp_any_list list = {rp_bundle_allocate(reader->bundle, json_object_size(value) * field->size),
                        0};
    const char *name;
    json_t *member;
    json_object_foreach(value, name, member) {
        const size_t length = rp_reader_enter(reader, name);
        if (!strcmp(name, RP_NOTE_KEY))
            read_note(reader, member);
        else if (list.items)
            rp_read_named(reader, field->table, name, member,
                          (char *)list.items + (size_t)list.count++ * field->size);
        reader->key[length] = 0;
    }
    rp_order_named(field, list);
    return list;
}

static void read_field(rp_reader *reader, const rp_field *field, json_t *value, void *place) {
    if (field->form == RP_FORM_SINGLE) {
        max_align_t unstored;
        read_one(reader, field, value, field->size ? place : &unstored);
        return;
    }
    const rp_any_list list = field->form == RP_FORM_ARRAY ? read_array(reader, field, value)
                                                          : read_by_name(reader, field, value);
    memcpy(place, &list, sizeof list);
}

void rp_read_named(rp_reader *reader, const rp_table *table, const char *name, json_t *value,
                   void *item) {
    if (!*name) rp_reader_fault(reader, RP_ERROR_INVALID, "a name may not be empty");
    *(const char **)item = rp_bundle_format(reader->bundle, "%s", name);
    rp_table_defaults(table, item);
    if (table->bare)
        read_field(reader, table->fields, value, (char *)item + table->fields->offset);
    else
        rp_read_object(reader, table, value, item);
}

static const char *list_keys(const rp_reader *reader, const rp_keys *keys) {
    const char *list = "; its keys are";
    for (int i = 0; i < keys->count; i++)
        list = rp_bundle_format(reader->bundle, "%s%s %s", list, i ? "," : "",
                                rp_field_key(keys->fields[i]));
    return list;
}

static void report_unknown(rp_reader *reader, const rp_table *table, const rp_keys *keys,
                           const char *key) {
    if (!reader->report && reader->bundle->faults.count == RP_MAX_FAULTS) return; // it is dear
    rp_suggestion suggestion = {.given = key};
    rp_suggestion_offer(&suggestion, RP_NOTE_KEY);
    for (int i = 0; i < keys->count; i++) {
        const rp_field *field = keys->fields[i];
        rp_suggestion_offer(&suggestion, rp_field_key(field));
        if (field->member && !strcmp(field->member, key)) { // its name in C
            suggestion.best = field->key;
            break;
        }
    }
    rp_reader_fault(reader, RP_ERROR_NOT_FOUND, "no such key in this %s%s", table->name,
                    suggestion.best ? rp_suggestion_text(&suggestion) : list_keys(reader, keys));
}

void rp_read_object(rp_reader *reader, const rp_table *table, json_t *value, void *object) {
    if (!json_is_object(value)) {
        rp_reader_refuse(reader, "an object, {...}", value, "");
        return;
    }
    rp_keys keys;
    rp_table_keys(table, &keys);
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        const size_t length = rp_reader_enter(reader, key);
        const int index = rp_keys_find(&keys, key);
        if (index >= 0)
            read_field(reader, keys.fields[index], member, (char *)object + keys.offsets[index]);
        else if (!strcmp(key, RP_NOTE_KEY))
            read_note(reader, member);
        else
            report_unknown(reader, table, &keys, key);
        reader->key[length] = 0;
    }
    for (int i = 0; i < keys.count && !reader->partial && !reader->amends; i++) {
        const rp_field *field = keys.fields[i];
        if (!field->required || json_object_get(value, rp_field_key(field))) continue;
        char phrase[RP_PHRASE_SIZE];
        const size_t length = rp_reader_enter(reader, rp_field_key(field));
        rp_reader_fault(reader, RP_ERROR_INVALID, "is missing; it must be %s",
                        field->form == RP_FORM_SINGLE ? rp_field_phrase(phrase, field) : "a list");
        reader->key[length] = 0;
    }
}
