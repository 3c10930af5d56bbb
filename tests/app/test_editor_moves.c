// The workspace for moves, worked by mouse and keyboard.
#include "jab_game.h"

#include <stdio.h>

static rp_frames frames(void) {
    return rp_moves_measured(editor, moves)->frames;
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
    jab_begin();
    drag_ticks(CANCEL, 20, 23);
    RP_EXPECT_EQ(frames().cancel, 23);
    drag_ticks(DODGE, 7, 11); // by its middle
    drag_ticks(ARMOUR, 2, 5);
    drag_ticks(ARMOUR, 40, 30);
    drag_ticks(HIT, 14, 16);
    RP_EXPECT_EQ(frames().active, 6);
    RP_EXPECT_TEXT(save_and_read(MOVES), "{'from': 'recover+9', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': '20%', 'to': '35%', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': 5, 'to': 'end-10', 'tags'");
    RP_EXPECT_TEXT(editor_saved(MOVES), "{'from': 'strike', 'to': 'recover+2', 'hit'");
}

RP_TEST(frame_data_follows_a_drag_which_leaves_no_trace_if_it_comes_back) {
    jab_begin();
    editor_mouse(SDL_MOUSEBUTTONDOWN, x_of(10), y_of(HIT));
    editor_mouse(SDL_MOUSEMOTION, x_of(7), y_of(HIT));
    RP_EXPECT(frames().startup == 7 && frames().active == 7);
    editor_mouse(SDL_MOUSEMOTION, x_of(10), y_of(HIT));
    editor_mouse(SDL_MOUSEBUTTONUP, x_of(10), y_of(HIT));
    RP_EXPECT_TEXT(save_and_read(MOVES), "{'in': 'strike', 'hit'");
}

RP_TEST(a_drag_stops_short_of_a_fault) {
    jab_begin();
    editor_mouse(SDL_MOUSEBUTTONDOWN, x_of(40), y_of(-1));
    editor_mouse(SDL_MOUSEMOTION, x_of(22), y_of(-1));
    editor_mouse(SDL_MOUSEMOTION, x_of(17), y_of(-1)); // before the cancel window would open
    editor_mouse(SDL_MOUSEBUTTONUP, x_of(17), y_of(-1));
    RP_EXPECT(editor->game->rules && moves->take.timing.ticks == 22);
    editor_key(SDLK_z, RP_CTRL);
    RP_EXPECT(moves->take.timing.ticks == 40 && !rp_project_step_name(editor->project, false));
}

RP_TEST(the_playhead_is_scrubbed_stepped_and_looped) {
    jab_begin();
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
    jab_begin();
    editor_key(SDLK_2, 0);
    editor_drag(634, 87, 380, 87); // from the hook's outlet, back to the jab
    editor_pick("light");
    RP_EXPECT_TEXT(save_and_read(MOVES),
                   "{'from': '60%', 'links': [{'on': 'light', 'go': 'jab'}]}");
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
    const rp_vec3 before = fitting_point(&moves->hitbox, &moves->puppet);
    editor_drag_handle(&moves->viewport, before, rp_vec(0, 0, 0.3f));
    RP_EXPECT_CLOSE(fitting_point(&moves->hitbox, &moves->puppet),
                    rp_add(before, rp_vec(0, 0, 0.3f)), 0.03);
    RP_EXPECT(frames().reach != reach);
    const rp_matrix foot =
        rp_puppet_joint(&moves->puppet, rp_puppet_find(&moves->puppet, "shin_r"));
    const rp_vec3 at = editor_place(&moves->viewport, rp_matrix_column(&foot, 3));
    editor_click(at.x, at.y);
    RP_EXPECT_TEXT(save_and_read("characters/starter.json"), "'joint': 'shin_r'");
}
