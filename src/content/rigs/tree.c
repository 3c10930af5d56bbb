// Joins a body's joints into one tree. A rig that is driven by constraints has no need to: its feet
// may hang from the root, or every bone from the armature.
#include "anatomy.h"

#include <float.h>

enum { MAX_LOOSE = 600 }; // pieces; more than this is no body that was taken apart

#define ALIKE 0.05f       // the share by which two lengths may differ and be a pair's
#define GUESSED_BONE 0.3f // of the body's size, where there is no skin to measure one by
#define AT_START 0.1f     // of a bone's length: a twin starts no farther along it
#define NOT_ALONG 0.01f   // likewise, for a joint that does not follow a guessed bone at all

// A gap is the distance from a bone, and these shares of that from its tip or, if it is guessed,
// its start.
#define TIP_SHARE 0.2f
#define START_SHARE 0.1f
#define BEHIND_SHARE 0.3f // of its length, for not following it

typedef struct join {
    int loose, to;
    float gap;
} join;

static int top_of(const rp_tree *tree, int joint) {
    while (tree->link[joint] != RP_NO_JOINT) joint = tree->link[joint];
    return joint;
}

// Skin is centred halfway along its bone. With none, a bone runs along its Y axis, as in Blender.
static rp_vec3 bone_of(const rp_anatomy *anatomy, const rp_organ *organ) {
    if (anatomy->has_mesh) return rp_scale(rp_sub(organ->centre, organ->at), 2);
    return rp_scale(rp_normalize(rp_matrix_column(&organ->bind, 1)), GUESSED_BONE * anatomy->size);
}

static bool is_alike(float a, float b) {
    return rp_abs(a - b) <= ALIKE * rp_max(a, b);
}

static float gap_between(const rp_anatomy *anatomy, const rp_organ *loose, const rp_organ *to) {
    const rp_vec3 bone = bone_of(anatomy, to), offset = rp_sub(loose->at, to->at);
    const float length = rp_length(bone), along = rp_dot(offset, rp_normalize(bone));
    const float aside =
        rp_distance(offset, rp_scale(rp_normalize(bone), rp_clamp(along, 0, length)));
    if (!anatomy->has_mesh)
        return aside + START_SHARE * rp_length(offset) +
               (along < NOT_ALONG * length ? BEHIND_SHARE * length : 0);
    // Two clavicles or thighs may be nearer to one another than to the spine.
    const bool is_twin = along < AT_START * length && is_alike(loose->spread, to->spread) &&
                         is_alike(length, rp_length(bone_of(anatomy, loose)));
    return aside + TIP_SHARE * rp_distance(offset, bone) + (is_twin ? anatomy->size : 0);
}

static join best_join(const rp_anatomy *anatomy, const rp_tree *tree, int loose) {
    const rp_organ *organs = anatomy->organs;
    join best = {loose, RP_NO_JOINT, FLT_MAX};
    for (int i = 0; i < anatomy->count; i++) {
        if (!tree->has[i] || !organs[i].is_flesh) continue;
        const float gap = gap_between(anatomy, &organs[loose], &organs[i]);
        if (gap < best.gap && top_of(tree, i) != loose) best = (join){loose, i, gap};
    }
    return best;
}

// The closest joins are made first, since each rules out those that would close a ring.
static void join_loose_pieces(const rp_anatomy *anatomy, rp_tree *tree) {
    join joins[MAX_LOOSE];
    int count = 0;
    for (int i = 0; i < anatomy->count && count < MAX_LOOSE; i++)
        if (tree->has[i] && tree->link[i] == RP_NO_JOINT)
            joins[count++] = best_join(anatomy, tree, i);
    while (count > 1) {
        join *next = joins;
        for (int i = 1; i < count; i++)
            if (joins[i].gap < next->gap) next = &joins[i];
        if (next->to == RP_NO_JOINT) return;
        if (top_of(tree, next->to) == next->loose) {
            *next = best_join(anatomy, tree, next->loose);
            continue;
        }
        tree->link[next->loose] = next->to;
        *next = joins[--count];
    }
}

// A root bone may have picked up stray weights, and is no part of the body for that.
static bool starts_body(const rp_anatomy *anatomy, int joint) {
    return anatomy->organs[joint].is_flesh && joint != rp_rig_root(anatomy->model->rig);
}

static void list_children(rp_tree *tree, int count) {
    for (int i = 0; i < count; i++) tree->first[i] = RP_NO_JOINT;
    for (int i = count; i-- > 0;) {
        if (tree->link[i] == RP_NO_JOINT) continue;
        tree->next[i] = tree->first[tree->link[i]];
        tree->first[tree->link[i]] = i;
    }
}

bool rp_tree_make(rp_tree *tree, const rp_anatomy *anatomy, bool mended, rp_arena *arena,
                  rp_error *error) {
    const size_t count = (size_t)anatomy->count;
    int *lists = rp_arena_array(arena, 3 * count, sizeof *lists, error);
    bool *in_body = rp_arena_array(arena, 2 * count, sizeof *in_body, error);
    if (!lists || !in_body) return false;
    *tree = (rp_tree){in_body + count, lists, lists + count, lists + 2 * count};
    for (int i = 0; i < anatomy->count; i++) {
        const int parent = anatomy->organs[i].parent;
        in_body[i] = starts_body(anatomy, i) || (parent != RP_NO_JOINT && in_body[parent]);
        tree->has[i] = in_body[i] || (!mended && anatomy->organs[i].bears);
        tree->link[i] =
            tree->has[i] && parent != RP_NO_JOINT && tree->has[parent] ? parent : RP_NO_JOINT;
    }
    if (mended) join_loose_pieces(anatomy, tree);
    list_children(tree, anatomy->count);
    return true;
}

void rp_tree_hang(rp_tree *tree, int count, int top) {
    for (int joint = top, below = RP_NO_JOINT; joint != RP_NO_JOINT;) {
        const int above = tree->link[joint];
        tree->link[joint] = below;
        below = joint;
        joint = above;
    }
    list_children(tree, count);
}

int rp_tree_beside(const rp_tree *tree, int joint, int last) {
    if (last == RP_NO_JOINT && tree->link[joint] != RP_NO_JOINT) return tree->link[joint];
    return last == tree->link[joint] ? tree->first[joint] : tree->next[last];
}
