// Finds the joints that a character's IK names.
#include "figure.h"

typedef struct finder {
    rp_bundle *bundle;
    const rp_figure *figure;
    const rp_definition *definition;
} finder;

static int find(const finder *f, const char *key, const char *name) {
    return rp_figure_joint(f->bundle, f->figure, f->definition, key, name);
}

static int parent_of(const finder *f, int joint) {
    return joint == RP_NO_JOINT ? joint : rp_rig_joint(f->figure->rig, joint).parent;
}

static rp_matrix rest_of(const finder *f, int joint) {
    if (joint == RP_NO_JOINT) return rp_matrix_identity;
    const rp_matrix above = rest_of(f, parent_of(f, joint));
    const rp_matrix own = rp_matrix_from_transform(rp_rig_joint(f->figure->rig, joint).rest);
    return rp_matrix_mul(&above, &own);
}

static rp_vec3 place_of(const finder *f, int joint) {
    const rp_matrix rest = rest_of(f, joint);
    return rp_matrix_column(&rest, 3);
}

static bool fits(const finder *f, const char *key, int count, int most) {
    if (count > most)
        rp_definition_fault(f->bundle, f->definition, key, RP_ERROR_LIMIT,
                            "at most %d are allowed, not %d", most, count);
    return count <= most;
}

static bool find_chain(const finder *f, const char *key, const char *name, rp_chain *chain) {
    const int tip = find(f, key, name), middle = parent_of(f, tip), base = parent_of(f, middle);
    if (tip != RP_NO_JOINT && base == RP_NO_JOINT)
        rp_definition_fault(f->bundle, f->definition, key, RP_ERROR_INVALID,
                            "\"%s\" must have two joints above it to bend", name);
    if (base == RP_NO_JOINT) return false;
    *chain = (rp_chain){base, middle, tip, tip, RP_NO_JOINT, .rest = place_of(f, tip)};
    chain->length = rp_distance(place_of(f, base), place_of(f, middle)) +
                    rp_distance(place_of(f, middle), chain->rest);
    return true;
}

static void find_legs(const finder *f, rp_names ankles, rp_ik_joints *joints) {
    const char *key = "look.ik.legs.ankles";
    if (!fits(f, key, ankles.count, RP_MAX_LEGS)) return;
    for (int i = 0; i < ankles.count; i++) {
        rp_chain *leg = &joints->legs[joints->leg_count];
        if (!find_chain(f, key, ankles.items[i], leg)) continue;
        for (int toe = rp_rig_joint_count(f->figure->rig) - 1; toe > leg->tip; toe--)
            if (parent_of(f, toe) == leg->tip) leg->end = toe;
        leg->end_rest = place_of(f, leg->end).y;
        joints->leg_count++;
    }
}

static void find_hands(const finder *f, const rp_ik_def *ik, rp_ik_joints *joints) {
    if (!fits(f, "look.ik.hands", ik->hands.count, RP_MAX_HANDS)) return;
    for (int i = 0; i < ik->hands.count; i++) {
        const rp_hand_def *def = &ik->hands.items[i];
        const char *key = rp_bundle_format(f->bundle, "look.ik.hands.%s", def->name);
        rp_chain *arm = &joints->hands[i];
        if (!find_chain(f, key, def->name, arm)) return;
        if (def->palm) arm->end = find(f, rp_bundle_format(f->bundle, "%s.palm", key), def->palm);
        if (def->grips)
            arm->haft = find(f, rp_bundle_format(f->bundle, "%s.grips", key), def->grips);
        joints->hand_count++;
    }
}

static void find_gaze(const finder *f, const rp_gaze_def *def, rp_ik_joints *joints) {
    const char *key = "look.ik.gaze.joints";
    if (!fits(f, key, def->joints.count, RP_MAX_GAZE_JOINTS)) return;
    for (int i = 0; i < def->joints.count; i++) {
        const int joint = find(f, key, def->joints.items[i].name);
        if (joint == RP_NO_JOINT || def->joints.items[i].value <= 0) continue;
        int place = joints->gaze_count++;
        for (; place > 0 && joints->gaze[place - 1].joint > joint; place--)
            joints->gaze[place] = joints->gaze[place - 1];
        joints->gaze[place].joint = joint;
        joints->gaze[place].share = def->joints.items[i].value;
    }
    if (joints->gaze_count == 0) return;
    float left = 0;
    for (int i = joints->gaze_count - 1; i >= 0; i--) {
        left += joints->gaze[i].share;
        joints->gaze[i].share /= left;
    }
    const rp_matrix head = rest_of(f, joints->gaze[joints->gaze_count - 1].joint);
    const rp_matrix inverse = rp_matrix_inverse(&head);
    joints->face = rp_matrix_vector(&inverse, rp_vec(0, 0, 1));
}

rp_ik_joints rp_ik_find_joints(rp_bundle *bundle, const rp_character *character,
                               const rp_definition *definition) {
    const finder f = {bundle, &character->def.figure, definition};
    const rp_ik_def *ik = &character->look.ik;
    rp_ik_joints joints = {0};
    if (definition->broken) return joints;
    find_legs(&f, ik->legs.ankles, &joints);
    find_hands(&f, ik, &joints);
    find_gaze(&f, &ik->gaze, &joints);
    joints.eyes = ik->eyes.joint ? find(&f, "look.ik.eyes.joint", ik->eyes.joint) : RP_NO_JOINT;
    for (int i = 0; i < ik->eyes.hides.count; i++)
        find(&f, "look.ik.eyes.hides", ik->eyes.hides.items[i]);
    joints.has_eyes = joints.eyes != RP_NO_JOINT;
    return joints;
}
