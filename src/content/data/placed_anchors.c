#include "placed_anchors.h"
#include "def_checks.h"
#include "naming.h"

#include "loading.h"

void rp_place_anchor(rp_stage *stage, rp_anchor_sources *sources, const rp_placement *placement,
                     const char *file, const char *key) {
    const rp_matrix *matrix = &placement->matrix;
    rp_anchor_def anchor = placement->node->anchor;
    const rp_vec3 facing = rp_yaw_rotate(anchor.yaw * RP_DEGREES, rp_vec(0, 0, 1));
    anchor.name = placement->node->id;
    anchor.position = rp_matrix_point(matrix, anchor.position);
    anchor.yaw = rp_yaw_of(rp_matrix_vector(matrix, facing)) / RP_DEGREES;
    const float stretch = rp_length(rp_matrix_vector(matrix, rp_normalize(anchor.span)));
    anchor.spacing *= stretch;
    anchor.rungs *= stretch;
    anchor.span = rp_matrix_vector(matrix, anchor.span);
    // A cycle of climbing moves each limb once, past the other's rung.
    if (anchor.rungs == 0 && rp_normalize(anchor.span).y > 0.7f) anchor.rungs = anchor.spacing / 2;
    const rp_anchor_source source = {file, rp_bundle_format(stage->bundle, "%s.anchor", key)};
    RP_APPEND(stage->bundle, stage->anchors, &anchor);
    RP_APPEND(stage->bundle, *sources, &source);
}

// A frame may be a mark that only the game uses, but a rail is there for moves.
static void audit_kind(rp_stage *stage, const rp_rules *rules, const rp_anchor_def *anchor,
                       rp_anchor_source source) {
    if (rp_length(anchor->span) == 0 ||
        rp_rules_find(rules, RP_NAME_ANCHOR, anchor->kind) != RP_NO_NAME)
        return;
    rp_bundle_fault(stage->bundle, RP_OK, source.file, source.key,
                    "no move searches for a \"%s\"%s", anchor->kind,
                    rp_suggest_name(rules, RP_NAME_ANCHOR, anchor->kind).text);
}

void rp_audit_anchors(rp_stage *stage, const rp_rules *rules, rp_anchor_sources sources) {
    if (sources.count == 0) return;
    const rp_world_def def = {.rules = rules,
                              .level = stage->level,
                              .colliders = stage->colliders,
                              .anchors = stage->anchors,
                              .max_actors = 1};
    rp_error error;
    rp_world *world = rp_world_create(&def, NULL, &error);
    if (!world)
        rp_bundle_fault(stage->bundle, error.code, sources.items[0].file, "nodes", "%s",
                        error.message);
    for (int i = 0; world && i < sources.count; i++) {
        const rp_anchor_def *anchor = &stage->anchors.items[i];
        audit_kind(stage, rules, anchor, sources.items[i]);
        const int move = rp_world_dead_end(world, i);
        if (move != RP_NO_NAME)
            rp_bundle_fault(stage->bundle, RP_OK, sources.items[i].file, sources.items[i].key,
                            "this %s has no landing: \"%s\" finds no room to stand at its end",
                            anchor->kind, rp_rules_name(rules, RP_NAME_MOVE, move));
    }
    rp_free(world);
}
