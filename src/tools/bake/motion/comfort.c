#include "comfort.h"

enum { SWIVELS = 9, ROLLS = 18, SWEEPS = 24 };

static const float swivel_step = 18 * RP_DEGREES, least_swivel = -54 * RP_DEGREES;
static const float roll_step = 2 * RP_PI / ROLLS;
// The strain of turning by a radian in one tick. More is smoother, but leaves the edge later.
static const float swivel_effort = 14, roll_effort = 4;

typedef struct search {
    const motion_limb *arm;
    float palm;
    motion_grasp *grasps;
    int last;
} search;

// The least strain of any way to reach each swivel and roll at one tick.
typedef struct strains {
    float at[SWIVELS][ROLLS];
} strains;

motion_arm_shape motion_shape_arm(const motion_limb *arm, float palm, const motion_grasp *grasp,
                                  float swivel) {
    const float lower = arm->lower + palm;
    const rp_vec3 span = rp_sub(grasp->grip, grasp->shoulder), along = rp_normalize(span);
    const rp_vec3 pole = rp_rotate(rp_quat_axis_angle(along, swivel * arm->side), grasp->pole);
    const rp_limb straight = {{0, 0, 0}, {0, arm->upper, 0}, {0, arm->upper + lower, 0}};
    const rp_limb bent = rp_limb_reach(straight, span, pole);
    return (motion_arm_shape){pole, rp_normalize(rp_sub(bent.tip, bent.middle)),
                              rp_cross(along, pole), grasp->shoulder.y + bent.middle.y};
}

rp_vec3 motion_rolled_edge(const motion_grasp *grasp, float roll) {
    return rp_rotate(rp_quat_axis_angle(grasp->blade, roll), grasp->unrolled);
}

static float square(float x) {
    return x * x;
}

static float elbow_strain(const search *s, const motion_grasp *grasp, const motion_arm_shape *shape,
                          float swivel) {
    const float into_ribs = swivel < 0 ? 3.0f : 0.7f;
    const float under_floor = rp_max(0.25f - shape->elbow_height / s->arm->upper, 0);
    return into_ribs * square(swivel) + 30 * square(under_floor) +
           square(rp_dot(shape->forearm, grasp->shield));
}

static float wrist_strain(const motion_grasp *grasp, const motion_arm_shape *shape, rp_vec3 edge) {
    const rp_vec3 flat = rp_cross(grasp->blade, edge);
    const rp_vec3 easiest = rp_add(rp_scale(edge, 0.94f), rp_scale(grasp->blade, 0.34f));
    const float bent = 2 * (1 - rp_dot(shape->forearm, easiest));
    const float cocked = square(rp_dot(shape->forearm, flat));
    const float twist = 1 - rp_dot(shape->hinge, flat); // 1 at a quarter turn, 2 at a half
    const float twisted = 0.6f * square(twist) + 14 * square(rp_max(twist - 1.35f, 0));
    const float blunt = 8 * (rp_length(grasp->edge) - rp_dot(grasp->edge, edge));
    return grasp->aim * (bent + cocked + twisted + blunt);
}

static float swivel_at(int index) {
    return least_swivel + (float)index * swivel_step;
}

static float effort(const motion_grasp *from, float swivel, float roll) {
    return swivel_effort * square(swivel - from->swivel) +
           roll_effort * square(rp_wrap_angle(roll - from->roll));
}

static void add_strains(const search *s, int tick, strains *sum) {
    const motion_grasp *grasp = &s->grasps[tick];
    rp_vec3 edges[ROLLS];
    for (int r = 0; r < ROLLS; r++) edges[r] = motion_rolled_edge(grasp, (float)r * roll_step);
    for (int w = 0; w < SWIVELS; w++) {
        const motion_arm_shape shape = motion_shape_arm(s->arm, s->palm, grasp, swivel_at(w));
        const float elbow = elbow_strain(s, grasp, &shape, swivel_at(w));
        for (int r = 0; r < ROLLS; r++)
            sum->at[w][r] += elbow + wrist_strain(grasp, &shape, edges[r]);
    }
}

// Takes the grid point with the least strain, counting the effort of going on to `next`, if any.
static void choose(motion_grasp *grasp, const strains *sum, const motion_grasp *next) {
    float least = 3e38f;
    for (int w = 0; w < SWIVELS; w++) {
        for (int r = 0; r < ROLLS; r++) {
            const float swivel = swivel_at(w), roll = (float)r * roll_step;
            const float total = sum->at[w][r] + (next ? effort(next, swivel, roll) : 0);
            if (total >= least) continue;
            least = total;
            grasp->swivel = swivel;
            grasp->roll = roll;
        }
    }
}

// Lets each grid point be reached from its neighbours at the tick before.
static strains spread(const strains *before) {
    strains rolled = *before;
    for (int w = 0; w < SWIVELS; w++)
        for (int by = -3; by <= 3; by++)
            for (int r = 0; r < ROLLS; r++)
                rolled.at[w][r] =
                    rp_min(rolled.at[w][r], before->at[w][(r + by + ROLLS) % ROLLS] +
                                                roll_effort * square((float)by * roll_step));
    strains after = rolled;
    const float step = swivel_effort * square(swivel_step);
    for (int w = 1; w < SWIVELS; w++) {
        for (int r = 0; r < ROLLS; r++) {
            after.at[w][r] = rp_min(after.at[w][r], rolled.at[w - 1][r] + step);
            after.at[w - 1][r] = rp_min(after.at[w - 1][r], rolled.at[w][r] + step);
        }
    }
    return after;
}

static float strain_at(const search *s, int tick, float swivel, float roll) {
    const motion_grasp *grasp = &s->grasps[tick];
    const motion_arm_shape shape = motion_shape_arm(s->arm, s->palm, grasp, swivel);
    const float own = elbow_strain(s, grasp, &shape, swivel) +
                      wrist_strain(grasp, &shape, motion_rolled_edge(grasp, roll));
    if (tick == 0 || tick == s->last) return own;
    return own + effort(grasp - 1, swivel, roll) + effort(grasp + 1, swivel, roll);
}

// The step to the bottom of the parabola through three strains, each `probe` from the next.
static float descent(float below, float here, float above, float probe) {
    const float curvature = rp_max(below + above - 2 * here, probe * probe);
    return rp_clamp(probe * (below - above) / (2 * curvature), -0.2f, 0.2f);
}

static void refine(const search *s, int tick) {
    const float probe = 0.05f;
    motion_grasp *grasp = &s->grasps[tick];
    const float swivel = grasp->swivel, roll = grasp->roll;
    const float here = strain_at(s, tick, swivel, roll);
    grasp->swivel += descent(strain_at(s, tick, swivel - probe, roll), here,
                             strain_at(s, tick, swivel + probe, roll), probe);
    if (grasp->aim == 0) return;
    grasp->roll += descent(strain_at(s, tick, swivel, roll - probe), here,
                           strain_at(s, tick, swivel, roll + probe), probe);
}

static void settle_alone(const search *s, int tick) {
    strains own = {0};
    add_strains(s, tick, &own);
    choose(&s->grasps[tick], &own, NULL);
    for (int sweep = 0; sweep < SWEEPS; sweep++) refine(s, tick);
}

// The best path over a coarse grid finds the right valley, and descent then finds its floor.
void motion_find_comfort(const motion_solver *solver, const motion_limb *arm, float palm,
                         motion_grasp *grasps) {
    const search s = {arm, palm, grasps, solver->clip->ticks};
    settle_alone(&s, 0);
    settle_alone(&s, s.last);
    strains *sums = motion_per_key(solver, sizeof *sums);
    for (int w = 0; w < SWIVELS; w++)
        for (int r = 0; r < ROLLS; r++)
            sums[1].at[w][r] = effort(grasps, swivel_at(w), (float)r * roll_step);
    for (int tick = 1; tick < s.last; tick++) {
        add_strains(&s, tick, &sums[tick]);
        sums[tick + 1] = spread(&sums[tick]);
    }
    for (int tick = s.last - 1; tick > 0; tick--)
        choose(&grasps[tick], &sums[tick], &grasps[tick + 1]);
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int i = 1; i < s.last; i++) refine(&s, sweep % 2 ? i : s.last - i);
}
