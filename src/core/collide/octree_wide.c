// Visits an octree. Lanes run across a node's children, or a pack's items.
#include "collide/collide_kernels.h"
#include "math/wide_vec3.h"

enum { BATCH = 256 }; // items that are handed to the visitor at a time

typedef struct tour {
    const rp_octree *tree;
    const rp_octree_query *query;
    const rp_visitor *visitor;
    int count;
    int32_t found[BATCH + RP_MAX_LANES];
} tour;

RP_WIDE_INLINE rp_wide_int meets_box(const rp_octree_query *q, rp_wide3 min, rp_wide3 max) {
    return (min.x <= q->box.max.x) & (min.y <= q->box.max.y) & (min.z <= q->box.max.z) &
           (max.x >= q->box.min.x) & (max.y >= q->box.min.y) & (max.z >= q->box.min.z);
}

RP_WIDE_INLINE rp_wide_int meets_ray(const rp_octree_query *q, rp_wide3 min, rp_wide3 max) {
    const rp_wide3 a = rp_wide3_sub(min, rp_wide3_splat(q->box.max)),
                   b = rp_wide3_sub(max, rp_wide3_splat(q->box.min));
    const rp_wide low[3] = {a.x * q->per_metre.x, a.y * q->per_metre.y, a.z * q->per_metre.z};
    const rp_wide high[3] = {b.x * q->per_metre.x, b.y * q->per_metre.y, b.z * q->per_metre.z};
    rp_wide enters = rp_wide_splat(0), leaves = rp_wide_splat(1);
    RP_UNROLL for (int i = 0; i < 3; i++) {
        enters = rp_wide_max(enters, rp_wide_min(low[i], high[i]));
        leaves = rp_wide_min(leaves, rp_wide_max(low[i], high[i]));
    }
    return enters <= leaves;
}

// The lanes whose corner that is farthest inside the plane, or else farthest outside, is inside.
RP_WIDE_INLINE uint32_t inside(const rp_plane *plane, const rp_tree_node *row, int lane,
                               bool inmost) {
    const rp_vec3 n = plane->normal;
    return rp_wide_bits(rp_wide_load(row->bounds[(n.x > 0) == inmost][0] + lane) * n.x +
                            rp_wide_load(row->bounds[(n.y > 0) == inmost][1] + lane) * n.y +
                            rp_wide_load(row->bounds[(n.z > 0) == inmost][2] + lane) * n.z >=
                        -plane->offset)
           << lane;
}

// Of the first `count` lanes, and perhaps some more. `planes` has a bit for each still in doubt.
RP_WIDE_INLINE uint32_t meeting(const rp_octree_query *q, const rp_tree_node *row, int count,
                                uint32_t planes) {
    uint32_t met = 0;
    for (int lane = 0; lane < count; lane += RP_LANES) {
        if (q->kind == RP_VISIT_FRUSTUM) {
            uint32_t kept = ((1u << RP_LANES) - 1) << lane;
            for (uint32_t left = planes; left;)
                kept &= inside(&q->planes[rp_take_bit(&left)], row, lane, true);
            met |= kept;
            continue;
        }
        const rp_wide3 min = rp_wide3_load(row->bounds[0], lane),
                       max = rp_wide3_load(row->bounds[1], lane);
        met |=
            rp_wide_bits(q->kind == RP_VISIT_BOX ? meets_box(q, min, max) : meets_ray(q, min, max))
            << lane;
    }
    return met;
}

static void hand_over(tour *t) {
    if (t->count > 0) t->visitor->items(t->found, t->count, t->visitor->context);
    t->count = 0;
}

RP_WIDE_INLINE void visit_items(tour *t, const rp_octree_node *node, uint32_t planes) {
    int count = rp_first_pack_count(node);
    for (int index = node->pack; index != RP_OCTREE_NONE; count = RP_MAX_LANES) {
        const rp_octree_pack *pack = RP_AT(rp_octree_pack, t->tree, t->tree->packs) + index;
        const uint32_t all = (1u << count) - 1;
        uint32_t met = meeting(t->query, &pack->items, count, planes) & all;
        int32_t *next = t->found + t->count;
        if (met == all) {
            memcpy(next, pack->items.children, sizeof pack->items.children);
            next += count;
        } else {
            while (met) *next++ = pack->items.children[rp_take_bit(&met)];
        }
        t->count = (int)(next - t->found);
        if (t->count >= BATCH) hand_over(t);
        index = pack->next;
    }
}

// A child that is wholly inside a plane need not be tested against it again.
static void visit_node(tour *t, int index, uint32_t planes) {
    const rp_octree_node *node = RP_AT(rp_octree_node, t->tree, t->tree->nodes) + index;
    visit_items(t, node, planes);
    if (!node->octants) return;
    uint32_t within[RP_MAX_PLANES] = {0};
    for (uint32_t left = planes; left;) {
        const int plane = rp_take_bit(&left);
        for (int lane = 0; lane < RP_OCTANTS; lane += RP_LANES)
            within[plane] |= inside(&t->query->planes[plane], &node->below, lane, false);
    }
    for (uint32_t met = meeting(t->query, &node->below, RP_OCTANTS, planes) & node->octants; met;) {
        const int octant = rp_take_bit(&met);
        if (t->visitor->enter &&
            !t->visitor->enter(rp_node_lane(&node->below, octant), t->visitor->context))
            continue;
        uint32_t in_doubt = planes;
        for (int plane = 0; plane < t->query->plane_count; plane++)
            in_doubt &= ~((within[plane] >> octant & 1) << plane);
        visit_node(t, node->below.children[octant], in_doubt);
    }
}

void RP_WIDE(rp_visit)(const rp_octree *tree, const rp_octree_query *query,
                       const rp_visitor *visitor) {
    tour t; // not zeroed, since `found` is large
    t.tree = tree;
    t.query = query;
    t.visitor = visitor;
    t.count = 0;
    visit_node(&t, 0, (1u << query->plane_count) - 1);
    hand_over(&t);
}
