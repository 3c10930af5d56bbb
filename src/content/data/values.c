// Numbers, words, texts and paths.
#include "reader.h"

#include <math.h>
#include <string.h>

enum { SHOWN_SIZE = 48 }; // bytes of a refused value that a message repeats

static const double largest_constant = 1e9;

void rp_reader_refuse(rp_reader *reader, const char *wanted, const json_t *value,
                      const char *hint) {
    char shown[SHOWN_SIZE + 1] = "";
    const size_t size =
        json_dumpb(value, shown, SHOWN_SIZE, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    const char *what = shown;
    if (size == 0 || size > SHOWN_SIZE)
        what = json_is_object(value)  ? "an object"
               : json_is_array(value) ? "this array"
                                      : "this text";
    if (json_is_null(value)) hint = "; null only removes a key that \"extends\" brings";
    rp_reader_fault(reader, RP_ERROR_INVALID, "must be %s, not %s%s", wanted, what, hint);
}

static bool fits(const rp_field *field, const json_t *value) {
    const rp_range range = rp_field_range(field);
    const double number = json_number_value(value);
    return json_is_number(value) && number >= range.min && number <= range.max &&
           (field->kind != RP_FIELD_INT || number == floor(number));
}

static bool read_vector(const rp_field *field, const json_t *value, float *place) {
    const size_t count = field->size / sizeof(float);
    if (json_array_size(value) != count) return false;
    for (size_t i = 0; i < count; i++)
        if (!fits(field, json_array_get(value, i))) return false;
    for (size_t i = 0; i < count; i++)
        place[i] = (float)json_number_value(json_array_get(value, i));
    return true;
}

static bool read_word(const rp_field *field, const char *text, void *place) {
    for (int i = 0; text && field->words[i]; i++) {
        if (strcmp(field->words[i], text) != 0) continue;
        memcpy(place, &i, sizeof i);
        return true;
    }
    return false;
}

static void read_path(rp_reader *reader, const rp_field *field, const char *path, void *place) {
    if (reader->bundle->faults.count == RP_MAX_FAULTS) return; // it has failed, and files are dear
    rp_error error = {0};
    if (field->kind == RP_FIELD_PATH) {
        const char *resolved = rp_bundle_path(reader->bundle, path, &error);
        if (resolved) *(const char **)place = resolved;
    } else if (!reader->partial) {
        *(const rp_model **)place = rp_bundle_model(reader->bundle, path, &error);
    }
    reader->harmless = field->dispensable && error.code == RP_ERROR_NOT_FOUND;
    if (reader->harmless) *(const char **)place = rp_bundle_format(reader->bundle, "%s", path);
    if (error.code != RP_OK) rp_reader_fault(reader, error.code, "%s", error.message);
    reader->harmless = false;
}

// False if the value is not of the field's kind and range.
static bool store(rp_reader *reader, const rp_field *field, const json_t *value, void *place) {
    const char *text = json_string_value(value);
    const double number = json_number_value(value);
    char spelt[RP_NUMBER_SIZE];
    if (field->kind == RP_FIELD_FORMULA && json_is_number(value) &&
        fabs(number) <= largest_constant)
        text = rp_spell_number(spelt, number, 9);
    switch (field->kind) {
    case RP_FIELD_BOOL:
        if (json_is_boolean(value)) *(bool *)place = json_is_true(value);
        return json_is_boolean(value);
    case RP_FIELD_INT:
    case RP_FIELD_FLOAT:
        if (!fits(field, value)) return false;
        if (field->kind == RP_FIELD_INT)
            *(int *)place = (int)number;
        else
            *(float *)place = (float)number;
        return true;
    case RP_FIELD_VECTOR: return read_vector(field, value, place);
    case RP_FIELD_ENUM: return read_word(field, text, place);
    case RP_FIELD_TEXT:
    case RP_FIELD_FORMULA:
        if (text) *(const char **)place = rp_bundle_format(reader->bundle, "%s", text);
        return text != NULL;
    case RP_FIELD_PATH:
    case RP_FIELD_MODEL:
        if (text) read_path(reader, field, text, place);
        return text != NULL;
    default: return false;
    }
}

static const char *hint_for(const rp_field *field, const json_t *value) {
    const bool is_numeric = field->kind == RP_FIELD_INT || field->kind == RP_FIELD_FLOAT;
    if (json_is_string(value) && (is_numeric || field->kind == RP_FIELD_BOOL)) {
        json_t *bare = json_loads(json_string_value(value), JSON_DECODE_ANY, NULL);
        const bool would_do = is_numeric ? json_is_number(bare) : json_is_boolean(bare);
        json_decref(bare);
        return would_do ? "; it takes no quotes" : "";
    }
    if (!json_is_number(value)) return "";
    if (field->kind == RP_FIELD_FORMULA) return "; a number may be at most a billion";
    const bool means_default = is_numeric && json_number_value(value) == 0 && !field->required;
    return means_default ? "; leave the key out for its default" : "";
}

void rp_read_value(rp_reader *reader, const rp_field *field, const json_t *value, void *place) {
    char phrase[RP_PHRASE_SIZE];
    if (!store(reader, field, value, place))
        rp_reader_refuse(reader, rp_field_phrase(phrase, field), value, hint_for(field, value));
}
