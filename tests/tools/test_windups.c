// A player must be able to name an attack before it lands.
#include "takes.h"
#include "test.h"

#include <string.h>

static const float least_gap = 0.4f; // metres

// A point of the weapon, from the root, when it is drawn back: three quarters into the wind-up.
static rp_vec3 drawn_point(const take *t, float along) {
    const int tick = take_mark(t, "strike_start") * 3 / 4;
    const rp_matrix to_root = rp_matrix_inverse(take_joint(t, tick, rp_rig_root(t->model->rig)));
    return rp_matrix_point(&to_root, take_point(t, tick, t->item.joint, rp_vec(0, along, 0)));
}

// Between the grips or between the tips, whichever is wider.
static float gap_between(const take *a, const take *b) {
    return rp_max(rp_distance(drawn_point(a, 0), drawn_point(b, 0)),
                  rp_distance(drawn_point(a, a->item.tip), drawn_point(b, b->item.tip)));
}

static bool is_armed_attack(const take *t) {
    return t->item.joint != RP_NO_JOINT && take_mark(t, "strike_start") >= 0;
}

static bool share_a_stance(const take *a, const take *b) {
    return a->model == b->model && !strncmp(a->name, b->name, strcspn(a->name, "_") + 1);
}

RP_TEST(no_two_attacks_of_a_stance_draw_the_weapon_back_to_the_same_place) {
    int count, pairs = 0, alike = 0;
    const take *takes = all_takes(&count);
    for (const take *a = takes; a < takes + count; a++) {
        for (const take *b = takes; b < a && is_armed_attack(a); b++) {
            if (!is_armed_attack(b) || !share_a_stance(a, b)) continue;
            const float gap = gap_between(a, b);
            pairs++;
            if (gap >= least_gap) continue;
            print_message("%s: %s and %s: %.2f m\n", a->figure, a->name, b->name, gap);
            alike++;
        }
    }
    RP_EXPECT(pairs > 50 && alike == 0, "%d of %d pairs are alike", alike, pairs);
}
