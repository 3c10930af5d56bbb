// check and schema.
#include "program.h"
#include "sample_game.h"

#include <jansson.h>
#include <string.h>

RP_TEST(check_finds_a_sound_that_would_not_play) {
    const char *game = game_begin();
    game_write("tune.ogg", "<html>Not found</html>");
    game_data("scenes/duel.json", "'music': 'tune.ogg'");
    const test_result result = RP_RUN("check", game);
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.out, "tune.ogg: is not a WAV, Ogg or FLAC sound");
}

RP_TEST(the_arena_has_no_faults) {
    const test_result result = RP_RUN("check", "arena");
    assert_string_equal(result.out, "no faults\n");
    RP_EXPECT_EQ(result.status, 0);
}

RP_TEST(a_missing_model_or_parent_is_one_fault_however_much_depends_on_it) {
    static const char *const pawns[] = {
        "'characters': {'pawn': {'extends': 'humanoid', 'model': 'Knight.glb'}}",
        "'characters': {'pawn': {'extends': 'humanod', 'model': 'characters/knight.glb'}}"};
    for (int i = 0; i < RP_COUNT(pawns); i++) {
        const char *folder = game_begin();
        game_data("game.json", "'include': 'templates/humanoid.json'");
        game_data("moves/basic.json", "'moves': {}");
        game_data("characters/pawn.json", pawns[i]);
        RP_EXPECT_TEXT(RP_RUN("check", folder).out, "\n1 fault\n");
    }
}

RP_TEST(check_lists_each_fault_once_from_every_scene) {
    const char *folder = game_begin();
    game_data("moves/jab.json", "'moves': {'jab': {'blnd': 1, 'phases': [{'ticks': 5}]}}");
    game_data("effects/wet.json", "'effects': {'wet': {}}");
    game_data("scenes/part.json", "'nodes': [{'flame': -1}]");
    game_data("scenes/unused.json",
              "'include': 'scenes/part.json', 'spawns': [{'character': 'x'}]");
    test_result result = RP_RUN("check", folder);
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.out, "moves/jab.json: moves.jab.blnd: no such key");
    RP_EXPECT_TEXT(result.out, "effects/wet.json: is never read");
    RP_EXPECT_TEXT(result.out, "scenes/part.json: nodes[0].flame: ");
    RP_EXPECT_TEXT(result.out, "scenes/unused.json: spawns[0].character: ");

    result = RP_RUN("check", folder, "--json");
    RP_EXPECT_EQ(result.status, 1);
    json_t *root = json_loads(result.out, 0, NULL), *fault;
    RP_EXPECT(json_is_false(json_object_get(root, "ok")));
    int in_part = 0;
    size_t i;
    json_array_foreach(json_object_get(root, "faults"), i, fault) {
        in_part += !strcmp(json_string_value(json_object_get(fault, "key")), "nodes[0].flame");
    }
    RP_EXPECT_EQ(in_part, 1);
    json_decref(root);
}

RP_TEST(a_harmless_fault_fails_check_but_not_sim) {
    const char *folder = game_begin();
    game_data("moves/jab.json", "'moves': {'jab': {'phases': [{'ticks': 5}]}}");
    const test_result result = RP_RUN("check", folder);
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.out, "moves/jab.json: moves.jab: ");
    RP_EXPECT_TEXT(result.out, "(harmless)");
    RP_EXPECT_EQ(RP_RUN("sim", folder, "--ticks", "1").status, 0);
}

RP_TEST(the_committed_schemas_are_those_of_the_tables) {
    const char *fresh = test_scratch("new/schemas");
    RP_EXPECT_EQ(RP_RUN("schema", "-o", fresh).status, 0);
    const char *committed = RP_SOURCE_DIR "/schemas";
    const test_result diff = test_run((const char *[]){"diff", "-r", committed, fresh, NULL});
    RP_EXPECT(diff.status == 0, "after: build/riposte schema -o schemas\n%.500s", diff.out);
}

RP_TEST(the_committed_reference_is_that_of_the_tables) {
    const test_result result = RP_RUN("schema", "--reference");
    const char *fresh = test_write("reference.md", result.out, strlen(result.out));
    const char *committed = RP_SOURCE_DIR "/docs/reference.md";
    const test_result diff = test_run((const char *[]){"diff", committed, fresh, NULL});
    RP_EXPECT(diff.status == 0,
              "after: build/riposte schema --reference > docs/reference.md\n%.500s", diff.out);
}
