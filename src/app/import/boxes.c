// Binds a file of bone boxes to a character's bones.
#include "fighter.h"
#include "save/user_files.h"

#include <ctype.h>
#include <string.h>

#define SLACK 0.02f // of the model's size, by which a box may stand off from its bone

enum { STEPS = 16 }; // along a bone

// Exporters turn the spaces in "Bip01 L Hand" into underscores, or drop them.
static bool is_alike(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " _.-:");
        b += strspn(b, " _.-:");
        if (!*a || tolower((uint8_t)*a) != tolower((uint8_t)*b)) return !*a && !*b;
    }
}

static int find_bone(const rp_rig *rig, const char *name) {
    int joint = rp_rig_find(rig, name);
    for (int i = 0; i < rp_rig_joint_count(rig) && joint == RP_NO_JOINT; i++)
        if (is_alike(name, rp_rig_joint(rig, i).name)) joint = i;
    return joint;
}

static float distance_to(const rp_box *box, rp_vec3 point) {
    const rp_vec3 d = rp_sub(point, box->center);
    return rp_length(rp_vec(rp_max(rp_abs(rp_dot(d, box->axes[0])) - box->half.x, 0),
                            rp_max(rp_abs(rp_dot(d, box->axes[1])) - box->half.y, 0),
                            rp_max(rp_abs(rp_dot(d, box->axes[2])) - box->half.z, 0)));
}

// A bone runs from its joint to a child. The box must be on the body of it, and not only touch the
// joint, as it would in any pose.
static float miss_of(const rp_box_rig *rig, int joint, const rp_box *box) {
    const rp_vec3 pivot = rp_matrix_column(&rig->pose[joint], 3);
    float least = 3e38f;
    int children = 0;
    for (int i = joint + 1; i < rp_rig_joint_count(rig->base->rig); i++) {
        if (rp_rig_joint(rig->base->rig, i).parent != joint) continue;
        children++;
        for (int step = STEPS / 4; step <= STEPS; step++)
            least =
                rp_min(least, distance_to(box, rp_lerp(pivot, rp_matrix_column(&rig->pose[i], 3),
                                                       (float)step / STEPS)));
    }
    const bool is_centred = rp_distance(box->center, pivot) < SLACK * rp_model_size(rig->base);
    return children == 1 && !is_centred ? least : rp_min(least, distance_to(box, pivot));
}

typedef struct binder {
    rp_importing *job;
    const rp_box_rig *rig;
    rp_bone_boxes boxes;
    int *joints; // for each box
} binder;

static rp_box box_at(const binder *b, int index, float unit) {
    rp_box box = b->boxes.items[index].box;
    box.center = rp_scale(box.center, unit);
    box.half = rp_scale(box.half, unit);
    return box;
}

// With `names`, it lists them.
static int count_misses(const binder *b, float unit, const char **names) {
    const float size = rp_model_size(b->rig->base);
    int count = 0;
    for (int i = 0; i < b->boxes.count; i++) {
        const rp_box box = box_at(b, i, unit);
        if (b->joints[i] == RP_NO_JOINT) continue;
        const float miss = miss_of(b->rig, b->joints[i], &box);
        if (miss <= SLACK * size && rp_length(box.half) < size) continue;
        if (names && count < 6)
            rp_import_list(b->job, names,
                           rp_import_format(b->job, "\"%.40s\"", b->boxes.items[i].bone));
        count++;
    }
    return count;
}

// The converter turns a file's inches or centimetres into metres, and the boxes must follow.
static float choose_unit(const binder *b) {
    static const float units[] = {0.01f, 0.0254f, 0.001f, 0.3048f, 0.1f};
    float best = 1;
    for (int i = 0; i < RP_COUNT(units); i++)
        if (count_misses(b, units[i], NULL) < count_misses(b, best, NULL)) best = units[i];
    return best;
}

static bool match_names(binder *b, const char *file, const char **strangers) {
    int matched = 0;
    for (int i = 0; i < b->boxes.count; i++) {
        const char *bone = b->boxes.items[i].bone;
        b->joints[i] = find_bone(b->rig->base->rig, bone);
        if (b->joints[i] == RP_NO_JOINT && i - matched < 100)
            rp_import_list(b->job, strangers, rp_import_format(b->job, "\"%.80s\"", bone));
        if (b->joints[i] == RP_NO_JOINT) continue;
        matched++;
        for (int j = 0; j < i; j++)
            if (b->joints[j] == b->joints[i])
                return rp_fail(b->job->error, RP_ERROR_INVALID, "%s: \"%s\" has two boxes", file,
                               bone);
    }
    return matched > 0 || rp_fail(b->job->error, RP_ERROR_NOT_FOUND,
                                  "%s: no bone of the model is called %s", file, *strangers);
}

static int bind(const binder *b, float unit, rp_entry *hurtboxes) {
    int count = 0;
    for (int i = 0; i < b->boxes.count; i++) {
        const int joint = b->joints[i];
        if (joint == RP_NO_JOINT) continue;
        const int heir = b->rig->heirs[joint];
        if (b->rig->sources[heir] != joint) {
            rp_import_say(b->job, "skipped", "\"%s\", which moves no skin", b->boxes.items[i].bone);
            continue;
        }
        const rp_matrix to_bone = rp_matrix_inverse(&b->rig->pose[joint]);
        const rp_matrix to_heir = rp_matrix_mul(&b->rig->rebinds[joint], &to_bone);
        const rp_box given = box_at(b, i, unit), box = rp_box_place(&given, &to_heir);
        rp_entry_put(hurtboxes, rp_rig_joint(b->rig->model->rig, heir).name, rp_json_hurtbox(&box));
        count++;
    }
    return count;
}

bool rp_import_boxes(rp_importing *job, const char *file, const rp_box_rig *rig,
                     rp_entry *character) {
    binder b = {job, rig,
                .joints = rp_arena_array(&job->arena, RP_MAX_BONE_BOXES, sizeof(int), job->error)};
    size_t size;
    char *text = rp_user_file_read(file, &size, job->error);
    if (!text) return rp_fail_in(job->error, "%s", file);
    const bool is_read = rp_bone_boxes_parse(file, text, size, &job->arena, &b.boxes, job->error);
    rp_free(text);
    const char *strangers = NULL, *misses = NULL;
    if (!is_read || !b.joints || !match_names(&b, file, &strangers)) return false;
    const float unit = choose_unit(&b);
    const int missed = count_misses(&b, unit, &misses);
    if (missed > 0)
        return rp_fail(
            job->error, RP_ERROR_INVALID,
            "%s: in %s, %d of its boxes miss their bones (%s); give the pose that they were "
            "exported in with --pose CLIP --at SECONDS",
            file, job->def->pose ? job->def->pose : "the bind pose", missed, misses);
    const int bound = bind(&b, unit, rp_entry_need(character, "hurtboxes", JSON_OBJECT));
    rp_import_say(
        job, "boxes",
        "%d bound in %s, at %g of the model's units to one of theirs; other bones keep theirs",
        bound, job->def->pose ? job->def->pose : "the bind pose", unit);
    if (strangers) rp_import_say(job, "unmatched", "no bone is called %s", strangers);
    return true;
}
