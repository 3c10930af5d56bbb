// A clip's keys: one frame for each joint at each tick.
#include "skeleton.h"

bake_clip *bake_push_clip(lua_State *lua, const bake_skeleton *skeleton, const char *name,
                          int ticks) {
    if (ticks < 1 || ticks > RP_MAX_CLIP_TICKS)
        luaL_error(lua, "%s: a clip lasts from 1 to %d ticks", name, RP_MAX_CLIP_TICKS);
    const int key_count = (ticks + 1) * skeleton->joint_count;
    bake_clip *clip = bake_new(lua, "clip", sizeof *clip + (size_t)key_count * sizeof(rp_frame));
    clip->name = bake_intern(lua, name);
    clip->skeleton = skeleton;
    clip->ticks = ticks;
    for (int key = 0; key < key_count; key++)
        clip->keys[key] = skeleton->joints[key % skeleton->joint_count].local;
    return clip;
}

rp_frame *bake_key(bake_clip *clip, int tick, int joint) {
    return &clip->keys[tick * clip->skeleton->joint_count + joint];
}

rp_frame bake_placed(bake_clip *clip, int tick, int joint) {
    rp_frame frame = {.rotation = rp_quat_identity};
    for (; joint != RP_NO_JOINT; joint = clip->skeleton->joints[joint].parent)
        frame = bake_compose(*bake_key(clip, tick, joint), frame);
    return frame;
}
