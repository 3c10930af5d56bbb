// The two halves of each paired move, played against each other at the documented gap.
#include "takes.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct pairing {
    const char *figure, *clip, *victim_suffix;
    float gap; // metres between the roots
    bool face_to_face;
} pairing;

typedef void expectation(const pairing *p, const take *attacker, const take *victim);

static void against_every_man(pairing p, expectation *expect) {
    static const char *const men[][2] = {{"knight", "sword"},
                                         {"knight", "katana"},
                                         {"knight", "sheathed"},
                                         {"skeleton", "sword"},
                                         {"archer", "bow"}};
    const take attacker = copy_take(p.figure, p.clip);
    for (int i = 0; i < RP_COUNT(men); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s_%s", men[i][1], p.victim_suffix);
        const take victim = copy_take(men[i][0], name);
        RP_EXPECT(victim.ticks == attacker.ticks, "%s", name);
        RP_EXPECT(take_mark(&victim, "impact") == take_mark(&attacker, "impact"), "%s", name);
        expect(&p, &attacker, &victim);
        free(victim.joints);
    }
    free(attacker.joints);
}

static rp_vec3 joint_at(const take *t, int tick, const char *joint, rp_vec3 point) {
    return take_point(t, tick, rp_rig_find(t->model->rig, joint), point);
}

// In the attacker's space.
static rp_vec3 victim_joint(const pairing *p, const take *victim, int tick, const char *joint) {
    const rp_vec3 own = joint_at(victim, tick, joint, rp_vec(0, 0, 0));
    const float way = p->face_to_face ? -1 : 1;
    return rp_vec(way * own.x, own.y, way * own.z + p->gap);
}

static float blade_to_spine(const pairing *p, const take *attacker, const take *victim, int tick) {
    float nearest = 9;
    for (int tenths = 1; tenths <= 9; tenths++) {
        const rp_vec3 steel = joint_at(attacker, tick, "grip_r", rp_vec(0, (float)tenths / 10, 0));
        nearest = rp_min(nearest, rp_distance(steel, victim_joint(p, victim, tick, "spine")));
        nearest = rp_min(nearest, rp_distance(steel, victim_joint(p, victim, tick, "chest")));
    }
    return nearest;
}

static void expect_run_through(const pairing *p, const take *attacker, const take *victim) {
    const int pull = take_mark(attacker, "pull");
    for (int tick = take_mark(attacker, "impact"); tick < pull - 3; tick++) {
        const float miss = blade_to_spine(p, attacker, victim, tick);
        RP_EXPECT(miss < 0.15f, "%s, %s: %g m at tick %d", p->clip, victim->name, miss, tick);
    }
    RP_EXPECT(blade_to_spine(p, attacker, victim, pull + 12) > 0.3f, "%s", p->clip);
}

RP_TEST(a_finisher_s_blade_stays_in_the_trunk_from_the_impact_to_the_pull) {
    against_every_man((pairing){"knight", "sword_execute", "executed", 1.2f, true},
                      expect_run_through);
    against_every_man((pairing){"knight", "katana_execute", "executed", 1.2f, true},
                      expect_run_through);
    against_every_man((pairing){"knight", "sword_backstab", "backstabbed", 1, false},
                      expect_run_through);
    against_every_man((pairing){"knight", "katana_backstab", "backstabbed", 1, false},
                      expect_run_through);
}

static void expect_throttled(const pairing *p, const take *attacker, const take *victim) {
    const int seize = take_mark(attacker, "seize");
    const int until = take_mark(attacker, seize < 0 ? "impact" : "hold_end");
    for (int tick = seize + 1; tick <= until; tick++) {
        const float miss = rp_distance(joint_at(attacker, tick, "grip_l", rp_vec(0, 0, 0)),
                                       victim_joint(p, victim, tick, "neck"));
        RP_EXPECT(miss < 0.1f, "%s: %g m at tick %d", victim->name, miss, tick);
    }
    RP_EXPECT(victim_joint(p, victim, until, "toe_l").y > 0.4f, "%s", victim->name);
}

RP_TEST(the_brute_s_fist_stays_on_the_throat_of_the_man_he_holds_up) {
    against_every_man((pairing){"brute", "hammer_throw", "thrown", 1.3f, true}, expect_throttled);
    against_every_man((pairing){"brute", "hammer_throw_broken", "break_free", 1.3f, true},
                      expect_throttled);
}
