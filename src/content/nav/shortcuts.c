// Gives a navmesh its links: up and down each ladder, off each ledge, and those that were written.
#include "navigation.h"

#define STAND_OFF 0.75f // metres from a ladder at which a climb begins and ends
#define SNAP 1.0f       // metres by which a link's end may miss the mesh
#define SPACING 2.5f    // metres between the drops along a ledge
#define LEAST_DROP 0.3f // metres
#define DROP_COST 3.0f  // metres that a brain would rather walk

typedef struct linker {
    const rp_navmesh *mesh;
    const rp_level *level;
    const rp_navigation *body;
    rp_nav_link *links; // with room for as many as a mesh may have
    int count;
} linker;

static bool is_on_mesh(const linker *l, rp_vec3 point, float slack) {
    return rp_distance(rp_navmesh_nearest(l->mesh, point).point, point) <= slack;
}

static void add(linker *l, const char *kind, rp_vec3 from, rp_vec3 to, float cost) {
    if (l->count < RP_MAX_NAV_LINKS)
        l->links[l->count] =
            (rp_nav_link){rp_nav_kind(kind), rp_navmesh_nearest(l->mesh, from).point,
                          rp_navmesh_nearest(l->mesh, to).point, cost};
    l->count++;
}

// Climbing is slow, so its height counts three times.
static void link_ladder(linker *l, const rp_anchor_def *rail) {
    if (!rail->kind || rp_normalize(rail->span).y < 0.7f) return;
    const rp_vec3 ahead = rp_yaw_rotate(rail->yaw * RP_DEGREES, rp_vec(0, 0, STAND_OFF));
    const rp_vec3 foot = rp_sub(rail->position, ahead);
    const rp_vec3 head = rp_add(rp_add(rail->position, rail->span), ahead);
    if (!is_on_mesh(l, foot, SNAP) || !is_on_mesh(l, head, SNAP)) return;
    add(l, rail->kind, foot, head, 2 * rail->span.y);
    add(l, rail->kind, head, foot, 2 * rail->span.y);
}

static bool meets(const linker *l, rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    return rp_level_cast_ray(NULL, l->level, from, to, (rp_filter){0}, hit);
}

// A body must be able to walk out over the edge, with no rail in its way, and land on the mesh.
static void link_drop(linker *l, rp_vec3 rim, rp_vec3 outward) {
    const rp_navigation *body = l->body;
    const rp_vec3 over = rp_add_scaled(rim, outward, 2 * body->radius + 0.5f);
    const rp_vec3 knee = {0, body->step, 0}, head = {0, 0.9f * body->height, 0};
    const rp_vec3 beyond = rp_add_scaled(over, outward, body->radius);
    rp_level_hit hit;
    if (meets(l, rp_add(rim, knee), rp_add(beyond, knee), &hit) ||
        meets(l, rp_add(rim, head), rp_add(beyond, head), &hit) ||
        !meets(l, rp_add(over, knee), rp_sub(over, rp_vec(0, body->drop, 0)), &hit) ||
        rim.y - hit.point.y < LEAST_DROP || !is_on_mesh(l, hit.point, 0.4f))
        return;
    add(l, "drop", rim, hit.point, DROP_COST);
}

static void link_drops(linker *l, const rp_nav_polygon *polygon) {
    for (int side = 0; side < polygon->sides; side++) {
        const rp_vec3 a = polygon->corners[side], b = polygon->corners[(side + 1) % polygon->sides];
        const rp_vec3 along = rp_flatten(rp_sub(b, a));
        if (polygon->neighbors[side] != RP_NO_POLYGON || rp_length(along) < l->body->radius)
            continue;
        const int count = 1 + rp_floor(rp_length(along) / SPACING);
        for (int i = 0; i < count; i++)
            link_drop(l, rp_lerp(a, b, ((float)i + 0.5f) / (float)count),
                      rp_normalize(rp_vec(-along.z, 0, along.x)));
    }
}

static bool link_written(linker *l, rp_error *error) {
    for (int i = 0; i < l->body->links.count; i++) {
        const rp_crossing_def *def = &l->body->links.items[i];
        const bool starts_well = is_on_mesh(l, def->from, SNAP);
        if (!starts_well || !is_on_mesh(l, def->to, SNAP))
            return rp_fail(error, RP_ERROR_INVALID,
                           "links[%d].%s: is more than %g m from anywhere that a body can stand", i,
                           starts_well ? "to" : "from", (double)SNAP);
        add(l, def->kind, def->from, def->to, def->cost);
        if (def->both_ways) add(l, def->kind, def->to, def->from, def->cost);
    }
    return true;
}

rp_navmesh *rp_navmesh_add_shortcuts(const rp_navmesh *mesh, const rp_level *level,
                                     const rp_navigation *navigation, rp_anchors anchors,
                                     rp_error *error) {
    linker l = {mesh, level, navigation,
                rp_allocate(NULL, RP_MAX_NAV_LINKS * sizeof *l.links, error), 0};
    rp_navmesh *linked = NULL;
    if (l.links && link_written(&l, error)) {
        for (int i = 0; i < anchors.count; i++) link_ladder(&l, &anchors.items[i]);
        for (int i = 0; navigation->drop > 0 && i < rp_navmesh_polygon_count(mesh); i++)
            link_drops(&l, rp_navmesh_polygon(mesh, i));
        linked = rp_navmesh_create_linked(mesh, l.links, l.count, NULL, error);
    }
    rp_free(l.links);
    return linked;
}
