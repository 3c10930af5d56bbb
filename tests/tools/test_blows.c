// The arena's attacks against the clips that they play: what hits is what is seen to swing.
#include "game.h"
#include "move_facts.h"
#include "takes.h"
#include "test.h"

#include <riposte/view.h>

#include <string.h>

// An attack, as one character plays it with nobody near.
typedef struct blow {
    const char *character, *move;
    take clip;
    float opens, closes; // ticks of the clip
    float fastest;       // the tick of the clip that ends its tip's longest step
} blow;

static const char *striking_shape(const rp_move_def *move) {
    for (int i = 0; i < move->windows.count; i++)
        if (move->windows.items[i].hit.shape) return move->windows.items[i].hit.shape;
    return NULL;
}

static rp_vec3 tip_of(const rp_rules *rules, const rp_view *view, int shape, float fraction,
                      rp_pose *pose) {
    rp_placed_shape placed;
    rp_view_pose(rules, view, fraction, pose);
    RP_EXPECT(rp_view_shape(rules, view, fraction, pose, shape, &placed));
    return rp_add_scaled(placed.box.center, placed.box.axes[1], placed.box.half.y);
}

static take clip_of(const rp_figure *figure, int clip) {
    int count;
    for (const take *t = all_takes(&count); count-- > 0; t++)
        if (strstr(figure->name, t->figure) &&
            !strcmp(t->name, rp_clip_name(figure->clips.items[clip])))
            return *t;
    test_fail(__FILE__, __LINE__, "a stock clip", " in %s", figure->name);
}

static blow play(const rp_game *game, int character, int move) {
    const rp_character_def *def = &game->data.characters.items[character].def;
    const rp_move_def *played = &game->data.moves.items[move];
    const int shape = rp_rules_find(game->rules, RP_NAME_SHAPE, striking_shape(played));
    rp_world *world = rp_world_create(&(rp_world_def){.rules = game->rules}, NULL, NULL);
    rp_pose *pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    RP_EXPECT(world && pose);
    const rp_actor_id id = rp_actor_create(world, &(rp_actor_def){character, .player = true});
    rp_world_obey(world, &(rp_order){.kind = RP_ORDER_MOVE, .actor = id, .index = move});

    blow b = {def->name, played->name, .opens = -1};
    float longest = 0;
    for (rp_view view;;) {
        rp_world_tick(world, &(rp_input){.commands = RP_ITEMS(rp_actor_command, {.actor = id})});
        if (!rp_actor_view(world, id, &view) || view.move != move) break;
        const rp_fade *top = &view.motion.fades[0][view.motion.fade_counts[0] - 1];
        const float step = rp_distance(tip_of(game->rules, &view, shape, 0, pose),
                                       tip_of(game->rules, &view, shape, 1, pose));
        if (step > longest && top->share_before == 1) { // a fade from idle is not the swing
            longest = step;
            b.fastest = top->time;
        }
        if (!view.striking) continue;
        if (b.opens < 0) b.clip = clip_of(&def->figure, top->clip);
        if (b.opens < 0) b.opens = top->time - top->step;
        b.closes = top->time;
    }
    rp_free(pose);
    rp_free(world);
    RP_EXPECT(b.opens >= 0, "%s's %s never strikes", b.character, b.move);
    return b;
}

// Plays every attack of every character that has a model.
static void for_each_blow(void (*check)(const blow *b)) {
    int count;
    all_takes(&count); // first, as it sets its own search path
    rp_shelf shelf = {0};
    rp_error error;
    RP_EXPECT(rp_game_mount(RP_SOURCE_DIR "/games/arena",
                            (rp_names)RP_ITEMS(const char *, RP_BUILD_DIR "/stock"), &error),
              "%s", error.message);
    rp_game *game = rp_game_load(&shelf, &error);
    RP_EXPECT(game && rp_bundle_is_sound(game->bundle, &error), "%s", error.message);
    int played = 0;
    for (int character = 0; character < game->data.characters.count; character++) {
        for (int move = 0; move < game->data.moves.count; move++) {
            if (!game->data.characters.items[character].model ||
                !striking_shape(&game->data.moves.items[move]) ||
                !rp_rules_can_reach(game->rules, character, move))
                continue;
            const blow b = play(game, character, move);
            check(&b);
            played++;
        }
    }
    RP_EXPECT(played > 40, "only %d", played);
    rp_game_free(game);
}

// A swing hits from mark to mark, though a stamp may wait for its foot. A grab or a pair's blow
// has one moment, which its window must hold.
static void expect_marked_window(const blow *b) {
    const float start = (float)take_mark(&b->clip, "strike_start");
    const float end = (float)take_mark(&b->clip, "strike_end");
    const float seize = (float)take_mark(&b->clip, "seize");
    const float moment = b->opens < seize ? seize : (float)take_mark(&b->clip, "impact");
    const float latest = rp_max(start, (float)take_mark(&b->clip, "kick"));
    const float slack = 0.05f;
    const bool agrees = start < 0 ? b->opens < moment && moment < b->closes + slack
                                  : b->opens > start - slack && b->opens < latest + slack &&
                                        rp_abs(b->closes - end) < slack;
    RP_EXPECT(agrees, "%s's %s hits from %g to %g of %s", b->character, b->move, b->opens,
              b->closes, b->clip.name);
}

RP_TEST(hit_windows_agree_with_the_marks_of_their_clips) {
    for_each_blow(expect_marked_window);
}

static void expect_fastest_while_active(const blow *b) {
    if (take_mark(&b->clip, "strike_start") < 0) return;
    RP_EXPECT(b->fastest > b->opens && b->fastest < b->closes + 0.05f,
              "%s's %s is fastest at %g of %s, but hits from %g to %g", b->character, b->move,
              b->fastest, b->clip.name, b->opens, b->closes);
}

RP_TEST(a_weapons_tip_is_fastest_while_it_can_hit) {
    for_each_blow(expect_fastest_while_active);
}
