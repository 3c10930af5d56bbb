// Lists the boxes of the city that are in the frustum. An item is one view.
#include "bench.h"
#include "city.h"
#include "peers/ogre_culler.h"

#include <string.h>

typedef struct contest {
    const rp_kernels *kernels;
    rp_octree *tree;
    ogre_culler *ogre;
    int32_t *found[2]; // ours, and theirs
    int counts[2];
} contest;

static void collect(const int32_t *items, int count, void *context) {
    contest *c = context;
    memcpy(c->found[0] + c->counts[0], items, (size_t)count * sizeof *items);
    c->counts[0] += count;
}

static void cull_ours(contest *c, int view) {
    const rp_projection projection = bench_city_view(view);
    rp_plane planes[RP_VIEW_PLANES];
    for (int i = 0; i < RP_VIEW_PLANES; i++) planes[i] = rp_projection_plane(&projection, i);
    c->counts[0] = 0;
    rp_octree_visit_frustum(c->kernels, c->tree, planes, RP_VIEW_PLANES,
                            &(rp_visitor){collect, NULL, c});
}

static void cull_theirs(contest *c, int view) {
    const rp_lens lens = bench_city_lens(view);
    c->counts[1] = ogre_culler_find(c->ogre, &lens, c->found[1]);
}

static void run_ours(void *context) {
    for (int view = 0; view < BENCH_CITY_VIEWS; view++) cull_ours(context, view);
}

static void run_theirs(void *context) {
    for (int view = 0; view < BENCH_CITY_VIEWS; view++) cull_theirs(context, view);
}

// Rounding may put a box that grazes a plane on either side of it.
static bool check(contest *c, int size, bench_report *report, rp_error *error) {
    uint8_t *finders = bench_allocate((size_t)size, 1);
    int found = 0, different = 0;
    for (int view = 0; view < BENCH_CITY_VIEWS; view++) {
        cull_ours(c, view);
        cull_theirs(c, view);
        memset(finders, 0, (size_t)size);
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < c->counts[side]; i++) finders[c->found[side][i]]++;
        for (int i = 0; i < size; i++) different += finders[i] == 1;
        found += c->counts[0];
    }
    rp_free(finders);
    bench_add(report->figures, "in_frustum", (double)found / BENCH_CITY_VIEWS);
    bench_add(report->figures, "different", different);
    return different <= found / 5000 ||
           rp_fail(error, RP_ERROR_INVALID, "Ogre disagrees on %d boxes", different);
}

bool bench_cull(const bench_options *options, bench_report *report, rp_error *error) {
    const bench_city city = bench_city_create(options->size, options->seed);
    contest c = {.kernels = options->kernels,
                 .tree = rp_octree_create(city.space, city.count, NULL, error),
                 .ogre = ogre_culler_create(city.space, city.boxes, city.count, error)};
    for (int i = 0; i < 2; i++) c.found[i] = bench_allocate((size_t)city.count, sizeof(int32_t));
    for (int i = 0; c.tree && i < city.count; i++) rp_octree_set(c.tree, i, city.boxes[i]);
    const bool agree = c.tree && c.ogre && check(&c, city.count, report, error);
    if (agree)
        bench_duel(report, (bench_runner){run_ours, .context = &c, .items = BENCH_CITY_VIEWS},
                   "ogre", (bench_runner){run_theirs, .context = &c, .items = BENCH_CITY_VIEWS});
    for (int i = 0; i < 2; i++) rp_free(c.found[i]);
    ogre_culler_free(c.ogre);
    rp_free(c.tree);
    rp_free(city.boxes);
    return agree;
}
