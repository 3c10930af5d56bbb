// Walks a topic's table and its JSON together, a row for each value.
#include "property_rows.h"

#include <stdio.h>

enum { INDENT = 10, BUTTON = 20, HELP_HEIGHT = 66 };

static const rp_field note_field = {.key = RP_NOTE_KEY,
                                    .kind = RP_FIELD_TEXT,
                                    .help = "For whoever reads this next. The game ignores it."};

static bool is_list(const rp_property *p) {
    return p->field && p->field->form != RP_FORM_SINGLE && !p->is_item;
}

static bool is_group(const rp_property *p) {
    return is_list(p) || (p->field && p->field->table);
}

static bool holds(const rp_entry *outer, const rp_entry *inner) {
    while (inner && inner != outer) inner = inner->parent;
    return inner != NULL;
}

static rp_gui_id id_of(const rp_property_walk *walk, const char *part) {
    return rp_gui_name(rp_gui_name(rp_gui_of(walk->panel), walk->pointer), part);
}

static bool is_toggled(rp_properties *panel, rp_gui_id id, bool flips) {
    int at = 0;
    while (at < panel->toggled_count && panel->toggled[at] != id) at++;
    const bool was = at < panel->toggled_count;
    if (flips && was) panel->toggled[at] = panel->toggled[--panel->toggled_count];
    if (flips && !was) {
        panel->toggled_count -= at == RP_COUNT(panel->toggled);
        panel->toggled[panel->toggled_count++] = id;
    }
    return was != flips;
}

// What lies deep starts folded, and so does whatever is only inherited.
static bool is_open(rp_property_walk *walk, const rp_property *p, bool flips) {
    const bool at_first =
        p->own && (p->depth == 0 || (p->depth == 1 && p->own->parent->count == 1));
    return is_toggled(walk->panel, id_of(walk, "fold"), flips) != at_first;
}

static void unfold(rp_property_walk *walk, const rp_property *p) {
    if (!is_open(walk, p, false)) is_open(walk, p, true);
}

static void explain(rp_property_walk *walk, const rp_property *p, const char *fault) {
    char phrase[RP_PHRASE_SIZE], fallback[RP_PHRASE_SIZE];
    const rp_field *field = p->field;
    if (fault || !field) {
        snprintf(walk->help, sizeof walk->help, "%s: %s", p->label, fault ? fault : "no such key");
        return;
    }
    const char *given = rp_field_default(fallback, field);
    snprintf(walk->help, sizeof walk->help, "%.80s: %s%s\n%.200s%s%s%s%.80s", p->label,
             p->value && !p->own ? "(inherited) " : "", field->help ? field->help : "",
             is_list(p) ? "a list" : rp_field_phrase(phrase, field), field->unit ? ", in " : "",
             field->unit ? field->unit : "", given ? "; by default " : "", given ? given : "");
}

static bool small_button(rp_property_walk *walk, rp_rect rect, const char *sign, const char *help) {
    return rp_gui_button(&walk->editor->gui, id_of(walk, sign), rect, sign, RP_BUTTON_FLAT, help);
}

static void add_to(rp_property_walk *walk, const rp_property *p, const char *name) {
    rp_property_step(walk, "Add", p);
    json_t *starter = rp_field_starter(p->field, true);
    if (is_list(p) && !name) {
        rp_topic_append(walk->editor, walk->topic, walk->pointer, starter);
        const rp_entry *list = rp_topic_own(walk->editor, walk->topic, walk->pointer);
        walk->added = list ? list->last : NULL;
        return;
    }
    const size_t length = name ? rp_pointer_enter(walk->pointer, name, 0) : strlen(walk->pointer);
    for (int i = 0; i < walk->topic->count; i++)
        rp_topic_take(walk->editor, walk->topic, i, walk->pointer, json_incref(starter));
    walk->added = rp_topic_own(walk->editor, walk->topic, walk->pointer);
    walk->pointer[length] = 0;
    json_decref(starter);
}

static void summarize(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    char text[160] = "", number[RP_NUMBER_SIZE];
    if (!rp_gui_shows(&walk->editor->gui, rect)) return;
    const char *key;
    json_t *value;
    json_object_foreach(p->value, key, value) {
        const double amount = json_number_value(value);
        const char *shown = json_is_number(value) && amount > -1e9 && amount < 1e9
                                ? rp_spell_number(number, amount, 3)
                                : json_string_value(value);
        const size_t length = strlen(text);
        if (strcmp(key, RP_NOTE_KEY) != 0)
            snprintf(text + length, sizeof text - length, "%s%s%s%.24s", length ? ", " : "", key,
                     shown ? " " : "", shown ? shown : "");
    }
    const size_t rows = json_is_string(p->value) ? 1 : json_array_size(p->value);
    if (rows) snprintf(text, sizeof text, "%zu row%s", rows, rows == 1 ? "" : "s");
    rp_gui_text(&walk->editor->gui, rp_grown(rect, -5, 0), text, rp_gui_faint, RP_SMALL);
}

static void group_widgets(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    rp_gui *gui = &walk->editor->gui;
    const rp_gui_id name_id = id_of(walk, "name");
    if (walk->panel->naming == name_id) {
        const char *name = rp_gui_field(gui, name_id, rect, "", "Its name", rp_gui_ink);
        if (name && *name) add_to(walk, p, name);
        if (gui->typing.id != name_id) walk->panel->naming = 0;
        return;
    }
    if ((is_list(p) || !p->value) &&
        small_button(walk, rp_cut_right(&rect, BUTTON), "+", "Adds one.")) {
        if (is_list(p) && p->field->form == RP_FORM_NAMED)
            rp_gui_focus(gui, walk->panel->naming = name_id);
        else
            add_to(walk, p, NULL);
    }
    summarize(walk, p, rect);
}

// The order of a list's rows may be their priority.
static void raise_button(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    if (!p->own || p->own->key || !p->own->previous ||
        !small_button(walk, rect, "\u2191", "Moves it up the list."))
        return;
    rp_property_step(walk, "Reorder", p);
    if (rp_entry_copy(p->own->parent, p->own->previous, NULL, p->own)) rp_entry_remove(p->own);
}

static void row_buttons(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    const bool overrides =
        p->own && p->own->key &&
        rp_pointer_get(rp_topic_inherited(walk->editor, walk->topic, 0), walk->pointer);
    const bool removes =
        (p->is_item && !overrides) || (p->value && !p->own && is_group(p) && walk->topic->section);
    if (removes && small_button(walk, rect, "\u00D7", "Removes it.")) {
        rp_property_step(walk, "Remove", p);
        rp_topic_remove(walk->editor, walk->topic, walk->pointer);
    } else if (!removes && p->own &&
               small_button(walk, rect, "\u21BA",
                            "Goes back to what it inherits, or the default.")) {
        rp_property_step(walk, "Revert", p);
        rp_topic_revert(walk->editor, walk->topic, walk->pointer);
    }
}

// Returns whether what it holds is on show.
static bool row(rp_property_walk *walk, const rp_property *p) {
    rp_gui *gui = &walk->editor->gui;
    rp_properties *panel = walk->panel;
    rp_rect rect = {walk->view.x, walk->view.y + walk->y - panel->scroll.offset, walk->view.width,
                    RP_GUI_ROW};
    const bool folds = is_group(p) && p->value;
    if (p->own && holds(p->own, panel->wanted)) {
        if (folds) unfold(walk, p);
        rp_gui_scroll_to(&panel->scroll, walk->view, walk->y, 3 * RP_GUI_ROW);
        panel->marked = p->own;
    }
    walk->y += RP_GUI_ROW;
    const bool was_open = folds && is_open(walk, p, false);
    const char *fault = rp_editor_fault(walk->editor, p->own, !was_open);
    const rp_color color = fault || !p->field ? rp_gui_red
                           : p->own           ? rp_gui_ink
                           : p->value         ? rp_gui_blue
                                              : rp_gui_faint;
    if (gui->drawing && rp_gui_hovers(gui, rect)) explain(walk, p, fault);
    if (p->own && p->own == panel->marked) rp_gui_fill(gui, rect, rp_faded(rp_gui_chosen, 0.6f), 3);
    if (folds) rp_gui_fill(gui, rp_grown(rect, 0, -1), rp_faded(rp_gui_raised, 0.55f), 3);
    row_buttons(walk, p, rp_grown(rp_cut_right(&rect, BUTTON), 0, -1));
    rp_rect label = rp_cut_left(&rect, rect.width * 0.4f);
    rect = rp_grown(rect, 0, -1);
    if (p->is_item && rp_gui_hovers(gui, label))
        raise_button(walk, p, rp_grown(rp_cut_right(&label, BUTTON), 0, -1));
    const bool flips = folds && rp_gui_row(gui, id_of(walk, "label"), label, false).pressed;
    rp_cut_left(&label, (float)p->depth * INDENT);
    const rp_rect mark = rp_cut_left(&label, 14);
    if (folds) rp_gui_fold(gui, mark, was_open);
    rp_gui_text(gui, label, p->label, color, 0);
    if (p->own && p->own->type == JSON_NULL)
        rp_gui_text(gui, rect, "removed", rp_gui_faint, RP_SMALL);
    else if (is_group(p))
        group_widgets(walk, p, rect);
    else if (p->field)
        rp_property_edit(walk, p, rect, color);
    return folds && is_open(walk, p, flips);
}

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
    if (p.is_found ? row(walk, &p) : is_group(&p) && p.value) {
        if (is_list(&p))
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
    if (topic->section)
        return json_incref(json_object_get(
            json_object_get(rp_editor_section(editor, topic->section), topic->name), "merged"));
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
