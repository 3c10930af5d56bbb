#include "skeleton.h"

#include "verbs.h"

#include <string.h>

rp_frame bake_compose(rp_frame parent, rp_frame local) {
    return (rp_frame){rp_frame_point(parent, local.position),
                      rp_quat_mul(parent.rotation, local.rotation)};
}

const bake_skeleton *bake_to_skeleton(lua_State *lua, int index) {
    return luaL_checkudata(lua, index, "skeleton");
}

const bake_skeleton *bake_skeleton_field(bake_table table, const char *key) {
    if (!bake_has(table, key)) return NULL;
    lua_getfield(table.lua, table.index, key);
    const bake_skeleton *skeleton = luaL_testudata(table.lua, -1, "skeleton");
    if (!skeleton) bake_fail(table, key, "expected a skeleton");
    lua_pop(table.lua, 1);
    return skeleton;
}

// RP_NO_JOINT if it has none of that name.
static int find_joint(const bake_skeleton *skeleton, const char *name) {
    for (int joint = 0; joint < skeleton->joint_count; joint++)
        if (strcmp(skeleton->joints[joint].name, name) == 0) return joint;
    return RP_NO_JOINT;
}

int bake_need_joint(bake_table table, const char *key, const bake_skeleton *skeleton,
                    const char *name) {
    const int joint = find_joint(skeleton, name);
    if (joint == RP_NO_JOINT) bake_fail(table, key, "no joint \"%s\"", name);
    return joint;
}

const char *bake_mirror_name(lua_State *lua, const char *name) {
    const char *side = strrchr(name, '_');
    if (!side || (strcmp(side, "_l") != 0 && strcmp(side, "_r") != 0)) return name;
    lua_pushlstring(lua, name, (size_t)(side - name));
    lua_pushstring(lua, side[1] == 'l' ? "_r" : "_l");
    lua_concat(lua, 2);
    const char *twin = bake_intern(lua, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return twin;
}

static const char *read_name(bake_table table, const char *key, bool mirrored) {
    const char *name = bake_text(table, key, NULL);
    return name && mirrored ? bake_mirror_name(table.lua, name) : name;
}

static void place_joint(bake_table table, const bake_skeleton *skeleton, bake_joint *joint,
                        bool mirrored) {
    const float side = mirrored ? -1 : 1;
    const rp_vec3 zero = {0};
    joint->local.position = rp_mul(bake_vector(table, "at", zero), rp_vec(side, 1, 1));
    joint->local.rotation =
        rp_quat_degrees(rp_mul(bake_vector(table, "turn", zero), rp_vec(1, side, side)));
    const char *parent = read_name(table, "parent", mirrored);
    if (!parent && skeleton->joint_count > 0) bake_fail(table, "parent", "missing");
    joint->parent = parent ? bake_need_joint(table, "parent", skeleton, parent) : RP_NO_JOINT;
    joint->rest =
        parent ? bake_compose(skeleton->joints[joint->parent].rest, joint->local) : joint->local;
}

static bake_swing read_swing(bake_table joint, const bake_skeleton *skeleton) {
    lua_State *lua = joint.lua;
    const int top = lua_gettop(lua);
    const bake_table table =
        bake_open_field(joint, "swings", "tip! limit stiffness drag clears radius");
    bake_swing swing = {
        .tip = bake_vector(table, "tip", rp_vec(0, 0, 0)),
        .limit = bake_range(table, "limit", 60, 1, 170) * RP_DEGREES,
        .stiffness = bake_range(table, "stiffness", 0, 0, 2000),
        .drag = bake_range(table, "drag", 0, 0, 30),
        .radius = bake_range(table, "radius", 1, 0.01f, 100),
    };
    if (rp_length(swing.tip) == 0) bake_fail(table, "tip", "must be away from the joint");
    if (!bake_has(joint, "parent") || bake_has(joint, "both"))
        bake_fail(table, NULL, "needs a joint that has a parent and no twin");
    if (bake_has(table, "clears"))
        swing.obstacle_count = bake_count(bake_open_field(table, "clears", "..."));
    if (swing.obstacle_count > BAKE_MAX_OBSTACLES)
        bake_fail(table, "clears", "more than %d joints", BAKE_MAX_OBSTACLES);
    for (int i = 0; i < swing.obstacle_count; i++) {
        lua_rawgeti(lua, table.index + 1, i + 1);
        swing.obstacles[i] =
            bake_need_joint(table, "clears", skeleton, luaL_tolstring(lua, -1, NULL));
    }
    lua_settop(lua, top);
    return swing;
}

static void add_joint(bake_table table, bake_skeleton *skeleton, bool mirrored) {
    const char *name = read_name(table, "name", mirrored);
    const char *follows = read_name(table, "follows", mirrored);
    if (skeleton->joint_count == BAKE_MAX_JOINTS)
        bake_fail(table, NULL, "more than %d joints", BAKE_MAX_JOINTS);
    if (find_joint(skeleton, name) != RP_NO_JOINT)
        bake_fail(table, "name", "\"%s\" is taken", name);
    bake_joint joint = {.follows = RP_NO_JOINT};
    if (follows) {
        const int leader = bake_need_joint(table, "follows", skeleton, follows);
        joint = skeleton->joints[leader];
        joint.follows = leader;
        joint.share = bake_range(table, "share", 0.5f, 0, 1);
    } else {
        place_joint(table, skeleton, &joint, mirrored);
        if (bake_has(table, "swings")) joint.swing = read_swing(table, skeleton);
    }
    joint.name = name;
    skeleton->joints[skeleton->joint_count++] = joint;
}

static int verb_skeleton(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "skeleton", "...");
    bake_skeleton *skeleton = bake_new(lua, "skeleton", sizeof *skeleton);
    bake_keep(lua, -1);
    for (int i = 0; i < bake_count(table); i++) {
        bake_table joint = bake_open_item(table, i, "joint", NULL);
        joint = bake_open(lua, joint.index, joint.what,
                          bake_has(joint, "follows") ? "name! follows share both"
                                                     : "name! parent at turn both swings");
        add_joint(joint, skeleton, false);
        if (bake_flag(joint, "both", false)) add_joint(joint, skeleton, true);
        lua_pop(lua, 1);
    }
    if (skeleton->joint_count == 0) bake_fail(table, NULL, "has no joints");
    return 1;
}

// rig:at(joint [, point]): where a joint, or a point in its space, rests in the model.
static int skeleton_at(lua_State *lua) {
    const bake_table call = {lua, 0, "at"};
    const bake_skeleton *skeleton = bake_to_skeleton(lua, 1);
    const int joint = bake_need_joint(call, NULL, skeleton, luaL_checkstring(lua, 2));
    const rp_vec3 point = lua_isnone(lua, 3) ? rp_vec(0, 0, 0) : bake_to_vector(call, NULL, 3);
    bake_push_vector(lua, rp_frame_point(skeleton->joints[joint].rest, point));
    return 1;
}

void bake_register_skeletons(lua_State *lua) {
    static const luaL_Reg methods[] = {{"at", skeleton_at}, {NULL, NULL}};
    bake_define_type(lua, "skeleton", methods);
    bake_define_type(lua, "clip", NULL);
    lua_register(lua, "skeleton", verb_skeleton);
}
