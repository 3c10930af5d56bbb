// The search finds what a look at every frame would.
#include "motion_matching.h"
#include "test.h"

#include <stdlib.h>

// Smooth wanderings, as takes are, with every tenth frame the same as the one before.
static rp_features *wander(int count, uint64_t *stream) {
    rp_features *frames = calloc((size_t)count, sizeof *frames);
    RP_EXPECT(frames);
    for (int i = 1; i < count; i++)
        for (int f = 0; f < RP_FEATURE_COUNT; f++)
            frames[i].values[f] = i % 10
                                      ? 0.95f * frames[i - 1].values[f] + rp_random(stream) - 0.5f
                                      : frames[i - 1].values[f];
    return frames;
}

static rp_found_frame scan(const rp_motion_index *index, const rp_features *frames, int count,
                           const rp_features *wanted) {
    rp_found_frame best = {-1, 1e15f};
    for (int i = 0; i < count; i++) {
        const rp_features frame = rp_motion_index_weigh(index, &frames[i]);
        float cost = 0;
        for (int f = 0; f < RP_FEATURE_COUNT; f++)
            cost += (wanted->values[f] - frame.values[f]) * (wanted->values[f] - frame.values[f]);
        if (cost < best.cost) best = (rp_found_frame){i, cost};
    }
    return best;
}

RP_TEST(every_size_and_lane_count_finds_the_first_of_the_cheapest_frames) {
    static const int counts[] = {1, 15, 16, 17, 256, 257, 4097};
    uint64_t stream = 1;
    for (const int *count = counts; count < counts + RP_COUNT(counts); count++) {
        rp_features *frames = wander(*count, &stream);
        rp_motion_index *index =
            rp_motion_index_create(frames, *count, (rp_feature_weights){.path = 2}, NULL, NULL);
        for (int query = 0; query < 40; query++) {
            rp_features wanted = frames[query * 97 % *count];
            for (int f = 0; f < query % 4 * 6; f++) wanted.values[f] += 2 * rp_random(&stream) - 1;
            wanted = rp_motion_index_weigh(index, &wanted);
            const rp_found_frame best = scan(index, frames, *count, &wanted);
            for (int lanes = 4; lanes <= RP_MAX_LANES && rp_kernels_select(lanes); lanes *= 2) {
                const rp_found_frame found =
                    rp_motion_index_search(rp_kernels_select(lanes), index, &wanted, 1e15f);
                RP_EXPECT(found.frame == best.frame && found.cost == best.cost, "%d of %d", query,
                          *count);
                RP_EXPECT_EQ(
                    rp_motion_index_search(rp_kernels_select(lanes), index, &wanted, best.cost)
                        .frame,
                    -1);
            }
        }
        rp_free(index);
        free(frames);
    }
}

RP_TEST(an_index_of_nothing_is_refused) {
    rp_error error;
    RP_EXPECT(!rp_motion_index_create(NULL, 0, (rp_feature_weights){0}, NULL, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_LIMIT);
}
