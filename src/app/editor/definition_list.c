#include "definition_list.h"

#include "files.h"

static void pick(rp_definition_list *list, const char *section, const char *name) {
    if (section != list->section) SDL_strlcpy(list->section, section, sizeof list->section);
    SDL_strlcpy(list->name, name, sizeof list->name);
}

bool rp_definition_list_reveal(rp_definition_list *list, const char *const *sections,
                               rp_entry *entry) {
    for (; *sections; sections++) {
        const rp_entry *definition = rp_entry_definition(entry, *sections);
        if (!definition || !definition->key) continue;
        pick(list, *sections, definition->key);
        *list->filter = 0;
        return list->seeks = true;
    }
    return false;
}

static void add(rp_editor *editor, int answer, const char *name, void *context) {
    rp_definition_list *list = context;
    if (answer == 2) return;
    const rp_topic model = rp_editor_definition(editor, list->section, list->name);
    const bool extends = model.table && rp_pointer_field(model.table, "/extends");
    json_t *merged = rp_topic_merged(editor, &model);
    rp_editor_step(editor, "Add a definition");
    if (!rp_editor_define(editor, list->section, name,
                          answer == 1 || !merged ? json_object()
                          : extends              ? json_pack("{s:s}", "extends", list->name)
                                                 : json_deep_copy(merged)))
        return;
    pick(list, list->section, name);
    list->seeks = true;
}

static void buttons(rp_editor *editor, rp_definition_list *list, const rp_topic *topic,
                    rp_rect bar) {
    rp_entry *own = topic->table ? rp_topic_own(editor, topic, "") : NULL;
    char text[512];
    SDL_snprintf(text, sizeof text,
                 "A name for the new one of the %s, which may start as \"%s\" is.", list->section,
                 list->name);
    if (rp_gui_tool(&editor->gui, &bar,
                    (rp_gui_item){"New\u2026", .help = "Adds one to this section."}))
        rp_editor_ask(editor, &(rp_question){
                                  text, {"Start from it", "Start empty", "Cancel"}, "", add, list});
    if (!rp_gui_tool(&editor->gui, &bar,
                     (rp_gui_item){"Delete",
                                   .help = "Removes the game's own. A stock one shows again.",
                                   .off = !own}))
        return;
    rp_editor_step(editor, "Delete a definition");
    rp_entry_remove(own);
}

static void row(rp_editor *editor, rp_definition_list *list, const char *section, const char *name,
                rp_rect rect) {
    rp_gui *gui = &editor->gui;
    const bool is_picked = !strcmp(list->name, name) && !strcmp(list->section, section);
    if (rp_gui_row(gui, rp_gui_name(rp_gui_name(rp_gui_of(list), section), name), rect, is_picked)
            .pressed)
        pick(list, section, name);
    if (!rp_gui_shows(gui, rect)) return;
    const rp_topic topic = rp_editor_definition(editor, section, name);
    const rp_entry *own = rp_topic_own(editor, &topic, "");
    rect = rp_grown(rect, -8, 0);
    rp_gui_help(gui, rect,
                json_string_value(json_object_get(
                    json_object_get(rp_editor_section(editor, section), name), "file")));
    if (!own) rp_gui_text(gui, rp_cut_right(&rect, 34), "stock", rp_gui_faint, RP_SMALL | RP_RIGHT);
    rp_gui_text(gui, rect, name, rp_editor_fault(editor, own, true) ? rp_gui_red : rp_gui_ink, 0);
}

rp_topic rp_definition_list_run(rp_editor *editor, rp_definition_list *list,
                                const char *const *sections, rp_rect area) {
    rp_gui *gui = &editor->gui;
    void *first = json_object_iter(rp_editor_section(editor, *sections));
    if (!*list->section) pick(list, *sections, first ? json_object_iter_key(first) : "");
    const rp_topic picked = rp_editor_definition(editor, list->section, list->name);
    rp_gui_filter(gui, rp_grown(rp_cut_top(&area, 30), -4, -4), list->filter, sizeof list->filter,
                  "Filter");
    buttons(editor, list, &picked, rp_grown(rp_cut_bottom(&area, 28), -4, 0));
    area = rp_grown(area, -3, 0);
    rp_gui_scroller(gui, &list->scroll, &area);
    const rp_rect before = rp_gui_clip(gui, area);
    rp_rect rect = {area.x, area.y - list->scroll.offset, area.width, RP_GUI_ROW};
    const float top = rect.y;
    for (const char *const *section = sections; *section; section++) {
        if (sections[1]) {
            if (rp_gui_row(gui, rp_gui_of(section), rect,
                           !*list->name && !strcmp(list->section, *section))
                    .pressed)
                pick(list, *section, "");
            rp_gui_text(gui, rp_grown(rect, -3, 0), *section, rp_gui_faint, RP_BOLD);
            rect.y += RP_GUI_ROW;
        }
        const char *name;
        json_t *facts;
        json_object_foreach(rp_editor_section(editor, *section), name, facts) {
            if (!rp_gui_matches(name, list->filter)) continue;
            if (list->seeks && !strcmp(name, list->name) && !strcmp(*section, list->section)) {
                rp_gui_scroll_to(&list->scroll, area, rect.y - top, RP_GUI_ROW);
                list->seeks = false;
                rp_editor_animate(editor);
            }
            row(editor, list, *section, name, rect);
            rect.y += RP_GUI_ROW;
        }
    }
    list->scroll.content = rect.y - top;
    rp_gui_unclip(gui, before);
    return rp_editor_definition(editor, list->section, list->name);
}
