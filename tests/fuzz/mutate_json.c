// Changes to JSON. Changing its bytes would only ever test Jansson.
#include "fuzz.h"

#include "data/field.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPOTS = 8192, TEXT_SIZE = 256, DEEPEST = 3 };

// A value of the document.
typedef struct spot {
    json_t *value, *parent;
    const char *key; // or NULL for an item, which has an `index`
    size_t index;
    const char *role;      // its key, or that of the array which it is in
    const rp_field *field; // that it is the whole of, or NULL
    const rp_table *table; // of its keys, or NULL
} spot;

static spot spots[MOST_SPOTS];
static size_t spot_count;

static const rp_field *find_field(const rp_table *table, const char *key) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    const int index = rp_keys_find(&keys, key);
    return index < 0 ? NULL : keys.fields[index];
}

static const rp_table *keyed(const rp_field *field) {
    return field && field->table && !field->table->bare ? field->table : NULL;
}

static void list_spots(spot s) {
    if (spot_count == MOST_SPOTS) return;
    spots[spot_count++] = s;
    const char *key;
    size_t index;
    json_t *value;
    json_object_foreach(s.value, key, value) {
        const rp_field *field = s.table ? find_field(s.table, key) : NULL;
        const rp_table *table = !s.table                                 ? keyed(s.field)
                                : field && field->form == RP_FORM_SINGLE ? keyed(field)
                                                                         : NULL;
        list_spots((spot){value, s.value, key, 0, key, field, table});
    }
    json_array_foreach(s.value, index, value)
        list_spots((spot){value, s.value, NULL, index, s.role, NULL, keyed(s.field)});
}

static const spot *any_spot(void) {
    return &spots[fuzz_pick(spot_count)];
}

// One that stands under this key, or failing that any.
static const spot *spot_like(const char *role, json_type type) {
    const size_t start = fuzz_pick(spot_count);
    for (size_t i = 0; i < spot_count; i++) {
        const spot *s = &spots[(start + i) % spot_count];
        if (json_typeof(s->value) == type && (!role || !strcmp(s->role, role))) return s;
    }
    return role ? spot_like(NULL, type) : any_spot();
}

static const char *any_name(const char *role) {
    const spot *s = fuzz_pick(4) ? spot_like(fuzz_pick(4) ? role : NULL, JSON_STRING) : any_spot();
    return json_is_string(s->value) ? json_string_value(s->value) : s->role;
}

static double awkward_number(void) {
    static const double numbers[] = {0,    1,     -1,    2,     0.5,    1e-4,      1e-30,
                                     255,  256,   32767, 65535, 65536,  1e6,       1e9,
                                     -1e9, 4.3e9, 1e20,  3e38,  -1e300, 2147483647};
    return fuzz_pick(3) ? numbers[fuzz_pick(RP_COUNT(numbers))] : (double)fuzz_pick(20);
}

static json_t *make_number(double number) {
    const bool is_whole = number > -1e15 && number < 1e15 && number == (double)(json_int_t)number;
    return is_whole ? json_integer((json_int_t)number) : json_real(number);
}

static double number_within(const rp_field *field) {
    const rp_range range = rp_field_range(field);
    const double choices[] = {range.min, range.max, awkward_number(), (double)fuzz_pick(40),
                              (double)fuzz_pick(400) / 100 - 1};
    double number = choices[fuzz_pick(RP_COUNT(choices))];
    number = number < range.min ? range.min : number > range.max ? range.max : number;
    return field->kind == RP_FIELD_INT ? (double)(long long)number : number;
}

static json_t *make_formula(const char *role) {
    static const char *const forms[] = {"%s",           "!(%s)",       "-(%s) * %g",
                                        "%s / %g",      "max(%s, %g)", "%s || random < %g",
                                        "other.%s + %g"};
    if (fuzz_pick(2)) return make_number(awkward_number());
    return json_sprintf(forms[fuzz_pick(RP_COUNT(forms))], any_name(role), awkward_number());
}

static json_t *make_field(const rp_field *field, int depth);

static json_t *make_object(const rp_table *table, int depth) {
    if (table->bare) return make_field(table->fields, depth);
    rp_keys keys;
    rp_table_keys(table, &keys);
    json_t *object = json_object();
    for (int i = 0; i < keys.count; i++)
        if (keys.fields[i]->required || (depth < DEEPEST && fuzz_pick((size_t)keys.count) < 2))
            json_object_set_new(object, rp_field_key(keys.fields[i]),
                                make_field(keys.fields[i], depth + 1));
    return object;
}

static json_t *make_one(const rp_field *field, int depth) {
    size_t words = 0;
    json_t *vector;
    switch (field->kind) {
    case RP_FIELD_BOOL: return json_boolean(fuzz_pick(4));
    case RP_FIELD_INT:
    case RP_FIELD_FLOAT: return make_number(number_within(field));
    case RP_FIELD_VECTOR:
        vector = json_array();
        for (size_t i = 0; i < field->size / sizeof(float); i++)
            json_array_append_new(vector, make_number(number_within(field)));
        return vector;
    case RP_FIELD_ENUM:
        while (field->words[words]) words++;
        return json_string(field->words[fuzz_pick(words)]);
    case RP_FIELD_FORMULA: return make_formula(rp_field_key(field));
    case RP_FIELD_MODEL: return json_string("doll.glb");
    case RP_FIELD_TEXT:
    case RP_FIELD_PATH: return json_string(any_name(rp_field_key(field)));
    default: return make_object(field->table, depth);
    }
}

static json_t *make_field(const rp_field *field, int depth) {
    if (field->form == RP_FORM_SINGLE) return make_one(field, depth);
    json_t *list = field->form == RP_FORM_ARRAY ? json_array() : json_object();
    for (size_t left = 1 + fuzz_pick(2); left > 0; left--) {
        if (field->form == RP_FORM_ARRAY)
            json_array_append_new(list, make_one(field, depth));
        else
            json_object_set_new(list, any_name(NULL), make_one(field, depth));
    }
    return list;
}

static json_t *mangle_text(const char *text) {
    char bytes[TEXT_SIZE];
    fuzz_input input = {(uint8_t *)bytes, strnlen(text, TEXT_SIZE), TEXT_SIZE};
    memcpy(bytes, text, input.size);
    if (fuzz_pick(8)) {
        fuzz_mutate_bytes(&input);
        return json_stringn(bytes, strnlen(bytes, input.size));
    }
    const int width = 1 << (5 + fuzz_pick(8));
    return json_sprintf("%s%0*d", text, width - (int)fuzz_pick(2), 0);
}

// NULL leaves it as it is.
static json_t *make_other(const spot *s) {
    if (fuzz_pick(12) == 0) return fuzz_pick(4) ? json_deep_copy(any_spot()->value) : json_null();
    if (s->field && fuzz_pick(4)) return make_field(s->field, 1);
    if (json_is_number(s->value))
        return make_number(fuzz_pick(3) ? awkward_number()
                                        : json_number_value(s->value) + (double)fuzz_pick(9) - 4);
    if (json_is_boolean(s->value)) return json_boolean(json_is_false(s->value));
    if (json_is_string(s->value) && fuzz_pick(3) == 0)
        return mangle_text(json_string_value(s->value));
    return json_deep_copy(spot_like(s->role, json_typeof(s->value))->value);
}

static void add_field(const spot *s) {
    rp_keys keys;
    rp_table_keys(s->table, &keys);
    const rp_field *field = keys.fields[fuzz_pick((size_t)keys.count)];
    json_object_set_new(s->value, rp_field_key(field), make_field(field, 1));
}

// Sometimes past a limit.
static void repeat(const spot *s) {
    const size_t copies = fuzz_pick(4) ? 1 : (size_t)1 << fuzz_pick(7);
    for (size_t i = 0; i < copies; i++) {
        char key[TEXT_SIZE];
        snprintf(key, sizeof key, "%s%zu", s->role, i);
        if (s->key)
            json_object_set_new(s->parent, copies > 1 ? key : any_name(NULL),
                                json_deep_copy(s->value));
        else
            json_array_append_new(s->parent, json_deep_copy(s->value));
    }
}

static void change(void) {
    const spot *s = any_spot(), *object = spot_like(NULL, JSON_OBJECT);
    const size_t way = fuzz_pick(10);
    if (way < 4 && object->table && json_is_object(object->value))
        add_field(object);
    else if (way == 4 && s->key)
        json_object_set_new(object->value, s->key, json_deep_copy(s->value));
    else if (way == 5 && s->parent)
        repeat(s);
    else if (way == 6)
        s->key ? json_object_del(s->parent, s->key) : json_array_remove(s->parent, s->index);
    else if (s->key)
        json_object_set_new(s->parent, s->key, make_other(s));
    else
        json_array_set_new(s->parent, s->index, make_other(s));
}

void fuzz_mutate_json(fuzz_input *input, const rp_table *table) {
    json_t *root = fuzz_pick(50) ? json_loadb((char *)input->bytes, input->size, 0, NULL) : NULL;
    if (!root) {
        fuzz_mutate_bytes(input);
        return;
    }
    json_t *kept = json_array(); // so that a change frees no spot
    spot_count = 0;
    list_spots((spot){.value = root, .role = "", .table = table});
    for (size_t i = 0; i < spot_count; i++) json_array_append(kept, spots[i].value);
    change();
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(10));
    if (text) fuzz_splice(input, 0, input->size, text, strlen(text));
    free(text);
    json_decref(kept);
    json_decref(root);
}
