// A move, the fighter who plays it, and a dummy to take it.
#include "moves_view.h"

#include <stdio.h>

static const char *const sections[] = {"moves", NULL};

void rp_moves_pick(rp_moves_view *view, const char *move) {
    SDL_strlcpy(view->list.section, *sections, sizeof view->list.section);
    SDL_utf8strlcpy(view->list.name, move, sizeof view->list.name);
    view->list.seeks = true;
}

void rp_moves_select(rp_moves_view *view, rp_move_part part, int index) {
    view->part = part;
    view->index = index;
    view->panel.scroll.offset = 0;
}

void rp_moves_seek(rp_moves_view *view, float at) {
    view->tick = rp_take_find(&view->take, at);
    view->fraction = 1;
    view->plays = false;
}

const rp_move_def *rp_moves_def(const rp_editor *editor, const rp_moves_view *view) {
    return view->take.count ? &editor->sound->data.moves.items[view->def.move] : NULL;
}

const rp_character *rp_moves_character(const rp_editor *editor, const rp_moves_view *view) {
    return view->take.count ? &editor->sound->data.characters.items[view->def.character] : NULL;
}

// With the light attack of the scene's player, or else its first.
static void begin(rp_editor *editor, rp_moves_view *view) {
    view->list_width = 168;
    view->panel_width = rp_inspector_width(editor);
    view->timeline_height = editor->gui.screen.height < 700 ? 220 : 268;
    view->distance = 1.5;
    view->fraction = 1;
    view->hitbox.kind = RP_FITTING_SHAPE;
    view->hitbox.handles = (rp_handles){.is_local = true, .metres = 0.05};
    view->viewport =
        (rp_viewport){.pivot = {0, 1, 0.9f}, .yaw = -1.3f, .pitch = 0.28f, .distance = 3.1f};
    const int hero = rp_editor_hero(editor);
    rp_sparring sparring = {0};
    if (!rp_sparring_begin(&sparring, editor->sound,
                           (rp_sparring_def){hero, RP_NO_NAME, RP_NO_NAME, .distance = 0}))
        return;
    rp_free(sparring.world);
    const rp_rules *rules = editor->sound->rules;
    SDL_utf8strlcpy(view->fighter, rp_rules_name(rules, RP_NAME_CHARACTER, hero),
                    sizeof view->fighter);
    memcpy(view->dummy, view->fighter, sizeof view->dummy);
    int move =
        rp_view_slot(rules, sparring.views.items, rp_rules_find(rules, RP_NAME_SLOT, "light"));
    for (int i = 0; move == RP_NO_NAME && i < rp_rules_count(rules, RP_NAME_MOVE); i++)
        if (rp_rules_is_attack(rules, i) && rp_rules_can_reach(rules, hero, i)) move = i;
    if (move != RP_NO_NAME && !*view->list.name)
        rp_moves_pick(view, rp_rules_name(rules, RP_NAME_MOVE, move));
}

// The one that was picked, if the move is one of its own; otherwise the first whose it is.
static int find_fighter(const rp_editor *editor, const rp_moves_view *view, int move) {
    const int picked = rp_editor_find(editor, RP_NAME_CHARACTER, view->fighter);
    const rp_rules *rules = editor->sound->rules;
    if (rp_rules_can_reach(rules, picked, move)) return picked;
    for (int i = 0; i < rp_rules_count(rules, RP_NAME_CHARACTER); i++)
        if (rp_rules_can_reach(rules, i, move)) return i;
    return picked;
}

static void refresh(rp_editor *editor, rp_moves_view *view) {
    if (!editor->sound) return;
    const rp_take_setup old = view->def;
    const int dummy = rp_editor_find(editor, RP_NAME_CHARACTER, view->dummy);
    rp_take_setup def = {.move = rp_editor_find(editor, RP_NAME_MOVE, view->list.name),
                         .dummy = view->dummy_pose == RP_DUMMY_AWAY ? RP_NO_NAME : dummy,
                         .distance = (float)view->distance,
                         .blocks = view->dummy_pose == RP_DUMMY_BLOCKS};
    def.character = find_fighter(editor, view, def.move);
    const bool is_new = strcmp(view->move_name, view->list.name) != 0;
    const bool is_changed = is_new || view->loads != editor->loads ||
                            def.character != old.character || def.dummy != old.dummy;
    if (!is_changed && def.distance == old.distance && def.blocks == old.blocks) return;
    const float at = view->take.ticks[view->tick].at;
    view->def = def;
    view->loads = editor->loads;
    rp_take_play(&view->take, editor->sound, def);
    view->is_measured &= !is_changed;
    if (def.character != RP_NO_NAME)
        SDL_utf8strlcpy(view->fighter,
                        rp_rules_name(editor->sound->rules, RP_NAME_CHARACTER, def.character),
                        sizeof view->fighter);
    if (is_new || def.character != old.character) view->at_first = *rp_moves_measured(editor, view);
    view->tick = rp_take_find(&view->take, is_new ? 0 : at);
    for (int i = view->take.count; is_new && i-- > 0;)
        if (view->take.ticks[i].beats[0] == RP_BEAT_ACTIVE) view->tick = i;
    if (is_new && !view->panel.wanted) rp_moves_select(view, RP_PART_MOVE, 0);
    memcpy(view->move_name, view->list.name, sizeof view->move_name);
}

static void advance(rp_editor *editor, rp_moves_view *view) {
    if (!view->plays || view->take.count == 0) return;
    rp_editor_animate(editor);
    view->fraction += editor->gui.seconds * RP_TICK_RATE * (view->is_slow ? 0.25f : 1);
    const int whole = view->fraction > 1 ? rp_floor(view->fraction) : 0;
    view->fraction -= (float)whole;
    view->tick += whole;
    if (view->tick >= view->take.count && view->plays_once) rp_moves_seek(view, RP_MAX_MOVE_TICKS);
    view->tick %= view->take.count;
}

static json_t *fighters(rp_editor *editor, const void *context) {
    const rp_moves_view *view = context;
    json_t *names = json_array();
    for (int i = 0; editor->sound && i < editor->sound->data.characters.count; i++)
        if (rp_rules_can_reach(editor->sound->rules, i, view->def.move))
            json_array_append_new(names,
                                  json_string(editor->sound->data.characters.items[i].def.name));
    if (json_array_size(names)) return names;
    json_decref(names);
    return rp_editor_names(editor, RP_NAME_CHARACTER);
}

static void page_bar(rp_editor *editor, rp_moves_view *view, rp_rect bar) {
    static const rp_gui_item pages[] = {
        {"Fighter", SDLK_1, .help = "The move, played against a dummy."},
        {"Combos", SDLK_2, .help = "Which presses lead from move to move."},
        {"Frame data", SDLK_3, .help = "All of this fighter's attacks."}};
    rp_gui *gui = &editor->gui;
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    view->page = (rp_moves_page)rp_gui_pages(gui, &bar, pages, RP_COUNT(pages), (int)view->page);
    const rp_rect box = rp_grown(rp_cut_right(&bar, 140), -3, -3);
    rp_gui_text(gui, rp_grown(bar, -4, 0), "Played by", rp_gui_faint, RP_RIGHT);
    const char *name = rp_name_choice(editor, rp_gui_of(view->fighter), box, view->fighter,
                                      rp_gui_ink, fighters, view);
    if (name) SDL_utf8strlcpy(view->fighter, name, sizeof view->fighter);
}

static void inspector(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    char pointer[RP_POINTER_SIZE] = "", part[300];
    rp_inspection inspection = {
        view->topic, view->list.name, pointer, part,
        .words = {rp_moves_character(editor, view), rp_moves_def(editor, view)}};
    const char *kind = view->part == RP_PART_PHASE ? "phase" : "window";
    snprintf(part, sizeof part, "%s %d", kind, view->index);
    if (view->part != RP_PART_MOVE) snprintf(pointer, sizeof pointer, "/%ss/%d", kind, view->index);
    if (!rp_pointer_get(rp_topic_merged(editor, &view->topic), pointer)) *pointer = 0;
    if (view->edits_hitbox && *view->hitbox.name && view->page == RP_PAGE_FIGHTER) {
        inspection.topic = rp_editor_definition(editor, "characters", view->fighter);
        rp_fitting_pointer(&view->hitbox, pointer);
        snprintf(part, sizeof part, "hitbox %s", view->hitbox.name);
    }
    if (!rp_inspect(editor, &view->panel, inspection, area)) return;
    rp_moves_select(view, RP_PART_MOVE, 0);
    view->edits_hitbox = false;
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    static void (*const pages[])(rp_editor *, rp_moves_view *,
                                 rp_rect) = {rp_moves_fighter, rp_moves_combos, rp_moves_sheet};
    rp_moves_view *view = state;
    rp_gui *gui = &editor->gui;
    if (view->list_width == 0) begin(editor, view);
    const rp_rect panel = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &view->panel_width);
    const rp_rect timeline = rp_gui_dock(gui, &area, RP_SIDE_BOTTOM, &view->timeline_height);
    view->topic = rp_definition_list_run(editor, &view->list, sections,
                                         rp_gui_dock(gui, &area, RP_SIDE_LEFT, &view->list_width));
    page_bar(editor, view, rp_cut_top(&area, 28));
    refresh(editor, view);
    advance(editor, view);
    if (view->take.count == 0) {
        rp_studio_excuse(editor, area, "No character can play this move.");
    } else {
        rp_moves_timeline(editor, view, timeline);
        rp_moves_figures(editor, view, rp_cut_bottom(&area, 44));
        pages[view->page](editor, view, area);
    }
    inspector(editor, view, panel);
}

static bool reveal(void *state, rp_entry *entry) {
    rp_moves_view *view = state;
    if (!rp_definition_list_reveal(&view->list, sections, entry)) return false;
    const rp_entry *move = rp_entry_definition(entry, *sections);
    rp_moves_select(view, RP_PART_MOVE, 0);
    for (const rp_entry *row = entry; row != move; row = row->parent)
        if (row->parent == rp_entry_get(move, "windows"))
            rp_moves_select(view, RP_PART_WINDOW, rp_entry_index(row));
    view->edits_hitbox = false;
    view->panel.wanted = entry;
    return true;
}

static void set_up_play(rp_editor *editor, void *state, rp_setup *setup) {
    rp_moves_view *view = state;
    if (!rp_editor_definition(editor, "characters", view->fighter).table) return;
    setup->hero = view->fighter;
    setup->train = true;
}

// Hands the fighter whichever weapon the move needs.
static void begin_play(void *state, rp_run *played) {
    const rp_moves_view *view = state;
    const rp_rules *rules = rp_run_game(played)->rules;
    const int stance =
        rp_rules_stance(rules, rp_rules_find(rules, RP_NAME_CHARACTER, view->fighter),
                        rp_rules_find(rules, RP_NAME_MOVE, view->list.name));
    rp_world_obey(rp_run_world(played),
                  &(rp_order){RP_ORDER_GIVE, rp_run_player(played), .index = stance});
}

static void close_view(void *state) {
    rp_moves_view *view = state;
    json_decref(view->retiming.move);
    rp_free(view->puppet.pose);
}

const rp_workspace rp_moves_workspace = {
    .name = "Moves",
    .size = sizeof(rp_moves_view),
    .run = run,
    .close = close_view,
    .reveal = reveal,
    .set_up_play = set_up_play,
    .begin_play = begin_play,
};
