// How values are read, and what is said of bad ones.
#include "data/field.h"
#include "loaded_game.h"
#include "manual.h"

#include <stdio.h>
#include <string.h>

// The faults of a game with one more move, "jab", which has these keys.
static const char *faults_of_move(const char *keys) {
    char text[1024];
    const char *folder = game_begin();
    snprintf(text, sizeof text, "'moves': {'jab': {%s}}, 'characters': {'a': {'start': 'jab'}}",
             keys);
    game_data("moves/jab.json", text);
    return faults_of(game_load(folder, NULL)->bundle, false);
}

RP_TEST(every_form_of_value_reaches_its_member) {
    const char *folder = game_begin();
    game_data("moves/jab.json",
              "'$schema': 'x', 'note': 'a', 'moves': {'note': 'b', 'jab': {'note': 'c',"
              " 'drive': 'ballistic', 'blend': 2.5, 'if': 'health > 1',"
              " 'cost': {'note': 'd', 'health': 0.00001, 'breath': '2 * 3'},"
              " 'phases': [{'name': 'swing', 'ticks': 20, 'while': ['health', 1]}],"
              " 'windows': [{'from': 4, 'to': 'end-2', 'velocity': [1, -2, 3.5], 'cue': 'swish',"
              "   'hit': {'shape': 'fist', 'group': 2.0, 'push': -1.25},"
              "   'links': [{'on': 'light', 'go': 'jab', 'other': {'vanish': true}}]}]}}");
    const rp_move_def *jab = move_named(game_load(folder, NULL), "jab");
    RP_EXPECT_EQ(jab->drive, RP_DRIVE_BALLISTIC);
    RP_EXPECT_EQ(jab->blend, 2.5);
    RP_EXPECT_EQ(jab->when.count, 1);
    assert_string_equal(jab->when.items[0], "health > 1");
    RP_EXPECT_EQ(jab->cost.count, 2);
    assert_string_equal(jab->cost.items[1].value, "0.00001");
    assert_string_equal(jab->cost.items[0].name, "breath");
    assert_string_equal(jab->phases.items[0].during.items[1], "1");
    const rp_window_def *window = jab->windows.items;
    assert_string_equal(window->from, "4");
    assert_string_equal(window->action.cue, "swish");
    assert_string_equal(window->hit.push, "-1.25");
    RP_EXPECT_EQ(window->hit.group, 2);
    RP_EXPECT_CLOSE(window->velocity, rp_vec(1, -2, 3.5f), 0);
    assert_string_equal(window->links.items[0].action.go, "jab");
    RP_EXPECT(window->links.items[0].other.vanish && !window->links.items[0].action.vanish);
}

RP_TEST(a_bad_value_is_named_with_its_file_key_and_cause) {
    static const char *const cases[][2] = {
        {"'blnd': 3", "moves/jab.json: moves.jab.blnd: no such key in this move; did you mean "
                      "'blend'?"},
        {"'when': []", "moves.jab.when: no such key in this move; did you mean 'if'?"},
        {"'cooldown': 30", "moves.jab.cooldown: no such key in this move; its keys are "},
        {"'blend': 0", "blend: must be a number from 1 to 600, not 0; leave the key out"},
        {"'blend': '3'", "not '3'; it takes no quotes"},
        {"'blend': '2,5'", "not '2,5'\n"},
        {"'blend': NaN", "JSON has no NaN"},
        {"'clip': 'a\\u0000'", "text may not hold"},
        {"'blend': null", "not null; null only removes a key that 'extends' brings"},
        {"'drive': 'Root'", "drive: must be 'root', 'stick', 'ballistic' or 'anchor', not 'Root'"},
        {"'additive': 1", "additive: must be true or false, not 1"},
        {"'speed': 1e30", "speed: must be a formula or a number"},
        {"'cost': ['health']", "cost: must be an object with a key for each name"},
        {"'cost': {'note': 3}", "cost.note: must be text, not 3; this key is kept for notes"},
        {"'cost': {'': 3}", "a name may not be empty"},
        {"'phases': {}", "phases: must be an array"},
        {"'if': [true]", "moves.jab.if[0]: must be a formula or a number, not true"},
        {"'windows': [{}, 3]", "windows[1]: must be an object"},
        {"'windows': [{'hit': {'stop': 1}}]", "windows[0].hit.shape: is missing"},
        {"'windows': [{'hit': {'shape': 'a', 'group': 1.5}}]", "a whole number from 0 to 7"},
        {"'windows': [{'velocity': [1, 2]}]", "velocity: must be 3 numbers from -1000 to 1000"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        RP_EXPECT_TEXT(faults_of_move(cases[i][0]), cases[i][1]);
}

RP_TEST(the_readers_faults_and_the_cores_come_together) {
    const char *faults = faults_of_move(
        "'blend': -1, 'drve': 'root', 'phases': [{'ticks': 5}], 'windows': [{'in': 'nowhere'}]");
    RP_EXPECT_TEXT(faults, "moves.jab.blend: ");
    RP_EXPECT_TEXT(faults, "moves.jab.drve: ");
    RP_EXPECT_TEXT(faults, "moves/jab.json: moves.jab.windows[0].in: ");
    RP_EXPECT_EQ(line_count(faults), 3);
}

RP_TEST(a_flood_of_faults_is_cut_short) {
    char keys[8192] = "'moves': {'jab': {'phases': [0";
    for (size_t i = 0, at = strlen(keys); i < 2 * (size_t)RP_MAX_FAULTS; i++, at += 2)
        memcpy(keys + at, ",0", 3);
    snprintf(keys + strlen(keys), 8, "]}}");
    const char *folder = game_begin();
    game_data("moves/jab.json", keys);
    const char *faults = faults_of(game_load(folder, NULL)->bundle, true);
    RP_EXPECT_EQ(line_count(faults), RP_MAX_FAULTS);
    RP_EXPECT_TEXT(faults, "later faults are not listed");
}

static void check_row(const rp_table *table, const rp_field *field) {
    static const size_t sizes[] = {sizeof(bool),  sizeof(int),    sizeof(float),  0,
                                   sizeof(int),   sizeof(char *), sizeof(char *), sizeof(char *),
                                   sizeof(void *)};
    const char *key = rp_field_key(field);
    RP_EXPECT(field->help && *field->help, "for %s.%s", table->name, key);
    if (field->selects != 0 && field->kind != RP_FIELD_FORMULA)
        RP_EXPECT(field->min > 0, "so that a typed 0 in %s.%s is refused", table->name, key);
    if (field->kind == RP_FIELD_VECTOR)
        RP_EXPECT(field->size >= 8 && field->size <= 16, "for %s.%s", table->name, key);
    else if (field->size > 0)
        RP_EXPECT(field->size == (field->table ? field->table->size : sizes[field->kind]),
                  "for %s.%s", table->name, key);
}

RP_TEST(every_row_fits_its_member_and_explains_itself) {
    rp_tables tables = {0};
    for (int i = 0; i < RP_FILE_KINDS; i++) rp_tables_gather(&tables, rp_file_kind_at(i).table);
    RP_EXPECT(tables.count > 20);
    for (int i = 0; i < tables.count; i++) {
        rp_keys keys;
        rp_table_keys(tables.items[i], &keys);
        for (int k = 0; k < keys.count; k++) {
            check_row(tables.items[i], keys.fields[k]);
            RP_EXPECT_EQ(rp_keys_find(&keys, rp_field_key(keys.fields[k])), k); // no twins
        }
        for (int j = 0; j < i; j++)
            assert_string_not_equal(tables.items[i]->name, tables.items[j]->name);
    }
}
