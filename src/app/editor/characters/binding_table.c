// Every link that a character has, in the order in which they are tried, and every slot. It reads
// the files' own rows, so that it still shows those with faults.
#include "characters_view.h"
#include "data/library.h"
#include "move_facts.h"

enum { MAX_ANCESTORS = 32, COLUMNS = 4 };

static const float shares[COLUMNS] = {0.41f, 0.18f, 0.24f, 0.17f};

typedef struct table {
    rp_editor *editor;
    rp_characters_view *view;
    rp_rows rows;
    bool only_faulty; // the table is gone through twice, to put those first
} table;

typedef struct binding {
    const rp_topic *topic; // where it is written
    char pointer[RP_POINTER_SIZE];
    bool is_slot;
    char state[512];
    const char *action, *go;
    const json_t *link; // or NULL
} binding;

static json_t *signals(rp_editor *editor, const void *context) {
    (void)context;
    return rp_editor_names(editor, RP_NAME_SIGNAL);
}

static json_t *targets(rp_editor *editor, const void *context) {
    const binding *row = context;
    return rp_editor_names(editor, row->is_slot ? RP_NAME_MOVE : RP_NAME_SLOT);
}

// With the move that is in a slot, if that has another name.
static void spell_target(const table *t, const binding *row, char *text, size_t size) {
    const int slot = row->is_slot ? RP_NO_NAME : rp_editor_find(t->editor, RP_NAME_SLOT, row->go);
    const rp_view *actor = t->view->sparring.views.items;
    static const char *const others[] = {"give", "remove", "signal", "lock", "cue"};
    SDL_utf8strlcpy(text, *row->go ? row->go : row->is_slot ? "empty" : "", size);
    for (int i = 0; i < RP_COUNT(others) && !*text; i++) {
        if (!json_object_get(row->link, others[i])) continue;
        SDL_strlcpy(text, others[i], size);
        rp_join_texts(text, size, json_object_get(row->link, others[i]), " ");
    }
    if (slot == RP_NO_NAME || !actor->id.generation) return;
    const int move = rp_view_slot(t->editor->sound->rules, actor, slot);
    const char *name = rp_rules_name(t->editor->sound->rules, RP_NAME_MOVE, move);
    if (strcmp(name, row->go) != 0)
        SDL_snprintf(text, size, "%s: %s", row->go, *name ? name : "empty");
}

static void edit_cells(table *t, const binding *row, const rp_rect *cells, const char *target,
                       rp_color color) {
    rp_editor *editor = t->editor;
    const char *on = row->is_slot ? NULL
                                  : rp_name_choice(editor, rp_rows_id(&t->rows, "on"), cells[1],
                                                   row->action, color, signals, NULL);
    const char *go =
        rp_name_choice(editor, rp_rows_id(&t->rows, "go"), cells[2], target, color, targets, row);
    if (!on && !go) return;
    char pointer[RP_POINTER_SIZE];
    memcpy(pointer, row->pointer, sizeof pointer);
    if (!row->is_slot) rp_pointer_enter(pointer, on ? "on" : "go", 0);
    rp_editor_step(editor, "Change a binding");
    rp_topic_set(editor, row->topic, pointer, json_string(on ? on : go));
}

static void show(table *t, const binding *row) {
    rp_gui *gui = &t->editor->gui;
    rp_characters_view *view = t->view;
    const rp_entry *own = rp_topic_own(t->editor, row->topic, row->pointer);
    const char *fault = rp_editor_fault(t->editor, own, true);
    char target[600], all[2048];
    if ((fault != NULL) != t->only_faulty) return;
    spell_target(t, row, target, sizeof target);
    SDL_snprintf(all, sizeof all, "%s %s %s %s", row->state, row->action, target, row->topic->name);
    if (!rp_gui_matches(all, view->filter)) return;
    view->row_count++;
    view->faulty_count += fault != NULL;

    const rp_rect rect = rp_rows_next(&t->rows);
    rp_rect rest = rect, cells[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        cells[i] = rp_grown(rp_cut_left(&rest, rect.width * shares[i]), -1, -1);
    const bool is_chosen = !strcmp(view->row_name, row->topic->name) &&
                           !strcmp(view->row_section, row->topic->section) &&
                           !strcmp(view->row_pointer, row->pointer);
    const rp_color color = fault ? rp_gui_red : own ? rp_gui_ink : rp_gui_faint;
    if (t->rows.count % 2) rp_gui_fill(gui, rect, rp_gui_panel, 2);
    if (is_chosen) rp_gui_fill(gui, rect, rp_gui_chosen, 2);
    if (fault) rp_gui_fill(gui, rect, (rp_color){0.8f, 0.1f, 0.1f, 0.3f}, 2);
    if (is_chosen) edit_cells(t, row, cells, target, color);
    if (rp_gui_row(gui, rp_rows_id(&t->rows, "row"), rect, false).pressed) {
        SDL_strlcpy(view->row_section, row->topic->section, sizeof view->row_section);
        SDL_utf8strlcpy(view->row_name, row->topic->name, sizeof view->row_name);
        memcpy(view->row_pointer, row->pointer, sizeof view->row_pointer);
    }
    rp_gui_help(gui, rect, row->state);
    const char *const texts[COLUMNS] = {row->state, is_chosen && !row->is_slot ? "" : row->action,
                                        is_chosen ? "" : target, row->topic->name};
    for (int i = 0; i < COLUMNS && rp_gui_shows(gui, rect); i++)
        rp_gui_text(gui, rp_grown(cells[i], -6, 0), texts[i], i == 3 ? rp_gui_faint : color,
                    RP_SMALL);
    if (fault)
        rp_gui_text(gui, rp_grown(rp_rows_next(&t->rows), -18, 0), fault, rp_gui_red, RP_SMALL);
}

static void show_links(table *t, const rp_topic *topic, const char *list, size_t count,
                       const char *state) {
    const json_t *links = rp_pointer_get(rp_topic_merged(t->editor, topic), list);
    for (size_t i = 0; i < count && i < json_array_size(links); i++) {
        const json_t *link = json_array_get(links, i);
        binding row = {topic, .action = rp_json_text_or(link, "on", "(every tick)"),
                       .go = rp_json_text_or(link, "go", ""), .link = link};
        SDL_snprintf(row.pointer, sizeof row.pointer, "%s/%zu", list, i);
        SDL_utf8strlcpy(row.state, state, sizeof row.state);
        rp_join_texts(row.state, sizeof row.state, json_object_get(link, "if"), ", ");
        if (!*row.state) SDL_strlcpy(row.state, "any", sizeof row.state);
        show(t, &row);
    }
}

static void show_slots(table *t, const rp_topic *topic, const json_t *inherited) {
    const char *slot;
    json_t *move;
    json_object_foreach(json_object_get(rp_topic_merged(t->editor, topic), "set"), slot, move) {
        binding row = {topic, "/set", true, "(fills a slot)", slot, .go = json_string_value(move)};
        rp_pointer_enter(row.pointer, slot, 0);
        if (row.go && !json_equal(move, json_object_get(inherited, slot))) show(t, &row);
    }
}

// A definition's own rows come first in its list, and then its parent's.
static void show_lineage(table *t, rp_topic topic) {
    bool has_all_links = false;
    for (int i = 0; topic.table && i < MAX_ANCESTORS; i++) {
        const json_t *facts =
            json_object_get(rp_editor_section(t->editor, topic.section), topic.name);
        const json_t *merged = json_object_get(facts, "merged");
        const char *parent = rp_json_text_or(merged, "extends", topic.name);
        const json_t *inherited =
            strcmp(parent, topic.name) ? json_object_get(facts, "inherited") : NULL;
        show_slots(t, &topic, json_object_get(inherited, "set"));
        const size_t count = json_array_size(json_object_get(merged, "links"));
        const size_t joined = rp_keys_replace(merged, "links") || count == 0
                                  ? 0
                                  : json_array_size(json_object_get(inherited, "links"));
        if (!has_all_links) show_links(t, &topic, "/links", count - joined, "");
        has_all_links |= joined == 0;
        if (!inherited) return;
        topic = rp_editor_definition(t->editor, topic.section, parent);
        if (!topic.table) topic = rp_editor_definition(t->editor, "templates", parent);
        if (!topic.table) topic = rp_editor_definition(t->editor, "characters", parent);
    }
}

static void show_moves(table *t, const rp_view *actor) {
    const rp_game *game = t->editor->sound;
    for (int m = 0; m < game->data.moves.count; m++) {
        if (!rp_rules_can_reach(game->rules, actor->character, m)) continue;
        const rp_topic topic =
            rp_editor_definition(t->editor, "moves", game->data.moves.items[m].name);
        const json_t *windows = json_object_get(rp_topic_merged(t->editor, &topic), "windows");
        for (size_t i = 0; i < json_array_size(windows); i++) {
            const json_t *window = json_array_get(windows, i);
            const char *from = rp_json_text_or(window, "in", rp_json_text_or(window, "from", ""));
            char list[48], state[512];
            if (!json_object_get(window, "links")) continue;
            SDL_snprintf(list, sizeof list, "/windows/%zu/links", i);
            SDL_snprintf(state, sizeof state, "in %s%s%s", topic.name, *from ? " at " : "", from);
            show_links(t, &topic, list, SIZE_MAX, state);
        }
    }
}

static void show_all(table *t) {
    const rp_view *actor = t->view->sparring.views.items;
    const rp_game *game = t->editor->sound;
    for (int i = actor->effect_count; i-- > 0;)
        show_lineage(t, rp_editor_definition(t->editor, "effects",
                                             game->data.effects.items[actor->effects[i]].name));
    show_lineage(t, t->view->topic);
    if (actor->id.generation) show_moves(t, actor);
}

static void toolbar(rp_editor *editor, rp_characters_view *view, const rp_topic *picked,
                    rp_rect bar) {
    rp_gui *gui = &editor->gui;
    const bool has_row =
        picked->table && rp_pointer_get(rp_topic_merged(editor, picked), view->row_pointer);
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    rp_gui_filter(gui, rp_grown(rp_cut_left(&bar, 200), -4, -3), view->filter, sizeof view->filter,
                  "Filter bindings");
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"New", SDLK_a, RP_CTRL, .help = "A link of its own."})) {
        rp_editor_step(editor, "Add a binding");
        rp_topic_append(
            editor, &view->topic, "/links",
            json_pack("{s:s*}", "on",
                      editor->game->buttons.count ? *editor->game->buttons.items : NULL));
        const rp_entry *links = rp_topic_own(editor, &view->topic, "/links");
        memcpy(view->row_section, view->list.section, sizeof view->row_section);
        memcpy(view->row_name, view->list.name, sizeof view->row_name);
        SDL_snprintf(view->row_pointer, sizeof view->row_pointer, "/links/%d",
                     links ? links->count - 1 : 0);
        *view->filter = 0;
    }
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"Delete", SDLK_DELETE, .off = !has_row})) {
        rp_editor_step(editor, "Delete a binding");
        if (strncmp(view->row_pointer, "/set/", strlen("/set/")) != 0)
            rp_topic_remove(editor, picked, view->row_pointer);
        else if (rp_topic_own(editor, picked, view->row_pointer))
            rp_topic_revert(editor, picked, view->row_pointer);
        else
            rp_topic_set(editor, picked, view->row_pointer, json_string(""));
        *view->row_name = 0;
    }
    char text[64];
    SDL_snprintf(text, sizeof text, view->faulty_count ? "%d rows, %d faulty" : "%d rows",
                 view->row_count, view->faulty_count);
    rp_gui_text(gui, rp_grown(bar, -8, 0), text, view->faulty_count ? rp_gui_red : rp_gui_faint,
                RP_RIGHT);
}

void rp_characters_bindings(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    static const char *const titles[COLUMNS] = {"In this state", "This action", "Leads to",
                                                "Written in"};
    rp_gui *gui = &editor->gui;
    const rp_rect bar = rp_cut_top(&area, 28);
    rp_rect head = rp_grown(rp_cut_top(&area, 24), -3, 0);
    const float width = head.width - 10;
    for (int i = 0; i < COLUMNS; i++)
        rp_gui_text(gui, rp_grown(rp_cut_left(&head, width * shares[i]), -7, 0), titles[i],
                    rp_gui_faint, RP_BOLD | RP_SMALL);
    table t = {editor, view, rp_rows_begin(gui, &view->scroll, area), .only_faulty = true};
    view->row_count = view->faulty_count = 0;
    show_all(&t);
    t.only_faulty = false;
    show_all(&t);
    rp_rows_end(&t.rows);
    const rp_topic picked = rp_editor_definition(editor, view->row_section, view->row_name);
    toolbar(editor, view, &picked, bar);
    if (!*view->row_name ||
        !json_is_object(rp_pointer_get(rp_topic_merged(editor, &picked), view->row_pointer)))
        return;
    view->inspection.topic = picked;
    view->inspection.whole = view->row_name;
    view->inspection.pointer = view->row_pointer;
    view->inspection.part = "link";
}
