// Samples each animation at every tick and hands the keys to the core to compress.
#include "gltf.h"

#include <string.h>

// Room for the longest clip.
typedef struct bake {
    rp_transform *keys;
    float *values; // of one channel
} bake;

static void apply_channel(const gltf *g, const gltf_channel *channel, const bake *b, int count) {
    const gltf_node *node = &g->nodes[channel->node];
    const float *value = b->values;
    rp_transform *key = b->keys + node->joint;
    for (int i = 0; i < count; i++, value += channel->width) {
        rp_transform *at = key + i * g->joint_count;
        if (channel->path == GLTF_ROTATION)
            at->rotation = gltf_quat(value); // the core normalizes it
        else if (channel->path == GLTF_TRANSLATION)
            at->translation = gltf_joint_translation(g, node, gltf_vec(value));
        else
            at->scale = gltf_joint_scale(node, gltf_vec(value));
    }
}

static void add_morph_track(gltf *g, const gltf_channel *channel, int clip) {
    const gltf_node *node = &g->nodes[channel->node];
    const float ticks = g->animations[clip].ticks;
    if (node->part_count == 0) return;
    float *weights =
        gltf_keep(g, (size_t)rp_clip_key_count(ticks), (size_t)channel->width * sizeof(float));
    if (!weights) return;
    gltf_sample(channel, ticks, weights);
    g->model->morph_tracks[g->model->morph_track_count++] =
        (rp_morph_track){clip, node->first_part, node->part_count, weights};
}

static void bake_clip(gltf *g, const bake *b, int index, const char *name) {
    const gltf_animation *animation = &g->animations[index];
    const int count = rp_clip_key_count(animation->ticks);
    for (int key = 0; key < count; key++)
        for (int i = 0; i < g->joint_count; i++)
            b->keys[key * g->joint_count + i] = g->joints[i].rest;
    for (int i = 0; i < animation->channel_count; i++) {
        const gltf_channel *channel = &animation->channels[i];
        if (channel->path == GLTF_WEIGHTS) {
            add_morph_track(g, channel, index);
        } else {
            gltf_sample(channel, animation->ticks, b->values);
            apply_channel(g, channel, b, count);
        }
    }
    rp_model *model = g->model;
    const rp_clip_def def = {name, model->rig, animation->ticks, b->keys,
                             RP_CLIP_TOLERANCE * rp_model_size(model)};
    rp_error error;
    model->clips[model->clip_count] = rp_clip_create(&def, NULL, &error);
    if (!model->clips[model->clip_count++])
        gltf_blame(g, gltf_item(g, GLTF_ANIMATIONS, index), NULL, &error);
}

static const char *given_name(gltf *g, int animation) {
    return gltf_text(g, gltf_item(g, GLTF_ANIMATIONS, animation), "name", "");
}

// Made-up names give way to real ones.
static const char **name_clips(gltf *g, int count) {
    const char **names = gltf_scratch(g, (size_t)count, sizeof *names);
    json_t *taken = json_object();
    for (int i = 0; names && i < count; i++) {
        const char *name = given_name(g, i);
        if (*name && !json_object_get(taken, name))
            names[i] = gltf_unique_name(g, taken, name, "clip", i);
    }
    for (int i = 0; names && i < count; i++)
        if (!names[i]) names[i] = gltf_unique_name(g, taken, given_name(g, i), "clip", i);
    json_decref(taken);
    return names;
}

void gltf_bake_clips(gltf *g) {
    const int count = (int)gltf_count(g, GLTF_ANIMATIONS);
    size_t longest = 0, morph_tracks = 0;
    int64_t keys = 0;
    for (const gltf_animation *a = g->animations; a < g->animations + count; a++) {
        const int key_count = rp_clip_key_count(a->ticks);
        if ((size_t)key_count > longest) longest = (size_t)key_count;
        keys += (int64_t)key_count * g->joint_count;
        for (int i = 0; i < a->channel_count; i++) {
            morph_tracks += a->channels[i].path == GLTF_WEIGHTS;
            if (a->channels[i].key_count > key_count) keys += a->channels[i].key_count;
        }
    }
    if (keys > GLTF_MAX_KEYS)
        gltf_fail(g, g->root, "animations", RP_ERROR_LIMIT,
                  "joints times ticks may come to at most %d, not %lld", GLTF_MAX_KEYS,
                  (long long)keys);
    bake b;
    b.keys = gltf_scratch(g, longest, (size_t)g->joint_count * sizeof *b.keys);
    b.values = gltf_scratch(g, longest, sizeof(rp_quat));
    g->model->clips = gltf_keep(g, (size_t)count, sizeof *g->model->clips);
    g->model->morph_tracks = gltf_keep(g, morph_tracks, sizeof *g->model->morph_tracks);
    const char **names = name_clips(g, count);
    for (int i = 0; i < count && !g->failed; i++) bake_clip(g, &b, i, names[i]);
}
