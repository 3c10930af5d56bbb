#include "sample_game.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 16384 };

static int serial;

static const char *requote(char text[TEXT_SIZE], const char *json) {
    RP_EXPECT(snprintf(text, TEXT_SIZE, "%s", json) < TEXT_SIZE);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    return text;
}

static const char *write_bytes(const char *relative, const void *bytes, size_t size) {
    char path[256];
    snprintf(path, sizeof path, "game %d/%s", serial, relative);
    return test_write(path, bytes, size);
}

const char *game_write(const char *relative, const char *json) {
    char text[TEXT_SIZE];
    return write_bytes(relative, requote(text, json), strlen(json));
}

void game_data(const char *relative, const char *keys) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "{'version': 1, %s}", keys);
    game_write(relative, text);
}

const char *game_begin(void) {
    static char folder[1024];
    serial++;
    game_data("game.json", "'title': 'Sample', 'scene': 'duel', 'buttons': ['light']");
    game_data("moves/basic.json",
              "'moves': {'ready': {'drive': 'stick', 'speed': 3,"
              "                    'phases': [{'ticks': 10, 'loop': true}]},"
              "          'die': {'phases': [{'ticks': 600}], 'windows': [{'tags': 'dead'}]}}");
    game_data("characters/pawn.json",
              "'characters': {'pawn': {'body': {'radius': 0.4}, 'stats': {'health': {'max': 30}},"
              "                        'links': [{'on': 'health.empty', 'go': 'die'}]}}");
    game_data("scenes/duel.json",
              "'spawns': [{'character': 'pawn', 'position': [0, 0, 3], 'yaw': 180, 'team': 1},"
              "           {'character': 'pawn', 'position': [0, 0, -3], 'player': true}]");
    snprintf(folder, sizeof folder, "%sgame %d", test_scratch(""), serial);
    return folder;
}

void game_tile(const char *relative, const char *nodes) {
    static const float corners[] = {-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1};
    write_bytes("tile.bin", corners, sizeof corners);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text,
             "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': %s,"
             " 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
             " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 6, 'type': 'VEC3'}],"
             " 'bufferViews': [{'buffer': 0, 'byteLength': 72}],"
             " 'buffers': [{'uri': 'tile.bin', 'byteLength': 72}]}",
             nodes);
    game_write(relative, text);
}

void test_expect_text(const char *text, const char *part, const char *file, int line) {
    char wanted[TEXT_SIZE];
    if (!text || !strstr(text, requote(wanted, part)))
        test_fail(file, line, part, " in: %s", text ? text : "(nothing)");
}
