// Characters, clips, gear and bone boxes, imported from the stock art as if it were a download.
#include "import/importing.h"
#include "imported.h"
#include "save/user_files.h"

#include <stdio.h>
#include <string.h>

#define BONES "game/characters/bones.json"

// A copy of a stock model with some of its clips under other names: pairs, and then NULL.
static const char *write_copy(const char *stock, const char *relative, const char *const *renames) {
    enum { HEAD = 20 }; // bytes before a .glb's JSON
    size_t size;
    char *bytes = rp_user_file_read(stock, &size, NULL);
    uint32_t length;
    memcpy(&length, bytes + HEAD - 8, sizeof length);
    json_t *root = json_loadb(bytes + HEAD, length, 0, NULL), *kept = json_array(), *clip;
    for (; *renames; renames += 2) {
        size_t i = 0;
        do clip = json_array_get(json_object_get(root, "animations"), i++);
        while (strcmp(json_string_value(json_object_get(clip, "name")), renames[0]) != 0);
        json_object_set_new(clip, "name", json_string(renames[1]));
        json_array_append(kept, clip);
    }
    json_object_set_new(root, "animations", kept);
    memset(bytes + HEAD, ' ', length);
    RP_EXPECT(json_dumpb(root, bytes + HEAD, length, JSON_COMPACT) <= length);
    const char *path = test_write(relative, bytes, size);
    json_decref(root);
    rp_free(bytes);
    return path;
}

#define WRITE_SKELETON(relative, ...)                                                              \
    write_copy(STOCK "characters/skeleton.glb", relative, (const char *[]){__VA_ARGS__, NULL})

// Its clips' names say nothing. Returns the account of its first import.
static const char *need_bones(void) {
    static char account[8192];
    if (*account) return account;
    imported_new_game("game");
    const char *file =
        WRITE_SKELETON("Bones.glb", "sword_death1", "Take 1", "sword_light1", "Take 2",
                       "sword_run_f", "Take 3", "sword_idle", "Take 4", "sword_walk_l", "Take 5");
    const test_result result = RP_RUN("import", file, "--into", test_scratch("game"));
    RP_EXPECT_TEXT(result.err, "#] 100%");
    snprintf(account, sizeof account, "%s", imported_ok(result));
    return account;
}

// A hash of every name and byte in the game, which also changes if a file is written again.
static void fingerprint(char print[64]) {
    const char *script = "cd \"$0\" && (ls -AiR; find . -type f | sort | xargs cat) | cksum";
    snprintf(
        print, 64, "%s",
        imported_ok(test_run((const char *[]){"sh", "-c", script, test_scratch("game"), NULL})));
}

static void expect_refusal(test_result result, const char *cause, const char *before) {
    char after[64];
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.err, cause);
    fingerprint(after);
    assert_string_equal(after, before);
}

RP_TEST(clips_with_meaningless_names_are_cast_by_what_they_do_and_stock_ones_fill_the_rest) {
    static const char *const lines[] = {
        "death1 is Take 1", "light1 is Take 2", "run_f is Take 3",       "idle is Take 4",
        "walk_l is Take 5", "items/sword.glb",  "models/bones/sheet.png"};
    for (int i = 0; i < RP_COUNT(lines); i++) RP_EXPECT_TEXT(need_bones(), lines[i]);
    json_t *file = imported_json(BONES);
    RP_EXPECT_TEXT(json_string_value(imported_at(file, "characters/bones/animations/roll/from")),
                   "knight.glb");
    // The knight's cut was made to strike from tick 16 to 21, and the skeleton's is a fifth
    // shorter.
    const json_t *phases = imported_at(file, "moves/bones_light1/phases");
    RP_EXPECT_NEAR(json_number_value(json_object_get(json_array_get(phases, 0), "clip_to")), 12.8,
                   1.5);
    RP_EXPECT_NEAR(json_number_value(json_object_get(json_array_get(phases, 1), "clip_to")), 16.8,
                   1.5);
    imported_expect_fighter("game", "bones", 1.5f, 2.1f, 5);
}

RP_TEST(importing_again_keeps_edits_and_follows_them) {
    need_bones();
    json_t *file = imported_json(BONES), *bones = imported_at(file, "characters/bones");
    const double head =
        json_number_value(json_array_get(imported_at(bones, "hurtboxes/head/size"), 1));
    json_object_set_new(imported_at(bones, "skeleton"), "scale", json_real(1.1));
    json_object_set_new(bones, "stats", json_pack("{s:{s:i}}", "health", "max", 333));
    json_object_del(imported_at(bones, "animations"), "backstep");
    json_object_set_new(imported_at(file, "moves/bones_heavy/cost"), "stamina", json_integer(7));
    json_dump_file(file, test_scratch(BONES), JSON_INDENT(1));

    RP_EXPECT_TEXT(imported_ok(RP_IMPORT(test_scratch("Bones.glb"), "game", "bones", "--no-sheet",
                                         "--weapon", (STOCK "items/hammer.glb"))),
                   "your edits");
    file = imported_json(BONES);
    bones = imported_at(file, "characters/bones");
    RP_EXPECT_EQ(json_number_value(imported_at(bones, "stats/health/max")), 333);
    RP_EXPECT_EQ(json_number_value(imported_at(file, "moves/bones_heavy/cost/stamina")), 7);
    RP_EXPECT(!imported_at(bones, "animations/backstep"));
    RP_EXPECT_NEAR(json_number_value(json_array_get(imported_at(bones, "hurtboxes/head/size"), 1)),
                   1.1 * head, 0.005);
    RP_EXPECT_TEXT(json_string_value(imported_at(bones, "look/items/weapon/model")),
                   "gear/hammer.glb");
}

RP_TEST(a_merge_never_mixes_the_keys_of_two_clips) {
    json_t *old = rp_json_spelt("{'a': {'clip': 'x'}, 'b': 1, 'c': 1}");
    json_t *edited = rp_json_spelt("{'a': {'clip': 'y'}, 'b': 1.0, 'c': 5}");
    json_t *fresh = rp_json_spelt("{'a': {'clip': 'z', 'from': 'f'}, 'b': 2, 'c': 2, 'd': 3}");
    json_t *wanted = rp_json_spelt("{'a': {'clip': 'y'}, 'b': 2, 'c': 5, 'd': 3}");
    json_t *all =
        json_pack("[ooooo]", rp_json_merge(old, edited, fresh), old, edited, fresh, wanted);
    RP_EXPECT(json_equal(json_array_get(all, 0), wanted));
    json_decref(all);
}

RP_TEST(bone_boxes_come_back_as_they_were_written_but_only_in_their_own_pose) {
    need_bones();
    char before[64];
    const char *boxes = test_scratch("boxes.txt");
    imported_ok(RP_RUN("boxes", test_scratch("game"), "--hero", "bones", "-o", boxes, "--pose",
                       "Take 2", "--at", "0.3"));
    FILE *text = fopen(boxes, "a");
    fputs("\"Bip01 Tail\"\n\"1,1,1\"\n\"0,0,0\"\n\"1,0,0\"\n\"0,1,0\"\n\"0,0,1\"\n", text);
    fclose(text);
    json_t *file = imported_json(BONES);
    json_t *hand = json_incref(imported_at(file, "characters/bones/hurtboxes/hand_r"));
    json_object_del(imported_at(file, "characters/bones/hurtboxes"), "hand_r");
    json_dump_file(file, test_scratch(BONES), JSON_INDENT(1));
    fingerprint(before);
    expect_refusal(RP_IMPORT(test_scratch("boxes.txt"), "game", "bones", "--no-sheet"),
                   "miss their bones", before);

    RP_EXPECT_TEXT(imported_ok(RP_IMPORT(test_scratch("boxes.txt"), "game", "bones", "--no-sheet",
                                         "--pose", "Take 2", "--at", "0.3")),
                   "no bone is called 'Bip01 Tail'");
    json_t *back = imported_at(imported_json(BONES), "characters/bones/hurtboxes/hand_r");
    for (size_t i = 0; i < 6; i++) {
        const char *key = i < 3 ? "size" : "at";
        RP_EXPECT_NEAR(json_number_value(json_array_get(json_object_get(back, key), i % 3)),
                       json_number_value(json_array_get(json_object_get(hand, key), i % 3)),
                       0.0015);
    }
    json_decref(hand);
}

RP_TEST(a_failed_import_names_the_cause_and_leaves_the_game_and_the_source_as_they_were) {
    need_bones();
    char before[64];
    test_write("game/.imports/bones.json.riposte-draft/in the way", "", 0);
    test_write("game/.imports/blocked.json.riposte-draft/in the way", "", 0);
    fingerprint(before);
    expect_refusal(
        RP_IMPORT(test_write("cut.glb", "glTF\2\0\0\0\xff\xff", 10), "game", "cut", "--json"),
        "cut.glb", before);
    expect_refusal(RP_IMPORT(test_scratch("Bones.glb"), "game", "../up", "--json"), "--name",
                   before);
    expect_refusal(RP_IMPORT(test_scratch("Bones.glb"), "game/game.json", "x", "--json"),
                   "is not a folder", before);
    expect_refusal(RP_IMPORT(test_scratch("Bones.glb"), "game", "starter_hero", "--json"),
                   "that no import made", before);
    expect_refusal(RP_IMPORT(test_scratch("Bones.glb"), "game", "humanoid", "--json"),
                   "is a template", before);
    // All but their last files can be written.
    expect_refusal(RP_IMPORT((STOCK "items/katana.glb"), "game", "bones", "--json"), "bones.json",
                   before);
    expect_refusal(RP_IMPORT((STOCK "items/katana.glb"), "game", "blocked", "--json"),
                   "blocked.json", before);
}

RP_TEST(a_folder_with_a_file_for_each_clip_is_one_character_and_a_beast_uses_its_own_clips) {
    imported_new_game("pack");
    WRITE_SKELETON("mixamo/Breathing Idle.glb", "sword_idle", "Layer0");
    WRITE_SKELETON("mixamo/Running.glb", "sword_run_f", "Layer0");
    WRITE_SKELETON("mixamo/Sword Slash.glb", "sword_light2", "Layer0");
    const char *account =
        imported_ok(RP_IMPORT(test_scratch("mixamo"), "pack", "packed", "--no-sheet"));
    RP_EXPECT_TEXT(account, "idle is Breathing Idle");
    RP_EXPECT_TEXT(account, "run_f is Running");
    RP_EXPECT_TEXT(account, "light1 is Sword Slash");
    const char *later = WRITE_SKELETON("Dying.glb", "sword_death2", "Layer0");
    RP_EXPECT_TEXT(imported_ok(RP_IMPORT(later, "pack", "packed", "--no-sheet")),
                   "death1 is Dying");

    account = imported_ok(RP_IMPORT((STOCK "characters/wolf.glb"), "pack", "dog", "--no-sheet"));
    RP_EXPECT_TEXT(account, "not a humanoid");
    RP_EXPECT_TEXT(account, "light1 is light1");
    imported_expect_fighter("pack", "dog", 0.6f, 1.2f, 3);
}

RP_TEST(a_beast_with_no_clips_for_them_still_recoils_and_falls) {
    imported_new_game("a den");
    const char *file = write_copy(STOCK "characters/wolf.glb", "我的 狼.glb",
                                  (const char *[]){"idle", "idle", NULL});
    const char *account = imported_ok(RP_IMPORT(file, "a den", "狼", "--no-sheet"));
    RP_EXPECT_TEXT(account, "hurt_front_a is made by tilting idle");
    RP_EXPECT_TEXT(account, "death1 is made by tilting idle");
    RP_EXPECT(!imported_at(imported_json("a den/characters/狼.json"), "characters/狼/set/die"));
    imported_expect_fighter("a den", "狼", 0.6f, 1.2f, 2);
}
