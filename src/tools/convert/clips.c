// Animations, with the names that their author meant.
#include "conversion.h"
#include "glb_parts.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef enum track_path { TRANSLATION, ROTATION, SCALE } track_path;

typedef struct track_key {
    float seconds;
    float value[4];
} track_key;

typedef struct clip_writer {
    conversion *c;
    json_t *channels, *samplers;
    double start, rate; // in Assimp's ticks, and those in a second
    float end;          // seconds
    track_key *keys;    // room for the longest track
    float *times;       // those last written, which the next track may share
    int time_count, time_accessor;
    bool *driven; // for each node
} clip_writer;

// What exporters call a take that nobody named.
static bool is_placeholder(const char *name) {
    static const char *const starts[] = {"mixamo.com",  "Take 0",       "Motion", "combinedAnim",
                                         "Unreal Take", "Default Take", "Scene",  "AnimStack"};
    for (int i = 0; i < RP_COUNT(starts); i++)
        if (!SDL_strncasecmp(name, starts[i], strlen(starts[i]))) return true;
    return !*name;
}

// Blender writes "Armature|Run", and adds "|BaseLayer" or "|Layer0" to what it had imported.
static const char *name_clip(conversion *c, const char *given) {
    char *name = convert_text(c, "%s", given), *bar = strrchr(name, '|');
    if (bar && (strstr(bar, "BaseLayer") || strstr(bar, "|Layer0") || strstr(bar, "Base Layer")))
        *bar = 0;
    bar = strrchr(name, '|');
    if (bar) name = bar + 1;
    if (*name && (c->scene->mNumAnimations > 1 || !is_placeholder(name))) return name;
    const char *dot = strrchr(c->name, '.');
    return convert_text(c, "%.*s", (int)(dot ? (size_t)(dot - c->name) : strlen(c->name)), c->name);
}

static unsigned key_count(const struct aiNodeAnim *track, track_path path) {
    return path == TRANSLATION ? track->mNumPositionKeys
           : path == ROTATION  ? track->mNumRotationKeys
                               : track->mNumScalingKeys;
}

static double key_time(const struct aiNodeAnim *track, track_path path, unsigned i) {
    return path == TRANSLATION ? track->mPositionKeys[i].mTime
           : path == ROTATION  ? track->mRotationKeys[i].mTime
                               : track->mScalingKeys[i].mTime;
}

// Ogre adds a key's offset in the parent's space, but Assimp takes it to be in the bone's.
static rp_vec3 mend_ogre_offset(rp_transform rest, rp_vec3 position) {
    const rp_matrix bind = rp_matrix_from_transform(rest), back = rp_matrix_inverse(&bind);
    return rp_add(rest.translation, rp_matrix_point(&back, position));
}

static void read_value(const clip_writer *out, const struct aiNodeAnim *track, track_path path,
                       unsigned i, rp_transform rest, float *value) {
    if (path == ROTATION) {
        const struct aiQuaternion q = track->mRotationKeys[i].mValue;
        const rp_quat unit = rp_quat_normalize((rp_quat){q.x, q.y, q.z, q.w});
        memcpy(value, &unit, sizeof unit);
        return;
    }
    rp_vec3 v = convert_vec((path == SCALE ? track->mScalingKeys : track->mPositionKeys)[i].mValue);
    if (path == TRANSLATION && out->c->is_ogre) v = mend_ogre_offset(rest, v);
    memcpy(value, &v, sizeof v);
}

static bool is_same(const float *a, const float *b, track_path path) {
    float same = 0, opposite = 0, size = 0;
    for (int i = 0; i < (path == ROTATION ? 4 : 3); i++) {
        same += rp_abs(a[i] - b[i]);
        opposite += rp_abs(a[i] + b[i]);
        size += rp_abs(a[i]);
    }
    return (path == ROTATION ? rp_min(same, opposite) : same) <= 1e-5f * size + 1e-7f;
}

static int add_times(clip_writer *out, int count) {
    bool is_shared = count == out->time_count;
    for (int i = 0; i < count; i++) {
        is_shared &= out->times[i] == out->keys[i].seconds;
        out->times[i] = out->keys[i].seconds;
    }
    out->time_count = count;
    if (!is_shared)
        out->time_accessor = glb_add_array(
            &out->c->glb, (glb_array){out->times, 0, count, GLB_FLOAT, 1, .bounded = true});
    return out->time_accessor;
}

static void add_channel(clip_writer *out, int node, track_path path, int count) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    const int input = add_times(out, count);
    const int output =
        glb_add_array(&out->c->glb, (glb_array){out->keys->value, sizeof *out->keys, count,
                                                GLB_FLOAT, .width = path == ROTATION ? 4 : 3});
    glb_add_channel(out->channels, out->samplers, node, paths[path], input, output);
}

// A track that stays at rest is left out, but for the first, which holds the clip's length.
static void add_track(clip_writer *out, const struct aiNodeAnim *track, int index,
                      track_path path) {
    convert_node *node = &out->c->nodes[index];
    track_key *keys = out->keys;
    int count = 0;
    bool varies = false;
    for (unsigned i = 0; i < key_count(track, path); i++) {
        keys[count].seconds = (float)((key_time(track, path, i) - out->start) / out->rate);
        if (count > 0 && keys[count].seconds <= keys[count - 1].seconds) continue;
        read_value(out, track, path, i, node->rest, keys[count].value);
        varies |= !is_same(keys[count++].value, keys->value, path);
    }
    if (count == 0) return;
    node->moves |= varies;
    const void *const rests[] = {&node->rest.translation, &node->rest.rotation, &node->rest.scale};
    const bool is_first = json_array_size(out->channels) == 0;
    if (!varies && !is_first && is_same(keys->value, rests[path], path)) return;
    if (!varies) count = 1;
    if (is_first && keys[count - 1].seconds < out->end) {
        keys[count] = keys[count - 1];
        keys[count++].seconds = out->end;
    }
    add_channel(out, index, path, count);
}

// A clip that was cut from a longer timeline starts at its first key.
static void measure(clip_writer *out, const struct aiAnimation *clip) {
    double last = -1e300;
    size_t most = 0;
    out->start = 1e300;
    for (unsigned i = 0; i < clip->mNumChannels; i++) {
        for (track_path path = TRANSLATION; path <= SCALE; path++) {
            const unsigned count = key_count(clip->mChannels[i], path);
            if (count > most) most = count;
            for (unsigned key = 0; key < count; key++) {
                const double time = key_time(clip->mChannels[i], path, key);
                if (time < out->start) out->start = time;
                if (time > last) last = time;
            }
        }
    }
    out->rate = clip->mTicksPerSecond > 0 ? clip->mTicksPerSecond : 25;
    out->end = most > 0 ? (float)((last - out->start) / out->rate) : 0;
    out->keys = convert_array(out->c, most + 1, sizeof *out->keys);
    out->times = convert_array(out->c, most + 1, sizeof *out->times);
}

static void add_clip(conversion *c, const struct aiAnimation *clip) {
    clip_writer out = {.c = c, .channels = json_array(), .samplers = json_array()};
    out.driven = convert_array(c, (size_t)c->node_count, sizeof *out.driven);
    measure(&out, clip);
    for (unsigned i = 0; i < clip->mNumChannels; i++) {
        const int node = convert_find_node(c, &clip->mChannels[i]->mNodeName);
        if (node < 0 || out.driven[node]) continue;
        out.driven[node] = c->nodes[node].animated = true;
        for (track_path path = TRANSLATION; path <= SCALE; path++)
            add_track(&out, clip->mChannels[i], node, path);
    }
    if (json_array_size(out.channels) == 0) return;
    glb_add(&c->glb, "animations",
            json_pack("{sososo}", "name", convert_json_text(name_clip(c, clip->mName.data)),
                      "channels", out.channels, "samplers", out.samplers));
}

void convert_clips(conversion *c) {
    for (unsigned i = 0; i < c->scene->mNumAnimations; i++) add_clip(c, c->scene->mAnimations[i]);
}
