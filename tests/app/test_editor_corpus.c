// The editor on a downloaded character, whose joints are not the stock ones.
#include "editor/characters/characters_view.h"
#include "editor_hands.h"
#include "program.h"

#define PAWN "characters/pawn.json"

static void expect_sound(void) {
    rp_error error = {0};
    RP_EXPECT(rp_bundle_is_sound(editor->game->bundle, &error), "%s", error.message);
}

RP_TEST(a_foreign_rig_stays_sound_as_a_bone_is_mapped_and_a_socket_is_dragged) {
    const char *model = test_corpus("characters/kaykit-adventurers/Knight.glb");
    const char *game = game_begin();
    RP_EXPECT_EQ(test_run((const char *[]){"cp", model, game, NULL}).status, 0);
    game_data(PAWN, "'characters': {'pawn': {'body': {'radius': 0.4}, 'model': 'Knight.glb',\n"
                    "  'skeleton': {'bones': {'hand_l': 'wrist.l'}},\n"
                    "  'hurtboxes': {'hand.l': {'size': [0.2, 0.2, 0.2]}},\n"
                    "  'shapes': {'fist': {'joint': 'hand.l', 'radius': 0.1}}}}");
    editor_begin(game);
    const rp_characters_view *view = rp_editor_show(editor, "Characters");
    editor_key(SDLK_2, 0);
    editor_click(340, 249); // the joint for "hand_l"
    editor_type("hand.l");
    editor_key(SDLK_RETURN, 0);
    expect_sound();

    editor_key(SDLK_5, 0);
    editor_key(SDLK_t, 0);
    editor_click(220, 95);
    const rp_matrix socket =
        rp_puppet_joint(&view->puppet, rp_puppet_find(&view->puppet, view->fitting.name));
    float x, y;
    RP_EXPECT(rp_viewport_place(&view->viewport, rp_matrix_column(&socket, 3), &x, &y));
    editor_drag(x, y - 75, x, y - 120);
    expect_sound();
    editor_key(SDLK_s, RP_CTRL);
    RP_EXPECT_TEXT(editor_saved(PAWN), "'fist': {'joint': 'hand_l'");
    RP_EXPECT_TEXT(editor_saved(PAWN), "'sockets': {");
    editor_end();
}
