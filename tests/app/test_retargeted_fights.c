// Third-party characters and motion capture, in the game that `riposte new` makes.
#include "program.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 4096 };

static void new_game(const char *game, const char *model) {
    char output[TEXT_SIZE];
    const char *source = test_corpus(model);
    RP_EXPECT_EQ(RP_RUN("new", test_scratch(game)).status, 0);
    snprintf(output, sizeof output, "%s/guest.glb", test_scratch(game));
    const test_result result =
        test_run((const char *[]){RP_BUILD_DIR "/riposte-convert", source, output, NULL});
    RP_EXPECT(result.status == 0, "%s", result.err);
}

// The JSON is given with single quotes.
static void write_data(const char *game, const char *folder, const char *keys) {
    char path[TEXT_SIZE], text[TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s/guest.json", game, folder);
    snprintf(text, sizeof text, "{'version': 1, %s}", keys);
    for (char *c = text; (c = strchr(c, '\''));) *c = '"';
    test_write(path, text, strlen(text));
}

static void expect_blow_to_land(const char *game) {
    write_data(game, "tests",
               "'cast': {'hero': {'character': 'guest'}, 'foe': {'character': 'starter_foe'}},"
               "'scenarios': {'the guest lands a blow': {'steps': [{'press': 'light'},"
               " {'to': 60, 'count': {'hit': 1}}, {'at': 60, 'expect': 'other.health < 90'}]}}");
    const test_result result = RP_RUN("test", test_scratch(game));
    RP_EXPECT(result.status == 0, "%s: %s%s", game, result.out, result.err);
}

RP_TEST(a_take_of_swordplay_becomes_an_attack_of_the_stock_knight) {
    new_game("take", "mocap/cmu/02_09.bvh");
    write_data("take", "characters",
               "'characters': {'guest': {'extends': 'starter_hero', 'set': {'light': 'swipe'},"
               " 'animations': {'swipe': {'from': 'guest.glb', 'start': 90, 'end': 165,"
               "  'speed': 1.5, 'root': 'path', 'travel': [0, 0, 0.4], 'during': [4, 22],"
               "  'skeleton': {'sockets': {'grip_r': {'joint': 'hand_r', 'rotation': [130, 0, 0]}}}"
               "}}}},"
               "'moves': {'swipe': {'clip': 'swipe', 'windows': [{'from': 15, 'to': 30,"
               " 'hit': {'shape': 'blade', 'damage': {'slash': 10}}}]}}");
    expect_blow_to_land("take");
}

RP_TEST(characters_of_every_build_land_the_stock_cut) {
    static const char *const guests[][3] = {
        {"woman", "characters/souls-template/minnyquinn.glb", "1"},
        {"squire", "characters/kaykit-adventurers/Knight.glb", "0.75"},
        {"zombie", "characters/mesh2motion/human-zombie.glb", "0.7"},
        {"knight", "characters/quaternius-knight-fbx/KnightCharacter.fbx", "0.32"},
    };
    for (int i = 0; i < RP_COUNT(guests); i++) {
        char keys[TEXT_SIZE / 2];
        new_game(guests[i][0], guests[i][1]);
        snprintf(keys, sizeof keys,
                 "'characters': {'guest': {'extends': 'starter_hero', 'model': 'guest.glb',"
                 " 'skeleton': {'scale': %s},"
                 " 'animations': {'sword_*': {'from': 'characters/knight.glb'}}}}",
                 guests[i][2]);
        write_data(guests[i][0], "characters", keys);
        expect_blow_to_land(guests[i][0]);
    }
}
