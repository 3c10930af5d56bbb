// Who is let into a match, and how one ends early.
#include "match_table.h"
#include "replay/replay.h"
#include "save/user_files.h"

#include <stdlib.h>
#include <string.h>

static void expect_refusal(player *p, rp_run *run, const char *with, rp_ending why) {
    join(p, run, with);
    AWAIT(status(p).phase == RP_MATCH_OVER);
    RP_EXPECT_EQ(status(p).ending, why);
    RP_EXPECT_EQ(status(p).rounds, 0);
    quit(p);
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
