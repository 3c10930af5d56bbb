// Steps of a pointer alternate, a list's key and then a branch's place in it.
#include "branches.h"

enum { INDENT = 14, MAX_DEPTH = 24, MAX_STARTERS = 32 };

typedef struct walk {
    rp_editor *editor;
    rp_branches *tree;
    const rp_tree_kind *kind;
    const rp_topic *topic;
    void *context;
    rp_rows rows;
    char pointer[RP_POINTER_SIZE];
    char target[RP_POINTER_SIZE]; // of a drag
    int side;                     // -1 before that, 1 after it, or 0 inside
    bool has_target, is_dropped;
    int idle; // how many of the branches above are
} walk;

static bool is_list(const char *pointer) {
    int steps = 0;
    for (; *pointer; pointer++) steps += *pointer == '/';
    return steps % 2;
}

static bool is_listed(const rp_tree_kind *kind, const char *key) {
    for (const char *const *list = kind->lists; key && *list; list++)
        if (!strcmp(*list, key)) return true;
    return false;
}

static void climb(char *pointer) {
    char *last = strrchr(pointer, '/');
    if (last) *last = 0;
}

void rp_branches_picked(const rp_branches *tree, char pointer[RP_POINTER_SIZE]) {
    memcpy(pointer, tree->pointer, RP_POINTER_SIZE);
    if (is_list(pointer)) climb(pointer);
}

static rp_gui_id id_of(const char *section, const char *name) {
    return rp_gui_name(rp_gui_name(0, section), name);
}

bool rp_branches_reveal(rp_branches *tree, const rp_tree_kind *kind, rp_definition_list *list,
                        rp_properties *panel, rp_entry *entry) {
    const char *section = *kind->sections;
    if (!rp_definition_list_reveal(list, kind->sections, entry)) return false;
    panel->wanted = entry;
    const rp_entry *definition = rp_entry_definition(entry, section);
    while (entry != definition && (entry->type != JSON_OBJECT || entry->parent == definition ||
                                   !is_listed(kind, entry->parent->key)))
        entry = entry->parent;
    rp_pointer_to(tree->pointer, definition, entry);
    tree->of = id_of(section, definition->key);
    return tree->seeks = true;
}

static bool is_folded(rp_branches *tree, rp_gui_id id, bool flips) {
    rp_gui_id *place = tree->folded;
    for (int i = 0; i < RP_COUNT(tree->folded) && *place != id; i++)
        if (!tree->folded[i] || tree->folded[i] == id) place = &tree->folded[i];
    const bool was = *place == id;
    if (flips) *place = was ? 0 : id;
    return was != flips;
}

static void offer_drop(walk *w, rp_rect rect) {
    rp_gui *gui = &w->editor->gui;
    if (!*w->tree->dragged || !rp_gui_hovers(gui, rect)) return;
    const float share = (gui->y - rect.y) / rect.height;
    w->side = is_list(w->pointer) || !*w->pointer ? 0 : share < 0.3f ? -1 : share > 0.7f;
    w->has_target = true;
    memcpy(w->target, w->pointer, sizeof w->target);
    if (w->side == 0) rp_gui_outline(gui, rect, rp_ui_gold, 2);
    if (w->side != 0)
        rp_gui_fill(gui,
                    (rp_rect){rect.x, rect.y + (w->side > 0 ? rect.height : 0) - 1, rect.width, 2},
                    rp_ui_gold, 0);
}

// Returns whether what it holds is on show.
static bool row(walk *w, const rp_branch_look *look, int depth, bool folds) {
    rp_gui *gui = &w->editor->gui;
    rp_branches *tree = w->tree;
    const rp_gui_id id = rp_gui_name(tree->of, w->pointer);
    const bool is_chosen = !strcmp(tree->pointer, w->pointer);
    rp_rect rect = rp_rows_next(&w->rows);
    if (is_chosen && tree->seeks) {
        rp_gui_scroll_to(&tree->scroll, w->rows.area, (float)(w->rows.count - 1) * RP_GUI_ROW,
                         RP_GUI_ROW);
        rp_editor_animate(w->editor);
        tree->seeks = false;
    }
    const rp_rect mark = {rect.x + (float)depth * INDENT, rect.y, 16, rect.height};
    const bool flips = folds && rp_gui_grab(gui, rp_gui_nth(id, 1), mark, SDL_BUTTON_LEFT).pressed;
    const bool is_open = !is_folded(tree, id, flips);
    if (look->is_lit) rp_gui_fill(gui, rect, rp_faded(rp_gui_green, 0.22f), 2);
    const rp_grab grab = rp_gui_row(gui, id, rect, is_chosen);
    if (grab.pressed) memcpy(tree->pointer, w->pointer, sizeof tree->pointer);
    if (grab.dragging && !is_list(w->pointer))
        memcpy(tree->dragged, w->pointer, sizeof tree->dragged);
    w->is_dropped |= grab.released && grab.dragging;
    offer_drop(w, rect);
    if (!rp_gui_shows(gui, rect)) return is_open;

    const rp_entry *own = rp_topic_own(w->editor, w->topic, w->pointer);
    const char *fault = rp_editor_fault(w->editor, own, true);
    const unsigned style = is_list(w->pointer) ? RP_SMALL | RP_BOLD : 0;
    rp_gui_help(gui, rect, fault ? fault : look->detail);
    if (folds) rp_gui_fold(gui, mark, is_open);
    rp_cut_left(&rect, (float)depth * INDENT + 18);
    const float width = rp_min(rp_gui_width(gui, look->name, style) + 10, rect.width);
    rp_gui_text(gui, rp_cut_left(&rect, width), look->name,
                fault          ? rp_gui_red
                : look->is_lit ? rp_gui_green
                : style        ? rp_ui_gold
                : own          ? rp_gui_ink
                               : rp_gui_blue,
                style);
    rp_gui_text(gui, rect, look->detail, rp_gui_faint, RP_SMALL);
    return is_open;
}

static void walk_branch(walk *w, json_t *branch, const char *key, int depth);

static void walk_list(walk *w, json_t *list, const char *key, int depth) {
    rp_branch_look look = {0};
    SDL_strlcpy(look.name, key, sizeof look.name);
    if (w->kind->shows_lists && !row(w, &look, depth++, true)) return;
    void *member = json_object_iter(list);
    for (size_t i = 0; i < json_array_size(list) + json_object_size(list); i++) {
        const char *name = json_object_iter_key(member);
        json_t *branch = member ? json_object_iter_value(member) : json_array_get(list, i);
        const size_t length = rp_pointer_enter(w->pointer, name, (int)i);
        if (json_is_object(branch)) walk_branch(w, branch, name, depth);
        w->pointer[length] = 0;
        member = json_object_iter_next(list, member);
    }
}

static void walk_branch(walk *w, json_t *branch, const char *key, int depth) {
    rp_branch_look look = {0};
    w->kind->describe(branch, key, &look, w->context);
    look.is_lit &= w->idle == 0;
    bool holds = false;
    for (const char *const *list = w->kind->lists; *list; list++)
        holds |= json_object_get(branch, *list) != NULL;
    if (!row(w, &look, depth, holds) || depth > MAX_DEPTH) return;
    w->idle += look.is_idle;
    for (const char *const *list = w->kind->lists; *list; list++) {
        const size_t length = rp_pointer_enter(w->pointer, *list, 0);
        if (json_object_get(branch, *list))
            walk_list(w, json_object_get(branch, *list), *list, depth + 1);
        w->pointer[length] = 0;
    }
    w->idle -= look.is_idle;
}

// The list that takes what is put inside a row, made the topic's own.
static rp_entry *take_list(const walk *w, char pointer[RP_POINTER_SIZE]) {
    if (!is_list(pointer)) {
        const json_t *branch = rp_pointer_get(rp_topic_merged(w->editor, w->topic), pointer);
        const char *const *list = w->kind->lists;
        while (*list && !json_object_get(branch, *list)) list++;
        rp_pointer_enter(
            pointer, *list && !json_object_get(branch, w->kind->usual) ? *list : w->kind->usual, 0);
    }
    const rp_field *field = rp_pointer_field(w->topic->table, pointer);
    return field ? rp_topic_take(w->editor, w->topic, 0, pointer, rp_field_starter(field, false))
                 : NULL;
}

static void name_row(rp_entry *row, const char *stem) {
    json_t *taken = json_object();
    for (const rp_entry *other = row->parent->first; other; other = other->next)
        if (other != row) json_object_set(taken, rp_entry_text(other, "name"), json_null());
    char name[64];
    rp_fresh_name(name, sizeof name, taken, stem);
    json_decref(taken);
    if (strcmp(name, stem) != 0) rp_entry_put(row, "name", json_string(name));
}

// It has just been put in its list.
static void pick_entry(const walk *w, rp_entry *entry) {
    const char *stem = w->kind->names_rows ? rp_entry_text(entry, "name") : NULL;
    if (stem) name_row(entry, stem);
    if (entry) rp_pointer_to(w->tree->pointer, rp_topic_own(w->editor, w->topic, ""), entry);
    w->tree->seeks = true;
}

// A stock tree's arrays are copied to be changed, but its objects merge, and so keep their order.
static rp_entry *take_branch(const walk *w, const char *pointer) {
    char list[RP_POINTER_SIZE];
    memcpy(list, pointer, sizeof list);
    climb(list);
    if (json_is_array(rp_pointer_get(rp_topic_merged(w->editor, w->topic), list)))
        return rp_topic_take(w->editor, w->topic, 0, pointer, NULL);
    if (!rp_pointer_get(rp_topic_inherited(w->editor, w->topic, 0), pointer))
        return rp_topic_own(w->editor, w->topic, pointer);
    rp_editor_say(w->editor, "That is inherited, and keeps its place.");
    return NULL;
}

static void transplant(walk *w, const char *from, char *to, int side, bool copies) {
    const size_t length = strlen(from);
    if (!copies && !strncmp(from, to, length) && (!to[length] || to[length] == '/')) return;
    rp_editor_step(w->editor, copies ? "Duplicate a branch" : "Move a branch");
    rp_entry *branch = take_branch(w, from), *beside = branch && side ? take_branch(w, to) : NULL;
    if (!branch || (side && !beside)) return;
    if (side) climb(to);
    rp_entry *list = take_list(w, to);
    if (!list) return;
    char name[64];
    const bool keeps_name = !copies && branch->parent == list;
    rp_fresh_name(name, sizeof name,
                  keeps_name ? NULL : rp_pointer_get(rp_topic_merged(w->editor, w->topic), to),
                  branch->key ? branch->key : "branch");
    rp_entry *before = side > 0 ? beside->next : beside;
    if (before == branch && !copies) return;
    if (!copies) rp_entry_remove(branch);
    pick_entry(w, rp_entry_copy(list, before, list->type == JSON_OBJECT ? name : NULL, branch));
}

static void add(walk *w, const char *label, const char *text) {
    char pointer[RP_POINTER_SIZE], name[64];
    memcpy(pointer, w->tree->pointer, sizeof pointer);
    const json_t *picked = rp_pointer_get(rp_topic_merged(w->editor, w->topic), pointer);
    bool holds = !*pointer || is_list(pointer);
    for (const char *const *list = w->kind->lists; *list; list++)
        holds |= json_object_get(picked, *list) != NULL;
    if (!holds) climb(pointer);
    rp_editor_step(w->editor, "Add a branch");
    rp_entry *list = take_list(w, pointer);
    if (!list) return;
    rp_fresh_name(name, sizeof name, rp_pointer_get(rp_topic_merged(w->editor, w->topic), pointer),
                  label);
    json_t *starter = rp_json_spelt("%s", text);
    pick_entry(w, list->type == JSON_OBJECT ? rp_entry_put(list, name, starter)
                                            : rp_entry_insert(list, NULL, starter));
}

static void buttons(walk *w, rp_rect bar) {
    rp_gui *gui = &w->editor->gui;
    rp_branches *tree = w->tree;
    const rp_rect anchor = {bar.x, bar.y, 160, bar.height};
    const char *const *starters = w->kind->starters;
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){
                        "Add\u2026", SDLK_a, RP_CTRL,
                        .help = "Inside the row that is picked, or beside it if it holds none."})) {
        rp_gui_item items[MAX_STARTERS];
        int count = 0;
        for (const char *const *s = starters; *s && count < MAX_STARTERS; s += 2)
            items[count++] = (rp_gui_item){.label = *s};
        rp_gui_pop(gui, rp_gui_of(tree), anchor, items, count, true);
    }
    const ptrdiff_t picked = rp_gui_picked(gui, rp_gui_of(tree));
    if (picked >= 0) add(w, starters[2 * picked], starters[2 * picked + 1]);
    char pointer[RP_POINTER_SIZE], beside[RP_POINTER_SIZE];
    memcpy(pointer, tree->pointer, sizeof pointer);
    memcpy(beside, pointer, sizeof beside);
    if (rp_gui_tool(
            gui, &bar,
            (rp_gui_item){"Duplicate", SDLK_d, RP_CTRL, .off = !*pointer || is_list(pointer)}))
        transplant(w, pointer, beside, 1, true);
    if (!rp_gui_tool(gui, &bar, (rp_gui_item){"Delete", SDLK_DELETE, .off = !*pointer})) return;
    rp_editor_step(w->editor, "Delete a branch");
    rp_topic_remove(w->editor, w->topic, pointer);
    climb(tree->pointer);
}

void rp_branches_run(rp_editor *editor, rp_branches *tree, const rp_tree_kind *kind,
                     const rp_topic *topic, void *context, rp_rect area) {
    json_t *root = rp_topic_merged(editor, topic);
    if (!topic->table || !root) return;
    if (tree->of != id_of(topic->section, topic->name))
        *tree = (rp_branches){.of = id_of(topic->section, topic->name)};
    while (*tree->pointer &&
           (!rp_pointer_get(root, tree->pointer) || (!kind->shows_lists && is_list(tree->pointer))))
        climb(tree->pointer);
    const rp_rect bar = rp_grown(rp_cut_bottom(&area, 28), -4, 0);
    rp_cut_top(&area, 4);
    walk w = {editor, tree,    kind,
              topic,  context, .rows = rp_rows_begin(&editor->gui, &tree->scroll, area)};
    walk_branch(&w, root, topic->name, 0);
    rp_rows_end(&w.rows);
    if (w.is_dropped && w.has_target) transplant(&w, tree->dragged, w.target, w.side, false);
    if (w.is_dropped || !editor->gui.held) *tree->dragged = 0;
    buttons(&w, bar);
}
