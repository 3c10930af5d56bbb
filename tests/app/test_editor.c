// The editor's scenes, worked by mouse and keyboard with no window.
#include "crate_scene.h"
#include "level_fixture.h"
#include "program.h"

#include <stdio.h>
#include <unistd.h>

RP_TEST(a_drag_snaps_is_one_step_and_saves_as_one_number) {
    crates_begin();
    const ino_t other = inode_of("game.json");
    click_on("a");
    editor_drag_handle(&view->viewport, place_of("a"), rp_vec(1.54f, 0, 0));
    expect_only("0.00", "0.00");
    editor_key(SDLK_s, RP_CTRL);
    expect_only("0.00", "1.5");
    RP_EXPECT(inode_of("game.json") == other);
    editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(!rp_project_step_name(editor->project, false));
    editor_key(SDLK_s, RP_CTRL);
    expect_only("0.00", "0.00");
}

RP_TEST(a_child_moves_along_the_worlds_axis_and_escape_puts_it_back) {
    crates_begin();
    click_on("d");
    editor_drag_handle(&view->viewport, place_of("d"), rp_vec(1, 0, 0));
    RP_EXPECT_CLOSE(place_of("d"), rp_vec(-2, 0, 0), 1e-3);
    const rp_vec3 at = editor_place(&view->viewport, place_of("d"));
    editor_mouse(SDL_MOUSEBUTTONDOWN, at.x + 70, at.y);
    editor_mouse(SDL_MOUSEMOTION, at.x + 200, at.y);
    RP_EXPECT(place_of("d").x > 0);
    editor_key(SDLK_ESCAPE, 0);
    editor_mouse(SDL_MOUSEBUTTONUP, at.x + 200, at.y);
    editor_key(SDLK_s, RP_CTRL);
    expect_only("[0, 0, 1]}", "[0, 0, 2]}");
}

RP_TEST(a_box_selects_several_which_turn_about_their_middle_and_are_edited_together) {
    crates_begin();
    const rp_vec3 corner = editor_place(&view->viewport, rp_vec(-1.5f, 0, -6)),
                  other = editor_place(&view->viewport, rp_vec(6, 0, 3));
    editor_drag(corner.x, corner.y, other.x, other.y);
    RP_EXPECT(view->chosen_count == 2 && thing("a")->is_selected && thing("b")->is_selected);
    editor_key(SDLK_e, 0);
    const rp_vec3 middle = {2, 0, 0.5f};
    const float arm = 85 * rp_viewport_scale(&view->viewport, middle) / rp_sqrt(2);
    const rp_vec3 from = editor_place(&view->viewport, rp_add(middle, rp_vec(-arm, 0, arm))),
                  to = editor_place(&view->viewport, rp_add(middle, rp_vec(arm, 0, arm)));
    editor_drag(from.x, from.y, to.x, to.y);
    RP_EXPECT_CLOSE(place_of("a"), rp_vec(2.5f, 0, 2.5f), 1e-3);
    RP_EXPECT_CLOSE(thing("b")->rotation, rp_vec(0, 90, 0), 1e-3);
    editor_fill("scale", "\t3,5");
    RP_EXPECT_CLOSE(thing("a")->scale, rp_vec(1, 3.5f, 1), 0);
    RP_EXPECT_CLOSE(thing("b")->scale, rp_vec(2, 3.5f, 2), 0); // the rest is its prefab's
    editor_fill("scale", "1,000");
    RP_EXPECT_TEXT(editor->state->status, "is not a number");
}

RP_TEST(tab_goes_on_to_the_next_row_after_an_edit) {
    crates_begin();
    click_on("a");
    editor_fill("tion", "1\t2\t3\t4");
    RP_EXPECT_CLOSE(thing("a")->position, rp_vec(1, 2, 3), 0);
    RP_EXPECT_CLOSE(thing("a")->rotation, rp_vec(4, 0, 0), 0);
}

RP_TEST(copies_get_new_ids_and_a_new_parent_leaves_a_node_where_it_stands) {
    crates_begin();
    editor_click(100, 169); // "c", in the outline
    editor_key(SDLK_d, RP_CTRL);
    RP_EXPECT(view->active == thing("c_2") && thing("d_2")->parent == thing("c_2"));
    editor_key(SDLK_DELETE, 0);
    RP_EXPECT(!thing("d_2"));
    editor_drag(100, 125, 100, 169); // "a" onto "c"
    RP_EXPECT(thing("a")->parent == thing("c") && view->active == thing("a"));
    RP_EXPECT_CLOSE(place_of("a"), rp_vec(0, 0, 1), 1e-3);
    editor_key(SDLK_g, RP_CTRL);
    RP_EXPECT(thing("a") && thing("a")->parent == thing("group"));
    RP_EXPECT_CLOSE(place_of("a"), rp_vec(0, 0, 1), 1e-3);
}

RP_TEST(all_that_can_be_added_is_sound_but_for_what_it_needs_round_it) {
    editor_end();
    static char folder[1024];
    snprintf(folder, sizeof folder, "%s", test_scratch("starter"));
    RP_EXPECT_EQ(RP_RUN("new", crates_game = folder).status, 0);
    crates_reopen();
    editor_key(SDLK_n, RP_CTRL);
    editor_type("all");
    editor_key(SDLK_RETURN, 0);
    add_by_name("model floor.glb");
    add_by_name("spawn: hero");
    json_t *names = rp_scene_assets(view, RP_ASSET_OTHER);
    for (size_t i = 0; i < json_array_size(names); i++) {

        const int before = view->things.count;
        add_by_name(json_string_value(json_array_get(names, i)));
        RP_EXPECT(view->things.count > before && view->active);
        // Its points would be inside the solid things that are put in the same place.
        if (view->active->kind == RP_THING_WAYPOINT) editor_key(SDLK_z, RP_CTRL);
    }
    json_decref(names);
    editor_wait(1);
    RP_EXPECT_EQ(editor->state->faults.count, 2);
    RP_EXPECT_TEXT(editor->state->faults.items->cause, "this ladder has no landing");
    RP_EXPECT(rp_editor_reveal(editor, editor->state->faults.items->entry));
    editor_key(SDLK_DELETE, 0);
    editor_wait(1);
    RP_EXPECT_EQ(editor->state->faults.count, 1);
    RP_EXPECT_TEXT(editor->state->faults.items->cause, "occluder"); // no wall is round it
    editor_key(SDLK_b, RP_CTRL);
    editor_wait(1);
    RP_EXPECT(editor->state->checker.navmesh && editor->state->checker.octree);
    RP_EXPECT_TEXT(editor->state->status, "navmesh polygons, into ");
    RP_EXPECT(!editor_saved("scenes/all.json")); // none of that has touched the disk
}

RP_TEST(a_roofed_room_opens_cut_away_and_a_torch_put_on_its_wall_faces_out) {
    editor_end();
    crates_game = game_begin();
    game_data(
        SCENE,
        "'spawns': [{'character': 'pawn'}], 'nodes': ["
        "{'id': 'floor', 'model': 'keep/floor_flat.glb', 'scale': [4, 1, 4]},"
        "{'id': 'roof', 'model': 'keep/floor_flat.glb', 'scale': [9, 1, 9], 'position': [0, 4, 0]},"
        "{'model': 'keep/bastion.glb', 'position': [0, 0, 8]}]");
    crates_reopen();
    editor_wait(0);
    const rp_vec3 floor = editor_place(&view->viewport, rp_vec(3, 0, 2)),
                  wall = editor_place(&view->viewport, rp_vec(0, 1.6f, 6));
    editor_click(floor.x, floor.y);
    RP_EXPECT(view->active == thing("floor"));
    editor_mouse(SDL_MOUSEMOTION, wall.x, wall.y);
    editor_key(SDLK_a, RP_CTRL);
    editor_type("keep/torch.glb");
    editor_key(SDLK_RETURN, 0);
    RP_EXPECT_NEAR(rp_abs(view->active->rotation.y), 180, 15);
    editor_key(SDLK_c, 0);
    editor_key(SDLK_ESCAPE, 0);
    editor_click(floor.x, floor.y);
    RP_EXPECT(view->active == thing("roof"));
}

RP_TEST(a_click_on_a_fault_goes_to_it_in_another_scene) {
    crates_begin();
    game_data("scenes/far.json",
              "'nodes': [{}, {'children': [{'id': 'lamp', 'light': {'range': -1}}]}]");
    editor_wait(2);
    editor_key(SDLK_F8, 0);
    editor_click(600, 583);
    RP_EXPECT(view->active && view->active == thing("lamp"));
    RP_EXPECT(view->panel.marked == rp_entry_reach(view->active->entry, "light.range"));
    editor_fill("range", "5");
    editor_wait(1);
    RP_EXPECT_EQ(editor->state->faults.count, 0);
}

RP_TEST(editing_a_stock_definition_makes_an_override_which_the_game_has_before_it_is_saved) {
    crates_begin();
    game_data("game.json",
              "'scene': 'duel', 'buttons': ['light'], 'include': 'templates/cameras.json'");
    editor_wait(2);
    char name[64], override[160];
    snprintf(name, sizeof name, "%s", editor->game->data.cameras.items->name);
    const rp_topic camera = rp_editor_definition(editor, "cameras", name);
    rp_editor_step(editor, "Widen");
    rp_topic_set(editor, &camera, "/fov", json_integer(77));
    editor_wait(0);
    RP_EXPECT_EQ(
        editor->game->data.cameras.items[rp_game_find_camera(editor->game, name, NULL)].fov, 77);
    RP_EXPECT(!editor_saved("characters/edited.json"));
    editor_key(SDLK_s, RP_CTRL);
    snprintf(override, sizeof override, "'%s': {'extends': '%s', 'fov': 77}", name, name);
    RP_EXPECT_TEXT(editor_saved("characters/edited.json"), override);
}

RP_TEST(an_included_scene_that_is_not_the_games_is_locked_and_then_copied_into_it) {
    static const char path[] = "scenes/keep/courtyard.json";
    crates_begin();
    game_data(SCENE, "'include': 'scenes/keep/courtyard.json'");
    editor_wait(2);
    editor_click(600, 400);
    RP_EXPECT(!view->active);
    RP_EXPECT_TEXT(editor->state->status, "locked");
    editor_click(200, 125); // its dot
    editor_click(600, 400);
    editor_fill("note", "Mine now");
    RP_EXPECT(!strstr(editor_saved(path), "Mine now"));
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT(rp_file_is_own(path) && strstr(editor_saved(path), "Mine now"));
    const char *const scenes = RP_BUILD_DIR "/stock/scenes";
    const char *const search[] = {"grep", "-rl", "Mine now", scenes, NULL};
    RP_EXPECT_EQ(test_run(search).status, 1);
}

RP_TEST(an_occluder_mesh_is_placed_picked_by_its_badge_and_held_to_its_wall) {
    editor_end();
    crates_game = game_begin();
    game_tile("square.gltf", "[{'name': 'square-occluder', 'mesh': 0, 'scale': [0.5, 0.5, 0.5],"
                             " 'rotation': [0.7071068, 0, 0, 0.7071068]}]");
    game_data(SCENE, "'nodes': [{'model': 'keep/wall.glb'}]");
    crates_reopen();
    add_by_name("model square.gltf");
    editor_fill("position", "0\t2\t3");
    const rp_thing *square = view->active;
    RP_EXPECT_TEXT(rp_thing_badge(square).noun, "occluder");
    editor_wait(1);
    RP_EXPECT(editor->state->faults.count == 1 && rp_editor_fault(editor, square->entry, true));
    editor_key(SDLK_ESCAPE, 0);
    const rp_vec3 badge = editor_place(&view->viewport, rp_vec(0, 2, 3));
    editor_click(badge.x - 3, badge.y + 3);
    RP_EXPECT(view->active == square);
    editor_fill("position", "0\t2\t0");
    editor_wait(1);
    RP_EXPECT_EQ(editor->state->faults.count, 0);
}

static void note_step(rp_bake_step step, void *reached) {
    RP_EXPECT_EQ(step, *(int *)reached + 1);
    ++*(int *)reached;
}

RP_TEST(a_bake_tells_each_of_its_steps_in_order) {
    editor_end();
    crates_game = game_begin();
    game_data(SCENE, "'navigation': {'radius': 0.4}, 'nodes': [{'model': 'keep/floor_flat.glb'}]");
    crates_reopen();
    game_data("scenes/fresh.json",
              "'navigation': {'radius': 0.37}, 'nodes': [{'model': 'keep/floor_flat.glb'}]");
    int reached = RP_BAKE_READING;
    rp_progress_watch(note_step, &reached);
    rp_stage_free(rp_stage_bake(&editor->state->shelf, editor->game, "fresh", NULL));
    rp_progress_watch(NULL, NULL);
    RP_EXPECT_EQ(reached, RP_BAKE_OCTREE);
    editor_key(SDLK_b, RP_CTRL);
    rp_editor_finish_checks(editor);
    RP_EXPECT_EQ(editor->state->checker.shown, RP_BAKE_CHECKS);
}

static void act_on_properties(uint64_t *luck, float left, float right) {
    const float x = random_between(luck, left, right), y = random_between(luck, 92, 620);
    if (rp_random(luck) < 0.4f) {
        editor_drag(x, y, x + random_between(luck, -60, 60), y);
        return;
    }
    editor_click(x, y);
    if (editor->gui.popup.id) editor_key(SDLK_DOWN, 0);
    if (editor->gui.typing.id) editor_type(rp_random(luck) < 0.7f ? "3" : "a \"b\"/\xE5\x88\x80");
    editor_key(SDLK_RETURN, 0);
}

static void act_on_scene(uint64_t *luck) {
    static const SDL_Keycode keys[][2] = {{SDLK_d, RP_CTRL}, {SDLK_DELETE},   {SDLK_DELETE},
                                          {SDLK_g, RP_CTRL}, {SDLK_PAGEDOWN}, {SDLK_w},
                                          {SDLK_e},          {SDLK_r}};
    const float choice = rp_random(luck), rows = rp_min((float)view->things.count, 26) * RP_GUI_ROW;
    const SDL_Keycode *key = keys[rp_floor(random_between(luck, 0, RP_COUNT(keys)))];
    rp_vec3 at = {0};
    if (choice < 0.1f) {
        editor_key(SDLK_a, RP_CTRL);
        for (int i = rp_floor(random_between(luck, 0, 19)); i > 0; i--) editor_key(SDLK_DOWN, 0);
        editor_key(SDLK_RETURN, 0);
    } else if (choice < 0.25f) {
        const float y = 92 + random_between(luck, 0, rows);
        editor_drag(130, y, 130, rp_random(luck) < 0.7f ? y : 92 + random_between(luck, 0, rows));
    } else if (choice < 0.45f) {
        editor_key(key[0], (unsigned)key[1]);
    } else if (choice < 0.65f && view->active &&
               rp_viewport_place(&view->viewport, rp_matrix_column(&view->active->matrix, 3), &at.x,
                                 &at.y) &&
               rp_rect_holds(rp_grown(view->viewport.rect, -80, 0), at.x, at.y)) {
        editor_drag(at.x + 75, at.y, at.x + random_between(luck, 0, 150),
                    at.y + random_between(luck, -40, 40));
    } else {
        act_on_properties(luck, 1080, 1268);
    }
}

// The same text is a different address in each step.
static const char *last_step(void) {
    return rp_project_step_name(editor->project, false);
}

RP_TEST(a_thousand_random_edits_are_undone_to_the_original_bytes) {
    crates_begin();
    game_data("game.json",
              "'scene': 'duel', 'buttons': ['light'], 'include': 'templates/cameras.json'");
    char original[2048];
    snprintf(original, sizeof original, "%s", test_scratch("original"));
    RP_EXPECT_EQ(test_run((const char *[]){"cp", "-r", crates_game, original, NULL}).status, 0);
    const char *const compare[] = {"diff", "-r", crates_game, original, NULL};
    crates_reopen();
    uint64_t luck = 2027;
    for (int edits = 0; edits < 1000 || !editor_saved("characters/edited.json");) {
        const char *before = last_step();
        const bool is_data = edits % 250 > 190;
        rp_editor_show(editor, is_data ? "Data" : "Scene");
        if (!is_data)
            act_on_scene(&luck);
        else if (rp_random(&luck) < 0.15f)
            editor_click(100, random_between(&luck, 64, 500));
        else
            act_on_properties(&luck, 500, 868);
        if (last_step() != before && ++edits % 125 == 0) editor_key(SDLK_s, RP_CTRL);
        RP_EXPECT(edits < 3000 && !*editor_question(), "%s", editor_question());
    }
    RP_EXPECT(test_run(compare).status == 1);
    int steps = 0;
    for (; rp_project_undo(editor->project); steps++) continue;
    RP_EXPECT(steps >= 1000, "%d", steps);
    editor_key(SDLK_s, RP_CTRL);
    const test_result result = test_run(compare);
    RP_EXPECT(result.status == 0, "%s", result.out);
    editor_end();
}
