// What a new value of each kind of field starts as.
#include "topic.h"

#include <math.h>

static json_t *starting_number(const rp_field *field, int part) {
    const rp_range range = rp_field_range(field);
    const double given = field->selects != 0 ? field->selects : field->fallback[part];
    const bool needs_some = field->required && given == 0 && range.min >= 0;
    return json_real(fmin(fmax(needs_some ? 1 : given, range.min), range.max));
}

json_t *rp_field_starter(const rp_field *field, bool item) {
    if (field->form != RP_FORM_SINGLE && !item)
        return field->form == RP_FORM_ARRAY ? json_array() : json_object();
    if (field->table && field->table->bare) return rp_field_starter(field->table->fields, false);
    json_t *value = NULL;
    rp_keys keys;
    switch (field->kind) {
    case RP_FIELD_BOOL: return json_boolean(field->fallback[0] != 0);
    case RP_FIELD_INT:
    case RP_FIELD_FLOAT:
    case RP_FIELD_FORMULA: return starting_number(field, 0);
    case RP_FIELD_ENUM: return json_string(field->words[(int)field->fallback[0]]);
    case RP_FIELD_VECTOR:
        value = json_array();
        for (int i = 0; i < (int)(field->size / sizeof(float)); i++)
            json_array_append_new(value, starting_number(field, i));
        return value;
    case RP_FIELD_OBJECT:
        value = json_object();
        rp_table_keys(field->table, &keys);
        for (int i = 0; i < keys.count; i++)
            if (keys.fields[i]->required)
                json_object_set_new(value, rp_field_key(keys.fields[i]),
                                    rp_field_starter(keys.fields[i], false));
        return value;
    default: return json_string("");
    }
}
