// One row of the property panel: its label, its fold, its buttons and its help.
#include "property_rows.h"

#include <stdio.h>

enum { INDENT = 10, BUTTON = 20 };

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
             rp_property_is_list(p) ? "a list" : rp_field_phrase(phrase, field),
             field->unit ? ", in " : "", field->unit ? field->unit : "",
             given ? "; by default " : "", given ? given : "");
}

static bool small_button(rp_property_walk *walk, rp_rect rect, const char *sign, const char *help) {
    return rp_gui_button(&walk->editor->gui, id_of(walk, sign), rect, sign, RP_BUTTON_FLAT, help);
}

static void add_to(rp_property_walk *walk, const rp_property *p, const char *name) {
    rp_property_step(walk, "Add", p);
    json_t *starter = rp_field_starter(p->field, true);
    if (rp_property_is_list(p) && !name) {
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
    if ((rp_property_is_list(p) || !p->value) &&
        small_button(walk, rp_cut_right(&rect, BUTTON), "+", "Adds one.")) {
        if (rp_property_is_list(p) && p->field->form == RP_FORM_NAMED)
            rp_gui_focus(gui, walk->panel->naming = name_id);
        else
            add_to(walk, p, NULL);
    }
    summarize(walk, p, rect);
}

// The order of a list's rows may be their priority.
static void raise_button(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    if (p->field->form != RP_FORM_ARRAY || !strcmp(p->label, "0") ||
        !small_button(walk, rect, "\u2191", "Moves it up the list."))
        return;
    rp_property_step(walk, "Reorder", p);
    rp_entry *row = rp_topic_take(walk->editor, walk->topic, 0, walk->pointer, NULL);
    if (row && rp_entry_copy(row->parent, row->previous, NULL, row)) rp_entry_remove(row);
}

static void row_buttons(rp_property_walk *walk, const rp_property *p, rp_rect rect) {
    const bool overrides =
        p->own && p->own->key &&
        rp_pointer_get(rp_topic_inherited(walk->editor, walk->topic, 0), walk->pointer);
    const bool removes = (p->is_item && !overrides) ||
                         (p->value && !p->own && rp_property_is_group(p) && walk->topic->section);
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

bool rp_property_row(rp_property_walk *walk, const rp_property *p) {
    rp_gui *gui = &walk->editor->gui;
    rp_properties *panel = walk->panel;
    rp_rect rect = {walk->view.x, walk->view.y + walk->y - panel->scroll.offset, walk->view.width,
                    RP_GUI_ROW};
    const bool folds = rp_property_is_group(p) && p->value;
    if (rp_entry_holds(p->own, panel->wanted)) {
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
    else if (rp_property_is_group(p))
        group_widgets(walk, p, rect);
    else if (p->field)
        rp_property_edit(walk, p, rect, color);
    return folds && is_open(walk, p, flips);
}
