#include "ode_boxes.h"

#include <ode/ode.h>

#include <vector>

namespace {

struct ode_box {
    dVector3 center, sides;
    dMatrix3 rotation;
};

ode_box convert(const rp_box &box) {
    const rp_vec3 x = box.axes[0], y = box.axes[1], z = box.axes[2];
    return {{box.center.x, box.center.y, box.center.z},
            {2 * box.half.x, 2 * box.half.y, 2 * box.half.z},
            {x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0}};
}

} // namespace

struct ode_pairs {
    std::vector<ode_box> boxes;
};

ode_pairs *ode_pairs_create(const rp_box *boxes, int pair_count) {
    auto *pairs = new ode_pairs;
    for (int i = 0; i < 2 * pair_count; i++) pairs->boxes.push_back(convert(boxes[i]));
    return pairs;
}

void ode_pairs_free(ode_pairs *pairs) {
    delete pairs;
}

// dBoxTouchesBox is ODE's quickest test: unlike dBoxBox and dCollide, it finds no contacts.
void ode_pairs_test(const ode_pairs *pairs, bool *overlaps) {
    for (size_t i = 0; i < pairs->boxes.size() / 2; i++) {
        const ode_box &a = pairs->boxes[2 * i], &b = pairs->boxes[2 * i + 1];
        overlaps[i] = dBoxTouchesBox(a.center, a.rotation, a.sides, b.center, b.rotation, b.sides);
    }
}
