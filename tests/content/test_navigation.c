// Navmeshes that are baked from levels, and paths on them walked by the controller.
#include "loaded_game.h"
#include "obj_level.h"

static const rp_navigation usual = {
    .radius = 0.4f, .height = 1.8f, .step = 0.35f, .slope = 45, .cell = 0.1f};

typedef struct map {
    const rp_level *level;
    rp_navmesh *mesh;
    rp_nav_search *search;
    rp_nav_path path;
    rp_vec3 corners[256];
} map;

static map map_of(yard *y) {
    rp_error error;
    map m = {.level = yard_level(y)};
    m.mesh = rp_navmesh_bake(m.level, &usual, &error);
    RP_EXPECT(m.mesh, "%s", error.message);
    m.search = rp_nav_search_create(m.mesh, NULL, NULL);
    return m;
}

static void map_end(map *m) {
    rp_free(m->search);
    rp_free(m->mesh);
}

static void plan(map *m, rp_vec3 from, rp_vec3 to) {
    m->path = rp_nav_find_path(m->search, &(rp_nav_query){.from = from, .to = to}, m->corners,
                               RP_COUNT(m->corners));
    RP_EXPECT(m->path.count > 0 && !m->path.cut);
}

// Goes from corner to corner at 4 m/s, with half as long again to spare. Returns where it ends.
static rp_vec3 walk(const map *m, rp_vec3 from) {
    const float stride = 4.0f / RP_TICK_RATE;
    rp_walker walker = {.position = from};
    for (const rp_vec3 *corner = m->corners; corner < m->corners + m->path.count; corner++) {
        int ticks = 20 + (int)(1.5f * rp_distance(*corner, walker.position) / stride);
        for (rp_vec3 way; rp_length(way = rp_flatten(rp_sub(*corner, walker.position))) > stride;) {
            RP_EXPECT(ticks-- > 0, "stuck at %g, %g, %g on the way to %g, %g, %g",
                      walker.position.x, walker.position.y, walker.position.z, corner->x, corner->y,
                      corner->z);
            rp_vec3 motion = rp_scale(rp_normalize(way), stride);
            motion.y = walker.grounded ? 0 : -0.1f;
            rp_level_walk(rp_kernels_select(0), m->level, &usual_capsule, &walker, motion);
        }
    }
    return walker.position;
}

static yard *two_storeys(int stairs) {
    yard *y = yard_begin();
    yard_block(y, rp_vec(-5, -1, -5), rp_vec(15, 0, 5));
    yard_block(y, rp_vec(-3, 3.8f, -3), rp_vec(3, 4, 3));
    for (int i = 0; i < stairs; i++)
        yard_block(y, rp_vec(3 + 0.3f * (float)i, 0, -1),
                   rp_vec(3.3f + 0.3f * (float)i, 4 - 0.2f * (float)i, 1));
    return y;
}

RP_TEST(a_floor_overhead_is_out_of_reach_until_there_are_stairs) {
    const rp_vec3 below = {0, 0, 0}, above = {0, 4, 0};
    map m = map_of(two_storeys(0));
    plan(&m, below, above);
    RP_EXPECT(m.path.partial);
    for (int i = 0; i < m.path.count; i++) RP_EXPECT_NEAR(m.corners[i].y, 0, 0.1);
    map_end(&m);

    m = map_of(two_storeys(20));
    plan(&m, below, above);
    RP_EXPECT(!m.path.partial);
    RP_EXPECT_CLOSE(walk(&m, below), above, 0.1);
    map_end(&m);
}

// On the real ground, under a point of a random polygon, and not shut inside a block.
static rp_vec3 random_place(const map *m, uint64_t *stream) {
    for (;;) {
        const rp_nav_polygon *polygon = rp_navmesh_polygon(
            m->mesh, (int)random_between(stream, 0, (float)rp_navmesh_polygon_count(m->mesh)));
        rp_vec3 point = polygon->corners[0];
        for (int i = 1; i < polygon->sides; i++)
            point = rp_lerp(point, polygon->corners[i], random_between(stream, 0.1f, 0.6f));
        rp_level_hit hit;
        if (!rp_level_cast_ray(rp_kernels_select(0), m->level, rp_add(point, rp_vec(0, 0.5f, 0)),
                               rp_add(point, rp_vec(0, -0.5f, 0)), (rp_filter){0}, &hit))
            continue;
        rp_walker placed = {.position = hit.point};
        rp_level_walk(rp_kernels_select(0), m->level, &usual_capsule, &placed, rp_vec(0, 0, 0));
        if (rp_distance(placed.position, hit.point) < usual.radius) return hit.point;
    }
}

static void walk_random_paths(const char *file) {
    map m = map_of(read_obj(file));
    uint64_t stream = 1;
    int whole = 0, winding = 0;
    for (int i = 0; i < 400; i++) {
        const rp_vec3 from = random_place(&m, &stream), to = random_place(&m, &stream);
        plan(&m, from, to);
        const rp_vec3 end = walk(&m, from);
        if (m.path.partial) continue;
        RP_EXPECT_CLOSE(end, to, 0.5);
        whole++;
        winding += m.path.count > 3;
    }
    RP_EXPECT(whole > 40 && winding > 20, "%d were whole, and %d winding", whole, winding);
    map_end(&m);
}

RP_TEST(paths_through_the_dungeon_can_be_walked) {
    walk_random_paths("levels/recast/dungeon.obj");
}

RP_TEST(paths_across_the_navigation_test_can_be_walked) {
    walk_random_paths("levels/recast/nav_test.obj");
}

RP_TEST(only_a_scene_that_asks_has_a_navmesh_and_one_that_cannot_is_told_why) {
    const char *folder = game_begin();
    game_data("scenes/plain.json", "'nodes': [{'size': [9, 1, 9]}]");
    game_data("scenes/asks.json", "'include': 'scenes/plain.json', 'navigation': {'radius': 0.4}");
    game_data("scenes/giant.json", "'include': 'scenes/plain.json', 'navigation': {'radius': 6}");
    game_data("scenes/vast.json",
              "'include': 'scenes/asks.json', 'nodes': [{'size': [900, 1, 900]}]");
    game_load_sound(folder);
    RP_EXPECT(!stage_load("plain")->navmesh);
    RP_EXPECT(stage_load("asks")->navmesh);
    RP_EXPECT_TEXT(faults_of(stage_load("giant")->bundle, false),
                   "scenes/giant.json: navigation: no solid floor has room");
    RP_EXPECT_TEXT(faults_of(stage_load("vast")->bundle, false), "900 by 900 m");
}
