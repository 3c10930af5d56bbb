#include "loaded_game.h"

#include <stdio.h>
#include <string.h>

static rp_shelf shelf;
static rp_game *game;
static rp_stage *stage;

const rp_game *game_load(const char *folder, const char *assets) {
    rp_error error;
    rp_stage_free(stage);
    rp_game_free(game);
    stage = NULL;
    game = NULL;
    RP_EXPECT(!shelf.first, "the shelf to be empty once its bundles are freed");
    RP_EXPECT(rp_game_mount(folder, (rp_names){&assets, assets != NULL}, &error), "%s",
              error.message);
    game = rp_game_load(&shelf, &error);
    RP_EXPECT(game, "%s", error.message);
    return game;
}

const rp_game *game_load_sound(const char *folder) {
    game_load(folder, NULL);
    RP_EXPECT(game->rules, "%s", faults_of(game->bundle, false));
    return game;
}

const rp_stage *stage_load(const char *name) {
    rp_stage_free(stage);
    stage = rp_stage_load(&shelf, game, name, NULL);
    RP_EXPECT(stage);
    return stage;
}

const char *faults_of(const rp_bundle *bundle, bool harmless) {
    static char text[1 << 18];
    const rp_data_faults faults = rp_bundle_faults(bundle);
    size_t length = 0;
    *text = 0;
    for (int i = 0; i < faults.count && length < sizeof text; i++)
        if (harmless || !faults.items[i].harmless)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s\n",
                                       faults.items[i].message);
    return text;
}

int line_count(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

const rp_move_def *move_named(const rp_game *from, const char *name) {
    for (int i = 0; i < from->data.moves.count; i++)
        if (!strcmp(from->data.moves.items[i].name, name)) return &from->data.moves.items[i];
    test_fail(__FILE__, __LINE__, "a move named ", "%s", name);
}

const rp_character *character_named(const rp_game *from, const char *name) {
    const int index = rp_game_find_character(from, name, NULL);
    RP_EXPECT(index != RP_NO_NAME, "for %s", name);
    return &from->data.characters.items[index];
}
