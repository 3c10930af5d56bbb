// Paths across navmeshes that are written out as arrays.
#include "test.h"

#include <riposte/nav.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A floor, another 4 m above it, and a ramp with a landing that joins them.
static const rp_vec3 vertices[] = {{0, 0, 0},   {4, 0, 0},  {4, 0, 4},  {0, 0, 4},   {0, 4, 0},
                                   {4, 4, 0},   {4, 4, 4},  {0, 4, 4},  {10, 2, 0},  {10, 2, 4},
                                   {10, 2, -4}, {4, 4, -4}, {0, 4, -4}, {14, 2, -4}, {14, 2, 4}};
static const uint32_t indices[] = {0, 1, 2,  3,  7,  6,  5, 4, 1,  8,  9, 2, 10,
                                   8, 9, 14, 13, 10, 11, 5, 8, 11, 12, 4, 5};
static const uint8_t sides[] = {4, 4, 4, 5, 4, 4};
static const rp_vec3 below = {2, 0, 2}, above = {2, 4, 2};

typedef struct trip {
    rp_nav_path path;
    rp_vec3 corners[8];
} trip;

static trip travel(int polygons, rp_nav_query query, int capacity) {
    const rp_navmesh_def def = {vertices, RP_COUNT(vertices), indices, sides, polygons};
    rp_error error;
    rp_navmesh *mesh = rp_navmesh_create(&def, NULL, &error);
    RP_EXPECT(mesh, "%s", error.message);
    rp_nav_search *search = rp_nav_search_create(mesh, NULL, NULL);
    trip t = {0};
    t.path = rp_nav_find_path(search, &query, t.corners, capacity);
    rp_free(search);
    rp_free(mesh);
    return t;
}

RP_TEST(a_floor_overhead_gives_a_partial_path_that_stays_below) {
    const trip t = travel(2, (rp_nav_query){.from = {1, 0, 1}, .to = above}, 8);
    RP_EXPECT(t.path.partial && t.path.count == 1);
    RP_EXPECT_CLOSE(t.corners[0], below, 1e-5);
}

RP_TEST(with_a_ramp_the_path_is_whole_and_turns_only_at_its_newel) {
    const trip t = travel(6, (rp_nav_query){.from = below, .to = above}, 8);
    RP_EXPECT(!t.path.partial && !t.path.cut);
    RP_EXPECT_EQ(t.path.count, 3);
    RP_EXPECT_CLOSE(t.corners[0], vertices[8], 0);
    RP_EXPECT_CLOSE(t.corners[1], vertices[5], 0);
    RP_EXPECT_CLOSE(t.corners[2], above, 1e-5);
}

RP_TEST(a_straight_way_needs_no_search_and_ends_on_the_slope) {
    const trip t = travel(6, (rp_nav_query){.from = below, .to = {7, 1.5f, 3}}, 8);
    RP_EXPECT(!t.path.partial && t.path.count == 1 && t.path.visits == 0);
    RP_EXPECT_CLOSE(t.corners[0], rp_vec(7, 1, 3), 1e-5);
}

RP_TEST(a_search_keeps_to_its_budget_and_to_its_room) {
    const trip poor = travel(6, (rp_nav_query){below, above, .max_visits = 2}, 8);
    RP_EXPECT(poor.path.partial && poor.path.visits == 2);
    const trip cramped = travel(6, (rp_nav_query){.from = below, .to = above}, 1);
    RP_EXPECT(cramped.path.cut && !cramped.path.partial && cramped.path.count == 1);
    RP_EXPECT_CLOSE(cramped.corners[1], rp_vec(0, 0, 0), 0);
}

RP_TEST(points_off_the_mesh_give_no_whole_path) {
    RP_EXPECT_EQ(travel(6, (rp_nav_query){.from = {-9, 0, 2}, .to = below}, 8).path.count, 0);
    RP_EXPECT_EQ(travel(6, (rp_nav_query){.from = below, .to = {NAN, 0, 0}}, 8).path.count, 0);
    const trip t = travel(6, (rp_nav_query){.from = below, .to = {-9, 0, 2}}, 8);
    RP_EXPECT(t.path.partial && t.path.count == 1);
    RP_EXPECT_CLOSE(t.corners[0], rp_vec(0, 0, 2), 1e-5);
}

static void expect_refusal(const uint32_t *polygon, uint8_t count, const char *cause) {
    const rp_navmesh_def def = {vertices, RP_COUNT(vertices), polygon, &count, 1};
    rp_error error;
    RP_EXPECT(!rp_navmesh_create(&def, NULL, &error));
    RP_EXPECT(strstr(error.message, cause), "%s", error.message);
}

RP_TEST(bad_polygons_are_refused_with_the_cause) {
    expect_refusal((uint32_t[]){0, 2, 1, 3}, 4, "not convex");
    expect_refusal((uint32_t[]){0, 1, 99}, 3, "indices[2]: is 99");
    expect_refusal((uint32_t[]){0, 1}, 2, "sides[0]");
}

static void *allocate_until(size_t size, void *left) {
    return --*(int *)left < 0 ? NULL : malloc(size);
}

static void release(void *memory, void *left) {
    (void)left;
    free(memory);
}

RP_TEST(a_sound_mesh_that_finds_no_memory_is_not_called_damaged) {
    const rp_navmesh_def def = {vertices, RP_COUNT(vertices), indices, sides, RP_COUNT(sides)};
    rp_navmesh *bare = rp_navmesh_create(&def, NULL, NULL), *copy = NULL;
    rp_navmesh *mesh =
        rp_navmesh_create_linked(bare, &(rp_nav_link){.from = below, .to = above}, 1, NULL, NULL);
    for (int allowed = 0; !copy; allowed++) {
        int left = allowed;
        rp_error error = {0};
        copy = rp_navmesh_load(mesh, ((const rp_block *)mesh)->size,
                               &(rp_allocator){allocate_until, release, &left}, &error);
        RP_EXPECT(copy || error.code == RP_ERROR_MEMORY, "after %d: %s", allowed, error.message);
    }
    RP_EXPECT_EQ(rp_navmesh_link_count(copy), 1);
    rp_free(copy);
    rp_free(mesh);
    rp_free(bare);
}
