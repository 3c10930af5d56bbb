// A player must be able to name an attack before it lands.
#include "takes.h"
#include "test.h"

#include <string.h>

// A joint's point, from the root, when the blow is drawn back: three quarters into the wind-up.
static rp_vec3 drawn_point(const take *t, int joint, rp_vec3 point) {
    const int tick = take_mark(t, "strike_start") * 3 / 4;
    const rp_matrix to_root = rp_matrix_inverse(take_joint(t, tick, rp_rig_root(t->model->rig)));
    return rp_matrix_point(&to_root, take_point(t, tick, joint, point));
}

static rp_vec3 drawn_weapon(const take *t, float along) {
    return drawn_point(t, t->item.joint, rp_vec(0, along, 0));
}

// Between the grips or between the tips, whichever is wider.
static float weapon_gap(const take *a, const take *b) {
    return rp_max(rp_distance(drawn_weapon(a, 0), drawn_weapon(b, 0)),
                  rp_distance(drawn_weapon(a, a->item.tip), drawn_weapon(b, b->item.tip)));
}

// Seen from the side, where a turn of the head to left or right does not show.
static float gap_in_profile(const take *a, const take *b, const char *name, rp_vec3 point) {
    const int joint = rp_rig_find(a->model->rig, name);
    const rp_vec3 apart = rp_sub(drawn_point(a, joint, point), drawn_point(b, joint, point));
    return rp_length(rp_vec(0, apart.y, apart.z));
}

// Between the noses or between the rumps, whichever is wider.
static float wolf_gap(const take *a, const take *b) {
    return rp_max(gap_in_profile(a, b, "head", rp_vec(0, 0, 0.33f)),
                  gap_in_profile(a, b, "tail_1", rp_vec(0, 0, 0)));
}

static bool share_a_stance(const take *a, const take *b) {
    return a->model == b->model && a->item.joint != RP_NO_JOINT &&
           !strncmp(a->name, b->name, strcspn(a->name, "_") + 1);
}

static bool are_the_wolfs(const take *a, const take *b) {
    return a->model == b->model && strstr(a->figure, "wolf");
}

// Returns how many pairs of attacks it compared.
static int expect_apart(bool (*are_rivals)(const take *, const take *),
                        float (*gap_between)(const take *, const take *), float least_gap) {
    int count, pairs = 0, alike = 0;
    const take *takes = all_takes(&count);
    for (const take *a = takes; a < takes + count; a++) {
        for (const take *b = takes; b < a && take_mark(a, "strike_start") >= 0; b++) {
            if (take_mark(b, "strike_start") < 0 || !are_rivals(a, b)) continue;
            const float gap = gap_between(a, b);
            pairs++;
            if (gap >= least_gap) continue;
            print_message("%s: %s and %s: %.2f m\n", a->figure, a->name, b->name, gap);
            alike++;
        }
    }
    RP_EXPECT(alike == 0, "%d of %d pairs are alike", alike, pairs);
    return pairs;
}

RP_TEST(no_two_attacks_of_a_stance_draw_the_weapon_back_to_the_same_place) {
    RP_EXPECT(expect_apart(share_a_stance, weapon_gap, 0.4f) > 50);
}

RP_TEST(no_two_attacks_of_the_wolf_start_alike_from_the_side) {
    RP_EXPECT(expect_apart(are_the_wolfs, wolf_gap, 0.3f) >= 6);
}
