#include "field.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

const char *rp_field_key(const rp_field *field) {
    return field->key ? field->key : field->member;
}

static void add_keys(const rp_table *table, size_t offset, rp_keys *keys) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->kind == RP_FIELD_EMBED) {
            add_keys(field->table, offset + field->offset, keys);
            continue;
        }
        assert(keys->count < RP_MAX_KEYS);
        keys->fields[keys->count] = field;
        keys->offsets[keys->count++] = offset + field->offset;
    }
}

void rp_table_keys(const rp_table *table, rp_keys *keys) {
    keys->count = 0;
    add_keys(table, 0, keys);
}

int rp_keys_find(const rp_keys *keys, const char *key) {
    for (int i = 0; i < keys->count; i++)
        if (!strcmp(rp_field_key(keys->fields[i]), key)) return i;
    return -1;
}

const rp_field *rp_table_field(const rp_table *table, const char *key) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    const int index = rp_keys_find(&keys, key);
    return index < 0 ? NULL : keys.fields[index];
}

bool rp_field_is_text(const rp_field *field) {
    return field->kind >= RP_FIELD_ENUM && field->kind <= RP_FIELD_MODEL;
}

rp_range rp_field_range(const rp_field *field) {
    if (field->min == 0 && field->max == 0) return (rp_range){-1e6, 1e6};
    return (rp_range){field->min, field->max};
}

const char *rp_spell_number(char text[RP_NUMBER_SIZE], double number, int decimals) {
    long long unit = 1;
    for (int i = 0; i < decimals; i++) unit *= 10;
    const long long scaled = llround(fabs(number) * (double)unit);
    int length = snprintf(text, RP_NUMBER_SIZE, "%s%lld.%0*lld", number < 0 && scaled ? "-" : "",
                          scaled / unit, decimals, scaled % unit);
    while (text[length - 1] == '0') length--;
    text[length - (text[length - 1] == '.')] = 0;
    return text;
}

static void list_words(char text[RP_PHRASE_SIZE], const char *const *words) {
    *text = 0;
    for (int i = 0; words[i]; i++) {
        const size_t length = strlen(text);
        const char *joiner = words[i + 1] ? ", " : " or ";
        snprintf(text + length, RP_PHRASE_SIZE - length, "%s\"%s\"", i ? joiner : "", words[i]);
    }
}

const char *rp_field_phrase(char text[RP_PHRASE_SIZE], const rp_field *field) {
    char min[RP_NUMBER_SIZE], max[RP_NUMBER_SIZE], span[3 * RP_NUMBER_SIZE];
    const rp_range range = rp_field_range(field);
    snprintf(span, sizeof span, "from %s to %s", rp_spell_number(min, range.min, 6),
             rp_spell_number(max, range.max, 6));
    switch (field->kind) {
    case RP_FIELD_BOOL: return "true or false";
    case RP_FIELD_TEXT: return "text";
    case RP_FIELD_FORMULA: return "a formula or a number";
    case RP_FIELD_PATH:
    case RP_FIELD_MODEL: return "a path";
    case RP_FIELD_OBJECT:
    case RP_FIELD_EMBED: return "an object";
    case RP_FIELD_ENUM: list_words(text, field->words); break;
    case RP_FIELD_FLOAT: snprintf(text, RP_PHRASE_SIZE, "a number %s", span); break;
    case RP_FIELD_VECTOR:
        snprintf(text, RP_PHRASE_SIZE, "%zu numbers %s", field->size / sizeof(float), span);
        break;
    case RP_FIELD_INT:
        if (range.min == range.max)
            snprintf(text, RP_PHRASE_SIZE, "%s", min);
        else
            snprintf(text, RP_PHRASE_SIZE, "a whole number %s", span);
        break;
    }
    return text;
}

const char *rp_field_default(char text[RP_PHRASE_SIZE], const rp_field *field) {
    if (field->form != RP_FORM_SINGLE || field->required) return NULL;
    const float number = field->selects != 0 ? field->selects : field->fallback[0];
    if (field->kind == RP_FIELD_BOOL) return number != 0 ? "true" : "false";
    if (field->kind == RP_FIELD_ENUM) {
        snprintf(text, RP_PHRASE_SIZE, "\"%s\"", field->words[(int)number]);
        return text;
    }
    if (field->kind != RP_FIELD_VECTOR) {
        const bool is_number = field->kind == RP_FIELD_INT || field->kind == RP_FIELD_FLOAT;
        // A fallback below the range only marks the key as left out.
        const bool has_one = is_number ? number >= (float)rp_field_range(field).min : number != 0;
        return has_one ? rp_spell_number(text, number, 5) : NULL;
    }
    if (number < rp_field_range(field).min) return NULL;
    int length = 0;
    for (size_t i = 0; i < field->size / sizeof(float); i++) {
        char part[RP_NUMBER_SIZE];
        length += snprintf(text + length, (size_t)(RP_PHRASE_SIZE - length), "%s%s", i ? ", " : "[",
                           rp_spell_number(part, field->fallback[i], 5));
    }
    snprintf(text + length, (size_t)(RP_PHRASE_SIZE - length), "]");
    return text;
}

bool rp_tables_has(const rp_tables *tables, const rp_table *table) {
    for (int i = 0; i < tables->count; i++)
        if (tables->items[i] == table) return true;
    return false;
}

bool rp_tables_add(rp_tables *tables, const rp_table *table) {
    if (rp_tables_has(tables, table)) return false;
    assert(tables->count < RP_MAX_TABLES);
    tables->items[tables->count++] = table;
    return true;
}

void rp_tables_gather(rp_tables *tables, const rp_table *table) {
    if (!table->bare && !rp_tables_add(tables, table)) return;
    rp_keys keys;
    rp_table_keys(table, &keys);
    for (int i = 0; i < keys.count; i++)
        if (keys.fields[i]->table) rp_tables_gather(tables, keys.fields[i]->table);
}
