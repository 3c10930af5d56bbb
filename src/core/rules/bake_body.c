// Bakes a character's geometry: its capsules, shapes, regions and hurtboxes.
#include "engine/clip_extent.h"
#include "engine/naming.h"
#include "rules/baker.h"

#define ADDITIVE_SLACK 1.1f // how much an additive layer may stretch a body past its clips
#define CHEST_HEIGHT 0.7f   // of the body's: where one that names no lock point is aimed at

static int find_joint(rp_baker *baker, const rp_figure *figure, const char *key, const char *name) {
    if (!name) return RP_NO_JOINT;
    const int joint = figure->rig ? rp_rig_find(figure->rig, name) : RP_NO_JOINT;
    if (joint != RP_NO_JOINT) return joint;
    const char *model = figure->name ? figure->name : "its rig";
    rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "no joint \"%s\" in %s%s", name,
                figure->rig ? model : "a character with no model",
                rp_suggest_joint(figure->rig, name).text);
    return RP_NO_JOINT;
}

static void bake_capsules(rp_baker *baker, const rp_body_def *def, rp_character *character) {
    const int mark = rp_key_enter(baker, "body");
    const float scale = character->scale;
    rp_capsule *capsule = &character->capsule;
    capsule->radius = rp_bake_number(baker, "radius", def->radius, 0.01f, 100, 0) * scale;
    capsule->height = rp_bake_number(baker, "height", def->height, 0.01f, 200, 1.8f) * scale;
    capsule->step = rp_bake_number(baker, "step", def->step, 0, 100, 0.35f) * scale;
    capsule->slope_cosine =
        rp_cos(rp_bake_number(baker, "slope", def->slope, 0, 89, 45) * RP_DEGREES);
    character->mass = rp_bake_number(baker, "mass", def->mass, 0.001f, 1e9f, 80);
    character->bulk = capsule->radius;

    const int first = baker->rules.bulks.count;
    RP_ADD_ROWS(baker, bulks, &(const rp_bulk_def){.radius = capsule->radius}, capsule->radius > 0);
    for (int i = 0; i < def->more.count; i++) {
        rp_bulk_def bulk = def->more.items[i];
        bulk.at = rp_scale(rp_bake_vector(baker, "more", bulk.at), scale);
        bulk.radius = rp_bake_number(baker, "more", bulk.radius, 0.01f, 100, def->radius) * scale;
        character->bulk = rp_max(character->bulk, rp_flat_length(bulk.at) + bulk.radius);
        RP_ADD_ROWS(baker, bulks, &bulk, 1);
    }
    if (def->more.count && def->radius == 0)
        rp_fault_at(baker, RP_ERROR_INVALID, "more",
                    "the body needs a \"radius\" of its own first");
    character->bulks = RP_SINCE(baker, bulks, first);
    rp_key_leave(baker, mark);
}

static rp_span bake_lock_points(rp_baker *baker, const rp_character_def *def,
                                const rp_character *character) {
    const int first = baker->rules.lock_points.count;
    rp_bake_count(baker, "lock_points", def->lock_points.count, UINT8_MAX, 0);
    for (int i = 0; i < def->lock_points.count; i++) {
        const rp_vec3 point = rp_scale(
            rp_bake_vector(baker, "lock_points", def->lock_points.items[i]), character->scale);
        RP_ADD_ROWS(baker, lock_points, &point, 1);
    }
    const rp_vec3 chest = {0, CHEST_HEIGHT * character->capsule.height, 0};
    RP_ADD_ROWS(baker, lock_points, &chest, def->lock_points.count == 0);
    return RP_SINCE(baker, lock_points, first);
}

static rp_shape bake_shape(rp_baker *baker, const rp_figure *figure, const rp_shape_def *def) {
    const int mark = rp_key_enter(baker, "shapes.%s", def->name);
    const rp_vec3 at = rp_bake_vector(baker, "at", def->at);
    const rp_vec3 span = rp_bake_vector(baker, "span", def->span);
    const float length = rp_length(span);
    const rp_quat turn =
        length > 0 ? rp_quat_between(rp_vec(0, 1, 0), rp_normalize(span)) : rp_quat_identity;
    rp_shape shape = {.exists = true, .joint = find_joint(baker, figure, "joint", def->joint)};
    shape.box = (rp_box){
        .center = rp_add_scaled(at, span, 0.5f),
        .axes = {rp_rotate(turn, rp_vec(1, 0, 0)), rp_rotate(turn, rp_vec(0, 1, 0)),
                 rp_rotate(turn, rp_vec(0, 0, 1))},
        .half.y = length / 2,
    };
    shape.box.half.x = rp_bake_number(baker, "size", def->size[0], 0, 1000, 0) / 2;
    shape.box.half.z = rp_bake_number(baker, "size", def->size[1], 0, 1000, 0) / 2;
    shape.radius = rp_bake_number(baker, "radius", def->radius, 0, 1000, 0);
    shape.fan = rp_bake_number(baker, "fan", def->fan, 0, 360, 0) * RP_DEGREES;
    rp_key_leave(baker, mark);
    return shape;
}

static int32_t bake_shapes(rp_baker *baker, const rp_character_def *def) {
    rp_shape shapes[RP_MAX_SHAPES] = {0};
    for (int i = 0; i < def->shapes.count; i++) {
        const int name = rp_rules_find(&baker->rules, RP_NAME_SHAPE, def->shapes.items[i].name);
        if (name != RP_NO_NAME)
            shapes[name] = bake_shape(baker, &def->figure, &def->shapes.items[i]);
    }
    return RP_ADD_ROWS(baker, shapes, shapes, rp_rules_count(&baker->rules, RP_NAME_SHAPE));
}

// What is worked out for each joint of a rig.
typedef struct joint_notes {
    uint32_t regions;
    float reach, scale; // the most that any blend can give it
} joint_notes;

static joint_notes notes_of(const joint_notes *notes, int joint) {
    return joint == RP_NO_JOINT ? (joint_notes){.scale = 1} : notes[joint];
}

static void weigh_region(rp_baker *baker, const rp_figure *figure, const rp_region_def *def,
                         float *weights) {
    const int count = rp_rig_joint_count(figure->rig);
    for (int i = 0; i < count; i++) weights[i] = -1;
    for (int i = 0; i < def->joints.count; i++) {
        const rp_modifier_def given = def->joints.items[i];
        const int mark =
            rp_key_enter(baker, "regions.%s.joints.%s", def->name, rp_or_empty(given.name));
        const int joint = find_joint(baker, figure, "", given.name);
        if (joint != RP_NO_JOINT) weights[joint] = rp_bake_number(baker, "", given.value, 0, 1, 0);
        rp_key_leave(baker, mark);
    }
    for (int i = 0; i < count; i++) {
        const int parent = rp_rig_joint(figure->rig, i).parent;
        if (weights[i] < 0) weights[i] = parent == RP_NO_JOINT ? 0 : weights[parent];
    }
}

// A mask is a flat block, so it can be copied into a table, provided that it stays aligned.
static int32_t keep_mask(rp_baker *baker, const rp_rig *rig, const float *weights) {
    static const char padding[sizeof(rp_cache_line)];
    rp_mask *mask = rp_mask_create(rig, weights, baker->allocator, &baker->first_fault);
    if (!mask) baker->exhausted = true;
    RP_ADD_ROWS(baker, masks, padding, -baker->rules.masks.count & (RP_COUNT(padding) - 1));
    const int32_t at = RP_ADD_ROWS(baker, masks, (const char *)mask,
                                   mask ? (int)((const rp_block *)mask)->size : 0);
    rp_free(mask);
    return at;
}

static void bake_regions(rp_baker *baker, const rp_character_def *def, joint_notes *notes,
                         float *weights, int32_t *masks) {
    for (int r = 0; r < def->regions.count; r++) {
        const int region = rp_rules_find(&baker->rules, RP_NAME_REGION, def->regions.items[r].name);
        if (region == RP_NO_NAME) continue;
        weigh_region(baker, &def->figure, &def->regions.items[r], weights);
        masks[region] = keep_mask(baker, def->figure.rig, weights);
        for (int i = 0; i < rp_rig_joint_count(def->figure.rig); i++)
            if (weights[i] > 0) notes[i].regions |= 1u << region;
    }
}

// A blend can put a joint farther out than either clip does, but never past the sum of its bones.
static void measure_joints(const rp_figure *figure, joint_notes *notes) {
    for (int i = 0; i < rp_rig_joint_count(figure->rig); i++) {
        const rp_joint_def joint = rp_rig_joint(figure->rig, i);
        rp_joint_extent most = {rp_length(joint.rest.translation),
                                rp_vec_longest(joint.rest.scale)};
        for (int c = 0; c < figure->clips.count; c++) {
            const rp_joint_extent extent = rp_clip_extent(figure->clips.items[c], i);
            most = (rp_joint_extent){rp_max(most.length, extent.length),
                                     rp_max(most.scale, extent.scale)};
        }
        const joint_notes above = notes_of(notes, joint.parent);
        notes[i].reach = above.reach + above.scale * most.length;
        notes[i].scale = above.scale * most.scale;
    }
}

static float reach_of(const joint_notes *notes, int joint, const rp_box *box, float radius) {
    const float beyond = rp_length(box->center) + rp_length(box->half) + radius;
    return notes_of(notes, joint).reach + notes_of(notes, joint).scale * beyond;
}

static void bake_hurtboxes(rp_baker *baker, const rp_figure *figure, const joint_notes *notes,
                           rp_character *character) {
    const int first = baker->rules.hurtboxes.count;
    const int joints = figure->rig ? rp_rig_joint_count(figure->rig) : 0;
    const int count =
        rp_bake_count(baker, "hurtboxes", figure->hurtboxes.count, RP_MAX_HURTBOXES, 0);
    for (int i = 0; i < count; i++) {
        const rp_hurtbox given = figure->hurtboxes.items[i];
        if (given.joint < RP_NO_JOINT || given.joint >= joints ||
            !rp_is_finite(reach_of(notes, RP_NO_JOINT, &given.box, 0))) {
            rp_fault_at(baker, RP_ERROR_INVALID, "hurtboxes",
                        "box %d has no joint, or no finite size", i);
            continue;
        }
        const joint_notes noted = notes_of(notes, given.joint);
        const rp_body_box box = {given, rp_length(given.box.half) * noted.scale * ADDITIVE_SLACK,
                                 noted.regions};
        character->reach = rp_max(character->reach, reach_of(notes, given.joint, &given.box, 0));
        RP_ADD_ROWS(baker, hurtboxes, &box, 1);
    }
    character->hurtboxes = RP_SINCE(baker, hurtboxes, first);
}

static void reach_exposed_shapes(const rp_baker *baker, const joint_notes *notes,
                                 rp_character *character) {
    for (int i = 0; i < baker->rules.windows.count && !baker->exhausted; i++) {
        const int exposed = baker->rules.windows.rows[i].expose;
        if (exposed == RP_NO_NAME) continue;
        const rp_shape *shape = &baker->rules.shapes.rows[character->shapes + exposed];
        if (!shape->exists) continue;
        character->reach =
            rp_max(character->reach, reach_of(notes, shape->joint, &shape->box, 2 * shape->radius));
    }
}

void rp_bake_body(rp_baker *baker, const rp_character_def *def, rp_character *character) {
    for (int i = 0; i < RP_MAX_REGIONS; i++) character->masks[i] = -1;
    bake_capsules(baker, &def->body, character);
    character->lock_points = bake_lock_points(baker, def, character);
    character->shapes = bake_shapes(baker, def);

    const size_t joints = def->figure.rig ? (size_t)rp_rig_joint_count(def->figure.rig) : 0;
    joint_notes *notes = rp_allocate(baker->allocator, joints * (sizeof *notes + sizeof(float)),
                                     &baker->first_fault);
    if (!notes) {
        baker->exhausted = true;
        return;
    }
    if (def->figure.rig) {
        bake_regions(baker, def, notes, (float *)(notes + joints), character->masks);
        measure_joints(&def->figure, notes);
    }
    bake_hurtboxes(baker, &def->figure, notes, character);
    reach_exposed_shapes(baker, notes, character);
    character->reach *= ADDITIVE_SLACK * character->scale;
    rp_free(notes);
}
