// Walks a topic's table and its JSON together, a row for each value.
#include "property_rows.h"

#include <stdio.h>

enum { HELP_HEIGHT = 66 };

static const rp_field note_field = {.key = RP_NOTE_KEY,
                                    .kind = RP_FIELD_TEXT,
                                    .help = "For whoever reads this next. The game ignores it."};

static void walk_object(rp_property_walk *walk, const rp_table *table, const rp_property *outer);

static void walk_value(rp_property_walk *walk, rp_property p, const char *key, int index);

static void walk_list(rp_property_walk *walk, const rp_property *list) {
    rp_property item = {.field = list->field,
                        .is_item = true,
                        .depth = list->depth + 1,
                        .is_found = list->is_found};
    const bool is_lone = json_is_string(list->value);
    rp_entry *own = list->own && !list->own->string ? list->own->first : list->own;
    for (size_t i = 0; i < (is_lone ? 1 : json_array_size(list->value)); i++) {
        char label[24];
        snprintf(label, sizeof label, "%zu", i);
        item.label = label;
        item.value = is_lone ? list->value : json_array_get(list->value, i);
        item.own = own;
        own = own && own != list->own ? own->next : NULL;
        walk_value(walk, item, NULL, (int)i);
    }
    json_object_foreach(list->value, item.label, item.value) {
        const rp_table *table = list->field->table;
        item.own = rp_entry_get(list->own, item.label);
        item.field = !strcmp(item.label, RP_NOTE_KEY) ? &note_field
                     : table && table->bare           ? table->fields
                                                      : list->field;
        item.is_item = item.field == list->field || item.field->form == RP_FORM_SINGLE;
        walk_value(walk, item, item.label, 0);
    }
}

static void walk_value(rp_property_walk *walk, rp_property p, const char *key, int index) {
    if (walk->has_edited) return;
    const size_t length = rp_pointer_enter(walk->pointer, key, index);
    p.is_found |= rp_gui_matches(walk->pointer, walk->panel->filter);
    // While there is a filter, groups that do not match are looked into, and not shown.
    if (p.is_found ? rp_property_row(walk, &p) : rp_property_is_group(&p) && p.value) {
        if (rp_property_is_list(&p))
            walk_list(walk, &p);
        else
            walk_object(walk, p.field->table, &p);
    }
    walk->pointer[length] = 0;
}

static bool is_among(const char *const *keys, const char *key) {
    while (keys && *keys && strcmp(*keys, key) != 0) keys++;
    return keys && *keys;
}

static void walk_key(rp_property_walk *walk, const rp_property *outer, const char *key,
                     const rp_field *field) {
    if (outer->depth < 0 && is_among(walk->panel->hidden, key)) return;
    json_t *value = json_object_get(outer->value, key);
    walk_value(walk,
               (rp_property){key, field, false, json_is_null(value) ? NULL : value,
                             rp_entry_get(outer->own, key), outer->depth + 1, outer->is_found},
               key, 0);
}

static void walk_strays(rp_property_walk *walk, const rp_keys *keys, const rp_property *outer) {
    const char *key;
    json_t *value;
    json_object_foreach(outer->value, key, value) {
        if (rp_keys_find(keys, key) < 0 && strcmp(key, RP_NOTE_KEY) != 0)
            walk_key(walk, outer, key, NULL);
    }
}

static void walk_object(rp_property_walk *walk, const rp_table *table, const rp_property *outer) {
    rp_keys keys;
    rp_table_keys(table, &keys);
    for (int i = 0; i < keys.count; i++)
        walk_key(walk, outer, rp_field_key(keys.fields[i]), keys.fields[i]);
    walk_strays(walk, &keys, outer);
    if (json_object_get(outer->value, RP_NOTE_KEY)) walk_key(walk, outer, RP_NOTE_KEY, &note_field);
}

static void walk_top(rp_property_walk *walk, const rp_table *table, const rp_property *top) {
    rp_properties *panel = walk->panel;
    const rp_topic *topic = walk->topic;
    const rp_gui_id shown = rp_gui_name(topic->section ? rp_gui_name(rp_gui_of(table), topic->name)
                                                       : rp_gui_of(*topic->entries),
                                        walk->pointer);
    rp_keys keys;
    rp_table_keys(table, &keys);
    for (int i = 0; i < keys.count; i++) {
        const char *key = rp_field_key(keys.fields[i]);
        if (shown != panel->shown)
            panel->leads[i] = json_object_get(top->value, key) || keys.fields[i]->required ||
                              is_among(panel->leading, key);
        if (panel->leads[i]) walk_key(walk, top, key, keys.fields[i]);
    }
    if (shown != panel->shown && !panel->wanted) panel->scroll.offset = 0;
    panel->shown = shown;
    walk_strays(walk, &keys, top);
    walk_key(walk, top, RP_NOTE_KEY, &note_field);
    if (!*panel->filter) {
        rp_gui_fill(&walk->editor->gui,
                    (rp_rect){walk->view.x, walk->view.y + walk->y + 6 - panel->scroll.offset,
                              walk->view.width, 1},
                    rp_gui_raised, 0);
        walk->y += 13;
    }
    for (int i = 0; i < keys.count; i++)
        if (!panel->leads[i]) walk_key(walk, top, rp_field_key(keys.fields[i]), keys.fields[i]);
}

// Hidden keys are left out, since a scene's nodes would be dear to copy.
static json_t *merged_keys(rp_editor *editor, const rp_properties *panel, const rp_topic *topic) {
    if (topic->section) return json_incref(rp_topic_merged(editor, topic));
    json_t *inherited = rp_topic_inherited(editor, topic, 0);
    json_t *merged = inherited ? json_deep_copy(inherited) : json_object(), *own = json_object();
    for (const rp_entry *key = topic->entries[0]->first; key && key->key; key = key->next)
        if (panel->within || !is_among(panel->hidden, key->key))
            json_object_set_new(own, key->key, rp_entry_json(key));
    json_object_update_recursive(merged, own);
    json_decref(own);
    return merged;
}

void rp_properties_run(rp_editor *editor, rp_properties *panel, const rp_topic *topic,
                       rp_rect area) {
    rp_gui *gui = &editor->gui;
    const char *within = panel->within ? panel->within : "";
    const rp_field *outer = topic->table ? rp_pointer_field(topic->table, within) : NULL;
    const rp_table *table = *within ? (outer ? outer->table : NULL) : topic->table;
    if (!table || topic->count == 0) return;
    if (panel->wanted) *panel->filter = 0;
    if (rp_pointer_field(table, "/id") && rp_gui_key(gui, SDLK_F2, 0)) {
        *panel->filter = 0;
        panel->scroll.offset = 0;
        rp_gui_focus(gui, rp_gui_name(rp_gui_of(panel), "/id"));
    }
    if (rp_gui_key(gui, SDLK_f, RP_CTRL)) rp_gui_focus(gui, rp_gui_of(panel->filter));
    rp_gui_filter(gui, rp_grown(rp_cut_top(&area, 30), -4, -4), panel->filter, sizeof panel->filter,
                  "Filter properties (Ctrl+F)");
    const rp_rect help = rp_cut_bottom(&area, area.height > 4 * HELP_HEIGHT ? HELP_HEIGHT : 0);
    rp_property_walk walk = {editor, panel, topic, .view = rp_grown(area, -3, 0)};
    SDL_strlcpy(walk.pointer, within, sizeof walk.pointer);
    rp_gui_scroller(gui, &panel->scroll, &walk.view);
    const rp_rect before = rp_gui_clip(gui, walk.view);
    json_t *merged = merged_keys(editor, panel, topic);
    walk_top(&walk, table,
             &(rp_property){.value = rp_pointer_get(merged, within),
                            .own = rp_topic_own(editor, topic, within),
                            .depth = -1});
    json_decref(merged);
    rp_gui_unclip(gui, before);
    if (!walk.has_edited) panel->scroll.content = walk.y + 4;
    if (panel->wanted || walk.has_edited) rp_editor_animate(editor);
    panel->wanted = walk.added;
    rp_gui_fill(gui, help, rp_faded(rp_gui_deep, 0.6f), 0);
    rp_gui_paragraph(gui, rp_grown(help, -8, -3),
                     *walk.help    ? walk.help
                     : table->help ? table->help
                                   : "",
                     *walk.help ? rp_gui_ink : rp_gui_faint, RP_SMALL);
    if (help.height == 0 && *walk.help) rp_gui_help(gui, area, walk.help);
}
