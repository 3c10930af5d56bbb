// Every definition of the game, and game.json itself, as properties alone.
#include "data/extension.h"
#include "data/tables.h"
#include "editor/definition_list.h"
#include "editor/properties.h"

typedef struct workspace {
    const char *hidden[RP_MAX_KEYS + 3]; // of game.json's keys: two, and then the sections
    const char **sections;
    rp_definition_list list;
    rp_properties panel, game_panel;
    float list_width, game_width;
} workspace;

static void open_view(rp_editor *editor, void *state) {
    (void)editor;
    workspace *w = state;
    w->hidden[0] = "version";
    w->hidden[1] = "$schema";
    w->sections = w->hidden + 2;
    rp_keys keys;
    rp_table_keys(&rp_sections_table, &keys);
    int count = 0;
    for (int i = 0; i < keys.count; i++)
        if (keys.fields[i]->form == RP_FORM_NAMED)
            w->sections[count++] = rp_field_key(keys.fields[i]);
    w->game_panel.hidden = w->hidden;
    w->list_width = 240;
    w->game_width = 400;
}

static void heading(rp_editor *editor, rp_rect *area, const char *text) {
    rp_gui_text(&editor->gui, rp_grown(rp_cut_top(area, 26), -8, 0), text, rp_gui_ink, RP_BOLD);
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    workspace *w = state;
    rp_gui *gui = &editor->gui;
    const rp_topic topic = rp_definition_list_run(
        editor, &w->list, w->sections, rp_gui_dock(gui, &area, RP_SIDE_LEFT, &w->list_width));
    rp_rect right = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &w->game_width);
    rp_gui_fill(gui, area, rp_gui_panel, 0);
    heading(editor, &area, topic.table ? topic.name : "Pick a definition");
    rp_properties_run(editor, &w->panel, &topic, area);
    rp_entry *root = rp_document_root(rp_editor_file(editor, "game.json"));
    heading(editor, &right, root ? "game.json" : "game.json does not parse");
    rp_properties_run(editor, &w->game_panel,
                      &(rp_topic){rp_extended_table(&rp_game_file_table), .entries = &root,
                                  .count = root != NULL},
                      right);
}

static bool reveal(void *state, rp_entry *entry) {
    workspace *w = state;
    if (rp_definition_list_reveal(&w->list, w->sections, entry))
        w->panel.wanted = entry;
    else if (!strcmp(rp_document_path(entry->document), "game.json"))
        w->game_panel.wanted = entry;
    else
        return false;
    return true;
}

const rp_workspace rp_data_workspace = {
    .name = "Data",
    .size = sizeof(workspace),
    .run = run,
    .open = open_view,
    .reveal = reveal,
};
