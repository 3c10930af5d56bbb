// Matches on loopback sockets. All players are in this process, and tick as fast as they can.
#include "heap.h"
#include "net/match_state.h"
#include "replay/replay.h"
#include "save/user_files.h"
#include "scripted.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE = 20000 }; // steps of a millisecond or more

typedef struct player {
    rp_run *run;
    rp_match *match;
    uint64_t luck;
    rp_command command;
    bool fights, hangs;
    char record[RP_PATH_SIZE];
} player;

static player players[3];
static player *const host = &players[0], *const guest = &players[1];
static char address[32], code[RP_CODE_SIZE];
static double seconds;

static rp_match_report status(const player *p) {
    return rp_match_status(p->match);
}

static void step(int wait) {
    seconds += 1.0 / RP_TICK_RATE;
    for (player *p = players; p < players + RP_COUNT(players); p++) {
        if (!p->match || p->hangs) continue;
        rp_match_poll(p->match, seconds, wait);
        rp_match_tick(p->match, p->fights ? rp_stand_in(p->run, &p->luck) : p->command);
        rp_match_flush(p->match);
    }
}

// The match's clock stands still meanwhile, so that a busy machine cannot time it out.
#define AWAIT(condition)                                                                           \
    for (int steps = 0; !(condition);                                                              \
         steps++, step(steps > 600), seconds -= steps > 600 ? 1.0 / RP_TICK_RATE : 0)              \
    RP_EXPECT(steps < PATIENCE)

static void quit(player *p) {
    if (p->match) {
        rp_match_end(p->match, RP_ENDING_LEFT, "P%d", status(p).seat + 1);
        AWAIT(!p->match->seats[0].peer && !p->match->seats[1].peer && !p->match->seats[2].peer);
    }
    rp_match_close(p->match);
    rp_run_close(p->run, NULL);
    *p = (player){0};
}

static void quit_all(void) {
    for (int i = RP_COUNT(players) - 1; i >= 0; i--) quit(&players[i]);
}

static void open_match(player *p, rp_match_def def) {
    rp_error error;
    snprintf(p->record, sizeof p->record, "%s%d.rec", test_scratch(""), (int)(p - players));
    def.record = p->record;
    p->luck = (uint64_t)(p - players) << 32;
    RP_EXPECT((p->match = rp_match_open(p->run, &def, &error)), "%s", error.message);
}

static void begin_hosting(rp_run *run, rp_match_def def) {
    host->run = run;
    def.bind = "127.0.0.1";
    def.players += def.players ? 0 : 2;
    open_match(host, def);
    snprintf(address, sizeof address, " 127.0.0.1:%d ", status(host).port);
    memcpy(code, status(host).code, sizeof code);
}

static void join(player *p, rp_run *run, const char *with) {
    p->run = run;
    open_match(p, (rp_match_def){address, .code = with});
}

static rp_run *pawns(void) {
    static char folder[RP_PATH_SIZE];
    if (!*folder) snprintf(folder, sizeof folder, "%s", game_begin());
    return run_start((rp_run_def){.setup.game = folder});
}

static void expect_refusal(player *p, rp_run *run, const char *with, rp_ending why) {
    join(p, run, with);
    AWAIT(status(p).phase == RP_MATCH_OVER);
    RP_EXPECT_EQ(status(p).ending, why);
    RP_EXPECT_EQ(status(p).rounds, 0);
    quit(p);
}

static void begin_pawns(rp_match_def def) {
    def.versus = true;
    begin_hosting(pawns(), def);
    join(guest, pawns(), code);
    AWAIT(status(guest).ticks > 20);
}

RP_TEST(a_wrong_code_other_content_and_a_latecomer_are_refused) {
    begin_hosting(pawns(), (rp_match_def){.versus = true});
    char wrong[RP_CODE_SIZE];
    memcpy(wrong, code, sizeof wrong);
    wrong[0] = wrong[0] == 'A' ? 'B' : 'A';
    expect_refusal(guest, pawns(), wrong, RP_ENDING_CODE);

    const char *other = game_begin();
    game_data("scenes/duel.json", "'spawns': [{'character': 'pawn', 'position': [9, 0, 0]}]");
    expect_refusal(guest, run_start((rp_run_def){.setup.game = other}), code, RP_ENDING_SCENE);
    game_data("moves/more.json", "'moves': {'cheat': {'phases': [{'ticks': 1}]}}");
    expect_refusal(guest, run_start((rp_run_def){.setup.game = other}), code, RP_ENDING_RULES);

    RP_EXPECT(status(host).phase == RP_MATCH_LOBBY && status(host).present == 1);
    join(guest, pawns(), code);
    AWAIT(status(guest).ticks > 20);
    expect_refusal(&players[2], pawns(), code, RP_ENDING_FULL);
    RP_EXPECT_EQ(status(host).phase, RP_MATCH_PLAYING);
    quit_all();
}

RP_TEST(one_who_keeps_guessing_is_not_heard_until_it_has_waited) {
    begin_hosting(pawns(), (rp_match_def){.versus = true});
    rp_match *match = host->match;
    const uint32_t loopback = ENET_HOST_TO_NET_32(0x7f000001);
    for (uint32_t i = 1; i < 10; i++) RP_EXPECT(!rp_code_admits(match, loopback, match->code ^ i));
    RP_EXPECT(rp_code_admits(match, loopback, match->code));
    match->now = seconds + 1000; // however long the next caller takes, no guess is forgiven
    for (uint32_t i = 1; i <= 10; i++) rp_code_admits(match, loopback, match->code ^ i);
    expect_refusal(guest, pawns(), code, RP_ENDING_CODE);
    seconds += 1001;
    join(guest, pawns(), code);
    AWAIT(status(guest).ticks > 20);
    quit_all();
}

RP_TEST(when_one_leaves_the_others_are_told_who_and_play_alone_again) {
    begin_hosting(pawns(), (rp_match_def){.players = 3, .versus = true});
    join(guest, pawns(), code);
    AWAIT(status(guest).present == 2);
    join(&players[2], pawns(), code);
    AWAIT(status(guest).ticks > 20);
    players[2].hangs = true;
    AWAIT(status(guest).awaited == 2);
    players[2].hangs = false;
    quit(&players[2]);
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    for (player *p = host; p <= guest; p++) {
        RP_EXPECT_EQ(status(p).ending, RP_ENDING_LEFT);
        RP_EXPECT_TEXT(status(p).detail, "P3");
        RP_EXPECT(!rp_system_file_exists(p->record));
    }
    AWAIT(!guest->match->seats[0].peer);
    rp_match_close(guest->match);
    guest->match = NULL;
    rp_run_restart(guest->run);
    RP_EXPECT_EQ(rp_run_views(guest->run).count, 2);
    quit_all();
}

RP_TEST(a_guest_cannot_start_or_end_a_round_or_send_much) {
    begin_pawns((rp_match_def){.ticks = 200});
    ENetPeer *peer = guest->match->seats[0].peer;
    rp_wire_tell(peer, (rp_message){.kind = RP_MESSAGE_START, .players = 2}, NULL);
    rp_wire_tell(peer, (rp_message){.kind = RP_MESSAGE_END}, NULL);
    rp_wire_tell(peer, (rp_message){.kind = RP_MESSAGE_READY}, NULL);
    static const char junk[RP_MAX_PACKET + 50] = "junk";
    enet_peer_send(peer, RP_CHANNEL_TICKS, enet_packet_create(junk, 100, 0));
    enet_peer_send(peer, RP_CHANNEL_TICKS, enet_packet_create(junk, sizeof junk, 0));
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    RP_EXPECT(status(guest).ending == RP_ENDING_FINISHED && status(host).rounds == 1);
    RP_EXPECT(status(host).dropped >= 4 && status(host).hash == status(guest).hash);
    quit_all();
}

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

RP_TEST(a_desync_is_named_to_both_and_leaves_their_recordings) {
    begin_pawns((rp_match_def){0});
    rp_world *world = guest->match->bout.confirmed;
    char expected[64];
    snprintf(expected, sizeof expected, "at tick %u of round 1, in actors[1].",
             rp_world_age(world) + 1);
    rp_world_obey(world, &(rp_order){.kind = RP_ORDER_PLACE, .actor = rp_run_player(host->run)});
    AWAIT(status(guest).phase == RP_MATCH_OVER);
    for (player *p = host; p <= guest; p++) {
        RP_EXPECT_EQ(status(p).ending, RP_ENDING_DESYNC);
        RP_EXPECT_TEXT(status(p).detail, expected);
        RP_EXPECT_TEXT(status(p).detail, p->record);
    }
    rp_replay_result replayed;
    char record[RP_PATH_SIZE];
    rp_error error;
    const uint64_t hash = rp_world_hash(rp_run_world(host->run));
    memcpy(record, host->record, sizeof record);
    for (const player *p = host; p <= guest; p++) {
        const rp_replay_def def = {.path = p->record};
        rp_reel *reel = rp_reel_open(&def, &error);
        RP_EXPECT(reel && rp_reel_seek(reel, rp_reel_length(reel), &error), "%s", error.message);
        const rp_actor_id own = rp_run_player(p->run);
        RP_EXPECT(rp_same_actor(rp_run_player(rp_reel_run(reel)), own));
        RP_EXPECT_CLOSE(run_view(rp_reel_run(reel), own).position, run_view(p->run, own).position,
                        1e-4);
        rp_reel_close(reel);
    }
    quit_all();
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = record}, &replayed, &error), "%s", error.message);
    RP_EXPECT(replayed.hash == hash);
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

RP_TEST(a_malformed_address_is_refused_before_anything_is_sent) {
    const char *const wrong[] = {"",
                                 ":80",
                                 "127.0.0.1:",
                                 "127.0.0.1:0",
                                 "127.0.0.1:70000",
                                 "127.0.0.1:80x",
                                 "127.0.0.1 80",
                                 "[::1]:80"};
    rp_run *run = pawns();
    for (int i = 0; i < RP_COUNT(wrong); i++) {
        rp_error error;
        RP_EXPECT(!rp_match_open(run, &(rp_match_def){wrong[i], .code = "AAA-AAA"}, &error));
        RP_EXPECT(error.code == RP_ERROR_SYNTAX, "\"%s\": %s", wrong[i], error.message);
    }
    run_end(run);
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
