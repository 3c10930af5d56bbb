// Says what the marks say in the one way that the engine reads: by "-collision" nodes.
#include "marks.h"

#include <setjmp.h>

typedef struct guarded_glb {
    glb_file glb; // first, so that a failure can find the rest
    jmp_buf escape;
} guarded_glb;

__attribute__((noreturn)) static void escape(glb_file *glb, const char *list, const char *cause) {
    (void)list;
    (void)cause;
    longjmp(((guarded_glb *)glb)->escape, 1);
}

static void add_twin(glb_file *glb, const gltf_node *node) {
    const int twin = glb_add(
        glb, "nodes", json_pack("{ss+si}", "name", node->name, "-collision", "mesh", node->mesh));
    json_array_append_new(glb_list(node->json, "children"), json_integer(twin));
}

static bool is_marker(const rp_mark *mark) {
    return mark->role == RP_MARK_SPAWN || mark->role == RP_MARK_TRIGGER;
}

// With no "-collision" node at all, whatever is drawn is solid.
static bool needs_twins(const rp_marks *marks) {
    for (int i = 0; i < marks->count; i++) {
        const rp_mark *mark = &marks->items[i];
        if (marks->file.nodes[i].part_count > 0 && !is_marker(mark) &&
            (mark->role == RP_MARK_COLLISION || !mark->is_solid))
            return true;
    }
    return false;
}

// glTF's default material is white metal, in which no shape can be made out.
static void clothe_bare_meshes(const gltf *g, glb_file *glb) {
    int stone = RP_NONE;
    for (int i = 0; i < (int)gltf_count(g, GLTF_MESHES); i++) {
        const json_t *primitives = json_object_get(gltf_item(g, GLTF_MESHES, i), "primitives");
        for (size_t p = 0; p < json_array_size(primitives); p++) {
            json_t *primitive = json_array_get(primitives, p);
            if (json_object_get(primitive, "material") ||
                json_object_get(json_object_get(primitive, "attributes"), "COLOR_0"))
                continue;
            if (stone == RP_NONE)
                stone =
                    glb_add(glb, "materials",
                            json_pack("{s{s[ffff]si}}", "pbrMetallicRoughness", "baseColorFactor",
                                      0.3, 0.27, 0.23, 1.0, "metallicFactor", 0));
            json_object_set_new(primitive, "material", json_integer(stone));
        }
    }
}

static void rewrite(const rp_marks *marks, glb_file *glb) {
    const gltf *g = &marks->file;
    const bool with_twins = needs_twins(marks);
    for (int i = 0; i < marks->count; i++) {
        const rp_mark *mark = &marks->items[i];
        const gltf_node *node = &g->nodes[i];
        if (with_twins && mark->is_solid) add_twin(glb, node);
        if (!is_marker(mark) && mark->role != RP_MARK_COLLISION) continue;
        json_object_del(node->json, "mesh");
        json_object_del(node->json, "skin");
        json_object_del(node->json, "weights");
    }
    clothe_bare_meshes(g, glb);
    if (g->binary.size > 0) json_array_remove(json_object_get(g->root, "buffers"), 0);
    glb_append(glb, g->binary.data, g->binary.size);
    glb_finish(glb);
}

static bool try_rewrite(const rp_marks *marks, guarded_glb *guarded) {
    if (setjmp(guarded->escape)) return false;
    rewrite(marks, &guarded->glb);
    return true;
}

bool rp_marks_write(rp_marks *marks, glb_file *glb, rp_error *error) {
    guarded_glb guarded = {.glb = {.root = json_incref(marks->file.root), .fail = escape}};
    const bool written = try_rewrite(marks, &guarded);
    *glb = guarded.glb;
    return written || rp_fail(error, RP_ERROR_MEMORY, "out of memory");
}
