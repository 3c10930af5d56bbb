// The editor is killed, or its disk fills, as it saves; the game's window is mistreated.
#include "desktop.h"
#include "editor_hands.h"
#include "mishaps.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NOTE_SIZE = 100000, TEXT_SIZE = NOTE_SIZE + 200 };

static const char path[] = "moves/long.json";

// A long file, which is whole only if both of its ends agree.
static const char *edition(int number) {
    static char text[TEXT_SIZE];
    snprintf(text, sizeof text,
             "{\"version\": 1, \"note\": \"%d%*s\", \"variables\": {\"n\": {\"start\": %d}}}\n",
             number, NOTE_SIZE, "", number);
    return text;
}

static int edition_saved(void) {
    const char *text = editor_saved(path);
    RP_EXPECT(text && strlen(text) > NOTE_SIZE);
    const int number = (int)strtol(strchr(text, ',') + strlen(", \"note\": \""), NULL, 10);
    RP_EXPECT(!strcmp(text, edition(number)));
    return number;
}

static void type_edition(int number) {
    rp_editor_step(editor, "Retype");
    const char *text = edition(number);
    RP_EXPECT(rp_document_replace(rp_editor_need_file(editor, path), text, strlen(text), NULL));
}

// As a session goes: an edit, the copy that is kept against a crash, and then the save.
static void edit_and_save(void *number) {
    type_edition(++*(int *)number);
    rp_editor_keep_work(editor);
    rp_editor_save(editor);
}

RP_TEST(an_editor_that_is_killed_as_it_saves_leaves_whole_files_and_offers_its_work_back) {
    const char *game = game_begin();
    const unsigned kills = getenv("RIPOSTE_THOROUGH") ? 200 : 3;
    int number = 0, offers = 0;
    editor_begin(game);
    for (unsigned i = 0; i < kills; i++) {
        kill_during(edit_and_save, &number, i, 40000);
        editor_begin(game);
        RP_EXPECT(edition_saved() > number);
        if (*editor_question()) {
            RP_EXPECT_TEXT(editor_question(), "ended with unsaved changes");
            offers++;
            editor_key(SDLK_RETURN, 0);
            if (*editor_question()) editor_key(SDLK_ESCAPE, 0); // the save got there first
            RP_EXPECT(rp_editor_save(editor));
            editor_wait(0);
        }
        number = edition_saved();
        RP_EXPECT(rp_bundle_is_sound(editor->game->bundle, NULL));
    }
    print_message("%u kills, after %d of which work was offered back\n", kills, offers);
    editor_end();
}

RP_TEST(a_full_disk_keeps_the_old_file_and_the_edit) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    char ballast[2 * RP_PATH_SIZE];
    const char *game = game_begin();
    disk_mount(game);
    game_data("game.json", "'title': 'Cramped'");
    editor_begin(game);
    edit_and_save(&(int){0});
    disk_fill(game);
    type_edition(2);
    RP_EXPECT(!rp_editor_save(editor));
    RP_EXPECT_TEXT(editor_question(), "long.json: cannot write: No space left");
    RP_EXPECT_EQ(edition_saved(), 1);
    snprintf(ballast, sizeof ballast, "%s/ballast", game);
    RP_EXPECT(unlink(ballast) == 0 && rp_editor_save(editor));
    RP_EXPECT_EQ(edition_saved(), 2);
    editor_end();
    disk_unmount(game);
}

static void resize_every_way(const char *title) {
    static const char *const sizes[][2] = {{"1", "1"}, {"300", "1"}, {"2", "170"}, {"257", "143"}};
    for (int i = 0; i < RP_COUNT(sizes); i++) {
        XDOTOOL("search", "--name", title, "windowsize", "--sync", sizes[i][0], sizes[i][1]);
        for (int wait = 0; wait < 10; wait++) game_wait("frames at that size");
    }
}

RP_TEST(a_game_plays_on_after_its_window_is_resized_and_hidden_and_it_is_stalled) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    desktop_open();
    GAME_START("play", "--scene", "training", "--size", "256x144");
    await_title("Riposte|Arena");
    XDOTOOL("key", "Return");
    await_title("fighting");
    resize_every_way("fighting");
    game_signal(SIGSTOP);
    sleep(10);
    game_signal(SIGCONT);
    XDOTOOL("search", "--name", "fighting", "windowunmap", "--sync", "sleep", "1", "windowmap",
            "--sync");
    await_title("paused");
    resize_every_way("paused");
    XDOTOOL("search", "--name", "paused", "windowfocus", "--sync", "key", "Escape");
    await_title("fighting");
    RP_EXPECT_EQ(game_finish(true), 0);
}
