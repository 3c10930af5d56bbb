// The workspaces for moves, characters, brains, forms and effects, worked by mouse and keyboard.
#include "editor/characters/characters_view.h"
#include "editor/moves/moves_view.h"
#include "editor_hands.h"
#include "program.h"

#include <stdio.h>

#define MOVES "moves/jab.json"
#define PAWN "characters/pawn.json"

enum { HIT, CANCEL, DODGE, ARMOUR }; // the jab's windows

static rp_moves_view *moves;
static const char *game;

static void write_game(void) {
    editor_end();
    game = game_begin();
    game_data(
        MOVES,
        "'moves': {\n"
        "  'jab': {'phases': [{'name': 'windup', 'ticks': 10}, {'name': 'strike', 'ticks': 4},"
        " {'name': 'recover', 'ticks': 26}],\n"
        "    'windows': [\n"
        "      {'in': 'strike', 'hit': {'shape': 'fist', 'damage': {'health': 5}}},\n"
        "      {'from': 'recover+6', 'tags': ['cancels'], 'links': [{'on': 'light', 'go': "
        "'hook'}]},\n"
        "      {'from': '10%', 'to': '25%', 'tags': ['invulnerable']},\n"
        "      {'from': 2, 'tags': ['armoured']}]},\n"
        "  'hook': {'phases': [{'ticks': 20}], 'windows': [{'from': 5, 'hit': {'shape': "
        "'fist'}}]}}");
    game_data(
        PAWN,
        "'characters': {'pawn': {'body': {'radius': 0.4}, 'stats': {'health': {'max': 30}},\n"
        "  'shapes': {'fist': {'at': [0, 1, 0.3], 'span': [0, 0, 1], 'radius': 0.1}},\n"
        "  'brain': 'boxer', 'set': {'light': 'jab'},\n"
        "  'links': [{'on': 'health.empty', 'go': 'die'}, {'on': 'light', 'go': 'light'}]}},\n"
        "'brains': {'boxer': {'choices': [\n"
        "  {'name': 'wait', 'ticks': 9},\n"
        "  {'name': 'string', 'sequence': [{'name': 'jab', 'press': 'light'}]}]}},\n"
        "'feedback': {'hit_heavy': {'on': 'hit', 'particles': [{'count': 3}]}}");
}

static void begin(void) {
    write_game();
    editor_begin(game);
    moves = rp_editor_show(editor, "Moves");
    editor_wait(0);
}

static void begin_starter(const char *name) {
    static char folder[1024];
    editor_end();
    snprintf(folder, sizeof folder, "%s", test_scratch(name));
    RP_EXPECT_EQ(RP_RUN("new", game = folder).status, 0);
    editor_begin(game);
    moves = rp_editor_show(editor, "Moves");
    editor_wait(0);
}

static const char *save(const char *path) {
    editor_key(SDLK_s, RP_CTRL);
    return editor_saved(path);
}

static rp_frames frames(void) {
    return rp_moves_measured(editor, moves)->frames;
}

static float x_of(float tick) {
    return moves->ruler.x + tick * moves->tick_width;
}

// With a window of -1, along the phases.
static float y_of(int window) {
    return moves->phase_lane.y + moves->phase_lane.height + 20 * (float)window + 10;
}

static void drag_ticks(int window, float from, float to) {
    editor_drag(x_of(from), y_of(window), x_of(to), y_of(window));
}

static void pick(const char *search) {
    editor_type(search);
    editor_key(SDLK_RETURN, 0);
}

static rp_vec3 on_screen(const rp_viewport *viewport, rp_vec3 point) {
    rp_vec3 at = {0};
    RP_EXPECT(rp_viewport_place(viewport, point, &at.x, &at.y));
    return at;
}

// By the arrow of one of the world's axes.
static void drag_handle(const rp_viewport *viewport, rp_vec3 origin, rp_vec3 motion) {
    const rp_vec3 grip =
        rp_add_scaled(origin, rp_normalize(motion), 75 * rp_viewport_scale(viewport, origin));
    const rp_vec3 from = on_screen(viewport, grip), to = on_screen(viewport, rp_add(grip, motion));
    editor_drag(from.x, from.y, to.x, to.y);
}

static rp_vec3 place_of(const rp_fitting *fitting, const rp_puppet *puppet) {
    rp_fitting_place place;
    RP_EXPECT(rp_fitting_find(fitting, puppet, &place), "%s", fitting->name);
    const rp_matrix joint = rp_puppet_joint(puppet, place.joint);
    return rp_matrix_point(&joint, place.at);
}

RP_TEST(a_moved_moment_is_spelt_as_it_was) {
    static const struct {
        const char *before;
        float tick;
        int ticks;
        const char *after;
    } cases[] = {{"recover+6", 20, 2, "recover+8"},
                 {"recover+6", 20, -6, "recover"},
                 {"recover", 14, -3, "recover-3"},
                 {" end - 5", 295, 1, "end-4"},
                 {"60%", 180, 6, "62%"},
                 {"60%", 180, 1, "60.3%"},
                 {"50%+2", 152, 3, "50%+5"},
                 {"12", 12, 5, "17"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        json_t *before = json_string(cases[i].before);
        json_t *after = rp_moment_moved(before, cases[i].tick, cases[i].ticks, 300);
        RP_EXPECT(!strcmp(json_string_value(after), cases[i].after), "%s",
                  json_string_value(after));
        json_decref(before);
        json_decref(after);
    }
}

RP_TEST(windows_are_dragged_and_keep_the_way_that_they_were_written) {
    begin();
    drag_ticks(CANCEL, 20, 23);
    RP_EXPECT_EQ(frames().cancel, 23);
    drag_ticks(DODGE, 7, 11); // by its middle
    drag_ticks(ARMOUR, 2, 5);
    drag_ticks(ARMOUR, 40, 30);
    drag_ticks(HIT, 14, 16);
    RP_EXPECT_EQ(frames().active, 6);
    RP_EXPECT_TEXT(save(MOVES), "{'from': 'recover+9', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': '20%', 'to': '35%', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': 5, 'to': 'end-10', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': 'strike', 'to': 'recover+2', 'hit'");
}

RP_TEST(frame_data_follows_a_drag_which_leaves_no_trace_if_it_comes_back) {
    begin();
    editor_mouse(SDL_MOUSEBUTTONDOWN, x_of(10), y_of(HIT));
    editor_mouse(SDL_MOUSEMOTION, x_of(7), y_of(HIT));
    RP_EXPECT(frames().startup == 7 && frames().active == 7);
    editor_mouse(SDL_MOUSEMOTION, x_of(10), y_of(HIT));
    editor_mouse(SDL_MOUSEBUTTONUP, x_of(10), y_of(HIT));
    RP_EXPECT_TEXT(save(MOVES), "{'in': 'strike', 'hit'");
}

RP_TEST(a_drag_stops_short_of_a_fault) {
    begin();
    editor_mouse(SDL_MOUSEBUTTONDOWN, x_of(40), y_of(-1));
    editor_mouse(SDL_MOUSEMOTION, x_of(22), y_of(-1));
    editor_mouse(SDL_MOUSEMOTION, x_of(17), y_of(-1)); // before the cancel window would open
    editor_mouse(SDL_MOUSEBUTTONUP, x_of(17), y_of(-1));
    RP_EXPECT(editor->game->rules && moves->take.timing.ticks == 22);
    editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(moves->take.timing.ticks == 40 && !rp_project_step_name(editor->project, false));
}

RP_TEST(the_playhead_is_scrubbed_stepped_and_looped) {
    begin();
    editor_click(x_of(12.5f), moves->ruler.y + 8);
    RP_EXPECT(moves->take.ticks[moves->tick].views.items->striking);
    editor_key(SDLK_RIGHT, 0);
    editor_key(SDLK_RIGHT, 0);
    RP_EXPECT_EQ(moves->take.ticks[moves->tick].at, 14);
    RP_EXPECT(!moves->take.ticks[moves->tick].views.items->striking);
    editor_key(SDLK_SPACE, 0);
    RP_EXPECT(rp_editor_draw(editor, 0.6f, NULL) && moves->plays && moves->tick < 14);
}

RP_TEST(a_link_is_drawn_in_the_combo_graph) {
    begin();
    editor_key(SDLK_2, 0);
    editor_drag(634, 87, 380, 87); // from the hook's outlet, back to the jab
    pick("light");
    RP_EXPECT_TEXT(save(MOVES), "{'from': '60%', 'links': [{'on': 'light', 'go': 'jab'}]}");
}

RP_TEST(the_dummy_shows_the_reach_a_phase_keeps_its_clip_and_a_hitbox_goes_on_a_bone) {
    begin_starter("hitbox");
    const float reach = frames().reach;
    for (int beyond = 2; beyond-- > 0;) {
        int hits = 0;
        moves->distance = reach + (beyond ? 0.05 : -0.05);
        editor_wait(0);
        for (int i = 0; i < moves->take.count; i++) hits += moves->take.ticks[i].has_hit;
        RP_EXPECT_EQ(hits, !beyond);
    }
    drag_ticks(-1, 16, 22);
    RP_EXPECT(frames().startup == 22 && frames().on_hit.happened);
    RP_EXPECT_EQ(moves->take.timing.phases[1].clip_span.from, 16);
    editor_key(SDLK_h, 0);
    editor_key(SDLK_t, 0);
    const rp_vec3 before = place_of(&moves->hitbox, &moves->puppet);
    drag_handle(&moves->viewport, before, rp_vec(0, 0, 0.3f));
    RP_EXPECT_CLOSE(place_of(&moves->hitbox, &moves->puppet), rp_add(before, rp_vec(0, 0, 0.3f)),
                    0.03);
    RP_EXPECT(frames().reach != reach);
    const rp_matrix foot =
        rp_puppet_joint(&moves->puppet, rp_puppet_find(&moves->puppet, "shin_r"));
    const rp_vec3 at = on_screen(&moves->viewport, rp_matrix_column(&foot, 3));
    editor_click(at.x, at.y);
    RP_EXPECT_TEXT(save("characters/starter.json"), "'joint': 'shin_r'");
}

RP_TEST(a_fitted_hurtbox_and_a_stock_socket_go_where_they_are_dragged) {
    begin_starter("fittings");
    char *original = SDL_strdup(editor_saved("characters/starter.json"));
    rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_3, 0);
    editor_key(SDLK_t, 0);
    for (int page = 0; page < 2; page++) {
        editor_click(220, page ? 95 : 73);
        const rp_vec3 before = place_of(&view->fitting, &view->puppet);
        drag_handle(&view->viewport, before, rp_vec(0, 0.2f, 0));
        RP_EXPECT(editor->game->rules);
        RP_EXPECT_CLOSE(place_of(&view->fitting, &view->puppet), rp_add(before, rp_vec(0, 0.2f, 0)),
                        0.02);
        editor_key(SDLK_5, 0);
    }
    RP_EXPECT_TEXT(save("characters/starter.json"), "'pelvis': {");
    RP_EXPECT_TEXT(editor_saved("characters/starter.json"), "'sockets': {");
    for (int i = 0; i < 2; i++) editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(!strcmp(save("characters/starter.json"), original));
    SDL_free(original);
}

RP_TEST(a_socket_follows_the_hand_with_no_reloading_and_escape_puts_it_back) {
    begin_starter("socket");
    rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_5, 0);
    editor_key(SDLK_t, 0);
    editor_click(220, 95);
    const int loads = editor->loads, socket = rp_puppet_find(&view->puppet, view->fitting.name);
    const rp_vec3 start = place_of(&view->fitting, &view->puppet);
    const rp_vec3 at = on_screen(&view->viewport, start);
    editor_mouse(SDL_MOUSEBUTTONDOWN, at.x, at.y - 75);
    editor_mouse(SDL_MOUSEMOTION, at.x, at.y - 150);
    rp_matrix joint = rp_puppet_joint(&view->puppet, socket);
    RP_EXPECT(rp_matrix_column(&joint, 3).y > start.y + 0.1f);
    editor_key(SDLK_ESCAPE, 0);
    editor_mouse(SDL_MOUSEBUTTONUP, at.x, at.y - 150);
    joint = rp_puppet_joint(&view->puppet, socket);
    RP_EXPECT_CLOSE(rp_matrix_column(&joint, 3), start, 1e-4);
    RP_EXPECT(editor->loads == loads && !rp_project_step_name(editor->project, false));
}

static const json_t *rows_of(const char *section, const char *name, const char *key) {
    const rp_topic topic = rp_editor_definition(editor, section, name);
    return json_object_get(rp_topic_merged(editor, &topic), key);
}

RP_TEST(a_stock_binding_is_changed_and_deleted_in_its_row) {
    begin_starter("bindings");
    rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_8, 0);
    const int rows = view->row_count;
    json_t *links = json_deep_copy(rows_of("characters", view->list.name, "links"));
    size_t place = 0;
    while (strcmp(rp_json_text_or(json_array_get(links, place), "go", ""), "backstep") != 0)
        place++;
    SDL_strlcpy(view->filter, "dodge backstep humanoid", sizeof view->filter);
    editor_click(200, 125);
    editor_click(720, 125);
    pick("roll");
    json_object_set_new(json_array_get(links, place), "go", json_string("roll"));
    RP_EXPECT(json_equal(links, rows_of("characters", view->list.name, "links")));
    RP_EXPECT_TEXT(save("characters/edited.json"), "'replaces': ['links']");
    editor_key(SDLK_DELETE, 0);
    *view->filter = 0;
    editor_wait(0);
    json_array_remove(links, place);
    RP_EXPECT(json_equal(links, rows_of("characters", view->list.name, "links")));
    RP_EXPECT(editor->game->rules && view->row_count == rows - 1);
    json_decref(links);
}

RP_TEST(an_inherited_choice_is_changed_in_place_and_reverted) {
    write_game();
    game_data("brains/heirs.json",
              "'brains': {'heir': {'extends': 'boxer', 'choices': [{'name': 'own', 'ticks': 1}]},"
              " 'last': {'extends': 'heir', 'choices': [{'name': 'last', 'ticks': 1}]}}");
    editor_begin(game);
    const rp_topic heir = rp_editor_definition(editor, "brains", "heir");
    RP_EXPECT(rp_editor_reveal(editor, rp_topic_own(editor, &heir, "/choices/0")));
    editor_wait(0);
    editor_click(400, 113); // "wait", which is the boxer's
    editor_fill("/ticks", "11");
    RP_EXPECT_TEXT(save("brains/heirs.json"), "'ticks': 1},\n  {'name': 'wait', 'ticks': 11},\n");
    RP_EXPECT_EQ(json_array_size(rows_of("brains", "last", "choices")), 4);
    RP_EXPECT_TEXT(editor_saved(PAWN), "{'name': 'wait', 'ticks': 9}");
    rp_editor_step(editor, "Revert");
    rp_topic_revert(editor, &heir, "/choices");
    RP_EXPECT_TEXT(save("brains/heirs.json"), "'heir': {'extends': 'boxer'}");
    game_data("brains/heirs.json",
              "'brains': {'heir': {'extends': 'boxer', 'replaces': 'choice'}}");
    editor_wait(2);
    RP_EXPECT(!editor->game->rules);
    RP_EXPECT_TEXT(editor->state->faults.items->key, "brains.heir.replaces");
}

RP_TEST(a_faulty_binding_comes_first_and_is_mended_in_its_row) {
    begin();
    const rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_8, 0);
    RP_EXPECT(view->row_count == 4 && view->faulty_count == 0);
    editor_click(200, 147); // the link on "health.empty"
    editor_fill("/go", "jub");
    RP_EXPECT(view->faulty_count == 1 && !editor->game->rules);
    editor_click(720, 125);
    pick("hook");
    RP_EXPECT(view->faulty_count == 0 && editor->game->rules);
    RP_EXPECT_TEXT(save(PAWN), "{'on': 'health.empty', 'go': 'hook'}");
}

RP_TEST(a_choice_is_dragged_into_another_and_a_widget_is_added_to_a_stock_form) {
    begin();
    rp_editor_show(editor, "Brains");
    editor_drag(400, 91, 400, 150); // "wait", to just before "jab"
    RP_EXPECT_TEXT(save(PAWN), "'sequence': [{'name': 'wait', 'ticks': 9}, {'name': 'jab'");
    editor_drag(400, 91, 400, 157); // nothing goes inside itself
    RP_EXPECT(!rp_editor_is_unsaved(editor, rp_editor_file(editor, PAWN)));
    const rp_topic boxer = rp_editor_definition(editor, "brains", "boxer");
    rp_editor_show(editor, "Scene");
    RP_EXPECT(
        rp_editor_reveal(editor, rp_topic_own(editor, &boxer, "/choices/0/sequence/0/ticks")));
    editor_wait(0);
    editor_fill("/ticks", "11");
    RP_EXPECT_TEXT(save(PAWN), "{'name': 'wait', 'ticks': 11}");
    begin_starter("forms");
    rp_editor_show(editor, "Forms");
    editor_key(SDLK_a, RP_CTRL);
    pick("button");
    editor_fill("/text", "Give up");
    RP_EXPECT_TEXT(save("ui/edited.json"),
                   "{'name': 'button', 'kind': 'button', 'text': 'Give up'}");
    RP_EXPECT(editor->game->rules);
}

static float roll(uint64_t *luck, float low, float high) {
    return rp_mix(low, high, rp_random(luck));
}

static void add_any(uint64_t *luck, float kinds) {
    editor_key(SDLK_a, RP_CTRL);
    for (int i = rp_floor(roll(luck, 0, kinds)); i > 0; i--) editor_key(SDLK_DOWN, 0);
    editor_key(SDLK_RETURN, 0);
}

static void act_on_moves(uint64_t *luck) {
    const rp_timing *timing = &moves->take.timing;
    const int window = rp_floor(roll(luck, -1, rp_min((float)timing->window_count, 8)));
    const float choice = rp_random(luck);
    const rp_tick_span span =
        window < 0 ? timing->phases[rp_floor(roll(luck, 0, (float)timing->phase_count))].span
                   : timing->windows[window];
    const float edge = choice < 0.4f   ? span.to
                       : choice < 0.5f ? span.from
                                       : (span.from + span.to) / 2;
    if (choice < 0.65f) {
        drag_ticks(window, edge, edge + roll(luck, -6, 6));
    } else if (choice < 0.78f) {
        editor_click(x_of(roll(luck, 0, timing->ticks)), moves->ruler.y + 8);
        add_any(luck, 8);
    } else if (choice < 0.88f) {
        editor_click(60, y_of(timing->window_count > 5 ? window : 9));
        if (timing->window_count > 5 && window > HIT) editor_key(SDLK_DELETE, 0);
    } else if (*moves->hitbox.name) {
        if (!moves->edits_hitbox) editor_key(SDLK_h, 0);
        moves->hitbox.handles.is_local = false;
        editor_key((SDL_Keycode[]){SDLK_w, SDLK_e, SDLK_r}[rp_floor(roll(luck, 0, 3))], 0);
        rp_vec3 at = {0};
        rp_fitting_place place;
        if (rp_fitting_find(&moves->hitbox, &moves->puppet, &place) &&
            rp_viewport_place(&moves->viewport, place.at, &at.x, &at.y))
            editor_drag(at.x, at.y - 80, at.x + roll(luck, -9, 9), at.y - roll(luck, 70, 90));
    }
}

static void act_on_tree(uint64_t *luck, float x, float top) {
    const float choice = rp_random(luck), y = top + roll(luck, 0, 8 * RP_GUI_ROW);
    editor_drag(x, y, x, choice < 0.4f ? top + roll(luck, 0, 8 * RP_GUI_ROW) : y);
    if (choice > 0.85f)
        editor_key(SDLK_DELETE, 0);
    else if (choice > 0.75f)
        editor_key(SDLK_d, RP_CTRL);
    else if (choice > 0.4f)
        add_any(luck, 6);
}

static void act(uint64_t *luck, int turn) {
    static const char *const tabs[] = {"Moves", "Brains", "Moves",  "Characters",
                                       "Moves", "Forms",  "Effects"};
    const char *tab = tabs[turn % RP_COUNT(tabs)];
    rp_editor_show(editor, tab);
    RP_EXPECT(rp_editor_draw(editor, 0, NULL));
    if (!strcmp(tab, "Effects") || rp_random(luck) < 0.1f) {
        const float y = roll(luck, 92, 400);
        editor_drag(1150, y, roll(luck, 1120, 1180), y);
        editor_key(SDLK_RETURN, 0);
    } else if (!strcmp(tab, "Moves")) {
        act_on_moves(luck);
    } else if (!strcmp(tab, "Characters")) {
        editor_key(SDLK_8, 0);
        editor_click(200, roll(luck, 150, 260));
        editor_key(rp_random(luck) < 0.6f ? SDLK_a : SDLK_d, RP_CTRL);
    } else {
        act_on_tree(luck, *tab == 'B' ? 700 : 200, *tab == 'B' ? 36 : 316);
    }
}

RP_TEST(a_thousand_random_edits_to_combat_are_undone_to_the_original_bytes) {
    static const char *const kinds[] = {"Retime a phase",  "Retime a window",   "Add a window",
                                        "Delete a window", "Split a phase",     "Place a hitbox",
                                        "Add a binding",   "Add a branch",      "Move a branch",
                                        "Delete a branch", "Duplicate a branch"};
    write_game();
    game_data("ui/menus.json",
              "'forms': {'pause': {'children': [{'name': 'a', 'children': [{'name': 'b'}]}]}}");
    char original[2048];
    snprintf(original, sizeof original, "%s", test_scratch("original"));
    RP_EXPECT_EQ(test_run((const char *[]){"cp", "-r", game, original, NULL}).status, 0);
    const char *const compare[] = {"diff", "-r", game, original, NULL};
    editor_begin(game);
    moves = rp_editor_show(editor, "Moves");
    uint64_t luck = 7;
    for (int edits = 0, turn = 0; edits < 1000; turn++) {
        const char *before = rp_project_step_name(editor->project, false);
        act(&luck, turn);
        if (!editor->game->rules) editor_key(SDLK_z, RP_CTRL);
        if (rp_project_step_name(editor->project, false) != before && ++edits % 250 == 0)
            editor_key(SDLK_s, RP_CTRL);
        RP_EXPECT(turn < 10000 && editor->game->rules && !*editor_question(), "turn %d", turn);
    }
    RP_EXPECT(test_run(compare).status == 1);
    int seen[RP_COUNT(kinds)] = {0};
    for (const char *step; (step = rp_project_step_name(editor->project, false));) {
        for (int i = 0; i < RP_COUNT(kinds); i++) seen[i] += !strcmp(step, kinds[i]);
        rp_project_undo(editor->project);
    }
    for (int i = 0; i < RP_COUNT(kinds); i++) RP_EXPECT(seen[i] > 0, "%s", kinds[i]);
    editor_key(SDLK_s, RP_CTRL);
    const test_result result = test_run(compare);
    RP_EXPECT(result.status == 0, "%s", result.out);
    editor_end();
}
