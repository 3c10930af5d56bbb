#include "inspector.h"

static bool lists(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' ')) return true;
    return false;
}

static void hide_keys(const char **hidden, const rp_inspection *inspection) {
    const rp_table *table = inspection->topic.table;
    const bool is_whole = !*inspection->pointer;
    const rp_field *outer =
        table && !is_whole ? rp_pointer_field(table, inspection->pointer) : NULL;
    if (!is_whole) table = outer ? outer->table : NULL;
    rp_keys keys = {0};
    if (table) rp_table_keys(table, &keys);
    for (int i = 0; i < keys.count; i++) {
        const char *key = rp_field_key(keys.fields[i]);
        if ((is_whole && inspection->only && !lists(inspection->only, key)) ||
            (inspection->without && lists(inspection->without, key)))
            *hidden++ = key;
    }
    *hidden = NULL;
}

bool rp_inspect(rp_editor *editor, rp_properties *panel, rp_inspection inspection, rp_rect area) {
    rp_gui *gui = &editor->gui;
    const bool is_whole = !*inspection.pointer;
    rp_rect bar = rp_grown(rp_cut_top(&area, 28), -3, 0);
    if (!inspection.topic.table) return false;
    const bool wants_whole =
        rp_gui_tool(gui, &bar,
                    (rp_gui_item){inspection.whole, SDLK_ESCAPE, .ticked = is_whole,
                                  .help = "The properties of the whole of it."});
    if (!is_whole) rp_gui_fold(gui, rp_cut_left(&bar, 14), false);
    if (!is_whole) rp_gui_text(gui, rp_grown(bar, -4, 0), inspection.part, rp_gui_ink, RP_BOLD);
    const char *hidden[RP_MAX_KEYS + 1];
    hide_keys(hidden, &inspection);
    panel->within = is_whole ? NULL : inspection.pointer;
    panel->hidden = hidden;
    panel->choices = rp_vocabulary_choices;
    panel->context = &inspection.words;
    rp_properties_run(editor, panel, &inspection.topic, area);
    panel->within = NULL;
    panel->hidden = NULL;
    panel->context = NULL;
    return wants_whole;
}

float rp_inspector_width(const rp_editor *editor) {
    return editor->gui.screen.width < 1200 ? 250 : 310;
}
