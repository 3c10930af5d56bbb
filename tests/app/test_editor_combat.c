// The workspaces for characters, brains, forms and effects, worked by mouse and keyboard.
#include "editor/characters/characters_view.h"
#include "jab_game.h"
#include "level_fixture.h"
#include "program.h"

#include <stdio.h>

RP_TEST(a_fitted_hurtbox_and_a_stock_socket_go_where_they_are_dragged) {
    begin_starter("fittings");
    char *original = SDL_strdup(editor_saved("characters/starter.json"));
    rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_3, 0);
    editor_key(SDLK_t, 0);
    for (int page = 0; page < 2; page++) {
        editor_click(220, page ? 95 : 73);
        const rp_vec3 before = fitting_point(&view->fitting, &view->puppet);
        editor_drag_handle(&view->viewport, before, rp_vec(0, 0.2f, 0));
        RP_EXPECT(editor->game->rules);
        RP_EXPECT_CLOSE(fitting_point(&view->fitting, &view->puppet),
                        rp_add(before, rp_vec(0, 0.2f, 0)), 0.02);
        editor_key(SDLK_5, 0);
    }
    RP_EXPECT_TEXT(save_and_read("characters/starter.json"), "'pelvis': {");
    RP_EXPECT_TEXT(editor_saved("characters/starter.json"), "'sockets': {");
    for (int i = 0; i < 2; i++) editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(!strcmp(save_and_read("characters/starter.json"), original));
    SDL_free(original);
}

RP_TEST(a_socket_follows_the_hand_with_no_reloading_and_escape_puts_it_back) {
    begin_starter("socket");
    rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_5, 0);
    editor_key(SDLK_t, 0);
    editor_click(220, 95);
    const int loads = editor->loads, socket = rp_puppet_find(&view->puppet, view->fitting.name);
    const rp_vec3 start = fitting_point(&view->fitting, &view->puppet);
    const rp_vec3 at = editor_place(&view->viewport, start);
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
    editor_pick("roll");
    json_object_set_new(json_array_get(links, place), "go", json_string("roll"));
    RP_EXPECT(json_equal(links, rows_of("characters", view->list.name, "links")));
    RP_EXPECT_TEXT(save_and_read("characters/edited.json"), "'replaces': ['links']");
    editor_key(SDLK_DELETE, 0);
    *view->filter = 0;
    editor_wait(0);
    json_array_remove(links, place);
    RP_EXPECT(json_equal(links, rows_of("characters", view->list.name, "links")));
    RP_EXPECT(editor->game->rules && view->row_count == rows - 1);
    json_decref(links);
}

RP_TEST(an_inherited_choice_is_changed_in_place_and_reverted) {
    jab_write();
    game_data("brains/heirs.json",
              "'brains': {'heir': {'extends': 'boxer', 'choices': [{'name': 'own', 'ticks': 1}]},"
              " 'last': {'extends': 'heir', 'choices': [{'name': 'last', 'ticks': 1}]}}");
    editor_begin(jab_game);
    const rp_topic heir = rp_editor_definition(editor, "brains", "heir");
    RP_EXPECT(rp_editor_reveal(editor, rp_topic_own(editor, &heir, "/choices/0")));
    editor_wait(0);
    editor_click(400, 113); // "wait", which is the boxer's
    editor_fill("/ticks", "11");
    RP_EXPECT_TEXT(save_and_read("brains/heirs.json"),
                   "'ticks': 1},\n  {'name': 'wait', 'ticks': 11},\n");
    RP_EXPECT_EQ(json_array_size(rows_of("brains", "last", "choices")), 4);
    RP_EXPECT_TEXT(editor_saved(PAWN), "{'name': 'wait', 'ticks': 9}");
    rp_editor_step(editor, "Revert");
    rp_topic_revert(editor, &heir, "/choices");
    RP_EXPECT_TEXT(save_and_read("brains/heirs.json"), "'heir': {'extends': 'boxer'}");
    game_data("brains/heirs.json",
              "'brains': {'heir': {'extends': 'boxer', 'replaces': 'choice'}}");
    editor_wait(2);
    RP_EXPECT(!editor->game->rules);
    RP_EXPECT_TEXT(editor->state->faults.items->key, "brains.heir.replaces");
}

RP_TEST(a_faulty_binding_comes_first_and_is_mended_in_its_row) {
    jab_begin();
    const rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_8, 0);
    RP_EXPECT(view->row_count == 4 && view->faulty_count == 0);
    editor_click(200, 147); // the link on "health.empty"
    editor_fill("/go", "jub");
    RP_EXPECT(view->faulty_count == 1 && !editor->game->rules);
    editor_click(720, 125);
    editor_pick("hook");
    RP_EXPECT(view->faulty_count == 0 && editor->game->rules);
    RP_EXPECT_TEXT(save_and_read(PAWN), "{'on': 'health.empty', 'go': 'hook'}");
}

RP_TEST(a_choice_is_dragged_into_another_and_a_widget_is_added_to_a_stock_form) {
    jab_begin();
    rp_editor_show(editor, "Brains");
    editor_drag(400, 91, 400, 150); // "wait", to just before "jab"
    RP_EXPECT_TEXT(save_and_read(PAWN),
                   "'sequence': [{'name': 'wait', 'ticks': 9}, {'name': 'jab'");
    editor_drag(400, 91, 400, 157); // nothing goes inside itself
    RP_EXPECT(!rp_editor_is_unsaved(editor, rp_editor_file(editor, PAWN)));
    const rp_topic boxer = rp_editor_definition(editor, "brains", "boxer");
    rp_editor_show(editor, "Scene");
    RP_EXPECT(
        rp_editor_reveal(editor, rp_topic_own(editor, &boxer, "/choices/0/sequence/0/ticks")));
    editor_wait(0);
    editor_fill("/ticks", "11");
    RP_EXPECT_TEXT(save_and_read(PAWN), "{'name': 'wait', 'ticks': 11}");
    begin_starter("forms");
    rp_editor_show(editor, "Forms");
    editor_key(SDLK_a, RP_CTRL);
    editor_pick("button");
    editor_fill("/text", "Give up");
    RP_EXPECT_TEXT(save_and_read("ui/edited.json"),
                   "{'name': 'button', 'kind': 'button', 'text': 'Give up'}");
    RP_EXPECT(editor->game->rules);
}

static void add_any(uint64_t *luck, float kinds) {
    editor_key(SDLK_a, RP_CTRL);
    for (int i = rp_floor(random_between(luck, 0, kinds)); i > 0; i--) editor_key(SDLK_DOWN, 0);
    editor_key(SDLK_RETURN, 0);
}

static void act_on_moves(uint64_t *luck) {
    const rp_timing *timing = &moves->take.timing;
    const int window = rp_floor(random_between(luck, -1, rp_min((float)timing->window_count, 8)));
    const float choice = rp_random(luck);
    const rp_tick_span span =
        window < 0
            ? timing->phases[rp_floor(random_between(luck, 0, (float)timing->phase_count))].span
            : timing->windows[window];
    const float edge = choice < 0.4f   ? span.to
                       : choice < 0.5f ? span.from
                                       : (span.from + span.to) / 2;
    if (choice < 0.65f) {
        drag_ticks(window, edge, edge + random_between(luck, -6, 6));
    } else if (choice < 0.78f) {
        editor_click(x_of(random_between(luck, 0, timing->ticks)), moves->ruler.y + 8);
        add_any(luck, 8);
    } else if (choice < 0.88f) {
        editor_click(60, y_of(timing->window_count > 5 ? window : 9));
        if (timing->window_count > 5 && window > HIT) editor_key(SDLK_DELETE, 0);
    } else if (*moves->hitbox.name) {
        if (!moves->edits_hitbox) editor_key(SDLK_h, 0);
        moves->hitbox.handles.is_local = false;
        editor_key((SDL_Keycode[]){SDLK_w, SDLK_e, SDLK_r}[rp_floor(random_between(luck, 0, 3))],
                   0);
        rp_vec3 at = {0};
        rp_fitting_place place;
        if (rp_fitting_find(&moves->hitbox, &moves->puppet, &place) &&
            rp_viewport_place(&moves->viewport, place.at, &at.x, &at.y))
            editor_drag(at.x, at.y - 80, at.x + random_between(luck, -9, 9),
                        at.y - random_between(luck, 70, 90));
    }
}

static void act_on_tree(uint64_t *luck, float x, float top) {
    const float choice = rp_random(luck), y = top + random_between(luck, 0, 8 * RP_GUI_ROW);
    editor_drag(x, y, x, choice < 0.4f ? top + random_between(luck, 0, 8 * RP_GUI_ROW) : y);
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
        const float y = random_between(luck, 92, 400);
        editor_drag(1150, y, random_between(luck, 1120, 1180), y);
        editor_key(SDLK_RETURN, 0);
    } else if (!strcmp(tab, "Moves")) {
        act_on_moves(luck);
    } else if (!strcmp(tab, "Characters")) {
        editor_key(SDLK_8, 0);
        editor_click(200, random_between(luck, 150, 260));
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
    jab_write();
    game_data("ui/menus.json",
              "'forms': {'pause': {'children': [{'name': 'a', 'children': [{'name': 'b'}]}]}}");
    char original[2048];
    snprintf(original, sizeof original, "%s", test_scratch("original"));
    RP_EXPECT_EQ(test_run((const char *[]){"cp", "-r", jab_game, original, NULL}).status, 0);
    const char *const compare[] = {"diff", "-r", jab_game, original, NULL};
    editor_begin(jab_game);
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
