// Channels, checked and with their times in ticks. clips.c bakes them.
#include "gltf.h"

#define PRINTED_SLACK 1e-3f // ticks
#define FLOAT_SLACK 3e-7f   // of a time

// A thirtieth of a second is not a float, and exporters print as few as five decimals of it.
static float ticks_of(float seconds) {
    const float ticks = seconds * RP_TICK_RATE, nearest = (float)rp_floor(ticks + 0.5f);
    return rp_abs(ticks - nearest) <= PRINTED_SLACK + FLOAT_SLACK * ticks ? nearest : ticks;
}

static const float *convert_times(gltf *g, json_t *sampler, gltf_values seconds) {
    float *ticks = gltf_scratch(g, (size_t)seconds.count, sizeof *ticks);
    for (int i = 0; ticks && i < seconds.count; i++) {
        ticks[i] = ticks_of(seconds.data[i]);
        if (ticks[i] < (i > 0 ? ticks[i - 1] : 0))
            gltf_fail(g, sampler, "input", RP_ERROR_INVALID,
                      "times must rise from 0, but key %d is at %g s", i, (double)seconds.data[i]);
        if (ticks[i] > RP_MAX_CLIP_TICKS)
            gltf_fail(g, sampler, "input", RP_ERROR_LIMIT, "a clip may last at most %d s",
                      RP_MAX_CLIP_TICKS / RP_TICK_RATE);
    }
    return ticks;
}

static void read_times(gltf *g, json_t *sampler, gltf_channel *channel) {
    const int index = gltf_need_index(g, sampler, "input", GLTF_ACCESSORS);
    const gltf_values seconds = gltf_read_accessor(g, sampler, "input", 1, 1);
    if (!seconds.data) return;
    if (!g->accessor_ticks[index]) g->accessor_ticks[index] = convert_times(g, sampler, seconds);
    channel->ticks = g->accessor_ticks[index];
    channel->key_count = seconds.count;
}

static void read_outputs(gltf *g, json_t *sampler, gltf_channel *channel) {
    static const char *const curves[] = {"LINEAR", "STEP", "CUBICSPLINE", NULL};
    channel->curve = (gltf_curve)gltf_choice(g, sampler, "interpolation", curves);
    const int width = channel->path == GLTF_WEIGHTS ? 1 : channel->width;
    const int count = gltf_accessor_count(g, gltf_require(g, sampler, "output"), "output");
    const long long needed = (long long)channel->key_count *
                             (channel->path == GLTF_WEIGHTS ? channel->width : 1) *
                             (channel->curve == GLTF_CUBICSPLINE ? 3 : 1);
    if (count != needed)
        gltf_fail(g, sampler, "output", RP_ERROR_INVALID, "has %d items, but its %d keys need %lld",
                  count, channel->key_count, needed);
    channel->values = gltf_read_accessor(g, sampler, "output", width, width).data;
}

// False for a target that is an extension's business, or has nothing to move.
static bool read_target(gltf *g, json_t *target, int animation, gltf_channel *channel) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights", NULL};
    channel->node = gltf_index(g, target, "node", GLTF_NODES);
    if (channel->node == RP_NONE) return false;
    channel->path = (gltf_path)gltf_need_choice(g, target, "path", paths);
    gltf_node *node = &g->nodes[channel->node];
    if (node->driven_by[channel->path] == animation + 1)
        return gltf_fail(g, target, NULL, RP_ERROR_INVALID,
                         "an earlier channel has the same target");
    node->driven_by[channel->path] = animation + 1;
    if (channel->path == GLTF_WEIGHTS) {
        channel->width = node->mesh == RP_NONE ? 0 : g->meshes[node->mesh].morph_count;
    } else {
        channel->width = channel->path == GLTF_ROTATION ? 4 : 3;
        node->animated = true;
    }
    return channel->width > 0;
}

static json_t *sampler_of(gltf *g, json_t *channel, json_t *samplers) {
    const int index = gltf_need_integer(g, channel, "sampler");
    json_t *sampler = json_array_get(samplers, (size_t)index);
    if (!sampler)
        gltf_fail(g, channel, "sampler", RP_ERROR_INVALID,
                  "there is no samplers[%d]; the animation has %zu", index,
                  json_array_size(samplers));
    return sampler;
}

// A clip runs from time 0, holding its first keys if they come later, to its last key.
static void read_animation(gltf *g, int index) {
    json_t *json = gltf_item(g, GLTF_ANIMATIONS, index);
    json_t *channels = gltf_objects(g, json, "channels");
    json_t *samplers = gltf_objects(g, json, "samplers");
    gltf_animation *animation = &g->animations[index];
    animation->channels = gltf_scratch(g, json_array_size(channels), sizeof *animation->channels);
    for (size_t i = 0; i < json_array_size(channels) && !g->failed; i++) {
        json_t *item = json_array_get(channels, i), *sampler = sampler_of(g, item, samplers);
        json_t *target = gltf_need_object(g, item, "target");
        gltf_channel channel = {0};
        read_times(g, sampler, &channel);
        if (!channel.ticks) return;
        animation->ticks = rp_max(animation->ticks, channel.ticks[channel.key_count - 1]);
        if (!read_target(g, target, index, &channel)) continue;
        read_outputs(g, sampler, &channel);
        animation->channels[animation->channel_count++] = channel;
    }
}

void gltf_read_animations(gltf *g) {
    const size_t count = gltf_count(g, GLTF_ANIMATIONS);
    if (count > GLTF_MAX_CLIPS)
        gltf_fail(g, g->root, "animations", RP_ERROR_LIMIT, "a model may have at most %d clips",
                  GLTF_MAX_CLIPS);
    g->animations = gltf_scratch(g, count, sizeof *g->animations);
    for (int i = 0; i < (int)count && !g->failed; i++) read_animation(g, i);
}
