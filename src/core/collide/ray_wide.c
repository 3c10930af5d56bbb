// The first triangle along a ray. Lanes run across a node's children, or a leaf's triangles.
#include "collide/collide_kernels.h"
#include "collide/level.h"
#include "math/wide_vec3.h"

#define LEAST_SQUARE 1e-30f // square metres, of a ray that has a direction

typedef struct ray {
    float from[3], per_metre[3];
    int enters_by[3]; // 1 where it comes in through a box's max
    int x, y, z;      // z is the axis that it moves most along
    float shear_x, shear_y;
    const rp_surface *surfaces;
    uint16_t layers;
} ray;

typedef struct first_hit {
    float fraction;
    const rp_triangle_pack *pack; // or NULL
    int lane;
} first_hit;

typedef struct visit {
    int32_t child;
    float fraction; // at which the ray enters it
} visit;

RP_WIDE_INLINE ray aim(rp_vec3 from, rp_vec3 way) {
    const float along[3] = {way.x, way.y, way.z};
    const rp_vec3 size = rp_vec_abs(way);
    ray r = {.from = {from.x, from.y, from.z}};
    RP_UNROLL for (int i = 0; i < 3; i++) {
        r.per_metre[i] = rp_per_metre(along[i]);
        r.enters_by[i] = r.per_metre[i] < 0;
    }
    const int longer = size.y > size.x, z_is_longest = size.z > rp_max(size.x, size.y);
    r.z = (longer & !z_is_longest) + 2 * z_is_longest;
    r.x = (r.z + 1) % 3;
    r.y = (r.z + 2) % 3;
    r.shear_x = along[r.x] * r.per_metre[r.z];
    r.shear_y = along[r.y] * r.per_metre[r.z];
    return r;
}

RP_WIDE_INLINE uint32_t enter_children(const ray *r, const rp_tree_node *node, float before,
                                       float fractions[RP_MAX_LANES]) {
    uint32_t entered = 0;
    RP_UNROLL for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES) {
        rp_wide in[3], out[3];
        RP_UNROLL for (int i = 0; i < 3; i++) {
            const rp_wide near = rp_wide_load(node->bounds[r->enters_by[i]][i] + lane);
            const rp_wide far = rp_wide_load(node->bounds[!r->enters_by[i]][i] + lane);
            in[i] = (near - r->from[i]) * r->per_metre[i];
            out[i] = (far - r->from[i]) * r->per_metre[i];
        }
        const rp_wide enters =
            rp_wide_max(rp_wide_max(in[0], in[1]), rp_wide_max(in[2], rp_wide_splat(0)));
        const rp_wide leaves =
            rp_wide_min(rp_wide_min(out[0], out[1]), rp_wide_min(out[2], rp_wide_splat(before)));
        rp_wide_store(fractions + lane, enters);
        entered |= rp_wide_bits(enters <= leaves) << lane;
    }
    return entered;
}

// A corner as seen along the ray, which then is the z axis.
RP_WIDE_INLINE rp_wide3 look_at(const ray *r, const float corner[3][RP_MAX_LANES], int lane) {
    const rp_wide z = rp_wide_load(corner[r->z] + lane) - r->from[r->z];
    return (rp_wide3){rp_wide_load(corner[r->x] + lane) - r->from[r->x] - z * r->shear_x,
                      rp_wide_load(corner[r->y] + lane) - r->from[r->y] - z * r->shear_y, z};
}

// Two triangles that share an edge compute the same number for it, so no ray slips between them.
RP_WIDE_INLINE void hit_triangles(const ray *r, const rp_triangle_pack *pack, first_hit *first) {
    for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES) {
        const rp_wide3 a = look_at(r, pack->corners[0], lane),
                       b = look_at(r, pack->corners[1], lane);
        const rp_wide3 c = look_at(r, pack->corners[2], lane);
        const rp_wide u = b.x * c.y - b.y * c.x, v = c.x * a.y - c.y * a.x,
                      w = a.x * b.y - a.y * b.x;
        const rp_wide inside = rp_wide_max(rp_wide_min3(u, v, w), -rp_wide_max3(u, v, w));
        // Seen edge on, a triangle beside the ray can have all three round to one side.
        const rp_wide around =
            rp_wide_min(rp_wide_min(rp_wide_max3(a.x, b.x, c.x), rp_wide_max3(a.y, b.y, c.y)),
                        -rp_wide_max(rp_wide_min3(a.x, b.x, c.x), rp_wide_min3(a.y, b.y, c.y)));
        uint32_t pierced = rp_wide_bits(rp_wide_min(inside, around) >= 0);
        if (!pierced) continue;
        const rp_wide fractions = (u * a.z + v * b.z + w * c.z) * r->per_metre[r->z] / (u + v + w);
        while (pierced) {
            const int i = rp_take_bit(&pierced);
            if (fractions[i] >= 0 && fractions[i] <= first->fraction &&
                r->surfaces[pack->instances[lane + i]].layers & r->layers)
                *first = (first_hit){fractions[i], pack, lane + i};
        }
    }
}

// Returns the nearest of the children that were entered. The others wait, with the nearer on top.
RP_WIDE_INLINE int32_t take_nearest(const int32_t *children, const float *fractions,
                                    uint32_t entered, visit **top) {
    const int lane = rp_take_bit(&entered);
    visit nearest = {children[lane], fractions[lane]};
    for (const visit *base = *top; entered;) {
        const int other = rp_take_bit(&entered);
        const visit next = {children[other], fractions[other]};
        const bool is_nearer = next.fraction < nearest.fraction;
        const visit waiting = is_nearer ? nearest : next;
        nearest = is_nearer ? next : nearest;
        visit *at = (*top)++;
        for (; at > base && at[-1].fraction < waiting.fraction; at--) *at = at[-1];
        *at = waiting;
    }
    return nearest.child;
}

RP_WIDE_INLINE first_hit trace(const rp_level *level, const ray *r) {
    const rp_tree_node *nodes = rp_level_nodes(level);
    const rp_triangle_pack *packs = rp_level_packs(level);
    first_hit first = {.fraction = 1};
    visit stack[RP_TREE_STACK], *top = stack;
    for (int32_t child = 0;;) {
        float fractions[RP_MAX_LANES];
        uint32_t entered = 0;
        if (child < 0)
            hit_triangles(r, &packs[~child], &first);
        else
            entered = enter_children(r, &nodes[child], first.fraction, fractions);
        if (entered) {
            rp_fetch_leaves(packs, nodes[child].children, entered);
            child = take_nearest(nodes[child].children, fractions, entered, &top);
            continue;
        }
        while (top > stack && top[-1].fraction > first.fraction) top--;
        if (top == stack) return first;
        child = (--top)->child;
    }
}

bool RP_WIDE(rp_ray)(const rp_level *level, rp_vec3 from, rp_vec3 to, uint16_t layers,
                     rp_level_hit *hit) {
    const rp_vec3 way = rp_sub(to, from);
    const float square = rp_dot(way, way);
    if (!(square > LEAST_SQUARE && rp_is_finite(square))) return false;
    ray r = aim(from, way);
    r.surfaces = rp_level_surfaces(level);
    r.layers = layers;
    const first_hit first = trace(level, &r);
    if (!first.pack) return false;

    const rp_vec3 a = rp_pack_corner(first.pack, 0, first.lane);
    const rp_vec3 normal = rp_cross(rp_sub(rp_pack_corner(first.pack, 1, first.lane), a),
                                    rp_sub(rp_pack_corner(first.pack, 2, first.lane), a));
    const float scale = __builtin_copysignf(1 / rp_length(normal), -rp_dot(normal, way));
    const int instance = first.pack->instances[first.lane];
    *hit = (rp_level_hit){.fraction = rp_abs(first.fraction), // which may be -0
                          .point = rp_add_scaled(from, way, first.fraction),
                          .normal = rp_scale(normal, scale),
                          .instance = instance,
                          .collider = RP_NO_COLLIDER,
                          .material = r.surfaces[instance].material,
                          .behind = scale < 0};
    return true;
}
