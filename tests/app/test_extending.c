// A game's own program, through the example that makes repeated blows weaken.
#include "program.h"
#include "sample_game.h"

#include <stdio.h>
#include <string.h>

static const char own_program[] = RP_BUILD_DIR "/stale_moves";
static const char own_game[] = RP_SOURCE_DIR "/examples/stale_moves/game";
#define RUN_OWN(...) test_run((const char *[]){own_program, __VA_ARGS__, NULL})

static void expect_status(test_result result, int status, const char *part) {
    RP_EXPECT(result.status == status, "%s%s", result.out, result.err);
    RP_EXPECT_TEXT(*result.out ? result.out : result.err, part);
}

typedef struct hash {
    char text[17];
} hash;

static hash hash_of(test_result result) {
    hash h;
    RP_EXPECT(result.status == 0 && sscanf(result.out, "%*[{\"]hash\": \"%16s", h.text) == 1, "%s",
              result.err);
    return h;
}

// Enough fighters that threads share them.
static hash melee(const char *option, const char *value) {
    return hash_of(RUN_OWN("sim", "--fighters", "70", "--ticks", "240", "--json", option, value));
}

// A game of pawns, with a section in game.json over one in a file that it includes.
static const char *begin_with(const char *section) {
    const char *folder = game_begin();
    char keys[256];
    snprintf(keys, sizeof keys, "'include': ['base.json'], 'staling': %s", section);
    game_data("moves/own.json", keys);
    game_data("base.json", "'staling': {'stat': 'health', 'penalty': 0.5}");
    return folder;
}

RP_TEST(it_passes_its_own_check_and_tests) {
    expect_status(RUN_OWN("check"), 0, "no faults");
    expect_status(RUN_OWN("test"), 0, "3 ");
}

RP_TEST(rollback_and_threads_give_one_hash) {
    const hash plain = melee("--seed", "1");
    RP_EXPECT(!strcmp(melee("--rollback", "8").text, plain.text));
    RP_EXPECT(!strcmp(melee("--threads", "3").text, plain.text));
    RP_EXPECT(strcmp(melee("--seed", "2").text, plain.text) != 0);
}

RP_TEST(the_stock_program_refuses_the_folder) {
    expect_status(RP_RUN("sim", own_game), 1, "game.json: staling: no such key");
}

RP_TEST(check_reports_faults_in_its_section) {
    expect_status(RUN_OWN("check", begin_with("{'penalty': 2}")), 1,
                  "moves/own.json: staling.penalty: must be a number from 0 to 1");
    expect_status(RUN_OWN("check", begin_with("{'memry': 2}")), 1, "did you mean 'memory'");
    expect_status(RUN_OWN("check", begin_with("{'stat': 'helth'}")), 1,
                  "moves/own.json: staling: stat: no stat 'helth'");
    expect_status(RUN_OWN("check", game_begin()), 1, "game.json: staling.stat: is missing");
}

RP_TEST(a_recording_holds_to_the_values_of_its_section) {
    char file[512];
    snprintf(file, sizeof file, "%s", test_scratch("own.rec"));
    const hash recorded = hash_of(RUN_OWN("sim", begin_with("{}"), "--json", "--record", file));
    const char *same = begin_with("{'note': 'spelt out', 'memory': 4, 'penalty': 0.5}");
    RP_EXPECT(
        !strcmp(hash_of(RUN_OWN("replay", file, "--json", "--game", same)).text, recorded.text));
    expect_status(RUN_OWN("replay", file, "--json", "--game", begin_with("{'penalty': 0.4}")), 1,
                  "have changed since it was recorded");
}

RP_TEST(its_schemas_and_reference_describe_its_section) {
    expect_status(RUN_OWN("schema", "--reference", "-o", test_scratch("schemas")), 0,
                  "## staling\n\nHow repeated blows weaken.");
    expect_status(test_run((const char *[]){"cat", test_scratch("schemas/data.schema.json"), NULL}),
                  0, "#/definitions/staling");
}
