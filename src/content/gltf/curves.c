// glTF's three kinds of interpolation.
#include "gltf.h"

#include <string.h>

#define NEARLY_ONE 0.999f // the cosine of half of five degrees

// A spline's key is three items: the tangent coming in, the value, and the tangent going out.
static const float *value_at(const gltf_channel *channel, int key) {
    const size_t item = channel->curve == GLTF_CUBICSPLINE ? 3 * (size_t)key + 1 : (size_t)key;
    return channel->values + item * (size_t)channel->width;
}

static void mix_spline(const gltf_channel *channel, int key, float t, float *result) {
    const float *from = value_at(channel, key), *to = value_at(channel, key + 1);
    const float *leaving = from + channel->width, *arriving = to - channel->width;
    const float seconds = (channel->ticks[key + 1] - channel->ticks[key]) / RP_TICK_RATE;
    for (int i = 0; i < channel->width; i++)
        result[i] = rp_mix(from[i], to[i], rp_smoothstep(t)) +
                    seconds * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]);
}

// A straight line between two rotations is slerp at its middle, and all along it to within four
// millionths of a radian when they are under five degrees apart. That spares the trigonometry
// for nearly every key of a sampled clip.
static void mix_linear(const gltf_channel *channel, int key, float t, float *result) {
    const float *from = value_at(channel, key), *to = value_at(channel, key + 1);
    const float closeness =
        channel->path == GLTF_ROTATION ? rp_quat_dot(gltf_quat(from), gltf_quat(to)) : 1;
    if (t == 0.5f || rp_abs(closeness) > NEARLY_ONE) {
        for (int i = 0; i < channel->width; i++)
            result[i] = rp_mix(from[i], closeness < 0 ? -to[i] : to[i], t);
        return;
    }
    const rp_quat rotation = rp_slerp(gltf_quat(from), gltf_quat(to), t);
    memcpy(result, &rotation, sizeof rotation);
}

void gltf_sample(const gltf_channel *channel, float ticks, float *values) {
    const int count = rp_clip_key_count(ticks), last = channel->key_count - 1;
    int key = 0;
    for (int i = 0; i < count; i++, values += channel->width) {
        const float time = rp_min((float)i, ticks);
        while (key < last && channel->ticks[key + 1] <= time) key++;
        const float start = channel->ticks[key];
        if (key == last || time <= start || channel->curve == GLTF_STEP) {
            const float *held = value_at(channel, key);
            for (int j = 0; j < channel->width; j++) values[j] = held[j];
            continue;
        }
        const float t = (time - start) / (channel->ticks[key + 1] - start);
        if (channel->curve == GLTF_CUBICSPLINE)
            mix_spline(channel, key, t, values);
        else
            mix_linear(channel, key, t, values);
    }
}
