#include "jab_game.h"

#include "program.h"

#include <stdio.h>

const char *jab_game;
rp_moves_view *moves;

void jab_write(void) {
    editor_end();
    jab_game = game_begin();
    game_data(
        MOVES,
        "'moves': {\n"
        "  'jab': {'phases': [{'name': 'windup', 'ticks': 10}, {'name': 'strike', 'ticks': 4},"
        " {'name': 'recover', 'ticks': 26}],\n"
        "    'windows': [\n"
        "      {'in': 'strike', 'hit': {'shape': 'fist', 'damage': {'health': 5}}},\n"
        "      {'from': 'recover+6', 'tags': ['cancels'], 'links': [{'on': 'light', 'go': "
        "'hook'}]},\n"
        "      {'from': '10%', 'to': '25%', 'tags': ['invulnerable']},\n"
        "      {'from': 2, 'tags': ['armoured']}]},\n"
        "  'hook': {'phases': [{'ticks': 20}], 'windows': [{'from': 5, 'hit': {'shape': "
        "'fist'}}]}}");
    game_data(
        PAWN,
        "'characters': {'pawn': {'body': {'radius': 0.4}, 'stats': {'health': {'max': 30}},\n"
        "  'shapes': {'fist': {'at': [0, 1, 0.3], 'span': [0, 0, 1], 'radius': 0.1}},\n"
        "  'brain': 'boxer', 'set': {'light': 'jab'},\n"
        "  'links': [{'on': 'health.empty', 'go': 'die'}, {'on': 'light', 'go': 'light'}]}},\n"
        "'brains': {'boxer': {'choices': [\n"
        "  {'name': 'wait', 'ticks': 9},\n"
        "  {'name': 'string', 'sequence': [{'name': 'jab', 'press': 'light'}]}]}},\n"
        "'feedback': {'hit_heavy': {'on': 'hit', 'particles': [{'count': 3}]}}");
}

void jab_begin(void) {
    jab_write();
    editor_begin(jab_game);
    moves = rp_editor_show(editor, "Moves");
    editor_wait(0);
}

void begin_starter(const char *name) {
    static char folder[1024];
    editor_end();
    snprintf(folder, sizeof folder, "%s", test_scratch(name));
    RP_EXPECT_EQ(RP_RUN("new", jab_game = folder).status, 0);
    editor_begin(jab_game);
    moves = rp_editor_show(editor, "Moves");
    editor_wait(0);
}

const char *save_and_read(const char *path) {
    editor_key(SDLK_s, RP_CTRL);
    return editor_saved(path);
}

float x_of(float tick) {
    return moves->ruler.x + tick * moves->tick_width;
}

float y_of(int window) {
    return moves->phase_lane.y + moves->phase_lane.height + 20 * (float)window + 10;
}

void drag_ticks(int window, float from, float to) {
    editor_drag(x_of(from), y_of(window), x_of(to), y_of(window));
}

rp_vec3 fitting_point(const rp_fitting *fitting, const rp_puppet *puppet) {
    rp_fitting_place place;
    RP_EXPECT(rp_fitting_find(fitting, puppet, &place), "%s", fitting->name);
    const rp_matrix joint = rp_puppet_joint(puppet, place.joint);
    return rp_matrix_point(&joint, place.at);
}
