// What a source may say, and what it is told when it is wrong.
#include "baking.h"

static void expect_to_hold(const char *assertions) {
    write_source("things/thing.lua", assertions);
    const test_result result = bake_scratch();
    RP_EXPECT(result.status == 0, "%s", result.err);
}

RP_TEST(a_wrong_key_or_value_is_named_with_its_file_and_line) {
    expect_refusal("\n\nbox { size = { 1, 1, 1 }, bevl = 0.1 }",
                   "art/things/thing.lua:3: box: bevl: unknown key; it takes: size at bevel");
    expect_refusal("box {}", "thing.lua:1: box: size: missing");
    expect_refusal("box { size = { 1, 1 } }", "box: size: expected a list of 3 numbers");
    expect_refusal("box { size = { 1, 1, 0 / 0 } }", "box: size: not a finite number");
    expect_refusal("box { size = { 1, 1, 1 }, bevel = '0.1' }",
                   "bevel: expected a number, got string");
    expect_refusal("box { size = { 1, 1, 1 }, bevel = 0.6 }", "0.6 is not between 0 and 0.5");
    expect_refusal("box { size = { 1, 1, 1 }, color = 'red' }", "color: expected a colour");
    expect_refusal("loft { { at = 0 }, { at = 1, siz = 2 } }", "loft: ring 2: siz: unknown key");
    expect_refusal("loft { { at = 0 }, { at = 0 } }", "the path has no direction");
    expect_refusal("loft { caps = 'top', { at = 0 }, { at = 1 } }", "\"top\" is not one of");
    expect_refusal("lathe { sides = 1000, { 1, 0 }, { 1, 1 } }",
                   "thing.lua:1: lathe: sides: expected a whole number");
    expect_refusal("merge { box { size = { 1, 1, 1 } }, 3 }", "expected a mesh, got number");
    expect_refusal("box { size = { 1, 1, 1 } }:move(0, 1 / 0, 0)", "move: not a finite number");
}

RP_TEST(a_misspelt_or_undeclared_name_is_an_error) {
    expect_refusal("\nlocal a = widht", "thing.lua:2: unknown name \"widht\"");
    expect_refusal("width = 1", "thing.lua:1: unknown name \"width\"");
}

RP_TEST(an_error_in_a_module_names_its_caller_too) {
    write_source("lib/cube.lua", "return function(size) return (box { size = size }) end");
    expect_refusal("local cube = use 'lib/cube'\ncube(1)", "lib/cube.lua:1: box: size");
    expect_refusal("local cube = use 'lib/cube'\ncube(1)", "things/thing.lua:2: called from here");
    expect_refusal("use 'lib/nothing'", "thing.lua:1: lib/nothing.lua: not found");
    expect_refusal("use 'things/thing'", "things/thing.lua uses itself");
}

RP_TEST(a_skinned_vertex_needs_a_joint_that_exists) {
    expect_refusal("model { name = 'thing', skeleton = skeleton { { name = 'root' } },\n"
                   "  mesh = box { size = { 1, 1, 1 } } }",
                   "is bound to no joint");
    expect_refusal("model { name = 'thing', skeleton = skeleton { { name = 'root' } },\n"
                   "  mesh = box { size = { 1, 1, 1 } }:bind 'rot' }",
                   "no joint \"rot\"");
    expect_refusal("skeleton { { name = 'a' }, { name = 'b', parent = 'c' } }",
                   "joint 2: parent: no joint \"c\"");
}

RP_TEST(a_swinging_joint_needs_a_tip_and_obstacles_that_exist) {
    expect_refusal("skeleton { { name = 'a' }, { name = 'b', parent = 'a', swings = {} } }",
                   "joint 2: swings: tip: missing");
    expect_refusal("skeleton { { name = 'a' }, { name = 'b', parent = 'a',\n"
                   "  swings = { tip = { 0, -1, 0 }, clears = { 'a', 'c' } } } }",
                   "swings: clears: no joint \"c\"");
}

RP_TEST(a_source_reaches_nothing_outside_its_folders) {
    expect_refusal("io.open('x')", "unknown name \"io\"");
    expect_refusal("os.time()", "unknown name \"os\"");
    expect_refusal("dofile('x')", "unknown name \"dofile\"");
    expect_refusal("use '../out/mine'", "filename is illegal");
    expect_refusal("model { name = '../../thing', mesh = box { size = { 1, 1, 1 } } }",
                   "filename is illegal");
}

RP_TEST(the_power_operator_is_refused_outside_strings_and_comments) {
    expect_refusal("local a = '^' -- ^\nlocal b = 2 ^ 0.5",
                   "thing.lua:2: ^ differs between machines");
    expect_to_hold("assert(('abc'):match('^a')) -- x^2");
}

RP_TEST(pairs_and_sort_have_one_order) {
    expect_to_hold(
        "local keys = ''\n"
        "for key in pairs { e = 1, b = 1, 7, d = 1, a = 1, c = 1, 8 } do keys = keys .. key end\n"
        "assert(keys == '12abcde', keys)\n"
        "local list = {}\n"
        "for i = 1, 300 do list[i] = i end\n"
        "table.sort(list, function(a, b) return a % 2 < b % 2 end)\n"
        "for i = 1, 150 do assert(list[i] == i * 2) end");
    expect_refusal("next({})", "unknown name \"next\"");
}

RP_TEST(the_maths_is_right) {
    expect_to_hold(
        "local function near(a, b) assert(math.abs(a - b) < 1e-6 * (1 + math.abs(b)), a) end\n"
        "near(math.exp(1), 2.7182818) near(math.exp(-5), 0.006737947)\n"
        "near(math.log(1000), 6.9077553) near(math.pow(2, 10), 1024) near(math.pow(0, 2), 0)\n"
        "near(math.sin(1), 0.841471) near(math.atan(1, -1), 2.3561945)\n"
        "near(rgb('#808080').x, 0.2158605)\n"
        "near((vec(0, 0, 2):turn { 0, 90, 0 } + { 1, 0, 0 }).x, 3)\n"
        "for _ = 1, 100 do local n = math.random(3, 4) assert(n == 3 or n == 4) end");
}

RP_TEST(a_source_saved_on_windows_runs) {
    expect_to_hold("\xEF\xBB\xBFlocal a = '^'\r\nassert(a)\r\n");
}
