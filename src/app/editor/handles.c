// Parts 0 to 2 are the axes. Of those that move, 3 to 5 are the planes across them; of those that
// scale, 3 is all at once.
#include "viewport.h"

#include <math.h>
#include <stdio.h>

enum { NO_PART = -1, RING_SIDES = 48 };

static const float arm = 85, reach = 9; // units of the screen
static const float snap_radians = 15 * RP_DEGREES, snap_scale = 0.1f;

// The handles as they stand in one view.
typedef struct figure {
    rp_gui *gui;
    const rp_viewport *view;
    rp_vec3 origin, axes[3];
    float length; // of an arm, in metres
    int lit;      // the part that is held, or under the pointer
} figure;

static bool is_snapping(const rp_editor *editor, const rp_handles *handles) {
    return handles->snaps != (editor->gui.held && editor->gui.mods & RP_CTRL);
}

static float snapped(float value, float step) {
    return roundf(value / step) * step;
}

float rp_handles_snap(const rp_editor *editor, const rp_handles *handles, float metres) {
    const float step = handles->metres > 0 ? (float)handles->metres : 0.25f;
    return snapped(metres, is_snapping(editor, handles) ? step : 0.001f);
}

void rp_handles_toolbar(rp_editor *editor, rp_handles *handles, rp_rect *bar) {
    static const rp_gui_item tools[] = {
        {"Move", .key = SDLK_w}, {"Rotate", .key = SDLK_e}, {"Scale", .key = SDLK_r}};
    rp_gui *gui = &editor->gui;
    handles->tool = (rp_tool)rp_gui_pages(gui, bar, tools, RP_COUNT(tools), (int)handles->tool);
    handles->is_local ^=
        rp_gui_tool(gui, bar,
                    (rp_gui_item){"Local", SDLK_t, 0, "Along its own axes, not the world's.",
                                  .ticked = handles->is_local, .parted = true});
    handles->snaps ^= rp_gui_tool(
        gui, bar,
        (rp_gui_item){"Snap", SDLK_y, 0,
                      "By this distance, 15 degrees, or a tenth. Holding Ctrl does the opposite.",
                      .ticked = handles->snaps});
    if (handles->metres == 0) handles->metres = 0.25;
    rp_gui_number(gui, rp_gui_of(&handles->metres), rp_grown(rp_cut_left(bar, 64), -2, -4),
                  &handles->metres, (rp_gui_range){0.001, 100, .unit = "m"}, rp_gui_ink);
}

static rp_vec3 point_at(const figure *f, int axis, float along, float first, float second) {
    const rp_vec3 across =
        rp_add_scaled(rp_scale(f->axes[(axis + 1) % 3], first), f->axes[(axis + 2) % 3], second);
    return rp_add_scaled(f->origin, rp_add_scaled(across, f->axes[axis], along), f->length);
}

// Draws a stroke of a part, and returns how far the pointer is from it.
static float stroke(const figure *f, int part, rp_vec3 from, rp_vec3 to, float width,
                    rp_color color) {
    rp_vec3 a = {0}, b = {0};
    if (!rp_viewport_place(f->view, from, &a.x, &a.y) ||
        !rp_viewport_place(f->view, to, &b.x, &b.y))
        return 1e9f;
    rp_gui_line(f->gui, a.x, a.y, b.x, b.y, width,
                part == f->lit ? (rp_color){1, 0.9f, 0.35f, 1} : color);
    const rp_vec3 pointer = {f->gui->x, f->gui->y, 0}, span = rp_sub(b, a);
    const float share =
        rp_clamp(rp_dot(rp_sub(pointer, a), span) / rp_max(rp_dot(span, span), 1e-6f), 0, 1);
    return rp_distance(pointer, rp_lerp(a, b, share)) - width / 2;
}

static float facing(const figure *f, rp_vec3 direction) {
    const rp_projection *p = &f->view->projection;
    return rp_dot(direction, p->perspective ? rp_normalize(rp_sub(f->origin, p->eye)) : p->forward);
}

static float trace_ring(const figure *f, int axis) {
    float nearest = 1e9f;
    rp_vec3 last = point_at(f, axis, 0, 1, 0);
    for (int i = 1; i <= RING_SIDES; i++) {
        const float angle = 2 * RP_PI * (float)i / RING_SIDES;
        const rp_vec3 next = point_at(f, axis, 0, rp_cos(angle), rp_sin(angle));
        const bool is_behind = facing(f, rp_sub(next, f->origin)) > 0.25f * f->length;
        const float distance = stroke(f, axis, last, next, is_behind ? 1 : 3, rp_axis_colors[axis]);
        nearest = rp_min(nearest, distance + (is_behind ? 5.0f : 0));
        last = next;
    }
    return nearest;
}

static float trace_arm(const figure *f, int axis, rp_tool tool) {
    if (rp_abs(facing(f, f->axes[axis])) > 0.985f) return 1e9f; // it points at the eye
    const rp_color color = rp_axis_colors[axis];
    const rp_vec3 tip = point_at(f, axis, 1, 0, 0);
    float nearest = stroke(f, axis, point_at(f, axis, 0.12f, 0, 0), tip, 3, color);
    for (int i = 0; i < (tool == RP_TOOL_MOVE ? 6 : 1); i++) { // a cone, or a ball
        const rp_vec3 at = point_at(f, axis, 1 + 0.032f * (float)i, 0, 0);
        nearest = rp_min(nearest, stroke(f, axis, at, at, 13 - 2 * (float)i, color));
    }
    return nearest;
}

static float trace_plane(const figure *f, int axis) {
    if (rp_abs(facing(f, f->axes[axis])) < 0.15f) return 1e9f; // it is seen edge on
    float nearest = 1e9f;
    for (int i = 0; i <= 8; i++) {
        const float at = 0.24f + 0.02f * (float)i;
        nearest =
            rp_min(nearest, stroke(f, 3 + axis, point_at(f, axis, 0, at, 0.24f),
                                   point_at(f, axis, 0, at, 0.4f), 2.5f, rp_axis_colors[axis]));
    }
    return nearest + 2;
}

// Draws them if the gui is drawing, and returns the part that the pointer is on.
static int trace(const figure *f, rp_tool tool) {
    int best = NO_PART;
    float nearest = reach;
    for (int part = 6; part-- > 0;) {
        float distance = 1e9f;
        if (part < 3)
            distance = tool == RP_TOOL_TURN ? trace_ring(f, part) : trace_arm(f, part, tool);
        else if (tool == RP_TOOL_MOVE)
            distance = trace_plane(f, part - 3);
        else if (tool == RP_TOOL_SCALE && part == 3)
            distance = stroke(f, part, f->origin, f->origin, 16, rp_gui_ink);
        if (distance < nearest) best = part;
        nearest = rp_min(nearest, distance);
    }
    return best;
}

// Where the pointer is on the held part's line or plane, from the origin.
static bool find_grip(const figure *f, const rp_handles *handles, rp_vec3 *grip) {
    const rp_sight_line ray = rp_viewport_ray(f->view, f->gui->x, f->gui->y);
    const rp_vec3 axis = f->axes[handles->part % 3];
    const bool is_line = handles->part < 3 && handles->tool != RP_TOOL_TURN;
    const rp_vec3 normal = is_line ? rp_normalize(rp_cross(axis, rp_cross(ray.way, axis))) : axis;
    rp_vec3 met;
    if (!rp_sight_line_meets(ray, f->origin, normal, &met)) return false;
    met = rp_sub(met, f->origin);
    *grip = is_line ? rp_scale(axis, rp_dot(met, axis)) : met;
    return true;
}

static void follow(rp_editor *editor, rp_handles *handles, const figure *f, const rp_grab *grab) {
    rp_handle_drag *drag = &handles->drag;
    const rp_vec3 axis = f->axes[handles->part % 3], first = handles->grip;
    const bool snaps = is_snapping(editor, handles);
    rp_vec3 grip = first;
    const bool has_grip = find_grip(f, handles, &grip);
    if (handles->tool == RP_TOOL_MOVE && has_grip) {
        drag->move = rp_vec(0, 0, 0);
        for (int i = 0; i < 3; i++)
            drag->move = rp_add_scaled(
                drag->move, f->axes[i],
                rp_handles_snap(editor, handles, rp_dot(rp_sub(grip, first), f->axes[i])));
        rp_editor_say(editor, "Move by %g, %g, %g m", rp_tidy(drag->move.x) + 0.0,
                      rp_tidy(drag->move.y) + 0.0, rp_tidy(drag->move.z) + 0.0);
    } else if (handles->tool == RP_TOOL_TURN) {
        const bool is_edge_on = rp_abs(facing(f, axis)) < 0.15f || !has_grip;
        float angle = is_edge_on
                          ? (grab->dx + grab->dy) / arm
                          : rp_atan2(rp_dot(rp_cross(first, grip), axis), rp_dot(first, grip));
        angle = snapped(angle, snaps ? snap_radians : 0.1f * RP_DEGREES);
        drag->turn = rp_quat_axis_angle(axis, angle);
        rp_editor_say(editor, "Rotate by %.1f degrees", (double)(angle / RP_DEGREES));
    } else if (handles->tool == RP_TOOL_SCALE) {
        const int part = handles->part;
        float factor = part == 3 ? 1 + (grab->dx - grab->dy) / arm
                                 : 1 + rp_dot(rp_sub(grip, first), axis) / f->length;
        factor = rp_max(snapped(factor, snaps ? snap_scale : 0.01f), snaps ? snap_scale : 0.01f);
        drag->scale =
            rp_vec(part % 3 == 0 ? factor : 1, part & 1 ? factor : 1, part >= 2 ? factor : 1);
        rp_editor_say(editor, "Scale by %g", rp_tidy(factor));
    }
}

static figure figure_at(rp_gui *gui, const rp_viewport *view, const rp_handles *handles,
                        rp_frame frame) {
    const bool is_local = handles->is_local || handles->tool == RP_TOOL_SCALE;
    const rp_quat turn = is_local ? frame.rotation : rp_quat_identity;
    return (figure){gui,
                    view,
                    frame.position,
                    {rp_rotate(turn, rp_vec(1, 0, 0)), rp_rotate(turn, rp_vec(0, 1, 0)),
                     rp_rotate(turn, rp_vec(0, 0, 1))},
                    arm * rp_viewport_scale(view, frame.position),
                    NO_PART};
}

rp_handle_drag rp_handles_run(rp_editor *editor, rp_handles *handles, const rp_viewport *view,
                              rp_frame frame) {
    rp_gui *gui = &editor->gui;
    const rp_gui_id id = rp_gui_of(handles);
    const rp_rect before = rp_gui_clip(gui, view->rect);
    figure f = figure_at(gui, view, handles, frame);
    const bool is_drawing = gui->drawing;
    gui->drawing = false; // first, only to find the part
    const int under =
        !gui->held && rp_gui_hovers(gui, view->rect) ? trace(&f, handles->tool) : NO_PART;
    gui->drawing = is_drawing;
    const rp_grab grab =
        rp_gui_grab(gui, id, under == NO_PART ? (rp_rect){0} : view->rect, SDL_BUTTON_LEFT);
    if (grab.pressed) {
        handles->part = under;
        handles->start = frame;
        handles->grip = rp_vec(0, 0, 0);
        find_grip(&f, handles, &handles->grip);
        handles->drag =
            (rp_handle_drag){.pivot = frame.position, .turn = rp_quat_identity, .scale = {1, 1, 1}};
    }
    f.lit = grab.held ? handles->part : under;
    if (is_drawing) trace(&f, handles->tool);
    f = figure_at(gui, view, handles, handles->start);
    if (grab.moved) follow(editor, handles, &f, &grab);
    rp_gui_unclip(gui, before);
    handles->drag.held = grab.held;
    handles->drag.began = grab.pressed;
    handles->drag.moved = grab.moved;
    handles->drag.ended = grab.released && grab.dragging;
    return handles->drag;
}
