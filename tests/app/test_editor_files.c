// The editor and the disk: changes from outside, saving, recovery and importing.
#include "crate_scene.h"
#include "program.h"

#include <stdio.h>
#include <unistd.h>

RP_TEST(a_change_outside_is_taken_or_asked_about) {
    crates_begin();
    game_data(SCENE, "'nodes': [{'id': 'a', 'model': 'keep/crate.glb', 'position': [1, 0, 0]}]");
    editor_wait(2);
    RP_EXPECT(place_of("a").x == 1 && !*editor_question());
    click_on("a");
    editor_fill("position", "2");
    game_data(SCENE, "'nodes': [{'id': 'a', 'model': 'keep/crate.glb', 'position': [3, 0, 0]}]");
    editor_key(SDLK_s, RP_CTRL); // before it has looked
    RP_EXPECT_TEXT(editor_question(), "has changed on disk");
    RP_EXPECT_TEXT(editor_saved(SCENE), "[3, 0, 0]");
    editor_key(SDLK_RETURN, 0);
    RP_EXPECT_EQ(place_of("a").x, 3);
    editor_key(SDLK_z, RP_CTRL);
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_saved(SCENE), "[2, 0, 0]");
}

RP_TEST(a_file_that_does_not_parse_is_shown_and_never_written_over) {
    crates_begin();
    click_on("a");
    editor_key(SDLK_DELETE, 0);
    game_write(SCENE, "{'version': 1,\n<<<<<<< HEAD\n}");
    editor_wait(2);
    editor_key(SDLK_ESCAPE, 0); // keeps mine
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_question(), "does not parse");
    RP_EXPECT_TEXT(editor_saved(SCENE), "<<<<<<<");
    crates_reopen();
    editor_key(SDLK_RETURN, 0); // recovers
    editor_key(SDLK_RETURN, 0); // and reloads
    add_by_name("light");
    editor_key(SDLK_s, RP_CTRL);
    editor_wait(1);
    editor_key(SDLK_F8, 0);
    editor_click(600, 583);
    RP_EXPECT_TEXT(editor_question(), "2   <<<<<<< HEAD");
    RP_EXPECT_TEXT(editor_saved(SCENE), "<<<<<<<");
}

RP_TEST(unsaved_work_is_asked_about_on_quitting_and_offered_after_a_crash) {
    crates_begin();
    click_on("a");
    editor_fill("position", "7");
    editor_key(SDLK_q, RP_CTRL);
    RP_EXPECT_TEXT(editor_question(), SCENE);
    editor_key(SDLK_ESCAPE, 0);
    RP_EXPECT(!rp_editor_has_quit(editor));
    crates_reopen();
    expect_only("0.00", "0.00");
    RP_EXPECT_TEXT(editor_question(), "last ended with unsaved changes");
    editor_wait(2);
    crates_reopen(); // an offer that was not answered still stands
    editor_key(SDLK_RETURN, 0);
    editor_key(SDLK_q, RP_CTRL);
    editor_key(SDLK_RETURN, 0);
    RP_EXPECT(rp_editor_has_quit(editor));
    expect_only("0.00", "7");
    crates_reopen();
    RP_EXPECT(!*editor_question());
}

RP_TEST(saving_keeps_a_link_and_refuses_a_read_only_file) {
    crates_begin();
    char path[2048], real[2048];
    snprintf(path, sizeof path, "%s/" SCENE, crates_game);
    snprintf(real, sizeof real, "%s/kept.txt", crates_game);
    RP_EXPECT(rename(path, real) == 0 && symlink(real, path) == 0 && chmod(real, 0444) == 0);
    click_on("a");
    editor_fill("position", "7");
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_question(), "Permission denied");
    editor_key(SDLK_RETURN, 0);
    RP_EXPECT(chmod(real, 0640) == 0);
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_saved("kept.txt"), "[7, 0, 1e0]");
    struct stat status;
    RP_EXPECT(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
}

RP_TEST(saving_follows_no_link_out_of_the_game) {
    crates_begin();
    char path[2048];
    snprintf(path, sizeof path, "%s/scenes", crates_game);
    click_on("a");
    editor_fill("position", "7");
    const char *elsewhere = test_scratch("elsewhere");
    RP_EXPECT(rename(path, elsewhere) == 0 && symlink(elsewhere, path) == 0);
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_question(), "scenes is a link");
    RP_EXPECT(unlink(path) == 0 && rename(elsewhere, path) == 0);
    RP_EXPECT(!strstr(editor_saved(SCENE), "[7, "));
}

static void drop(const char *file, const char *kind, const char *name) {
    rp_editor_handle(editor, &(SDL_Event){.drop = {SDL_DROPFILE, .file = (char *)file}});
    editor_type(kind);
    editor_key(SDLK_RETURN, 0);
    editor_type(name);
    editor_key(SDLK_RETURN, 0);
    RP_EXPECT_TEXT(editor_question(), "Imported the ");
    editor_key(SDLK_RETURN, 0);
}

RP_TEST(a_dropped_model_can_be_placed_and_its_import_undone_redone_and_repeated) {
    static const char prop[] = "scenes/props/gourd.json";
    crates_begin();
    for (int round = 0; round < 2; round++) {
        drop(RP_BUILD_DIR "/stock/items/flask.glb", "prop", "gourd");
        add_by_name("prefab gourd");
        editor_wait(1);
        RP_EXPECT(view->active && view->active->has_model && editor->state->faults.count == 0);
        for (int i = 0; i < 2; i++) editor_key(SDLK_z, RP_CTRL);
        editor_key(SDLK_s, RP_CTRL);
        RP_EXPECT(!editor_saved(prop) && !rp_project_step_name(editor->project, false));
        expect_only("0.00", "0.00");
    }
    editor_key(SDLK_y, RP_CTRL);
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_saved(prop), "models/gourd.glb");
}

RP_TEST(files_that_change_together_outside_are_one_step) {
    crates_begin();
    rp_editor_file(editor, "game.json");
    game_data(SCENE, "'nodes': []");
    game_data("game.json", "'scene': 'duel', 'buttons': ['light'], 'title': 'Theirs'");
    editor_wait(2);
    RP_EXPECT(!thing("a") && !strcmp(editor->game->title, "Theirs"));
    editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(thing("a") && strcmp(editor->game->title, "Theirs") != 0);
}
