// The widget for each kind of field.
#include "data/field.h"
#include "path_text.h"
#include "property_rows.h"

#include <math.h>
#include <stdio.h>

void rp_pop_names(rp_gui *gui, rp_gui_id id, rp_rect anchor, const json_t *names) {
    const size_t count = json_array_size(names) + json_object_size(names);
    rp_gui_item *items = rp_allocate(NULL, count * sizeof *items, NULL);
    void *member = json_object_iter((json_t *)names);
    for (size_t i = 0; items && i < count; i++) {
        items[i].label =
            member ? json_object_iter_key(member) : json_string_value(json_array_get(names, i));
        member = json_object_iter_next((json_t *)names, member);
    }
    if (items) rp_gui_pop(gui, id, anchor, items, (int)count, true);
    rp_free(items);
}

void rp_property_step(rp_property_walk *walk, const char *verb, const rp_property *property) {
    char name[64];
    snprintf(name, sizeof name, "%s %.48s", verb,
             property->is_item && property->field ? rp_field_key(property->field)
                                                  : property->label);
    rp_editor_step(walk->editor, name);
    walk->has_edited = true;
}

static void set(rp_property_walk *walk, const rp_property *property, json_t *value) {
    rp_property_step(walk, "Set", property);
    rp_topic_set(walk->editor, walk->topic, walk->pointer, value);
}

static const char *short_unit(const char *unit) {
    static const char *const names[][2] = {{"metres", "m"},
                                           {"degrees", "\u00B0"},
                                           {"metres a second", "m/s"},
                                           {"kilograms", "kg"},
                                           {"degrees a second", "\u00B0/s"},
                                           {"metres a second, each second", "m/s\u00B2"}};
    for (int i = 0; unit && i < RP_COUNT(names); i++)
        if (!strcmp(unit, names[i][0])) return names[i][1];
    return unit;
}

static rp_gui_range range_of(const rp_field *field) {
    const rp_range range = rp_field_range(field);
    const bool is_whole = field->kind == RP_FIELD_INT;
    const bool is_coarse =
        field->unit && (strstr(field->unit, "degrees") || strstr(field->unit, "ticks"));
    return (rp_gui_range){range.min,
                          range.max,
                          is_whole    ? 0.15
                          : is_coarse ? 0.5
                                      : fmin((range.max - range.min) / 200, 0.02),
                          is_whole,
                          short_unit(field->unit),
                          NULL};
}

static void edit_number(rp_property_walk *walk, const rp_property *property, rp_gui_id id,
                        rp_rect rect, rp_color color) {
    char fallback[RP_PHRASE_SIZE];
    json_t *starter = rp_field_starter(property->field, true);
    double number = json_number_value(property->value ? property->value : starter);
    json_decref(starter);
    rp_gui_range range = range_of(property->field);
    if (!property->value && !rp_field_default(fallback, property->field)) range.hint = "\u2014";
    if (rp_gui_number(&walk->editor->gui, id, rect, &number, range, color))
        set(walk, property, json_real(number));
}

static void edit_vector(rp_property_walk *walk, const rp_property *property, rp_gui_id id,
                        rp_rect rect, rp_color color) {
    rp_gui *gui = &walk->editor->gui;
    const size_t count = property->field->size / sizeof(float);
    json_t *starter = rp_field_starter(property->field, true);
    const json_t *shown = json_array_size(property->value) == count ? property->value : starter;
    rp_gui_range range = range_of(property->field);
    if (range.unit && strstr(range.unit, "RGB") && count >= 3) {
        float parts[3], most = 1;
        for (size_t i = 0; i < 3; i++)
            most = rp_max(most,
                          parts[i] = rp_max((float)json_number_value(json_array_get(shown, i)), 0));
        rp_gui_fill(gui, (rp_rect){rect.x - 17, rect.y + 2, 14, rect.height - 4},
                    (rp_color){rp_sqrt(parts[0] / most), rp_sqrt(parts[1] / most),
                               rp_sqrt(parts[2] / most), 1},
                    3);
    }
    range.unit = NULL; // there is no room; the help has it
    const float width = (rect.width + 2) / (float)count;
    for (size_t part = 0; part < count; part++) {
        double number = json_number_value(json_array_get(shown, part));
        const rp_rect box = {rect.x + width * (float)part, rect.y, width - 2, rect.height};
        if (!rp_gui_number(gui, rp_gui_nth(id, (int)part), box, &number, range, color)) continue;
        rp_property_step(walk, "Set", property);
        for (int i = 0; i < walk->topic->count; i++) { // each keeps its other parts
            rp_entry *vector =
                rp_topic_take(walk->editor, walk->topic, i, walk->pointer, json_incref(starter));
            if (vector && vector->count != (int)count) rp_entry_set(vector, json_incref(starter));
            rp_entry_set_number(rp_entry_at(vector, (int)part), number);
        }
    }
    json_decref(starter);
}

static void edit_word(rp_property_walk *walk, const rp_property *property, rp_gui_id id,
                      rp_rect rect, rp_color color) {
    rp_gui *gui = &walk->editor->gui;
    const char *const *words = property->field->words;
    const char *word = json_string_value(property->value);
    if (!word) word = words[(int)property->field->fallback[0]];
    if (rp_gui_choice(gui, id, rect, word, color)) {
        rp_gui_item items[RP_MAX_KEYS];
        int count = 0;
        for (; count < RP_MAX_KEYS && words[count]; count++)
            items[count] = (rp_gui_item){words[count], .ticked = !strcmp(words[count], word)};
        rp_gui_pop(gui, id, rect, items, count, false);
    }
    if (rp_gui_picked_label(gui, id))
        set(walk, property, json_string(rp_gui_picked_label(gui, id)));
}

// The section whose names a key takes, or NULL.
static const char *section_for(const rp_topic *topic, const char *key) {
    static const char *const names[][2] = {
        {"character", "characters"}, {"hurts", "characters"}, {"brain", "brains"},
        {"give", "effects"},         {"go", "moves"},         {"camera", "cameras"}};
    for (int i = 0; i < RP_COUNT(names); i++)
        if (!strcmp(key, names[i][0])) return names[i][1];
    return strcmp(key, "extends") ? NULL : topic->section;
}

static json_t *choices_for(const rp_property_walk *walk, const rp_field *field) {
    rp_editor *editor = walk->editor;
    const char *key = rp_field_key(field), *section = section_for(walk->topic, key);
    json_t *own = walk->panel->choices
                      ? walk->panel->choices(editor, field, walk->pointer, walk->panel->context)
                      : NULL;
    if (own) return own;
    if (section) return json_incref(rp_editor_section(editor, section));
    if (field->kind != RP_FIELD_MODEL && field->kind != RP_FIELD_PATH) return NULL;
    const char *suffixes = field->kind == RP_FIELD_MODEL ? RP_GLTF_SUFFIXES
                           : strstr(key, "include")      ? ".json"
                           : strstr(key, "script")       ? ".lua"
                           : strstr(key, "image")        ? ".png .jpg .jpeg .dds .tga"
                                                         : ".wav .ogg .flac .mp3";
    return json_incref((json_t *)rp_editor_assets(editor, suffixes));
}

// A formula that is only a number is written as one.
static json_t *typed_value(const rp_field *field, const char *text) {
    json_t *number =
        field->kind == RP_FIELD_FORMULA ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
    if (json_is_number(number)) return number;
    json_decref(number);
    return json_string(text);
}

static void edit_text(rp_property_walk *walk, const rp_property *property, rp_gui_id id,
                      rp_rect rect, rp_color color) {
    rp_gui *gui = &walk->editor->gui;
    char number[RP_NUMBER_SIZE], fallback[RP_PHRASE_SIZE];
    const char *text =
        json_is_number(property->value)
            ? rp_spell_number(number, fmax(fmin(json_number_value(property->value), 1e9), -1e9), 6)
            : json_string_value(property->value);
    json_t *choices = choices_for(walk, property->field);
    const rp_rect whole = rect;
    if (choices && rp_gui_choice(gui, rp_gui_nth(id, 0), rp_cut_right(&rect, 18), "", color))
        rp_pop_names(gui, id, whole, choices);
    json_decref(choices);
    const char *typed = rp_gui_field(gui, id, rect, text ? text : "",
                                     rp_field_default(fallback, property->field), color);
    if (!typed) typed = rp_gui_picked_label(gui, id);
    if (typed && *typed) set(walk, property, typed_value(property->field, typed));
    if (!typed || *typed) return;
    rp_property_step(walk, "Clear", property);
    rp_topic_remove(walk->editor, walk->topic, walk->pointer);
}

void rp_property_edit(rp_property_walk *walk, const rp_property *property, rp_rect rect,
                      rp_color color) {
    const rp_gui_id id = rp_gui_name(rp_gui_of(walk->panel), walk->pointer);
    const rp_field *field = property->field;
    const bool is_on = property->value ? json_is_true(property->value) : field->fallback[0] != 0;
    switch (field->kind) {
    case RP_FIELD_BOOL:
        if (rp_gui_check(&walk->editor->gui, id, rect, is_on, color))
            set(walk, property, json_boolean(!is_on));
        break;
    case RP_FIELD_INT:
    case RP_FIELD_FLOAT: edit_number(walk, property, id, rect, color); break;
    case RP_FIELD_VECTOR: edit_vector(walk, property, id, rect, color); break;
    case RP_FIELD_ENUM: edit_word(walk, property, id, rect, color); break;
    default: edit_text(walk, property, id, rect, color); break;
    }
}
