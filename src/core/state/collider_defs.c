// Checks the defs of colliders.
#include "base/block_check.h"
#include "collide/level.h"
#include "engine/def_checks.h"
#include "state/world.h"

int rp_collider_named(rp_colliders defs, const char *name) {
    for (int i = 0; name && i < defs.count; i++)
        if (rp_same_text(defs.items[i].name, name)) return i;
    return RP_NO_COLLIDER;
}

const char *rp_awaited_name(const rp_stop_def *stop) {
    return stop->until ? stop->until + (stop->until[0] == '!') : NULL;
}

bool rp_frame_is_sound(rp_frame frame) {
    const rp_vec3 p = rp_vec_abs(frame.position);
    return p.x <= RP_LEVEL_REACH && p.y <= RP_LEVEL_REACH && p.z <= RP_LEVEL_REACH &&
           rp_is_finite(rp_quat_dot(frame.rotation, frame.rotation));
}

static bool check_stop(rp_colliders defs, const rp_collider_def *def, int index, rp_error *error) {
    const rp_stop_def *stop = &def->path.items[index];
    if (!(rp_length(stop->rotation) < 1e5f) || !rp_frame_is_sound(rp_stop_frame(def, index)))
        return rp_fail(error, RP_ERROR_LIMIT, "must be finite, and within %d m of the origin",
                       RP_LEVEL_REACH);
    if (stop->ticks < 0 || stop->ticks > RP_MAX_PATH_TICKS || stop->wait < 0 ||
        stop->wait > RP_MAX_PATH_TICKS)
        return rp_fail(error, RP_ERROR_LIMIT, "ticks and wait must be from 0 to %d",
                       RP_MAX_PATH_TICKS);
    const int awaited = rp_collider_named(defs, rp_awaited_name(stop));
    if (!stop->until || (awaited != RP_NO_COLLIDER && defs.items[awaited].trigger)) return true;
    rp_suggestion suggestion = {.given = rp_awaited_name(stop)};
    for (int i = 0; i < defs.count; i++)
        if (defs.items[i].trigger && defs.items[i].name)
            rp_suggestion_offer(&suggestion, defs.items[i].name);
    return rp_fail(error, RP_ERROR_NOT_FOUND, "until: no trigger \"%s\"%s", suggestion.given,
                   rp_suggestion_text(&suggestion));
}

static bool check_collider(rp_colliders defs, const rp_collider_def *def, rp_error *error) {
    if (!def->shape || def->shape->pack_count == 0)
        return rp_fail(error, RP_ERROR_INVALID, "a collider needs a shape with some area");
    if (!rp_frame_is_sound(def->start))
        return rp_fail(error, RP_ERROR_LIMIT, "must start within %d m of the origin",
                       RP_LEVEL_REACH);
    if (!rp_check_array("path", def->path.items, def->path.count, error)) return false;
    if (def->path.count > RP_MAX_STOPS)
        return rp_fail(error, RP_ERROR_LIMIT, "path: may have %d stops", RP_MAX_STOPS);
    for (int i = 0; i < def->path.count; i++)
        if (!check_stop(defs, def, i, error)) return rp_fail_in(error, "path[%d]", i);
    return true;
}

bool rp_colliders_check(rp_colliders defs, int *faulty, rp_error *error) {
    *faulty = 0;
    if (!rp_check_array("colliders", defs.items, defs.count, error)) return false;
    for (; *faulty < defs.count; ++*faulty) {
        if (*faulty == RP_MAX_COLLIDERS)
            return rp_fail(error, RP_ERROR_LIMIT, "a world may have %d colliders",
                           RP_MAX_COLLIDERS);
        if (!check_collider(defs, &defs.items[*faulty], error)) return false;
    }
    return true;
}
