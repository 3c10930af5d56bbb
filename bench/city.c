#include "city.h"

#include "bench.h"

static const float pitch = 20; // metres from street to street

static rp_bounds standing(float x, float z, rp_vec3 size) {
    return (rp_bounds){{x - size.x / 2, 0, z - size.z / 2},
                       {x + size.x / 2, size.y, z + size.z / 2}};
}

static rp_vec3 random_size(uint64_t *stream, rp_vec3 middle, rp_vec3 spread) {
    return rp_add(middle, rp_mul(spread, bench_random_point(stream, 1)));
}

bench_city bench_city_create(int count, uint64_t seed) {
    bench_city city = {.count = count,
                       .building_count = (count + 9) / 10,
                       .boxes = bench_allocate((size_t)count, sizeof(rp_bounds))};
    const int half = rp_floor(rp_sqrt((float)city.building_count) / 2 + 0.999f), side = 2 * half;
    const float reach = pitch * (float)half + 2;
    city.space = (rp_bounds){{-reach, 0, -reach}, {reach, 40, reach}};
    for (int i = 0; i < count; i++) {
        const int block = i % city.building_count, row = block / side;
        const float x = pitch * ((float)(block % side - half) + 0.5f);
        const float z = pitch * ((float)(row - half) + 0.5f);
        if (i < city.building_count) {
            city.boxes[i] =
                standing(x, z, random_size(&seed, rp_vec(12, 24, 12), rp_vec(2, 16, 2)));
            continue;
        }
        // Props line the pavements round each building.
        const float along = bench_random(&seed, -8, 8), out = rp_random(&seed) < 0.5f ? -8 : 8;
        const bool is_beside = rp_random(&seed) < 0.5f;
        city.boxes[i] = standing(x + (is_beside ? out : along), z + (is_beside ? along : out),
                                 random_size(&seed, rp_vec(1, 1.2f, 1), rp_vec(0.5f, 0.8f, 0.5f)));
    }
    return city;
}

rp_lens bench_city_lens(int view) {
    const rp_vec3 eye = {0, 1.7f, 7 * (float)view};
    const rp_vec3 way = rp_yaw_rotate((float)view * RP_PI / 4, rp_vec(0, 0, 10));
    return (rp_lens){.position = eye, .target = rp_add(eye, way), .far_clip = 2000};
}

rp_projection bench_city_view(int view) {
    const rp_lens lens = bench_city_lens(view);
    return rp_lens_projection(&lens, 2);
}

rp_matrix bench_box_matrix(rp_bounds box) {
    const rp_vec3 half = rp_scale(rp_sub(box.max, box.min), 0.5f);
    return rp_matrix_from_transform((rp_transform){rp_add(box.min, half), rp_quat_identity, half});
}
