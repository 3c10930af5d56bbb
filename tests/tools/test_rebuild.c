// The baker does only what is out of date, and always to the same bytes.
#include "baking.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char crate[] = "model { name = 'crate', mesh = box { size = use 'lib/size' } }";
static const char post[] = "model { name = 'post', mesh = box { size = { 1, 2, 1 } } }";

static void expect_baked(const char *listed) {
    const test_result result = bake_scratch();
    RP_EXPECT(result.status == 0, "%s", result.err);
    assert_string_equal(result.out, listed);
}

static bool exists(const char *path) {
    return access(test_scratch(path), F_OK) == 0;
}

static void bake_crate_and_post(void) {
    test_run((const char *[]){"rm", "-rf", test_scratch("art"), test_scratch("out"), NULL});
    write_source("lib/size.lua", "return { 1, 1, 1 }");
    write_source("things/crate.lua", crate);
    write_source("things/post.lua", post);
    expect_baked("baked things/crate.lua\nbaked things/post.lua\n");
}

RP_TEST(an_unchanged_folder_bakes_nothing) {
    bake_crate_and_post();
    write_source("things/post.lua", post);
    expect_baked("");
}

RP_TEST(a_changed_module_rebakes_only_its_users) {
    bake_crate_and_post();
    write_source("lib/size.lua", "return { 2, 1, 1 }");
    expect_baked("baked things/crate.lua\n");
}

RP_TEST(a_lost_or_damaged_output_is_baked_again) {
    bake_crate_and_post();
    remove(test_scratch("out/things/crate.glb"));
    expect_baked("baked things/crate.lua\n");
    test_write("out/things/post.glb", "glTF", 4);
    expect_baked("baked things/post.lua\n");
}

RP_TEST(a_damaged_ledger_rebakes_everything) {
    bake_crate_and_post();
    test_write("out/.ledger.json", "{\"things", 8);
    expect_baked("baked things/crate.lua\nbaked things/post.lua\n");
}

RP_TEST(a_changed_baker_rebakes_everything) {
    bake_crate_and_post();
    const char *const script = "cp \"$0\" \"$1\" && \"$1\" \"$2\" \"$3\" && echo changed && "
                               "echo >> \"$1\" && \"$1\" \"$2\" \"$3\"";
    const char *const baker = RP_BUILD_DIR "/riposte-bake";
    const test_result result =
        test_run((const char *[]){"sh", "-c", script, baker, test_scratch("baker"),
                                  test_scratch("art"), test_scratch("out"), NULL});
    assert_string_equal(result.out, "changed\nbaked things/crate.lua\nbaked things/post.lua\n");
}

RP_TEST(a_removed_source_takes_its_own_files_and_no_others) {
    bake_crate_and_post();
    test_write("out/things/mine.glb", "mine", 4);
    remove(test_scratch("art/things/post.lua"));
    expect_baked("");
    RP_EXPECT(!exists("out/things/post.glb"));
    RP_EXPECT(exists("out/things/crate.glb") && exists("out/things/mine.glb"));
}

RP_TEST(a_broken_source_keeps_its_last_model_and_fails_until_mended) {
    bake_crate_and_post();
    write_source("things/post.lua", "model {");
    RP_EXPECT_EQ(bake_scratch().status, 1);
    RP_EXPECT_EQ(bake_scratch().status, 1);
    RP_EXPECT(exists("out/things/post.glb"));
    write_source("things/post.lua", post);
    expect_baked("baked things/post.lua\n");
}

RP_TEST(a_folder_with_no_sources_removes_nothing) {
    bake_crate_and_post();
    const char *const baker = RP_BUILD_DIR "/riposte-bake";
    const char *const out = test_scratch("out");
    const test_result result = test_run((const char *[]){baker, out, out, NULL});
    RP_EXPECT(result.status == 1 && strstr(result.err, "holds no .lua sources"), "%s", result.err);
    RP_EXPECT(exists("out/things/post.glb"));
}

RP_TEST(two_sources_may_not_write_one_file) {
    bake_crate_and_post();
    expect_refusal(post, "things/post.glb: also written by things/post.lua");
    RP_EXPECT_EQ(bake_scratch().status, 1);
}

static uint64_t hash_of(const char *folder, const char *path) {
    static char bytes[8 << 20];
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/%s", folder, path);
    FILE *file = fopen(whole, "rb");
    RP_EXPECT(file, "%s", whole);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    RP_EXPECT(size > 0 && size < sizeof bytes);
    return rp_hash(bytes, size, 0);
}

RP_TEST(stock_models_bake_to_the_same_bytes_again) {
    const char *const baker = RP_BUILD_DIR "/riposte-bake", *const art = RP_SOURCE_DIR "/art";
    const char *const sources[] = {"characters/skeleton", "characters/wolf", "items/hammer"};
    test_write("again/mine.txt", "mine", 4);
    for (int i = 0; i < RP_COUNT(sources); i++) {
        const char *const again = test_scratch("again");
        RP_EXPECT_EQ(test_run((const char *[]){baker, art, again, sources[i], NULL}).status, 0);
        char model[100];
        snprintf(model, sizeof model, "%s.glb", sources[i]);
        RP_EXPECT(hash_of(again, model) == hash_of(RP_BUILD_DIR "/stock", model), "%s", model);
    }
}

// Every compiler and CPU that runs the tests must agree with this number. It changes only when
// the baker's output is meant to.
RP_TEST(every_build_of_the_baker_writes_the_same_bytes) {
    bake_crate_and_post();
    rp_model_free(
        bake_thing("local parts = {}\n"
                   "for name, n in pairs { a = 1, b = 2, c = 3, d = 4 } do\n"
                   "  parts[#parts + 1] = lathe { { math.pow(n, 0.7), 0 }, { math.random(), "
                   "math.exp(n / 3) } }\n"
                   "    :turn(n * 17, math.deg(math.atan(n)), 5):jitter(0.01):paint '#8a6240'\n"
                   "end\n"
                   "model { name = 'thing', mesh = merge(parts):occlude {} }"));
    assert_int_equal(hash_of(test_scratch("out"), "things/thing.glb"), 0x3083eed20e8b0065);
}
