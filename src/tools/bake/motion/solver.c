// `solve_clip{...}`: reads a body and its tracks, and runs the solver's passes.
#include "solver.h"

#include "verbs.h"

#include <stdio.h>

void *motion_per_key(const motion_solver *solver, size_t size) {
    return bake_allocate(solver->def.lua, size * (size_t)solver->count);
}

const rp_vec3 *motion_track(const motion_solver *solver, const char *name,
                            const motion_limb *limb) {
    lua_State *lua = solver->def.lua;
    char key[100];
    snprintf(key, sizeof key, "%s%s%s", name, limb ? "_" : "", limb ? limb->name : "");
    rp_vec3 *values = motion_per_key(solver, sizeof *values);
    const bake_table tracks = bake_open_field(solver->def, "tracks", NULL);
    if (bake_push(tracks, key, LUA_TTABLE)) {
        for (int tick = 0; tick < solver->count; tick++) {
            lua_rawgeti(lua, -1, tick + 1);
            values[tick] = bake_to_vector(tracks, key, -1);
            lua_pop(lua, 1);
        }
    }
    lua_settop(lua, tracks.index - 1);
    return values;
}

static int read_joint(bake_table table, const char *key, const bake_skeleton *skeleton) {
    return bake_need_joint(table, key, skeleton, bake_text(table, key, key));
}

// A limb is named by its last joint; the three above that are its own.
static motion_limb read_limb(bake_table table, const bake_skeleton *skeleton) {
    int chain[4] = {read_joint(table, "ends", skeleton)};
    for (int i = 1; i < 4; i++) {
        chain[i] = skeleton->joints[chain[i - 1]].parent;
        if (chain[i] <= 0) bake_fail(table, "ends", "needs three joints between it and the root");
    }
    return (motion_limb){
        .name = bake_text(table, "name", NULL),
        .base = chain[3],
        .middle = chain[2],
        .tip = chain[1],
        .end = chain[0],
        .bend = bake_choice(table, "bends", 0, "forward back") ? -1.0f : 1.0f,
        .side = skeleton->joints[chain[3]].rest.position.x < 0 ? -1.0f : 1.0f,
        .upper = rp_length(skeleton->joints[chain[2]].local.position),
        .lower = rp_length(skeleton->joints[chain[1]].local.position),
    };
}

static bake_table open_list(bake_table body, const char *key, int most) {
    const bake_table list = bake_open_field(body, key, "...");
    if (bake_count(list) > most) bake_fail(body, key, "more than %d", most);
    return list;
}

static int read_limbs(bake_table body, const char *key, const bake_skeleton *skeleton,
                      motion_limb *limbs) {
    const bake_table list = open_list(body, key, MOTION_MAX_PARTS);
    const int count = bake_count(list);
    for (int i = 0; i < count; i++)
        limbs[i] =
            read_limb(bake_open_item(list, i, "limb", "name! ends! bends phase fold"), skeleton);
    lua_settop(body.lua, list.index - 1);
    return count;
}

static int read_points(bake_table body, const char *key, const bake_skeleton *skeleton,
                       motion_point *points, int most) {
    const bake_table list = open_list(body, key, most);
    const int count = bake_count(list);
    for (int i = 0; i < count; i++) {
        const bake_table point = bake_open_item(list, i, "point", "joint! at amount!");
        points[i] = (motion_point){read_joint(point, "joint", skeleton),
                                   bake_vector(point, "at", rp_vec(0, 0, 0)),
                                   bake_range(point, "amount", 0, 0, 10)};
        if (points[i].joint == 0) bake_fail(point, "joint", "must be below the root");
    }
    lua_settop(body.lua, list.index - 1);
    return count;
}

static void read_body(motion_solver *solver, bake_table body) {
    const bake_skeleton *skeleton = solver->clip->skeleton;
    solver->root = read_joint(body, "root", skeleton);
    solver->pelvis = read_joint(body, "pelvis", skeleton);
    solver->spine = read_joint(body, "spine", skeleton);
    solver->chest = read_joint(body, "chest", skeleton);
    solver->neck = read_joint(body, "neck", skeleton);
    solver->head = read_joint(body, "head", skeleton);
    solver->size = bake_range(body, "size", 1, 0.01f, 100);
    solver->leg_count = read_limbs(body, "legs", skeleton, solver->legs);
    solver->arm_count = read_limbs(body, "arms", skeleton, solver->arms);
    solver->pad_count = read_points(body, "pads", skeleton, solver->pads, MOTION_MAX_PARTS);
    solver->trail_count = read_points(body, "trails", skeleton, solver->trails, BAKE_MAX_JOINTS);
}

static void read_marks(bake_table def, bake_clip *clip) {
    const bake_table list = open_list(def, "marks", BAKE_MAX_MARKS);
    clip->mark_count = bake_count(list);
    for (int i = 0; i < clip->mark_count; i++) {
        const bake_table mark = bake_open_item(list, i, "mark", "name! value!");
        clip->marks[i] = (bake_mark){bake_text(mark, "name", NULL), bake_number(mark, "value", 0)};
    }
}

static int verb_solve_clip(lua_State *lua) {
    bake_table def = bake_open(lua, 1, "clip", "name! body! ticks! loop marks! items! tracks!");
    def.what = bake_text(def, "name", NULL);
    const bake_table body = bake_open_field(def, "body", NULL);
    const bake_skeleton *skeleton = bake_skeleton_field(body, "skeleton");
    if (!skeleton) bake_fail(body, "skeleton", "missing");
    const int ticks = bake_integer(def, "ticks", 0, 2, RP_MAX_CLIP_TICKS);
    motion_solver solver = {
        .def = def, .clip = bake_push_clip(lua, skeleton, def.what, ticks), .count = ticks + 1};
    const int result = lua_gettop(lua);
    solver.clip->loops = bake_flag(def, "loop", false);
    read_body(&solver, body);
    read_marks(def, solver.clip);

    motion_solve_trunk(&solver);
    motion_solve_legs(&solver);
    motion_solve_trails(&solver);
    motion_solve_arms(&solver);
    lua_settop(lua, result);
    return 1;
}

void bake_register_solver(lua_State *lua) {
    lua_register(lua, "solve_clip", verb_solve_clip);
}
