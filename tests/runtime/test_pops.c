// No cancel, from any move into any other, makes a joint jump.
#include "move_facts.h"
#include "sample_run.h"

#include <stdlib.h>

enum { MAX_JOINTS = 256, HALVINGS = 11, WATCHED_TICKS = 10 };
#define POP 0.02f // metres, in under a thousandth of a tick

typedef struct skeleton {
    rp_matrix joints[MAX_JOINTS];
} skeleton;

typedef struct survey {
    const rp_rules *rules;
    rp_world *world;
    rp_actor_id actor;
    rp_pose *pose;
    int joint_count;
    int cancels, pops;
} survey;

static void pose_at(const survey *s, const rp_view *view, float fraction, skeleton *out) {
    rp_view_pose(s->rules, view, fraction, s->pose);
    rp_pose_read(s->pose, out->joints);
}

// The most that any joint moved, or a point a hand's length from it, so that a twist counts.
static float apart(const survey *s, const skeleton *a, const skeleton *b) {
    float most = 0;
    for (int i = 0; i < s->joint_count; i++) {
        most = rp_max(most, rp_distance(rp_matrix_column(&a->joints[i], 3),
                                        rp_matrix_column(&b->joints[i], 3)));
        for (int axis = 0; axis < 2; axis++)
            most = rp_max(most,
                          0.2f * rp_distance(rp_normalize(rp_matrix_column(&a->joints[i], axis)),
                                             rp_normalize(rp_matrix_column(&b->joints[i], axis))));
    }
    return most;
}

// Motion shrinks with the time that it is given, and a jump does not.
static float jump_between(const survey *s, const rp_view *view, float from, float to,
                          const skeleton *first, const skeleton *last, int halvings) {
    const float distance = apart(s, first, last);
    if (halvings == 0 || distance < POP) return distance;
    skeleton middle;
    const float half = (from + to) / 2;
    pose_at(s, view, half, &middle);
    return apart(s, first, &middle) > apart(s, &middle, last)
               ? jump_between(s, view, from, half, first, &middle, halvings - 1)
               : jump_between(s, view, half, to, &middle, last, halvings - 1);
}

static rp_view step(const survey *s, int move) {
    const rp_order order = {.kind = RP_ORDER_MOVE, .actor = s->actor, .index = move};
    rp_world_tick(s->world, &(rp_input){{&(rp_actor_command){.actor = s->actor}, 1}, {&order, 1}});
    rp_view view;
    RP_EXPECT(rp_actor_view(s->world, s->actor, &view));
    return view;
}

static void watch_cancel(survey *s, const rp_view *before, int move) {
    skeleton ends[2];
    pose_at(s, before, 1, &ends[1]);
    float worst = 0;
    for (int tick = 0; tick < WATCHED_TICKS; tick++) {
        const rp_view view = step(s, tick == 0 ? move : RP_NO_NAME);
        if (view.move != move && view.masked_move != move)
            break; // a fall on the ground lands at once
        pose_at(s, &view, 0, &ends[0]);
        worst = rp_max(worst, apart(s, &ends[0], &ends[1]));
        pose_at(s, &view, 1, &ends[1]);
        worst = rp_max(worst, jump_between(s, &view, 0, 1, &ends[0], &ends[1], HALVINGS));
    }
    s->cancels++;
    if (worst < POP) return;
    s->pops++;
    print_message("%s: from %s at %g into %s, a joint jumps %.2f m\n",
                  rp_rules_name(s->rules, RP_NAME_CHARACTER, before->character),
                  rp_rules_name(s->rules, RP_NAME_MOVE, before->move), before->move_time,
                  rp_rules_name(s->rules, RP_NAME_MOVE, move), worst);
}

// Cancels into a move and, one to three ticks later, out of it again.
static void watch_second_cancel(survey *s, int character, int move) {
    const int count = rp_rules_count(s->rules, RP_NAME_MOVE);
    rp_view view = step(s, move);
    for (int tick = 0; tick < s->cancels / 2 % 3; tick++) view = step(s, RP_NO_NAME);
    int last = s->cancels / 2 % count;
    while (!rp_rules_can_reach(s->rules, character, last)) last = (last + 1) % count;
    watch_cancel(s, &view, last);
}

// Every pair is cancelled at one moment, and the moments are spread over the first move. With
// RIPOSTE_THOROUGH set, it is cancelled on every fifth tick.
static void survey_move(survey *s, int character, int first) {
    const int count = rp_rules_count(s->rules, RP_NAME_MOVE);
    const int spread = getenv("RIPOSTE_THOROUGH") ? 5 : 100;
    char snapshot[8192];
    rp_view view = step(s, first);
    for (int tick = 0; tick < 60 && view.move == first; tick++, view = step(s, RP_NO_NAME)) {
        const size_t size = rp_world_save(s->world, snapshot, sizeof snapshot);
        for (int next = 0; next < count; next++) {
            if ((7 * next + 3 * first + tick) % spread ||
                !rp_rules_can_reach(s->rules, character, next))
                continue;
            watch_cancel(s, &view, next);
            RP_EXPECT(rp_world_restore(s->world, snapshot, size, NULL));
            watch_second_cancel(s, character, next);
            RP_EXPECT(rp_world_restore(s->world, snapshot, size, NULL));
        }
    }
}

static void survey_game(const char *game, const char *assets) {
    rp_run *run = run_start_stocked(game, assets);
    const rp_game *data = rp_run_game(run);
    survey s = {.rules = data->rules, .pose = rp_pose_create(MAX_JOINTS, NULL, NULL, NULL)};
    for (int c = 0; c < data->data.characters.count; c++) {
        const rp_character_def *def = &data->data.characters.items[c].def;
        if (!def->figure.rig || def->body.radius == 0) continue;
        s.joint_count = rp_rig_joint_count(def->figure.rig);
        RP_EXPECT(s.joint_count <= MAX_JOINTS);
        for (int move = 0; move < rp_rules_count(s.rules, RP_NAME_MOVE); move++) {
            if (!rp_rules_can_reach(s.rules, c, move)) continue;
            s.world =
                rp_world_create(&(rp_world_def){.rules = s.rules, .max_actors = 4}, NULL, NULL);
            s.actor = rp_actor_create(s.world, &(rp_actor_def){.character = c});
            survey_move(&s, c, move);
            rp_free(s.world);
        }
    }
    rp_free(s.pose);
    run_end(run);
    print_message("%d of %d cancels pop\n", s.pops, s.cancels);
    RP_EXPECT(s.cancels > 100);
    RP_EXPECT_EQ(s.pops, 0);
}

RP_TEST(no_cancel_of_the_stock_cast_pops) {
    survey_game(ARENA, NULL);
}

RP_TEST(no_cancel_of_somebody_elses_clips_pops) {
    survey_game(RP_SOURCE_DIR "/examples/mannequin", test_corpus("characters/souls-template"));
}
