// Where each hand and what it holds must be: keyed on the chest, lagging behind it, clear of the
// floor, and joined to the other hand where both hold one thing.
#include "geometry.h"
#include "wrist.h"

typedef struct arm {
    const motion_solver *solver;
    const motion_limb *limb;
    float palm;          // metres from the wrist to the grip
    float butt, tip;     // of the held item, in metres along it from the grip
    float radius;        // that keeps its tip off the floor
    int on;              // the joint that the hand may hold on to, or RP_NO_JOINT
    bool reversed;       // it holds that with the thumb toward its -Y
    const rp_vec3 *hold; // how firmly
    const rp_vec3 *hold_at;
    motion_grasp *grasps;
} arm;

static arm read_arm(const motion_solver *solver, const motion_limb *limb) {
    const bake_skeleton *skeleton = solver->clip->skeleton;
    arm a = {
        .solver = solver,
        .limb = limb,
        .palm = rp_length(skeleton->joints[limb->end].local.position),
        .on = RP_NO_JOINT,
        .hold = motion_track(solver, "hold", limb),
        .hold_at = motion_track(solver, "hold_at", limb),
        .grasps = motion_per_key(solver, sizeof(motion_grasp)),
    };
    const bake_table items = bake_open_field(solver->def, "items", NULL);
    if (bake_has(items, limb->name)) {
        const bake_table item = bake_open_field(items, limb->name, "butt tip radius on reversed");
        a.butt = bake_range(item, "butt", 0, -10, 0);
        a.tip = bake_range(item, "tip", 0, 0, 10);
        a.radius = bake_range(item, "radius", 0.02f, 0, 10);
        a.reversed = bake_flag(item, "reversed", false);
        const char *on = bake_text(item, "on", NULL);
        if (on) a.on = bake_need_joint(item, "on", skeleton, on);
    }
    lua_settop(items.lua, items.index - 1);
    return a;
}

// Tips a direction up until a point `length` along it from `height` is above the floor.
static rp_vec3 tip_up(rp_vec3 direction, float height, float length) {
    if (length <= 0) return direction;
    const float y = direction.y + motion_soft_positive(-height / length - direction.y, 0.04f);
    const float held = rp_clamp(y, -1, 1);
    const rp_vec3 level = rp_scale(rp_normalize(rp_flatten(direction)), rp_sqrt(1 - held * held));
    return rp_vec(level.x, held, level.z);
}

static void clear_floor(const arm *a, motion_grasp *grasp) {
    const float fist = 0.06f * a->solver->size;
    const float shield = 0.3f * rp_flat_length(grasp->shield);
    grasp->grip.y += motion_soft_positive(fist + shield - grasp->grip.y, fist / 2);
    grasp->blade = tip_up(grasp->blade, grasp->grip.y - a->radius, a->tip + grasp->slide);
    const float butt = grasp->grip.y + grasp->blade.y * (a->butt + grasp->slide);
    grasp->grip.y += motion_soft_positive(fist / 2 - butt, fist / 2);
}

static void carry_on_chest(const arm *a) {
    const motion_solver *solver = a->solver;
    const rp_vec3 *hand = motion_track(solver, "hand", a->limb);
    const rp_vec3 *blade = motion_track(solver, "blade", a->limb);
    const rp_vec3 *edge = motion_track(solver, "edge", a->limb);
    const rp_vec3 *shield = motion_track(solver, "shield", a->limb);
    const rp_vec3 *aim = motion_track(solver, "aim", a->limb);
    const rp_vec3 *loose = motion_track(solver, "loose", a->limb);
    const rp_vec3 *slide = motion_track(solver, "slide", a->limb);
    const rp_vec3 *twirl = motion_track(solver, "twirl", a->limb);
    const rp_vec3 *pin = motion_track(solver, "pin", a->limb);
    const rp_vec3 *pin_at = motion_track(solver, "pin_at", a->limb);
    const bake_joint *joints = solver->clip->skeleton->joints;
    const rp_vec3 shoulder =
        rp_sub(joints[a->limb->base].rest.position, joints[solver->chest].rest.position);

    rp_vec3 *points = motion_per_key(solver, sizeof *points);
    for (int t = 0; t < solver->count; t++) points[t] = rp_add(shoulder, hand[t]);
    const rp_vec3 *hand_lag = motion_lag(solver, solver->chest, points);
    for (int t = 0; t < solver->count; t++) points[t] = rp_add_scaled(points[t], blade[t], a->tip);
    const rp_vec3 *tip_lag = motion_lag(solver, solver->chest, points);

    for (int t = 0; t < solver->count; t++) {
        const rp_frame chest = bake_placed(solver->clip, t, solver->chest);
        const rp_vec3 grip = rp_frame_point(chest, rp_add(shoulder, hand[t]));
        const rp_vec3 keyed = rp_length(blade[t]) > 0 ? blade[t] : rp_vec(0, 0, 1);
        a->grasps[t] = (motion_grasp){
            .grip = rp_lerp(rp_add_scaled(grip, hand_lag[t], loose[t].x), pin_at[t], pin[t].x),
            .blade = rp_normalize(
                rp_add_scaled(rp_rotate(chest.rotation, keyed), tip_lag[t], 1.5f * loose[t].x)),
            .edge = rp_rotate(chest.rotation, edge[t]),
            .shield = rp_rotate(chest.rotation, shield[t]),
            .aim = rp_clamp(rp_max(aim[t].x, a->hold[t].x), 0, 1),
            .slide = slide[t].x,
            .twirl = twirl[t].x,
        };
        clear_floor(a, &a->grasps[t]);
    }
}

// Draws a weapon in until `holder` can reach the point `along` it.
static void draw_into_reach(const arm *holder, int tick, float along, float weight,
                            motion_grasp *weapon) {
    const rp_vec3 shoulder = bake_placed(holder->solver->clip, tick, holder->limb->base).position;
    const rp_vec3 held = rp_add_scaled(weapon->grip, weapon->blade, along);
    const float length = holder->limb->upper + holder->limb->lower + 0.5f * holder->palm;
    const rp_vec3 pull = rp_sub(motion_within_reach(shoulder, held, length), held);
    weapon->grip = rp_add_scaled(weapon->grip, pull, weight);
}

static void share_weapon(const arm *leader, const arm *helper) {
    for (int t = 0; t < leader->solver->count; t++) {
        const float along = helper->hold_at[t].y + leader->grasps[t].slide;
        for (int pass = 0; pass < 3; pass++) {
            draw_into_reach(leader, t, 0, helper->hold[t].x, &leader->grasps[t]);
            draw_into_reach(helper, t, along, helper->hold[t].x, &leader->grasps[t]);
        }
        if (helper->hold[t].x > 0) clear_floor(leader, &leader->grasps[t]);
    }
}

static void take_hold(const arm *a) {
    for (int t = 0; t < a->solver->count; t++) {
        const rp_frame held = bake_placed(a->solver->clip, t, a->on);
        motion_grasp *grasp = &a->grasps[t];
        const float weight = a->hold[t].x;
        grasp->grip = rp_lerp(grasp->grip, rp_frame_point(held, a->hold_at[t]), weight);
        const rp_vec3 along = rp_rotate(held.rotation, rp_vec(0, a->reversed ? -1 : 1, 0));
        const rp_quat turn = rp_quat_between(grasp->blade, along);
        grasp->blade = rp_rotate(rp_slerp(rp_quat_identity, turn, weight), grasp->blade);
        // A hand that brings an item of its own, as to a sheath, must match the edge as well.
        if (a->tip > 0)
            grasp->edge = rp_lerp(grasp->edge, rp_rotate(held.rotation, rp_vec(0, 0, 3)), weight);
    }
}

static void lead_with_edge(const arm *a) {
    const rp_vec3 *cut = motion_track(a->solver, "cut", a->limb);
    for (int t = 1; t < a->solver->clip->ticks; t++) {
        const motion_grasp *before = &a->grasps[t - 1], *after = &a->grasps[t + 1];
        const rp_vec3 travel = rp_sub(rp_add_scaled(after->grip, after->blade, a->tip),
                                      rp_add_scaled(before->grip, before->blade, a->tip));
        motion_grasp *grasp = &a->grasps[t];
        grasp->edge = rp_add_scaled(grasp->edge, motion_across(travel, grasp->blade), cut[t].x);
    }
}

// Rolls are measured against the chest, so that a somersault costs the wrist nothing.
static void unroll(const arm *a) {
    rp_vec3 blade = rp_vec(0, 1, 0), edge = rp_vec(0, 0, 1);
    for (int t = 0; t < a->solver->count; t++) {
        const rp_quat chest = bake_placed(a->solver->clip, t, a->solver->chest).rotation;
        const rp_vec3 next = rp_unrotate(chest, a->grasps[t].blade);
        edge = motion_across(rp_rotate(rp_quat_between(blade, next), edge), next);
        blade = next;
        a->grasps[t].unrolled = rp_rotate(chest, edge);
    }
}

static void solve_arm(const arm *a) {
    const motion_solver *solver = a->solver;
    const rp_vec3 *elbow = motion_track(solver, "elbow", a->limb);
    if (a->on != RP_NO_JOINT) take_hold(a);
    lead_with_edge(a);
    unroll(a);
    for (int t = 0; t < solver->count; t++)
        motion_place_shoulder(solver, t, a->limb, elbow[t].x * RP_DEGREES, &a->grasps[t]);
    motion_find_comfort(solver, a->limb, a->palm, a->grasps);
    for (int t = 0; t < solver->count; t++)
        motion_pose_arm(solver, t, a->limb, a->palm, &a->grasps[t]);
}

void motion_solve_arms(const motion_solver *solver) {
    arm arms[MOTION_MAX_PARTS];
    bool helps[MOTION_MAX_PARTS] = {0};
    const int count = solver->arm_count;
    for (int i = 0; i < count; i++) {
        arms[i] = read_arm(solver, &solver->arms[i]);
        carry_on_chest(&arms[i]);
    }
    for (int i = 0; i < count; i++) {
        for (int leader = 0; leader < count; leader++) {
            if (arms[i].on != arms[leader].limb->end) continue;
            helps[i] = true;
            share_weapon(&arms[leader], &arms[i]);
        }
    }
    for (int i = 0; i < count; i++)
        if (!helps[i]) solve_arm(&arms[i]);
    for (int i = 0; i < count; i++)
        if (helps[i]) solve_arm(&arms[i]);
}
