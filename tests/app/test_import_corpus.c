// Third-party characters, imported with no options. RIPOSTE_THOROUGH=1 tries them all.
#include "imported.h"

#include <stdlib.h>

typedef struct download {
    const char *name, *file;
    const char *decision; // that its account must hold
    bool always;
} download;

static const download downloads[] = {
    {"fbx", "characters/quaternius-knight-fbx/KnightCharacter.fbx", "roll is Roll_sword", true},
    {"fox", "gltf-samples/Fox/Fox.glb", "run_f is Run", true},
    {"kaykit", "characters/kaykit-adventurers/Knight.glb", "its own 1H_Sword,", false},
    {"sinbad", "ogre/sinbad/Sinbad.mesh", "run_f is RunBase", false},
    {"manny", "characters/souls-template/mannyquin_melee.glb", "light1 is root-Slash1", false},
    {"minny", "characters/souls-template/minnyquinn.glb", "walk_b is", false},
    {"library", "characters/quaternius-ual/AnimationLibrary_Godot_Standard.gltf",
     "light1 is Sword_Attack_RM", false},
    {"addon", "characters/mesh2motion/human-addon-animations.glb", "idle is Fighting Idle", false},
    {"zombie", "characters/mesh2motion/human-zombie.glb", "1.80 m", false},
    {"cesium", "gltf-samples/CesiumMan/CesiumMan.glb", "walk_f is", false},
    {"figure", "gltf-samples/RiggedFigure/RiggedFigure.gltf", "a humanoid", false},
};

RP_TEST(each_character_stands_facing_forward_and_lands_every_attack) {
    for (const download *d = downloads; d < downloads + RP_COUNT(downloads); d++) {
        if (!d->always && !getenv("RIPOSTE_THOROUGH")) continue;
        const char *file = test_corpus(d->file);
        imported_new_game(d->name);
        RP_EXPECT_TEXT(imported_ok(RP_IMPORT(file, d->name, d->name, "--no-sheet")), d->decision);
        const bool is_fox = d == &downloads[1];
        imported_expect_fighter(d->name, d->name, is_fox ? 0.5f : 1.4f, is_fox ? 1 : 2,
                                is_fox ? 2 : 5);
    }
}

RP_TEST(a_captured_swordplay_take_becomes_an_attack_of_the_stock_knight) {
    const char *file = test_corpus("mocap/cmu/02_09.bvh");
    imported_new_game("capture");
    RP_EXPECT_TEXT(imported_ok(RP_IMPORT(file, "capture", "starter_hero", "--no-sheet")),
                   "is on heavy while blocking");
    imported_expect_fighter("capture", "starter_hero", 1.7f, 2, 1);
}
