// What players see and share in the course of a match.
#include "heap.h"
#include "match_table.h"
#include "replay/replay.h"
#include "save/user_files.h"

#include <stdlib.h>
#include <string.h>

RP_TEST(datagrams_too_large_for_enet_hold_up_nothing_behind_them) {
    begin_hosting(pawns(), (rp_match_def){.versus = true});
    const ENetHost *wire = host->match->host;
    static char junk[ENET_PROTOCOL_MAXIMUM_MTU + 1];
    const ENetBuffer buffer = {.data = junk, .dataLength = sizeof junk};
    for (int i = 0; i < 8; i++)
        RP_EXPECT_EQ(enet_socket_send(wire->socket, &wire->address, &buffer, 1), sizeof junk);
    step(0);
    RP_EXPECT_EQ(enet_socket_receive(wire->socket, NULL, &(ENetBuffer){buffer.data, 1}, 1), 0);
    quit_all();
}

RP_TEST(a_guest_that_is_slow_to_load_is_not_taken_for_a_distant_one) {
    begin_hosting(pawns(), (rp_match_def){.versus = true});
    join(guest, pawns(), code);
    const struct rp_seat *seat = &host->match->seats[1];
    AWAIT(seat->stage == RP_SEAT_OFFERED);
    const uint32_t greeted_after = seat->peer->roundTripTime; // long, if the machine is busy
    seat->peer->roundTripTime += 2000; // as when pings have waited for the scene
    AWAIT(status(guest).ticks > 0);
    RP_EXPECT(status(host).delay <= 1 + (int)greeted_after / 66);
    quit_all();
}

// How far a body's root, and its hand from the root, jump between two ticks.
typedef struct jumps {
    rp_view last;
    float root, hand;
} jumps;

static rp_vec3 hand_of(const rp_view *view, float fraction) {
    const rp_game *game = rp_run_game(host->run);
    const rp_rig *rig = game->data.characters.items[view->character].def.figure.rig;
    rp_pose *pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    rp_view_pose(game->rules, view, fraction, pose);
    const rp_matrix hand = rp_pose_joint(pose, rp_rig_find(rig, "hand_r"));
    rp_free(pose);
    return rp_matrix_column(&hand, 3);
}

static void note_jumps(jumps *j, rp_view view) {
    if (j->last.id.generation) {
        j->root = rp_max(j->root, rp_distance(j->last.position, view.motion.position_before));
        j->hand = rp_max(j->hand, rp_distance(hand_of(&j->last, 1), hand_of(&view, 0)));
    }
    j->last = view;
}

RP_TEST(a_swing_that_is_heard_of_late_is_drawn_without_a_jump) {
    begin_hosting(run_start_stocked(ARENA, NULL), (rp_match_def){.delay = 1, .versus = true});
    join(guest, run_start_stocked(ARENA, NULL), code);
    guest->command = rp_command_steer(rp_vec(1, 0, 0), 0);
    AWAIT(status(guest).ticks > 40);
    jumps drawn = {0}, real = {0};
    const int light = rp_rules_find(host->run->game->rules, RP_NAME_BUTTON, "light");
    host->hangs = true;
    for (int i = 0; i < 100; i++) {
        guest->command = (rp_command){.pressed = (uint16_t)((i == 0) << light)};
        if (i == 0 || i > 7) rp_match_poll(host->match, seconds, 0);
        const bool has_ticked = rp_match_tick(host->match, (rp_command){0});
        rp_match_flush(host->match);
        step(0);
        if (!has_ticked) continue;
        note_jumps(&drawn, rp_run_views(host->run).items[1]);
        note_jumps(&real, run_view(host->run, rp_run_player(guest->run)));
    }
    RP_EXPECT(real.root > 0.05f && drawn.root < 1e-4f);
    RP_EXPECT(real.hand > 0.1f && drawn.hand < real.hand / 4);
    RP_EXPECT_CLOSE(drawn.last.position, real.last.position, 1e-3);
    RP_EXPECT_CLOSE(hand_of(&drawn.last, 1), hand_of(&real.last, 1), 1e-6);
    host->hangs = false;
    quit_all();
}

static rp_vec3 crate_in(const player *p) {
    const rp_world *world = rp_run_world(p->run);
    return rp_world_collider(world, rp_world_find_collider(world, "top")).frame.position;
}

RP_TEST(allies_take_the_hosts_scene_navmesh_and_props) {
    rp_run *run = run_start_stocked(ARENA, NULL);
    RP_EXPECT(rp_run_enter(run, "crates", NULL));
    // As if another machine had baked it.
    rp_navigation body = run->stage->scene.navigation;
    body.radius += 0.3f;
    rp_navmesh *own = run->stage->navmesh;
    run->stage->navmesh = rp_navmesh_bake(run->stage->level, &body, NULL);
    const uint64_t hash = ((const rp_block *)run->stage->navmesh)->hash;
    RP_EXPECT(hash != ((const rp_block *)own)->hash);
    rp_run_restart(run);
    rp_free(own);

    begin_hosting(run, (rp_match_def){.ticks = 500, .delay = 4});
    rp_run *joiner = run_start_stocked(ARENA, NULL);
    joiner->def.setup.hero = "archer";
    join(guest, joiner, code);
    AWAIT(status(guest).phase == RP_MATCH_PLAYING);
    RP_EXPECT(((const rp_block *)rp_world_navmesh(rp_run_world(joiner)))->hash == hash);
    const rp_view first = run_view(run, rp_run_player(run));
    const rp_view second = run_view(run, rp_run_player(joiner));
    RP_EXPECT(second.team == first.team && second.player && rp_run_views(joiner).count == 3);
    RP_EXPECT_EQ(second.character, rp_game_find_character(run->game, "archer", NULL));
    RP_EXPECT(rp_distance(first.position, second.position) > 1);
    const rp_vec3 stacked = crate_in(guest);
    host->fights = guest->fights = true;
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    RP_EXPECT(status(guest).ending == RP_ENDING_FINISHED, "%s", status(guest).detail);
    RP_EXPECT(status(guest).hash == status(host).hash && status(guest).ticks == 500);
    RP_EXPECT(rp_distance(crate_in(guest), stacked) > 0.5f && !joiner->round.physics);
    quit_all();
}

static void lift_top(rp_physics *physics, const rp_world *world, const void *context) {
    (void)context;
    RP_EXPECT(world == host->match->bout.confirmed);
    rp_prop_set_velocity(physics, rp_world_find_collider(world, "top"), rp_vec(0, 3, 0),
                         rp_vec(0, 0, 0));
}

RP_TEST(a_program_pushes_props_on_the_host_alone_and_guests_see_them_move) {
    rp_game_extend(&(rp_app_def){.props = lift_top}, NULL);
    rp_run *run = run_start_stocked(ARENA, NULL);
    RP_EXPECT(rp_run_enter(run, "crates", NULL));
    begin_hosting(run, (rp_match_def){.ticks = 60, .delay = 2});
    const float stacked = crate_in(host).y;
    join(guest, run_start_stocked(ARENA, NULL), code);
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    RP_EXPECT(status(guest).hash == status(host).hash && crate_in(guest).y > stacked + 1.5f);
    quit_all();
    rp_game_extend(NULL, NULL);
}

static void kill_host(void) {
    const rp_order kill = {.kind = RP_ORDER_SET_STAT,
                           .actor = rp_run_player(host->run),
                           .index = rp_rules_find(host->run->game->rules, RP_NAME_STAT, "health")};
    rp_netplay_order(host->match->bout.netplay, &kill);
}

RP_TEST(the_last_rival_standing_wins_and_the_host_calls_a_rematch) {
    begin_pawns((rp_match_def){0});
    kill_host();
    AWAIT(rp_run_outcome(guest->run) == RP_OUTCOME_WON &&
          rp_run_outcome(host->run) == RP_OUTCOME_LOST);
    rp_match_rematch(guest->match);
    for (int i = 0; i < 20; i++) step(0);
    RP_EXPECT_EQ(status(host).rounds, 1);
    rp_match_rematch(host->match);
    AWAIT(status(guest).rounds == 2 && rp_world_age(rp_run_world(guest->run)) > 100);
    RP_EXPECT(rp_run_outcome(guest->run) == RP_OUTCOME_OPEN &&
              status(guest).phase == RP_MATCH_PLAYING);
    quit_all();
}

RP_TEST(rounds_that_follow_by_themselves_end_on_one_tick_for_all) {
    begin_pawns((rp_match_def){.ticks = 400, .repeats = true});
    kill_host();
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    RP_EXPECT(status(guest).ending == RP_ENDING_FINISHED && status(guest).rounds == 2);
    RP_EXPECT(status(guest).ticks == 400 && status(guest).hash == status(host).hash);
    quit_all();
}

RP_TEST(scripts_run_on_the_host_alone_and_leave_its_save_alone) {
    const char *folder = game_begin();
    game_data("game.json", "'title': 'Sample', 'scene': 'duel', 'variables': {'count': {}}");
    game_data("scenes/duel.json", "'scripts': 'story', 'spawns': [{'character': 'pawn'}]");
    game_write("scripts/story.lua",
               "on('start', function()\n"
               "  checkpoint() save()\n"
               "  for i = 1, 5000 do var.count = i end\n" // more than may wait at once
               "  for i = 1, 5 do wait(1) var.count = var.count + 1 end\n"
               "  spawn('pawn', {math.random(3, 9), 0, 0}):set('health', 7)\n"
               "  player:set('health', 0)\n"
               "  wait(30) win()\n"
               "end)");
    rp_run *run = run_start_stocked(folder, NULL);
    RP_EXPECT(rp_run_keep_in(run, test_scratch(""), NULL));
    begin_hosting(run, (rp_match_def){.delay = 4});
    join(guest, run_start_stocked(folder, NULL), code);
    AWAIT(run->has_notice || (status(guest).rounds && rp_run_outcome(guest->run)));
    RP_EXPECT(!run->has_notice, "%s", rp_run_notice(run));
    RP_EXPECT(rp_run_outcome(guest->run) == RP_OUTCOME_WON,
              "though the host's own fighter is dead");
    RP_EXPECT_EQ(rp_world_variable(rp_run_world(guest->run), 0), 5005);
    const rp_views views = rp_run_views(guest->run);
    RP_EXPECT(views.count == 3 && views.items[0].dead && views.items[2].stats[0].value == 7);
    RP_EXPECT(!guest->run->round.scripts && status(host).phase == RP_MATCH_PLAYING);
    quit_all();
    RP_EXPECT(!rp_system_file_exists(test_scratch("save.json")));
}

static json_t *note_request(rp_request request, const char *name, const json_t *value, void *text) {
    const size_t length = strlen(text);
    if (request == RP_REQUEST_CUE)
        snprintf((char *)text + length, 64 - length, "%s at %g;", name,
                 json_number_value(json_object_get(value, "z")));
    return NULL;
}

RP_TEST(a_guest_is_offered_a_lever_pulls_it_and_is_the_player_of_its_handler) {
    const char *folder = scripted_game(
        "'nodes': [{'id': 'lever', 'position': [0, 1, 30], 'interact': {'prompt': 'Pull', 'once': "
        "true}}],"
        "'spawns': [" HERO "]",
        "on('start', function() players[2]:teleport{0, 0, 29} end)\n"
        "on('use', 'lever', function() cue('clunk', 'lever') wait(3) player:set('health', 7) end)\n"
        "on('tick', function() var.a = math.max(var.a, player.position.z) end)");
    char heard[64] = "";
    begin_hosting(run_start_stocked(folder, NULL), (rp_match_def){.delay = 2});
    join(guest, run_start_stocked(folder, NULL), code);
    rp_run_attend(guest->run, note_request, heard);
    AWAIT(!strcmp(rp_run_prompt(guest->run), "Pull"));
    assert_string_equal(rp_run_prompt(host->run), "");
    const int button = rp_rules_find(host->run->game->rules, RP_NAME_BUTTON, "interact");
    guest->command.pressed = (uint16_t)(1 << button);
    AWAIT(run_view(guest->run, rp_run_player(guest->run)).stats[0].value == 7 && *heard &&
          !*rp_run_prompt(guest->run));
    assert_string_equal(heard, "clunk at 30;");
    RP_EXPECT(run_view(host->run, rp_run_player(host->run)).stats[0].value > 7);
    RP_EXPECT(ask(host->run, "var.a") < 1, "other handlers to go on meaning the host");
    RP_EXPECT(!host->run->has_notice, "%s", rp_run_notice(host->run));
    quit_all();
}

static void fight_for(int ticks) {
    for (int i = 0; i < ticks; i++) step(0);
}

RP_TEST(a_long_match_of_many_rounds_grows_no_memory) {
    const int minute = 60 * RP_TICK_RATE, minutes = getenv("RIPOSTE_THOROUGH") ? 60 : 3;
    begin_pawns((rp_match_def){.repeats = true});
    host->fights = guest->fights = true;
    fight_for(minute);
    const size_t before = bytes_in_use();
    for (int i = 0; i < minutes; i++) {
        kill_host();
        fight_for(minute);
    }
    const size_t after = bytes_in_use();
    RP_EXPECT(status(guest).phase == RP_MATCH_PLAYING && status(guest).rounds > minutes);
    RP_EXPECT(after < before + (32 << 10), "from %zu bytes to %zu", before, after);
    quit_all();
}
