// Whether a model from the cache holds only indices that lead somewhere.
#include "baked.h"
#include "gltf.h"

static bool is_texture(const rp_model *model, const rp_texture *texture) {
    return texture->image == RP_NONE ||
           (rp_is_index(texture->image, model->image_count) && rp_is_index(texture->uv_set, 2));
}

static bool is_material(const rp_model *model, const rp_material *m) {
    return (unsigned)m->alpha_mode <= RP_ALPHA_BLEND && rp_are_flags(&m->double_sided, 1) &&
           rp_are_flags(&m->dyed, 1) && rp_are_flags(&m->maps_roughness, 1) &&
           is_texture(model, &m->color_map) && is_texture(model, &m->normal_map) &&
           is_texture(model, &m->emissive_map) && is_texture(model, &m->gloss_map);
}

static bool is_mesh(const rp_model *model, const rp_mesh *mesh) {
    bool is_sound = rp_is_index(mesh->material, model->material_count);
    for (int i = 0; i < 3 * mesh->triangle_count; i++)
        is_sound &= mesh->indices[i] < (uint32_t)mesh->vertex_count;
    return is_sound;
}

static bool is_part(const rp_model *model, const rp_part *part) {
    if (!part->name || !rp_is_index(part->joint, rp_rig_joint_count(model->rig)) ||
        !rp_are_flags(&part->collision, 1) || !rp_are_flags(&part->occluder, 1))
        return false;
    if (!rp_is_index(part->skin, model->skin_count)) return part->skin == RP_NONE;
    const rp_skin *skin = &model->skins[part->skin];
    const rp_mesh *mesh = &model->meshes[part->mesh];
    bool is_sound = true;
    for (int i = 0; i < mesh->vertex_count; i++)
        for (int k = 0; k < RP_MAX_WEIGHTS; k++)
            is_sound &= mesh->vertices[i].bones[k] < skin->bone_count;
    return is_sound;
}

// Its keys are laid out for the morphs of its first part.
static bool is_track(const rp_model *model, const rp_morph_track *track) {
    const rp_part *first = &model->parts[track->first_part];
    if (!rp_is_index(track->part_count, model->part_count - track->first_part + 1)) return false;
    for (const rp_part *part = first; part < first + track->part_count; part++)
        if (model->meshes[part->mesh].morph_count != model->meshes[first->mesh].morph_count)
            return false;
    return true;
}

bool gltf_is_sound(const rp_model *m) {
    const int joints = rp_rig_joint_count(m->rig);
    bool is_sound = rp_are_flags(m->in_skin, joints);
    for (int i = 0; i < m->material_count; i++) is_sound &= is_material(m, &m->materials[i]);
    for (int i = 0; i < m->mesh_count; i++) is_sound &= is_mesh(m, &m->meshes[i]);
    for (int i = 0; i < m->part_count; i++) is_sound &= is_part(m, &m->parts[i]);
    for (int i = 0; i < m->morph_track_count; i++) is_sound &= is_track(m, &m->morph_tracks[i]);
    for (int i = 0; i < m->skin_count; i++)
        for (int bone = 0; bone < m->skins[i].bone_count; bone++)
            is_sound &= rp_is_index(m->skins[i].joints[bone], joints);
    return is_sound;
}
