// Turns a drag of the handles into edits.
#include "scene_view.h"

static const float least_change = 6e-5f; // a little over half of what is written

void rp_write_vector(rp_entry *object, const char *key, rp_vec3 old, rp_vec3 vector) {
    const float was[] = {old.x, old.y, old.z}, parts[] = {vector.x, vector.y, vector.z};
    if (rp_distance(old, vector) < least_change) return;
    rp_entry *list = rp_entry_get(object, key);
    if (!list || list->type != JSON_ARRAY || list->count != 3) {
        rp_entry_put(object, key, rp_json_vector(vector));
        return;
    }
    rp_entry *part = list->first;
    for (int i = 0; i < 3; i++, part = part->next)
        if (rp_abs(parts[i] - was[i]) >= least_change) rp_entry_set_number(part, rp_tidy(parts[i]));
}

static void write_position(rp_thing *thing, rp_vec3 in_world) {
    const char *key;
    rp_entry *holder = rp_thing_holder(thing, &key);
    const rp_matrix inverse = rp_matrix_inverse(&thing->mount);
    rp_write_vector(holder, key, thing->position, rp_matrix_point(&inverse, in_world));
}

static rp_quat turn_of(const rp_matrix *matrix) {
    return rp_matrix_to_transform(matrix).rotation;
}

static void turn(rp_thing *thing, rp_quat by) {
    const rp_quat mount = turn_of(&thing->mount);
    const rp_quat start = rp_quat_degrees(thing->start.rotation);
    const rp_quat turned =
        rp_quat_mul(rp_quat_mul(rp_quat_inverse(mount), by), rp_quat_mul(mount, start));
    const rp_vec3 degrees = by.w == 1 ? thing->start.rotation : rp_degrees_of(turned);
    if (thing->kind == RP_THING_NODE)
        rp_write_vector(thing->entry, "rotation", thing->rotation, degrees);
    if (thing->kind == RP_THING_SPAWN && degrees.y != thing->rotation.y)
        rp_entry_put(thing->entry, "yaw", json_real(rp_tidy(degrees.y)));
}

static void follow(const rp_scene_view *s, rp_thing *thing, const rp_handle_drag *drag) {
    rp_vec3 offset = rp_sub(rp_matrix_point(&thing->mount, thing->start.position), drag->pivot);
    if (s->handles.tool == RP_TOOL_TURN) {
        offset = rp_rotate(drag->turn, offset);
        turn(thing, drag->turn);
    } else if (s->handles.tool == RP_TOOL_SCALE) {
        const rp_quat axes = s->handles.start.rotation;
        offset = rp_rotate(axes, rp_mul(rp_unrotate(axes, offset), drag->scale));
        if (thing->kind == RP_THING_NODE)
            rp_write_vector(thing->entry, "scale", thing->scale,
                            rp_mul(thing->start.scale, drag->scale));
    }
    write_position(thing, rp_add(rp_add(drag->pivot, drag->move), offset));
}

// A node carries its children. A route or a cutscene has no place, so its points move for it.
static bool moves(const rp_thing *thing) {
    if (thing->kind == RP_THING_NODE) return rp_thing_leads(thing);
    if (!rp_thing_is_placed(thing)) return false;
    const rp_thing *group = thing->kind == RP_THING_AIM ? thing->parent->parent : thing->parent;
    return thing->is_selected || (group->is_selected && group->parent);
}

// False if nothing that is selected has a place.
static bool find_frame(const rp_scene_view *s, rp_frame *frame) {
    rp_bounds origins = rp_bounds_empty;
    for (int i = 0; i < s->chosen_count; i++) {
        const rp_thing *thing = s->chosen[i];
        const int end = rp_thing_is_placed(thing) || !thing->parent ? thing->index + 1 : thing->end;
        for (int k = thing->index; k < end; k++)
            if (moves(s->things.all[k]))
                origins = rp_bounds_add(origins, rp_matrix_column(&s->things.all[k]->matrix, 3));
    }
    if (rp_bounds_is_empty(origins)) return false;
    *frame = (rp_frame){rp_bounds_center(origins), turn_of(&s->active->matrix)};
    return true;
}

void rp_scene_drag(rp_scene_view *s) {
    static const char *const names[] = {"Move", "Rotate", "Scale"};
    rp_frame frame;
    if (!find_frame(s, &frame)) return;
    const rp_handle_drag drag = rp_handles_run(s->editor, &s->handles, &s->viewport, frame);
    if (!drag.began && !drag.moved) return;
    if (drag.moved) rp_editor_step(s->editor, names[s->handles.tool]);
    for (int i = 0; i < s->things.count; i++) {
        rp_thing *thing = s->things.all[i];
        if (!moves(thing)) continue;
        if (drag.moved) {
            follow(s, thing, &drag);
            continue;
        }
        thing->start.position = thing->position;
        thing->start.rotation = thing->rotation;
        thing->start.scale = thing->scale;
    }
}

void rp_scene_drop_to_floor(rp_scene_view *s) {
    rp_editor_step(s->editor, "Drop to the floor");
    for (int i = 0; i < s->chosen_count; i++) {
        rp_thing *thing = s->chosen[i];
        if (!moves(thing)) continue;
        rp_vec3 origin = rp_matrix_column(&thing->matrix, 3);
        const rp_sight_line down = {rp_add(origin, rp_vec(0, 0.5f, 0)), {0, -1, 0}};
        const rp_pick floor = rp_things_cast(&s->things, down, true);
        origin.y += (floor.thing ? floor.point.y : 0) - rp_min(thing->bounds.min.y, origin.y);
        write_position(thing, origin);
    }
}

rp_vec3 rp_scene_spot(const rp_scene_view *s, float x, float y) {
    static const float roughness =
        0.08f; // metres by which a floor's stones may stand off its plane
    const rp_sight_line ray = rp_viewport_ray(&s->viewport, x, y);
    const rp_pick pick = rp_things_cast(&s->things, ray, false);
    rp_vec3 spot = pick.point;
    if (!pick.thing && !rp_sight_line_meets(ray, rp_vec(0, 0, 0), rp_vec(0, 1, 0), &spot))
        spot = rp_add_scaled(ray.from, ray.way, rp_distance(ray.from, s->viewport.pivot));
    const rp_vec3 grid = {rp_handles_snap(s->editor, &s->handles, spot.x),
                          rp_handles_snap(s->editor, &s->handles, spot.y),
                          rp_handles_snap(s->editor, &s->handles, spot.z)};
    // It slides along a surface to the grid, and never into it.
    const rp_vec3 normal = pick.thing ? pick.normal : rp_vec(0, 1, 0), gap = rp_sub(grid, spot);
    return rp_vec(rp_abs(gap.x * normal.x) < roughness ? grid.x : spot.x,
                  rp_abs(gap.y * normal.y) < roughness ? grid.y : spot.y,
                  rp_abs(gap.z * normal.z) < roughness ? grid.z : spot.z);
}
