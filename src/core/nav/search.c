// A* across a navmesh's polygons.
#include "base/float_mode.h"
#include "nav/navmesh.h"

#include <string.h>

enum { NO_LINK = -1 };

#define USUAL_REACH 2.0f // metres from the mesh at which an end of a path still counts as on it

// What a search knows of a polygon.
typedef struct node {
    uint32_t stamp; // of the search; if it is an older one, the rest means nothing
    int32_t parent;
    int32_t link; // by which it was entered, or NO_LINK
    rp_vec3 entry;
    float cost, total; // metres to its entry, and with the straight way on to the goal
    bool closed;
} node;

// A polygon that waits to be visited.
typedef struct lead {
    float total;
    int32_t polygon;
} lead;

struct rp_nav_search {
    const rp_navmesh *mesh;
    node *nodes;
    lead *heap; // a polygon may be in it once for each of its sides, and each link to it
    int32_t *visited;
    int lead_count, visits;
    uint32_t stamp;
    const rp_nav_query *query;
    rp_nav_spot goal;
};

rp_nav_search *rp_nav_search_create(const rp_navmesh *mesh, const rp_allocator *allocator,
                                    rp_error *error) {
    const size_t count = (size_t)mesh->count;
    size_t size = sizeof(rp_nav_search);
    const rp_offset nodes = rp_block_reserve(&size, count, sizeof(node));
    const rp_offset heap =
        rp_block_reserve(&size, count * RP_MAX_NAV_SIDES + (size_t)mesh->link_count, sizeof(lead));
    const rp_offset visited = rp_block_reserve(&size, count, sizeof(int32_t));
    rp_nav_search *s = rp_allocate(allocator, size, error);
    if (s)
        *s = (rp_nav_search){.mesh = mesh,
                             .nodes = RP_FILL(node, s, nodes),
                             .heap = RP_FILL(lead, s, heap),
                             .visited = RP_FILL(int32_t, s, visited)};
    return s;
}

static void push(rp_nav_search *s, lead added) {
    int at = s->lead_count++;
    for (; at > 0 && added.total < s->heap[(at - 1) / 2].total; at = (at - 1) / 2)
        s->heap[at] = s->heap[(at - 1) / 2];
    s->heap[at] = added;
}

static int32_t pop(rp_nav_search *s) {
    const lead first = s->heap[0], last = s->heap[--s->lead_count];
    int at = 0;
    for (int child = 1; child < s->lead_count; at = child, child = 2 * at + 1) {
        child += child + 1 < s->lead_count && s->heap[child + 1].total < s->heap[child].total;
        if (last.total <= s->heap[child].total) break;
        s->heap[at] = s->heap[child];
    }
    s->heap[at] = last;
    return first.polygon;
}

// The point of a side by which the way between two others is shortest. Its middle would be
// simpler, but sends paths far astray among large polygons.
static rp_vec3 crossing(rp_vec3 a, rp_vec3 b, rp_vec3 from, rp_vec3 to) {
    const float before = rp_abs(rp_nav_left(a, b, from)), after = rp_abs(rp_nav_left(a, b, to));
    const rp_vec3 between = rp_lerp(from, to, before / rp_max(before + after, RP_NAV_TINY));
    return rp_nav_clamp_to_side(a, b, between);
}

static float toll(const rp_nav_search *s, rp_vec3 from, rp_vec3 to) {
    const rp_nav_query *query = s->query;
    return query->barrier_count ? rp_nav_toll(query->barriers, query->barrier_count, from, to) : 0;
}

static float walk_cost(const rp_nav_search *s, rp_vec3 from, rp_vec3 to) {
    return rp_distance(from, to) + toll(s, from, to);
}

static bool is_closed(const rp_nav_search *s, int32_t polygon) {
    return s->nodes[polygon].stamp == s->stamp && s->nodes[polygon].closed;
}

// Keeps this way into a polygon if it is the best yet.
static void offer(rp_nav_search *s, int32_t polygon, node way) {
    node *known = &s->nodes[polygon];
    way.total = way.cost + (polygon == s->goal.polygon ? walk_cost(s, way.entry, s->goal.point)
                                                       : rp_distance(way.entry, s->goal.point));
    if (known->stamp == s->stamp && way.total >= known->total) return;
    *known = way;
    push(s, (lead){way.total, polygon});
}

static bool may_take(const rp_nav_query *query, const rp_nav_link *link) {
    for (int i = 0; i < query->kind_count; i++)
        if (query->kinds[i] == link->kind) return true;
    return false;
}

static void visit_links(rp_nav_search *s, int32_t index) {
    const node *own = &s->nodes[index];
    const int32_t *first = RP_AT(int32_t, s->mesh, s->mesh->first_links) + index;
    for (int32_t i = first[0]; i < first[1]; i++) {
        const rp_nav_link *link = rp_navmesh_link(s->mesh, i);
        const int32_t landing = RP_AT(int32_t, s->mesh, s->mesh->landings)[i];
        if (is_closed(s, landing) || !may_take(s->query, link)) continue;
        const float cost = own->cost + walk_cost(s, own->entry, link->from) +
                           rp_distance(link->from, link->to) + link->cost;
        offer(s, landing, (node){s->stamp, index, i, link->to, .cost = cost});
    }
}

static void visit(rp_nav_search *s, int32_t index) {
    const rp_nav_polygon *polygon = &rp_nav_polygons(s->mesh)[index];
    node *own = &s->nodes[index];
    own->closed = true;
    s->visited[s->visits++] = index;
    for (int side = 0; side < polygon->sides; side++) {
        const int32_t next = polygon->neighbors[side];
        if (next == RP_NO_POLYGON || is_closed(s, next)) continue;
        const rp_vec3 entry = crossing(polygon->corners[side], rp_nav_side_end(polygon, side),
                                       own->entry, s->goal.point);
        const float cost = own->cost + walk_cost(s, own->entry, entry);
        offer(s, next, (node){s->stamp, index, NO_LINK, entry, .cost = cost});
    }
    if (s->mesh->link_count && s->query->kind_count) visit_links(s, index);
}

static rp_nav_spot nearest_visited(const rp_nav_search *s, rp_nav_spot best, rp_vec3 goal) {
    for (int i = 0; i < s->visits; i++) {
        const rp_vec3 point = rp_nav_clamp(&rp_nav_polygons(s->mesh)[s->visited[i]], goal);
        if (rp_nav_remoteness(point, goal) < rp_nav_remoteness(best.point, goal))
            best = (rp_nav_spot){s->visited[i], point};
    }
    return best;
}

// Returns the goal, or the nearest to it that was found.
static rp_nav_spot explore(rp_nav_search *s, rp_nav_spot start, rp_nav_spot goal, int max_visits) {
    if (++s->stamp == 0) {
        memset(s->nodes, 0, (size_t)s->mesh->count * sizeof *s->nodes);
        s->stamp = 1;
    }
    s->lead_count = s->visits = 0;
    s->goal = goal;
    s->nodes[start.polygon] = (node){s->stamp, RP_NO_POLYGON, NO_LINK, .entry = start.point};
    push(s, (lead){0, start.polygon});
    while (s->lead_count > 0 && s->visits < max_visits) {
        const int32_t index = pop(s);
        if (index == goal.polygon) return goal;
        if (!s->nodes[index].closed) visit(s, index);
    }
    return nearest_visited(s, start, goal.point);
}

// The polygon that a line goes on into, if it has farther to go.
static int32_t step_along(const rp_nav_polygon *polygon, rp_vec3 from, rp_vec3 to) {
    for (int side = 0; side < polygon->sides; side++) {
        const rp_vec3 a = polygon->corners[side], b = rp_nav_side_end(polygon, side);
        if (polygon->neighbors[side] != RP_NO_POLYGON && rp_nav_left(from, to, a) <= 0 &&
            rp_nav_left(from, to, b) >= 0 && rp_nav_left(a, b, to) < 0)
            return polygon->neighbors[side];
    }
    return RP_NO_POLYGON;
}

static bool is_straight(const rp_navmesh *mesh, rp_nav_spot start, rp_nav_spot goal, int steps) {
    int32_t at = start.polygon;
    while (at != RP_NO_POLYGON && at != goal.polygon && steps-- > 0)
        at = step_along(&rp_nav_polygons(mesh)[at], start.point, goal.point);
    return at == goal.polygon;
}

// Lists the polygons from the start to `last` in place of the visited, and counts them.
static int trace_back(rp_nav_search *s, int32_t last) {
    int length = 0;
    for (int32_t at = last; at != RP_NO_POLYGON; at = s->nodes[at].parent) length++;
    for (int32_t at = last, i = length; i > 0; at = s->nodes[at].parent) s->visited[--i] = at;
    return length;
}

// Cuts the corridor short at its first link, if it has one.
static const rp_nav_link *first_link(const rp_nav_search *s, int *length) {
    for (int i = 1; i < *length; i++) {
        const int32_t link = s->nodes[s->visited[i]].link;
        if (link == NO_LINK) continue;
        *length = i;
        return rp_navmesh_link(s->mesh, link);
    }
    return NULL;
}

static rp_nav_path find(rp_nav_search *s, const rp_nav_query *query, rp_vec3 *corners,
                        int capacity) {
    const float reach = query->reach > 0 ? query->reach : USUAL_REACH;
    const int max_visits = query->max_visits > 0 ? query->max_visits : s->mesh->count;
    const rp_nav_spot start = rp_navmesh_nearest(s->mesh, query->from);
    const rp_nav_spot goal = rp_navmesh_nearest(s->mesh, query->to);
    if (start.polygon == RP_NO_POLYGON || goal.polygon == RP_NO_POLYGON ||
        rp_distance(start.point, query->from) > reach)
        return (rp_nav_path){.partial = true};
    rp_nav_path path = {.partial = rp_distance(goal.point, query->to) > reach};
    rp_nav_spot end = goal;
    int length = 1; // a corridor with no doorways
    s->query = query;
    if (toll(s, start.point, goal.point) > 0 || !is_straight(s->mesh, start, goal, max_visits)) {
        end = explore(s, start, goal, max_visits);
        path.visits = s->visits;
        path.partial |= end.polygon != goal.polygon;
        length = trace_back(s, end.polygon);
        path.link = first_link(s, &length);
        if (path.link) end.point = path.link->from;
    }
    rp_nav_pull(s->mesh, s->visited, length, start.point, end.point, corners, capacity, &path);
    return path;
}

rp_nav_path rp_nav_find_path(rp_nav_search *search, const rp_nav_query *query, rp_vec3 *corners,
                             int capacity) {
    const rp_float_mode callers = rp_float_mode_enter();
    const rp_nav_path path = find(search, query, corners, capacity);
    rp_float_mode_leave(callers);
    return path;
}
