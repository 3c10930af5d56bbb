// riposte new, through the real program.
#include "files.h"
#include "json_text.h"
#include "program.h"

#include <string.h>

static json_t *load(const char *game, const char *path) {
    rp_error error;
    RP_EXPECT(rp_files_start(NULL, &error));
    rp_files_clear();
    json_t *json = rp_files_add(game, &error) ? rp_json_load(path, &error) : NULL;
    RP_EXPECT(json, "%s", error.message);
    return json;
}

RP_TEST(a_new_game_passes_its_checks_and_its_fighters_land_hits) {
    const char *game = test_scratch("some/where/The \"Yard\" 剑/");
    RP_EXPECT_EQ(RP_RUN("new", game).status, 0);
    test_result result = RP_RUN("check", game);
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
    result = RP_RUN("test", game);
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
    json_t *fight = json_loads(RP_RUN("sim", game, "--ticks", "600", "--json").out, 0, NULL);
    RP_EXPECT(json_integer_value(json_object_get(fight, "hits")) > 0);
    json_decref(fight);
    json_t *head = load(game, "game.json");
    assert_string_equal(json_string_value(json_object_get(head, "title")), "The \"Yard\" 剑");
    json_decref(head);
    RP_EXPECT(!rp_file_exists("main.c"));
}

RP_TEST(a_command_that_names_no_game_takes_the_one_that_it_is_run_in) {
    const char *game = test_scratch("here");
    RP_EXPECT_EQ(RP_RUN("new", game).status, 0);
    test_write("here/moves/slip.json", "{", 1);
    const test_result result = test_run(
        (const char *[]){"sh", "-c", "cd \"$1\" && \"$0\" check", test_riposte, game, NULL});
    RP_EXPECT(result.status == 1 && strstr(result.out, "moves/slip.json"), "%s", result.out);
}

RP_TEST(each_data_file_names_a_schema_that_is_there) {
    static const char *const folders[] = {"", "characters", "moves", "scenes", "tests"};
    const char *game = test_scratch("with_c");
    RP_EXPECT_EQ(RP_RUN("new", game, "--c").status, 0);
    json_decref(load(game, "game.json"));
    RP_EXPECT(rp_file_exists("main.c") && rp_file_exists("CMakeLists.txt"));
    for (int i = 0; i < RP_COUNT(folders); i++) {
        rp_file_list *list = rp_files_list(folders[i], ".json", NULL);
        RP_EXPECT(list && list->count == 1);
        json_t *file = load(game, list->paths[0]);
        const char *schema = json_string_value(json_object_get(file, "$schema"));
        char path[RP_PATH_SIZE];
        RP_EXPECT(schema && rp_path_resolve(path, list->paths[0], schema, NULL));
        json_decref(load(game, path));
        json_decref(file);
        rp_free(list);
    }
}

RP_TEST(it_leaves_alone_whatever_is_there) {
    const char *file = test_write("mine/.notes", "[7]", 3);
    test_result result = RP_RUN("new", test_scratch("mine"));
    RP_EXPECT(result.status == 1 && strstr(result.err, "is not empty"), "%s", result.err);
    result = RP_RUN("new", file);
    RP_EXPECT(result.status == 1 && strstr(result.err, "a file is in the way"), "%s", result.err);
    json_decref(load(test_scratch("mine"), ".notes"));
    RP_EXPECT(!rp_file_exists("game.json"));
}
