// Downloads that mean harm: links that lead out of their folder, and files past the limits.
#include "image_size.h"
#include "program.h"
#include "sample_game.h"

#include <minizip/zip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *inside(const char *game, const char *relative) {
    static char path[2048];
    snprintf(path, sizeof path, "%s/%s", game, relative);
    return path;
}

static void link_to(const char *target, const char *game, const char *relative) {
    RP_EXPECT(symlink(target, inside(game, relative)) == 0, "for %s", relative);
}

static void expect_refusal(test_result result, const char *cause) {
    RP_EXPECT(result.status == 1, "%s%s", result.out, result.err);
    RP_EXPECT_TEXT(strstr(result.out, cause) ? result.out : result.err, cause);
}

RP_TEST(a_game_reads_and_packs_nothing_through_a_link_that_leads_out) {
    const char *game = game_begin();
    test_write("private/notes.json", "{\"version\": 1}", 14);
    link_to("../private/notes.json", game, "notes.json");
    link_to("../private", game, "away");
    game_data("game.json", "'include': 'notes.json'");
    expect_refusal(RP_RUN("check", game), "notes.json is a link");
    expect_refusal(RP_RUN("pack", game, "-o", test_scratch("a.pack")), "notes.json is a link");
    game_data("game.json", "'include': 'away/notes.json'");
    expect_refusal(RP_RUN("check", game), "away is a link");

    game = game_begin();
    link_to("../private", game, "brains");
    expect_refusal(RP_RUN("check", game), "brains is a link");

    game = game_begin();
    game_data("brains/own.json", "'note': ''");
    link_to("../../private", game, "brains/more");
    expect_refusal(RP_RUN("check", game), "brains/more is a link");
}

RP_TEST(links_that_a_game_does_not_use_are_no_fault) {
    const char *game = game_begin();
    test_write("private/kept", "", 0);
    link_to("../private", game, "sources");
    link_to(".", game, "here");
    const test_result result = RP_RUN("check", game);
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
}

RP_TEST(an_import_writes_nothing_through_a_link) {
    const char *game = game_begin();
    const char *model = RP_SOURCE_DIR "/tests/proving_ground/block.gltf";
    test_write("elsewhere/kept", "", 0);
    link_to("../elsewhere", game, "models");
    expect_refusal(RP_RUN("import", model, "--into", game, "--name", "block", "--as", "prop"),
                   "models is a link");
    RP_EXPECT(access(test_scratch("elsewhere/block"), F_OK) != 0);
}

RP_TEST(a_link_in_the_place_of_a_draft_is_not_written_through) {
    const char *game = game_begin(), *victim = test_write("victim", "kept", 4);
    link_to(victim, game, "a.pack.riposte-draft");
    RP_EXPECT_EQ(RP_RUN("pack", game, "-o", inside(game, "a.pack")).status, 0);
    link_to(victim, game, "a.glb.riposte-draft");
    const char *const convert[] = {RP_BUILD_DIR "/riposte-convert",
                                   RP_SOURCE_DIR "/tests/proving_ground/block.gltf",
                                   inside(game, "a.glb"), NULL};
    RP_EXPECT_EQ(test_run(convert).status, 0);
    assert_string_equal(test_run((const char *[]){"cat", victim, NULL}).out, "kept");
}

RP_TEST(the_user_may_name_a_link_to_a_model) {
    link_to(RP_SOURCE_DIR "/tests/proving_ground/block.gltf", test_scratch(""), "mine.gltf");
    RP_EXPECT_EQ(RP_RUN("inspect", test_scratch("mine.gltf")).status, 0);
}

// Its one byte would not unpack to that size, so this message shows that it was never tried.
RP_TEST(a_zip_bomb_is_refused_unread) {
    zipFile zip = zipOpen(test_scratch("bomb.pack"), APPEND_STATUS_CREATE);
    RP_EXPECT(
        zip &&
        !zipOpenNewFileInZip2(zip, "game.json", NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1, 1) &&
        !zipWriteInFileInZip(zip, "?", 1) && !zipCloseFileInZipRaw(zip, 500 << 20, 0) &&
        !zipClose(zip, NULL));
    expect_refusal(RP_RUN("check", test_scratch("bomb.pack")), "at most 24 MB");
}

static void expect_json_refusal(char filler, size_t size, const char *cause) {
    char *text = malloc(size);
    RP_EXPECT(text);
    test_write("json/game.json", memset(text, filler, size), size);
    free(text);
    expect_refusal(RP_RUN("check", test_scratch("json")), cause);
}

RP_TEST(json_that_is_too_deep_or_too_wide_is_refused) {
    expect_json_refusal('[', 100000, "nest at most 2048 deep");
    expect_json_refusal(',', 100001, "at most 100000 items");
}

static void expect_count_refusal(const char *section, int count, const char *cause) {
    char *text = malloc(32 * (size_t)count), *end = text;
    RP_EXPECT(text);
    end += sprintf(end, "{\"version\": 1, \"%s\": {\"n0\": {}", section);
    for (int i = 1; i < count; i++) end += sprintf(end, ", \"n%d\": {}", i);
    end += sprintf(end, "}}");
    test_write("json/game.json", text, (size_t)(end - text));
    free(text);
    expect_refusal(RP_RUN("check", test_scratch("json")), cause);
}

RP_TEST(too_many_keys_or_definitions_are_refused_before_they_are_read) {
    expect_count_refusal("moves", 100001, "at most 100000 items");
    expect_count_refusal("moves", 32769, "at most 32768 definitions");
}

// `keys` has a %s, for so many of the `row`.
static void write_rows(const char *relative, const char *keys, const char *row, int count) {
    char *rows = calloc((size_t)count, strlen(row) + 16), *end = rows;
    RP_EXPECT(rows);
    for (int i = 0; i < count; i++) end += sprintf(end, row, i);
    char *text = malloc(strlen(keys) + strlen(rows));
    RP_EXPECT(text);
    test_write(relative, text, (size_t)sprintf(text, keys, rows));
    free(text);
    free(rows);
}

RP_TEST(the_limits_hold_for_a_whole_game_and_count_what_is_inherited) {
    const char *empty = "{\"version\": 1}";
    test_write("spread/game.json", empty, strlen(empty));
    const char *keys = "{\"version\": 1, \"note\": [%s 0]}", *row = "[0,0,0,0,0,0,0,0,0],";
    write_rows("spread/moves/a.json", keys, row, 60000);
    write_rows("spread/moves/text.json", "{\"version\": 1, \"note\": \"%s\"}", "\\\",", 600000);
    RP_EXPECT(!strstr(RP_RUN("check", test_scratch("spread")).out, "at most"));
    write_rows("spread/moves/b.json", keys, row, 60000);
    expect_refusal(RP_RUN("check", test_scratch("spread")), "at most 1000000 values");

    write_rows("heirs/game.json", "{\"version\": 1, \"moves\": {\"base\": {\"clip\": \"%s\"}}}",
               "a", 100000);
    write_rows("heirs/moves/a.json", "{\"version\": 1, \"moves\": {%s \"last\": {}}}",
               "\"n%d\": {\"extends\": \"base\"},", 4000);
    expect_refusal(RP_RUN("check", test_scratch("heirs")), "with what is inherited");
}

RP_TEST(prefabs_cannot_stack_nodes_without_end) {
    const char *game = game_begin();
    char keys[16000] = "'prefabs': {'p0': {}", *end = keys + strlen(keys);
    for (int i = 1; i <= 256; i++)
        end += sprintf(end, ", 'p%d': {'children': [{'prefab': 'p%d'}]}", i, i - 1);
    sprintf(end, "}");
    game_data("scenes/duel.json", keys);
    expect_refusal(RP_RUN("check", game), "p256.children[0]: nodes may lie at most 256 deep");
}

RP_TEST(prefabs_that_double_and_double_are_refused) {
    const char *game = game_begin();
    char keys[16000] = "'prefabs': {'p0': {}", *end = keys + strlen(keys);
    for (int i = 0; i < 64; i++)
        end += sprintf(end, ", 'p%d': {'children': [{'prefab': 'p%d'}, {'prefab': 'p%d'}]}", i + 1,
                       i, i);
    sprintf(end, "}");
    game_data("scenes/duel.json", keys);
    expect_refusal(RP_RUN("check", game), "at most 1000000 nodes");
}

RP_TEST(spawns_past_what_a_world_holds_are_refused) {
    const char *game = game_begin();
    game_data("scenes/duel.json", "'spawns': [{'character': 'pawn'},"
                                  " {'character': 'pawn', 'count': 65535, 'area': [999, 999]}]");
    expect_refusal(RP_RUN("check", game), "at most 65535 actors");
}

// Assimp recurses once for each joint, until its stack is full.
RP_TEST(a_crash_inside_assimp_is_an_error) {
    const char *path = test_scratch("deep.bvh");
    FILE *file = fopen(path, "w");
    RP_EXPECT(file);
    fputs("HIERARCHY\nROOT a\n{\n", file);
    for (int i = 0; i < 200000; i++) fputs("JOINT b\n{\n", file);
    fclose(file);
    expect_refusal(RP_RUN("inspect", path), "deep.bvh: ");
    expect_refusal(test_run((const char *[]){RP_BUILD_DIR "/riposte-convert", path, "-", NULL}),
                   "deep.bvh: ");
}

// Assimp loops for ever on a header with no end. The shell rings the converter's alarm early, as
// soon as the converter listens for it.
RP_TEST(a_hang_inside_assimp_is_an_error) {
    static const char text[] = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n";
    static const char script[] =
        "\"$0\" \"$1\" - & "
        "until grep -q '^SigCgt:.*[2367abef]...$' /proc/$!/status && grep -q convert "
        "/proc/$!/comm; "
        "do [ -d /proc/$! ] || break; sleep 0.02; done; sleep 0.1; kill -ALRM $!; wait $!";
    const char *path = test_write("cut.ply", text, sizeof text - 1);
    const char *converter = RP_BUILD_DIR "/riposte-convert";
    expect_refusal(test_run((const char *[]){"sh", "-c", script, converter, path, NULL}),
                   "cut.ply: reading it was stopped after 2 minutes");
}

void __asan_init(void) __attribute__((weak)); // NOLINT(bugprone-reserved-identifier): it is ASan's

RP_TEST(a_file_that_asks_assimp_for_too_much_memory_is_an_error) {
    if (__asan_init) skip(); // it needs more room, so the converter then has no limit
    static const char text[] = "OFF\n600000000 1 0\n0 0 0\n"; // 7.2 GB of vertices
    expect_refusal(RP_RUN("inspect", test_write("vast.off", text, sizeof text - 1)),
                   "vast.off: reading it would take more than the 6 GB");
}

RP_TEST(a_zero_byte_after_a_number_is_refused) {
    static const char text[] = "{\n\"version\": 1\0}";
    test_write("json/game.json", text, sizeof text - 1);
    expect_refusal(RP_RUN("check", test_scratch("json")), "line 2, column 13: a zero byte");
}

RP_TEST(a_huge_image_is_known_by_its_head) {
    static const struct {
        char head[32];
        bool is_tga;
    } images[] = {
        {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x30\0\0\0\x30\0", false},
        {"\xFF\xD8\xFF\xE0\0\4\xFF\xC0\xFF\xFF\xC2\0\7\x08\x30\0\x30\0", false},
        {"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2F\xFF\xEF\xFF\x0B", false},
        {"RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\xFF\x2F\0\xFF\x2F", false},
        {"RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\0\0\0\0\x30\0\x30", false},
        {"BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\0\x30\0\0\0\xD0\xFF\xFF", false},
        {"DDS \0\0\0\0\0\0\0\0\0\x30\0\0\0\x30", false},
        {"\0\0\x0A\0\0\0\0\0\0\0\0\0\0\x30\0\x30", true},
    };
    for (int i = 0; i < RP_COUNT(images); i++) {
        rp_error error;
        RP_EXPECT(!rp_image_check_size(images[i].head, 32, images[i].is_tga, &error), "for %d", i);
        RP_EXPECT_TEXT(error.message, "12288 by 12288");
    }
}
