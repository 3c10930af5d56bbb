// Writes a skeleton and its clips.
#include "glb_writer.h"

#include <string.h>

static void invert_rest(rp_frame rest, float columns[4][4]) {
    const rp_quat back = rp_quat_inverse(rest.rotation);
    const rp_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, rp_scale(rest.position, -1)};
    for (int i = 0; i < 4; i++) {
        const rp_vec3 column = rp_rotate(back, axes[i]);
        memcpy(columns[i], &column, sizeof column);
        columns[i][3] = i == 3 ? 1 : 0;
    }
}

void glb_add_skeleton(glb_writer *glb) {
    const bake_skeleton *skeleton = glb->skeleton;
    float inverse_binds[BAKE_MAX_JOINTS][4][4];
    json_t *joints = json_array();
    const int skin =
        glb_add(&glb->file, "skins", json_pack("{siso}", "skeleton", 0, "joints", joints));
    for (int i = 0; i < skeleton->joint_count; i++) {
        const bake_joint *joint = &skeleton->joints[i];
        const rp_quat q = joint->local.rotation;
        json_t *node = json_pack("{sssos[ffff]}", "name", joint->name, "translation",
                                 glb_vector(joint->local.position), "rotation", q.x, q.y, q.z, q.w);
        json_array_append_new(joints, json_integer(glb_add(&glb->file, "nodes", node)));
        for (int child = i + 1; child < skeleton->joint_count; child++)
            if (skeleton->joints[child].parent == i)
                json_array_append_new(glb_list(node, "children"), json_integer(child));
        invert_rest(joint->rest, inverse_binds[i]);
    }
    const glb_array matrices = {.items = inverse_binds,
                                .count = skeleton->joint_count,
                                .component = GLB_FLOAT,
                                .width = 16};
    json_object_set_new(json_array_get(json_object_get(glb->file.root, "skins"), (size_t)skin),
                        "inverseBindMatrices", json_integer(glb_add_array(&glb->file, matrices)));
}

typedef struct animation {
    glb_writer *glb;
    const bake_clip *clip;
    json_t *channels, *samplers;
    int times;       // accessor
    rp_frame *track; // one joint's keys
} animation;

static void add_channel(const animation *out, int joint, const char *path, const void *first,
                        int width) {
    const glb_array values = {.items = first,
                              .stride = sizeof(rp_frame),
                              .count = out->clip->ticks + 1,
                              .component = GLB_FLOAT,
                              .width = width};
    glb_add_channel(out->channels, out->samplers, joint, path, out->times,
                    glb_add_array(&out->glb->file, values));
}

// Tracks that never leave the rest pose are left out, but the root's travel always stays, since an
// animation needs a channel.
static void add_joint(const animation *out, int joint) {
    const rp_frame rest = out->clip->skeleton->joints[joint].local;
    bool moves = joint == 0, turns = false;
    rp_quat previous = rest.rotation;
    for (int tick = 0; tick <= out->clip->ticks; tick++) {
        rp_frame key = out->clip->keys[tick * out->clip->skeleton->joint_count + joint];
        if (!rp_vec_is_finite(key.position) ||
            !rp_is_finite(rp_quat_dot(key.rotation, key.rotation)))
            bake_fail(out->glb->table, out->clip->name, "%s is not finite at tick %d",
                      out->clip->skeleton->joints[joint].name, tick);
        const rp_quat q = rp_quat_normalize(key.rotation);
        key.rotation = rp_quat_dot(q, previous) < 0 ? (rp_quat){-q.x, -q.y, -q.z, -q.w} : q;
        previous = key.rotation;
        moves |= rp_distance(key.position, rest.position) > 1e-5f;
        turns |= rp_quat_angle(key.rotation, rest.rotation) > 1e-4f;
        out->track[tick] = key;
    }
    if (moves) add_channel(out, joint, "translation", &out->track->position, 3);
    if (turns) add_channel(out, joint, "rotation", &out->track->rotation, 4);
}

void glb_add_clip(glb_writer *glb, const bake_clip *clip) {
    lua_State *lua = glb->table.lua;
    const size_t count = (size_t)clip->ticks + 1;
    float *seconds = bake_push_scratch(lua, count * sizeof *seconds);
    for (size_t tick = 0; tick < count; tick++) seconds[tick] = (float)tick / RP_TICK_RATE;
    animation out = {.glb = glb, .clip = clip};
    out.track = bake_push_scratch(lua, count * sizeof *out.track);
    out.times = glb_add_array(&glb->file, (glb_array){.items = seconds,
                                                      .count = (int)count,
                                                      .component = GLB_FLOAT,
                                                      .width = 1,
                                                      .bounded = true});
    out.channels = json_array();
    out.samplers = json_array();
    json_t *extras = json_pack("{sb}", "loop", clip->loops);
    for (int i = 0; i < clip->mark_count; i++)
        json_object_set_new(extras, clip->marks[i].name, json_real(clip->marks[i].value));
    glb_add(&glb->file, "animations",
            json_pack("{sssososo}", "name", clip->name, "channels", out.channels, "samplers",
                      out.samplers, "extras", extras));
    for (int joint = 0; joint < clip->skeleton->joint_count; joint++) add_joint(&out, joint);
    lua_pop(lua, 2);
}
