#include "taped_objects.h"
#include "reader.h"

#include <stdlib.h>
#include <string.h>

enum { END_OF_OBJECT = UINT8_MAX, MAX_DEPTH = 1024 };

static void put_members(rp_tape *tape, const rp_bundle *bundle, const rp_table *table,
                        const char *object, const char *defaults);

static void put_value(rp_tape *tape, const rp_bundle *bundle, const rp_field *field,
                      const char *value, const char *defaults) {
    if (field->table) {
        put_members(tape, bundle, field->table, value, defaults);
    } else if (field->kind == RP_FIELD_MODEL) {
        const int index = rp_bundle_model_index(bundle, *(const rp_model *const *)value);
        rp_tape_put_text(tape, index == RP_NONE ? "" : bundle->models.items[index].path);
    } else if (field->kind >= RP_FIELD_TEXT) {
        rp_tape_put_text(tape, *(const char *const *)value);
    } else {
        rp_tape_put(tape, value, field->size);
    }
}

static char *make_defaults(rp_tape *tape, const rp_table *table, size_t size) {
    char *defaults = calloc(1, size);
    tape->broken |= !defaults;
    if (defaults && table) rp_table_defaults(table, defaults);
    return defaults;
}

static void put_list(rp_tape *tape, const rp_bundle *bundle, const rp_field *field,
                     rp_any_list list) {
    char *defaults = make_defaults(tape, field->table, field->size);
    rp_tape_put(tape, &list.count, sizeof list.count);
    for (int i = 0; defaults && i < list.count; i++) {
        const char *item = (const char *)list.items + (size_t)i * field->size;
        if (field->form == RP_FORM_NAMED) rp_tape_put_text(tape, *(const char *const *)item);
        put_value(tape, bundle, field, item, defaults);
    }
    free(defaults);
}

static void put_members(rp_tape *tape, const rp_bundle *bundle, const rp_table *table,
                        const char *object, const char *defaults) {
    for (int i = 0; i < table->count; i++) {
        const rp_field *field = &table->fields[i];
        const char *value = object + field->offset, *fallback = defaults + field->offset;
        rp_any_list list = {0};
        if (field->size == 0) continue;
        if (field->form != RP_FORM_SINGLE) memcpy(&list, value, sizeof list);
        if (field->form == RP_FORM_SINGLE ? !memcmp(value, fallback, field->size) : !list.count)
            continue;
        rp_tape_put(tape, &(uint8_t){(uint8_t)i}, 1);
        if (list.count)
            put_list(tape, bundle, field, list);
        else
            put_value(tape, bundle, field, value, fallback);
    }
    rp_tape_put(tape, &(uint8_t){END_OF_OBJECT}, 1);
}

void rp_tape_put_object(rp_tape *tape, const rp_bundle *bundle, const rp_table *table,
                        const void *object) {
    char *defaults = make_defaults(tape, table, table->size);
    if (defaults) put_members(tape, bundle, table, object, defaults);
    free(defaults);
}

static void get_members(rp_tape *tape, rp_bundle *bundle, const rp_table *table, char *object);

static bool is_allowed(const rp_field *field, const char *value) {
    if (field->kind == RP_FIELD_BOOL) return (uint8_t)*value <= 1;
    rp_range range = rp_field_range(field);
    if (field->kind == RP_FIELD_ENUM)
        for (range = (rp_range){0, 0}; field->words[(int)range.max + 1];) range.max++;
    if (field->kind == RP_FIELD_ENUM || field->kind == RP_FIELD_INT)
        return *(const int *)value >= range.min && *(const int *)value <= range.max;
    for (const float *x = (const float *)value; (const char *)x < value + field->size; x++)
        if (!(*x >= (float)range.min && *x <= (float)range.max)) return false;
    return true;
}

static void get_value(rp_tape *tape, rp_bundle *bundle, const rp_field *field, char *value) {
    if (field->table) {
        get_members(tape, bundle, field->table, value);
    } else if (field->kind >= RP_FIELD_TEXT) {
        const char *text = rp_tape_get_text(tape);
        const void *found = field->kind == RP_FIELD_MODEL ? rp_bundle_model(bundle, text, NULL)
                            : field->kind == RP_FIELD_PATH
                                ? (const void *)rp_bundle_path(bundle, text, NULL)
                                : rp_bundle_format(bundle, "%s", text);
        tape->broken |= !found;
        memcpy(value, (const void *)&found, sizeof found);
    } else {
        rp_tape_get(tape, value, field->size);
        tape->broken |= !is_allowed(field, value);
    }
}

static rp_any_list get_list(rp_tape *tape, rp_bundle *bundle, const rp_field *field) {
    rp_any_list list;
    rp_tape_get(tape, &list.count, sizeof list.count);
    const bool is_likely = list.count > 0 && (tape->listed += (size_t)list.count) <= tape->size;
    list.items = is_likely ? rp_bundle_allocate(bundle, (size_t)list.count * field->size) : NULL;
    tape->broken |= !list.items;
    for (int i = 0; list.items && !tape->broken && i < list.count; i++) {
        char *item = (char *)list.items + (size_t)i * field->size;
        if (field->table) rp_table_defaults(field->table, item);
        if (field->form == RP_FORM_NAMED)
            *(const char **)item = rp_bundle_format(bundle, "%s", rp_tape_get_text(tape));
        get_value(tape, bundle, field, item);
    }
    return list;
}

// A number that equals its default is not on the tape, but a text has no default.
static bool lacks_a_key(const rp_table *table, const char *object) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        const bool is_text = field->kind >= RP_FIELD_TEXT && !field->table;
        if (field->required && field->size && field->form == RP_FORM_SINGLE && is_text &&
            !*(const void *const *)(object + field->offset))
            return true;
    }
    return false;
}

static void get_fields(rp_tape *tape, rp_bundle *bundle, const rp_table *table, char *object) {
    for (;;) {
        uint8_t index;
        rp_tape_get(tape, &index, 1);
        if (index == END_OF_OBJECT) return;
        tape->broken |= index >= table->count || table->fields[index].size == 0;
        if (tape->broken) return;
        const rp_field *field = &table->fields[index];
        if (field->form == RP_FORM_SINGLE) {
            get_value(tape, bundle, field, object + field->offset);
        } else {
            const rp_any_list list = get_list(tape, bundle, field);
            memcpy(object + field->offset, &list, sizeof list);
        }
    }
}

static void get_members(rp_tape *tape, rp_bundle *bundle, const rp_table *table, char *object) {
    tape->broken |= ++tape->depth > MAX_DEPTH;
    get_fields(tape, bundle, table, object);
    tape->broken |= lacks_a_key(table, object);
    tape->depth--;
}

void rp_tape_get_object(rp_tape *tape, rp_bundle *bundle, const rp_table *table, void *object) {
    rp_table_defaults(table, object);
    get_members(tape, bundle, table, object);
}
