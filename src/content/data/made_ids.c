#include "made_ids.h"

#include <string.h>

static uint64_t add_vector(rp_vec3 vector, uint64_t mark) {
    const rp_vec3 plain = rp_add(vector, rp_vec(0, 0, 0)); // which makes -0 into 0
    return rp_hash(&plain, sizeof plain, mark);
}

uint64_t rp_node_mark(const rp_bundle *bundle, const rp_scene_node *node, uint64_t parent) {
    if (node->id) return rp_hash_text(node->id, 0);
    const int model = rp_bundle_model_index(bundle, node->model);
    const uint64_t what = rp_hash_text(model == RP_NONE ? NULL : bundle->models.items[model].path,
                                       add_vector(node->solid.size, parent));
    return add_vector(
        node->position,
        add_vector(node->rotation, rp_hash_text(node->joint, rp_hash_text(node->carrier, what))));
}

const char *rp_made_id(rp_bundle *bundle, json_t *taken, uint64_t mark) {
    const char *id = rp_bundle_format(bundle, "@%012llx", (unsigned long long)(mark >> 16));
    const int twins = (int)json_integer_value(json_object_get(taken, id));
    json_object_set_new_nocheck(taken, id, json_integer(twins + 1));
    return twins ? rp_bundle_format(bundle, "%s-%d", id, twins + 1) : id;
}

bool rp_id_is_made(const char *id) {
    return *id == '@' || strstr(id, "/@");
}
