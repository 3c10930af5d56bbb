// The baker's tools: tables that grow, and faults that know their place.
#include "rules/baker.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_ROWS = 1 << 26, // of one table
    MAX_REPORTS = 1000, // of one baking; each is compared with all before it
};

static bool grow(rp_baker *baker, rp_any_table *table, int needed, size_t row_size) {
    if (needed > MAX_ROWS) {
        rp_fail(&baker->first_fault, RP_ERROR_LIMIT, "too many rules");
        return false;
    }
    const int capacity = 2 * needed + 16;
    void *rows = rp_allocate(baker->allocator, (size_t)capacity * row_size, &baker->first_fault);
    if (!rows) return false;
    if (table->rows) memcpy(rows, table->rows, (size_t)table->count * row_size);
    rp_free(table->rows);
    table->rows = rows;
    table->capacity = capacity;
    return true;
}

int rp_append(rp_baker *baker, void *table, const void *rows, int count, size_t row_size) {
    rp_any_table any;
    memcpy(&any, table, sizeof any);
    const int first = any.count;
    if (baker->exhausted) return 0;
    if ((!any.rows || count > any.capacity - first) &&
        !grow(baker, &any, first + count, row_size)) {
        baker->exhausted = true;
        return 0;
    }
    if (count > 0)
        memcpy((char *)any.rows + (size_t)first * row_size, rows, (size_t)count * row_size);
    any.count += count;
    memcpy(table, &any, sizeof any);
    return first;
}

void rp_def_enter(rp_baker *baker, const char *section, const char *name) {
    baker->section = section;
    baker->name = rp_or_empty(name);
    baker->key[0] = '\0';
}

int rp_key_enter(rp_baker *baker, const char *format, ...) {
    const size_t mark = strlen(baker->key);
    char *end = baker->key + mark;
    const size_t room = sizeof baker->key - mark, dot = mark > 0 && room > 1;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(end + dot, room - dot, format, arguments) > 0 && dot) *end = '.';
    va_end(arguments);
    return (int)mark;
}

void rp_key_leave(rp_baker *baker, int mark) {
    baker->key[mark] = '\0';
}

static bool is_new(rp_baker *baker, const char *message) {
    const uint64_t hash = rp_hash_text(message, 0);
    if (baker->reported.count == MAX_REPORTS) return false;
    for (int i = 0; i < baker->reported.count; i++)
        if (baker->reported.rows[i] == hash) return false;
    rp_append(baker, &baker->reported, &hash, 1, sizeof hash);
    return true;
}

void rp_fault_at(rp_baker *baker, rp_status code, const char *key, const char *format, ...) {
    if (baker->muted || baker->exhausted) {
        baker->muted_faults += code != RP_OK;
        return;
    }
    char cause[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    const int mark = rp_key_enter(baker, "%s", key);
    rp_error whole;
    rp_fail(&whole, code, "%s%s%s%s%s: %s", baker->section, *baker->name ? "." : "", baker->name,
            *baker->key ? "." : "", baker->key, cause);
    if (baker->first_fault.code == RP_OK) baker->first_fault = whole;
    if (baker->def->report && is_new(baker, whole.message)) {
        const rp_fault fault = {code == RP_OK ? RP_ERROR_INVALID : code,
                                code == RP_OK,
                                baker->section,
                                baker->name,
                                baker->key,
                                cause};
        baker->def->report(&fault, baker->def->report_context);
    }
    rp_key_leave(baker, mark);
}

float rp_bake_number(rp_baker *baker, const char *key, float value, float low, float high,
                     float fallback) {
    if (value == 0) return fallback;
    if (value >= low && value <= high) return value;
    rp_fault_at(baker, RP_ERROR_INVALID, key, "must be from %g to %g, not %g", low, high, value);
    return fallback;
}

int rp_bake_count(rp_baker *baker, const char *key, int value, int high, int fallback) {
    return (int)rp_bake_number(baker, key, (float)value, 0, (float)high, (float)fallback);
}

rp_vec3 rp_bake_vector(rp_baker *baker, const char *key, rp_vec3 value) {
    const float most = 10000;
    return rp_vec(rp_bake_number(baker, key, value.x, -most, most, 0),
                  rp_bake_number(baker, key, value.y, -most, most, 0),
                  rp_bake_number(baker, key, value.z, -most, most, 0));
}
