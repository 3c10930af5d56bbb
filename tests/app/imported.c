#include "imported.h"
#include "move_facts.h"

#include "frames.h"
#include "game.h"

#include <string.h>

const char *imported_ok(test_result result) {
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
    return result.out;
}

void imported_new_game(const char *game) {
    imported_ok(RP_RUN("new", test_scratch(game)));
}

json_t *imported_json(const char *relative) {
    static json_t *last;
    json_decref(last);
    last = json_load_file(test_scratch(relative), 0, NULL);
    RP_EXPECT(last, "%s is not JSON", relative);
    return last;
}

json_t *imported_at(json_t *json, const char *path) {
    const size_t length = strcspn(path, "/");
    json = json_object_getn(json, path, length);
    return path[length] ? imported_at(json, path + length + 1) : json;
}

static void expect_stance(const rp_model *model, float least, float most) {
    RP_EXPECT_NEAR(model->bounds.min.y, 0, 0.02);
    RP_EXPECT(model->bounds.max.y > least && model->bounds.max.y < most, "%g m",
              model->bounds.max.y);
    const int left = rp_rig_find(model->rig, "thigh_l"), right = rp_rig_find(model->rig, "thigh_r");
    if (left == RP_NO_JOINT) return;
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    const rp_vec3 across =
        rp_sub(rp_matrix_column(&rest[left], 3), rp_matrix_column(&rest[right], 3));
    rp_free(rest);
    RP_EXPECT(rp_normalize(across).x > 0.95f);
}

void imported_expect_fighter(const char *folder, const char *name, float least, float most,
                             int attacks) {
    rp_error error;
    rp_shelf shelf = {0};
    const rp_names assets = RP_ITEMS(const char *, STOCK);
    RP_EXPECT(rp_game_mount(test_scratch(folder), assets, &error), "%s", error.message);
    rp_game *game = rp_game_load(&shelf, &error);
    const rp_data_faults faults = rp_bundle_faults(game->bundle);
    RP_EXPECT(faults.count == 0, "%s", faults.items[0].message);
    rp_frames_def def = {.rules = game->rules,
                         .character = rp_game_find_character(game, name, NULL),
                         .dummy = rp_game_find_character(game, "starter_foe", NULL)};
    expect_stance(game->data.characters.items[def.character].model, least, most);
    for (; def.move < game->data.moves.count; def.move++) {
        const char *move = game->data.moves.items[def.move].name;
        rp_frames frames;
        if (strncmp(move, name, strlen(name)) != 0 || !rp_rules_is_attack(game->rules, def.move))
            continue;
        RP_EXPECT(rp_frames_measure(&def, &frames, &error) && frames.on_hit.damage > 0, "%s misses",
                  move);
        attacks--;
    }
    RP_EXPECT(attacks <= 0, "%s lacks %d attacks", name, attacks);
    rp_game_free(game);
}
