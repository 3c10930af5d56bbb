// What the rules refuse, and what they say about it.
#include "loaded_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STOCK RP_BUILD_DIR "/stock"

// A knight whose "light" goes to "cut".
static const char *faults_with(const char *character, const char *cut, const char *more) {
    const char *folder = game_begin();
    char keys[16000];
    snprintf(
        keys, sizeof keys,
        "'characters': {'knight': {'extends': 'base' %s}},"
        "'templates': {'base': {'model': 'characters/knight.glb', 'stats': {'health': {'max': 9}},"
        "  'shapes': {'blade': {'joint': 'grip_r'}}, 'links': [{'on': 'light', 'go': 'cut'}]}},"
        "'moves': {'cut': {%s}} %s",
        character, cut, more);
    game_data("moves/a.json", keys);
    return faults_of(game_load(folder, STOCK)->bundle, true);
}

#define TIMED "'phases': [{'name': 'windup', 'ticks': 10}, {'name': 'strike', 'ticks': 5}]"
#define WINDOW(keys) TIMED ", 'windows': [{" keys "}]"

// Keys of the character, of the move and of the file, and what is said of them.
static const char *const cases[][4] = {
    {"", "'clip': 'sword_ligt1'", "",
     "moves.cut.clip: no clip 'sword_ligt1' in characters/knight.glb; did you mean "
     "'sword_light1'?"},
    {"", "'clip': 'sword_light1', 'phases': [{'clip_to': 900}]", "",
     "moves.cut.phases[0].clip_to: clip 'sword_light1' ends at tick"},
    {", 'shapes': {'blade': {'joint': 'grip_R'}}", TIMED, "",
     "characters.knight.shapes.blade.joint: no joint 'grip_R' in characters/knight.glb; did "
     "you mean"},
    {", 'regions': {'top': {'joints': {'hed': 1}}}", TIMED, "",
     "characters.knight.regions.top.joints.hed: no joint 'hed' in characters/knight.glb; did "
     "you mean 'head'?"},
    {", 'clips': {'idle': 'sword_idel'}", TIMED, "", "characters.knight.clips.idle: no clip"},
    {"", "'clip': 'light1'", "",
     "moves.cut.clip: no clip 'light1' in characters/knight.glb; "
     "for 'sword_light1', give knight 'clips': {'*': 'sword_*'}"},
    {"", "'phases': [{'ticks': 5, 'loop': true}, {'ticks': 5}]", "",
     "moves.cut.phases[0].loop: it never ends"},
    {", 'stats': {'grit': {'max': 9}}", TIMED ", 'cost': {'grit': 10}", "",
     "moves.cut.cost: can never be paid: nobody who has this move has so much grit"},
    {"", WINDOW("'face': 'other'"), "", "moves.cut.windows[0].face: has no effect without"},
    {"", WINDOW("'from': 15"), "",
     "moves.cut.windows[0].from: tick 15 is outside the move, which lasts 15"},
    {"", WINDOW("'to': 'strike+9'"), "", "moves.cut.windows[0].to: tick 19 is outside the move"},
    {"", WINDOW("'from': 'strike', 'to': 4"), "",
     "moves.cut.windows[0].to: it would close on tick 4, but opens on tick 10"},
    {"", WINDOW("'in': 'strik'"), "",
     "moves.cut.windows[0].in: this move has no phase 'strik'; did you mean 'strike'?"},
    {"", WINDOW("'from': 'strike+x'"), "", "moves.cut.windows[0].from: expected a tick"},
    {"", WINDOW("'hit': {'shape': 'blad'}"), "",
     "moves.cut.windows[0].hit.shape: knight has no shape 'blad'; did you mean 'blade'?"},
    {"", WINDOW("'hit': {'shape': 'blade', 'damage': {'helth': 1}}"), "",
     "moves.cut.windows[0].hit.damage.helth: has no effect"},
    {"", WINDOW("'if': 'health >'"), "", "moves.cut.windows[0].if[0]: expected a number"},
    {"", WINDOW("'give': 'wet'"), "", "moves.cut.windows[0].give: no effect 'wet'"},
    {"", WINDOW("'tags': 'health'"), "",
     "moves.cut.windows[0].tags: 'health' names both a stat and a tag"},
    {"", WINDOW("'tags': 'grounded'"), "",
     "moves.cut.windows[0].tags: 'grounded' already has a meaning"},
    {"", TIMED ", 'mask': 'top'", "", "moves.cut.mask: no region 'top'"},
    {"", TIMED ", 'cost': {'mana': 1}", "", "moves.cut.cost.mana: no stat 'mana'"},
    {"",
     TIMED ", 'windows': [{'in': 'strike', 'hit': {'shape': 'blade'}}, {'in': 'windup', "
           "'links': [{'on': 'light', 'go': 'ready'}]}]",
     "", "moves.cut.windows[1].links[0]: can never fire: its phase ignores presses"},
    {", 'links': [{'on': 'lihgt', 'go': 'cut'}]", TIMED, "",
     "characters.knight.links[0].on: no signal 'lihgt'; did you mean 'light'?"},
    {", 'links': [{'on': 'light', 'go': 'cutt'}]", TIMED, "",
     "characters.knight.links[0].go: no move or slot 'cutt'; did you mean 'cut'?"},
    {", 'links': [{'on': 'light', 'go': 'ready'}]", TIMED, "",
     "templates.base.links[0]: can never fire: an earlier link on 'light' always wins"},
    {", 'links': [{'if': ['dead', '!dead'], 'go': 'cut'}]", TIMED, "",
     "characters.knight.links[0].if: can never hold"},
    {", 'links': [{'on': 'step', 'via': 'cut'}]", TIMED, "",
     "characters.knight.links[0].via: means nothing without 'go'"},
    {", 'set': {'cutt': 'die'}", TIMED, "",
     "characters.knight.set.cutt: can never fire: no link goes to this slot; did you mean "
     "'cut'?"},
    {", 'set': {'cut': ''}", TIMED, "", "moves.cut: nothing leads to this move"},
    {", 'set': {'cut': 'poke'}", "'clip': 'sword_light1'}, 'poke': {'optional': true, 'clip': 'x'",
     "", "moves.poke: nobody can play this optional move"},
    {", 'set': {'ready': ''}", TIMED, "",
     "characters.knight.set: it starts in 'ready', but that slot is empty"},
    {", 'when_hit': [{'take': 0}, {'if': 'dead'}]", TIMED, "",
     "characters.knight.when_hit[1]: can never match"},
    {", 'when_hit': [{'go': 'cut'}]", TIMED, "",
     "characters.knight.when_hit[0].go: a hit rule raises"},
    {", 'stats': {'health': {'regen': 'other.health'}}", TIMED, "",
     "characters.knight.stats.health.regen: 'other.health' cannot be read here"},
    {"", TIMED, ", 'effects': {'wet': {'every': 5}}", "effects.wet.every: has nothing to repeat"},
    {"", TIMED, ", 'gestures': {'both': {'kind': 'chord', 'buttons': 'light'}}",
     "gestures.both.buttons: a chord takes two"},
    {"", TIMED, ", 'gestures': {'linger': {'kind': 'hold', 'buttons': 'light'}}",
     "gestures.linger: can never fire"},
    {"", TIMED, ", 'brains': {'b': {'choices': [{'press': 'lite'}]}}",
     "brains.b.choices[0].press: no button 'lite'"},
};

RP_TEST(each_fault_has_its_file_key_and_cause) {
    assert_string_equal(faults_with("", TIMED, ""), "");
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char wanted[512];
        snprintf(wanted, sizeof wanted, "moves/a.json: %s", cases[i][3]);
        RP_EXPECT_TEXT(faults_with(cases[i][0], cases[i][1], cases[i][2]), wanted);
    }
}

RP_TEST(one_run_reports_them_all) {
    const char *faults = faults_with(
        ", 'shapes': {'blade': {'joint': 'x'}}, 'links': [{'on': 'y'}], 'set': {'z': 'ready'}",
        WINDOW("'from': 99, 'if': '1 +', 'hit': {'shape': 'w'}"), "");
    RP_EXPECT(line_count(faults) == 6, "in:\n%s", faults);
}

// `item` is given its number, and the whole goes in `frame`.
static const char *repeated(const char *frame, const char *item, int count) {
    static char text[12000];
    char items[sizeof text - 200] = "";
    for (int i = 0; i < count; i++) {
        size_t length = strlen(items);
        if (i) items[length++] = ',';
        snprintf(items + length, sizeof items - length, item, i);
    }
    snprintf(text, sizeof text, frame, items);
    return text;
}

RP_TEST(each_limit_is_allowed_and_one_more_is_refused) {
    const int own_tags = rp_rules_count(game_load_sound(game_begin())->rules, RP_NAME_TAG);
    const struct {
        int part; // of the arguments to faults_with
        const char *frame, *item;
        int room; // the limit, less what the game has already
        const char *cause;
    } limits[] = {
        {1, TIMED ", 'windows': [%s]", "{'note': '%d'}", RP_MAX_WINDOWS, "a move may have 32"},
        {1, "'phases': [%s]", "{'ticks': 1%d}", 16, "a move may have 16 phases"},
        {1, "'phases': [%s]", "{'ticks': 10000, 'name': 'p%d'}", 3, "a move may last 30000"},
        {1, WINDOW("'tags': [%s]"), "'t%d'", RP_MAX_TAGS - own_tags, "one tag too many"},
        {0, ", 'stats': {%s}", "'s%d': {}", RP_MAX_STATS - 1, "a character may have 26"},
        {0, ", 'shapes': {%s}", "'s%d': {}", RP_MAX_SHAPES - 1, "one shape too many"},
        {0, ", 'regions': {%s}", "'r%d': {'joints': {}}", RP_MAX_REGIONS, "one region too many"},
        {2, ", 'gestures': {%s}", "'g%d': {'buttons': 'light'}", RP_MAX_INPUTS - 1,
         "32 buttons and gestures"},
    };
    for (int i = 0; i < RP_COUNT(limits); i++) {
        for (int over = 0; over < 2; over++) {
            const char *parts[] = {"", TIMED, ""};
            parts[limits[i].part] =
                repeated(limits[i].frame, limits[i].item, limits[i].room + over);
            const char *faults = faults_with(parts[0], parts[1], parts[2]);
            if (over)
                RP_EXPECT_TEXT(faults, limits[i].cause);
            else if (limits[i].part == 2) // only rules that are within the limits get this far
                RP_EXPECT_TEXT(faults, "gestures.g0: can never fire");
            else
                assert_string_equal(faults, "");
        }
    }
}

RP_TEST(a_cost_that_levelling_up_brings_within_reach_is_no_fault) {
    assert_string_equal(faults_with(", 'stats': {'grit': {'max': 9, 'plus': 'level'}}",
                                    TIMED ", 'cost': {'grit': 10}", ", 'variables': {'level': {}}"),
                        "");
}

RP_TEST(links_that_are_tried_on_every_tick_do_not_hide_one_another) {
    assert_string_equal(
        faults_with(", 'links': [{'on': 'always', 'cue': 'hum'}, {'on': 'always', 'cue': 'glow'}]",
                    TIMED, ""),
        "");
}

typedef struct ration {
    int left, live;
} ration;

static void *allocate_rationed(size_t size, void *context) {
    ration *r = context;
    if (r->left-- == 0) return NULL;
    r->live++;
    return malloc(size);
}

static void release_rationed(void *memory, void *context) {
    ((ration *)context)->live--;
    free(memory);
}

RP_TEST(making_rules_survives_the_failure_of_each_allocation) {
    const rp_game *game = game_load(RP_SOURCE_DIR "/tests/proving_ground", STOCK);
    const rp_game_data *data = &game->data;
    rp_character_def characters[64];
    RP_EXPECT(game->rules && data->characters.count <= RP_COUNT(characters));
    for (int i = 0; i < data->characters.count; i++) characters[i] = data->characters.items[i].def;
    const rp_rules_def def = {.buttons = game->buttons,
                              .gestures = {data->gestures.items, data->gestures.count},
                              .moves = {data->moves.items, data->moves.count},
                              .effects = {data->effects.items, data->effects.count},
                              .characters = {characters, data->characters.count}};
    int failures = 0;
    for (bool made = false; !made; failures += !made) {
        ration r = {failures, 0};
        rp_error error = {0};
        rp_rules *rules =
            rp_rules_create(&def, &(rp_allocator){allocate_rationed, release_rationed, &r}, &error);
        made = rules != NULL;
        RP_EXPECT(made ? r.left >= 0 && rp_rules_hash(rules) == rp_rules_hash(game->rules)
                       : error.code == RP_ERROR_MEMORY,
                  "when allocation %d fails: %s", failures, error.message);
        rp_free(rules);
        RP_EXPECT_EQ(r.live, 0);
    }
    RP_EXPECT(failures > 50);
}
