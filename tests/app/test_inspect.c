// The command line, through the real program.
#include "program.h"

#include <jansson.h>
#include <string.h>

// A triangle, and a "hand" on an "arm" that rises 1 m in a second. The hand alone is in a skin.
static const char *write_model(const char *relative) {
    static const float data[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    static const char json[] =
        "{\"asset\": {\"version\": \"2.0\"},"
        "\"buffers\": [{\"uri\": \"arm.bin\", \"byteLength\": 68}],"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 68}], \"accessors\": ["
        "{\"bufferView\": 0, \"componentType\": 5126, \"type\": \"VEC3\", \"count\": 3},"
        "{\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5126, \"type\": \"SCALAR\", "
        "\"count\": 2},"
        "{\"bufferView\": 0, \"byteOffset\": 44, \"componentType\": 5126, \"type\": \"VEC3\", "
        "\"count\": 2}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
        "\"nodes\": [{\"name\": \"arm\", \"children\": [1]}, {\"name\": \"手\", \"translation\": "
        "[2, 0, 0]},"
        "{\"mesh\": 0}, {\"mesh\": 0}], \"skins\": [{\"joints\": [1]}, {\"joints\": [1]}],"
        "\"animations\": [{\"name\": \"Raise\", \"samplers\": [{\"input\": 1, \"output\": 2}],"
        "\"channels\": [{\"sampler\": 0, \"target\": {\"node\": 0, \"path\": \"translation\"}}]}]}";
    test_write("my models/arm.bin", data, sizeof data);
    return test_write(relative, json, sizeof json - 1);
}

static void expect_failure(test_result result, int status, const char *message) {
    RP_EXPECT(result.status == status && strstr(result.err, message), "%d \"%s\", not %d \"%s\"",
              status, message, result.status, result.err);
    assert_string_equal(result.out, "");
}

RP_TEST(json_gives_joints_clips_triangles_and_a_pose) {
    const test_result result = RP_RUN("inspect", "--pose", "Raise",
                                      write_model("my models/arm.gltf"), "--at=0.25", "--json");
    RP_EXPECT(result.status == 0, "%s", result.err);
    json_t *root = json_loads(result.out, 0, NULL);
    const char *joint, *clip;
    double seconds, x, y, z;
    int triangles;
    RP_EXPECT(json_unpack(root, "{s[s!] s[{ss sF}!] si s{s[FFF!]}}", "joints", &joint, "clips",
                          "name", &clip, "seconds", &seconds, "triangles", &triangles, "pose", "手",
                          &x, &y, &z) == 0,
              "in %s", result.out);
    RP_EXPECT(!strcmp(joint, "手") && !strcmp(clip, "Raise") && seconds == 1 && triangles == 1);
    RP_EXPECT_CLOSE(rp_vec((float)x, (float)y, (float)z), rp_vec(2, 0.25f, 0), 0.001);
    json_decref(root);
}

RP_TEST(text_names_them_too_from_a_relative_path) {
    write_model("my models/arm.gltf");
    const char *script =
        "cd \"$1\" && \"$0\" inspect arm.gltf && \"$0\" inspect '../my models/arm.gltf'";

    const test_result result = test_run(
        (const char *[]){"sh", "-c", script, test_riposte, test_scratch("my models"), NULL});
    RP_EXPECT(result.status == 0, "%s", result.err);
    RP_EXPECT(strstr(result.out, "手") && strstr(result.out, "Raise") &&
              strstr(result.out, "1.000 s"));
}

RP_TEST(a_model_reads_above_its_folder_only_when_allowed) {
    static const char json[] =
        "{\"asset\": {\"version\": \"2.0\"}, \"images\": [{\"uri\": \"../a.png\"}],"
        "\"textures\": [{\"source\": 0}], \"materials\": [{\"normalTexture\": {\"index\": 0}}]}";
    test_write("game/a.png", "png", 3);
    const char *model = test_write("game/models/m.gltf", json, sizeof json - 1);
    expect_failure(RP_RUN("inspect", model), 1, "outside the search path; --within");
    RP_EXPECT_EQ(RP_RUN("inspect", model, "--within", test_scratch("game")).status, 0);
    RP_EXPECT_EQ(RP_RUN("inspect", model, "--within", test_scratch("game/")).status, 0);
    expect_failure(RP_RUN("inspect", model, "--within", test_scratch("gam")), 1,
                   "does not start with");
}

RP_TEST(bad_input_exits_with_1) {
    expect_failure(RP_RUN("inspect", test_scratch("none.glb")), 1, "none.glb: no such file");
    expect_failure(RP_RUN("inspect", write_model("elsewhere/arm.gltf"), "--json"), 1,
                   "arm.gltf: buffers[0].uri: arm.bin: no such file");
    expect_failure(RP_RUN("inspect", write_model("my models/arm.gltf"), "--pose", "raise"), 1,
                   "no clip \"raise\"; did you mean \"Raise\"?");
}

RP_TEST(wrong_usage_exits_with_2) {
    expect_failure(RP_RUN("inpsect"), 2, "did you mean \"inspect\"?");
    expect_failure(RP_RUN("inspect"), 2, "MODEL is missing");
    expect_failure(RP_RUN("inspect", "a", "b"), 2, "unexpected argument \"b\"");
    expect_failure(RP_RUN("inspect", "a", "--jsno"), 2, "did you mean \"--json\"?");
    expect_failure(RP_RUN("inspect", "a", "--json=1"), 2, "--json takes no value");
    expect_failure(RP_RUN("inspect", "a", "--json", "--json"), 2, "too many times");
    expect_failure(RP_RUN("inspect", "a", "--pose", "--json"), 2, "--pose needs a value");
    expect_failure(RP_RUN("inspect", "a", "--at", "1"), 2, "--at needs --pose");
    const char *const not_times[] = {"-1", "0,5", "nan", "1e99", ""};
    for (int i = 0; i < RP_COUNT(not_times); i++)
        expect_failure(RP_RUN("inspect", "a", "--at", not_times[i]), 2,
                       "--at takes a number from 0");
}

RP_TEST(help_and_the_version_exit_with_0) {
    test_result result = RP_RUN("--help");
    RP_EXPECT(result.status == 0 && strstr(result.out, "inspect"));
    result = RP_RUN("inspect", "--help");
    RP_EXPECT(result.status == 0 && strstr(result.out, "--at SECONDS"));
    result = RP_RUN("--version");
    RP_EXPECT(result.status == 0 && !strncmp(result.out, "riposte 0.", 10));
}
