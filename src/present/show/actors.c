// Draws an actor, with what it holds.
#include "costume.h"
#include "show_parts.h"

static const float shudder_metres = 0.03f;

// A dark patch on the ground keeps a body standing on it, even where the sun casts no shadow.
static void draw_footing(rp_show *show, const rp_view *view, rp_vec3 feet, float fade) {
    rp_level_hit hit;
    if (!rp_world_cast_ray(rp_run_world(show->run), rp_add(feet, rp_vec(0, 0.4f, 0)),
                           rp_add(feet, rp_vec(0, -3, 0)), (rp_filter){.layers = RP_STOPS_BODIES},
                           &hit))
        return;
    const float near = rp_clamp(1 - (feet.y - hit.point.y) / 3, 0, 1);
    rp_draw_sprite(show->renderer,
                   &(rp_sprite){.position = rp_add_scaled(hit.point, hit.normal, 0.02f),
                                .radius = 2 * view->radius,
                                .facing = hit.normal,
                                .alpha = 0.6f * near * (1 - fade),
                                .blended = true});
}

// As hits see them, with no IK.
static void draw_boxes(rp_show *show, const rp_rules *rules, const rp_view *view, float fraction) {
    rp_box boxes[RP_MAX_HURTBOXES];
    rp_view_pose(rules, view, fraction, show->pose);
    const int count = rp_view_hurtboxes(rules, view, fraction, show->pose, boxes);
    for (int i = 0; i < count; i++) rp_draw_box(show->renderer, &boxes[i], rp_vec(0.1f, 1, 0.3f));
    for (int shape = 0; shape < RP_MAX_SHAPES; shape++) {
        rp_placed_shape placed;
        if (!(view->striking >> shape & 1) ||
            !rp_view_shape(rules, view, fraction, show->pose, shape, &placed))
            continue;
        placed.box.half = rp_add_scaled(placed.box.half, rp_vec(1, 1, 1), placed.radius);
        rp_draw_box(show->renderer, &placed.box, rp_vec(3, 0.08f, 0.05f));
    }
}

void rp_show_draw_actor(rp_show *show, const rp_view *view, const rp_show_frame *frame) {
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_character *character = rp_show_character(show, view);
    const rp_actor_memory *memory = rp_show_memory(show, view);
    const rp_vec3 feet = rp_view_feet(view, frame->fraction);
    // A body that the camera is pressed into dissolves, rather than fill the screen.
    const rp_vec3 eye = show->camera.eye;
    const rp_vec3 nearest = {feet.x, rp_clamp(eye.y, feet.y, feet.y + view->height), feet.z};
    const float inside = rp_show_inside(show, view);
    const float room = view->radius > 0 ? rp_distance(eye, nearest) - view->radius +
                                              0.3f * show->camera.inside + inside
                                        : 1;
    rp_model_draw draw = {.matrix = rp_show_pose(show, view, frame->fraction),
                          .dye = rp_look_dye(&character->look, view->team),
                          .flash = memory->flash,
                          .fade = rp_max(memory->fade, 1 - rp_smoothstep((room - 0.1f) / 0.4f)),
                          .rim = 1};
    const float sway =
        shudder_metres * (view->stop % 2 ? 1.0f : -1.0f) * rp_cos(RP_PI * frame->fraction);
    draw.matrix.rows[0][3] += memory->shudder.x * sway;
    draw.matrix.rows[2][3] += memory->shudder.z * sway;

    bool fallen = false;
    if (character->model) {
        rp_model_draw body = draw;
        rp_layer layers[RP_MAX_VIEW_LAYERS];
        body.layers = layers;
        if (character->model->morph_track_count > 0)
            body.layer_count = rp_view_layers(rules, view, frame->fraction, layers);
        fallen = rp_ragdolls_blend(&show->ragdolls, view->id, frame->fraction, &draw.matrix,
                                   show->joints) > 0.5f;
        if (inside > 0 && character->look.ik.joints.has_eyes) rp_show_hide_head(show, character);
        body.visual = rp_show_visual(show, character->model);
        body.joints = show->joints;
        body.hidden = rp_hidden_parts(character, show->hidden);
        rp_draw_model(show->renderer, &body);
    }
    for (int i = 0; i < character->look.items.count; i++) {
        const rp_item_def *item = &character->look.items.items[i];
        if (!rp_view_matches(rules, view, item->when)) continue;
        rp_model_draw worn =
            rp_item_draw(item, character->def.figure.rig, show->joints, draw, show->hidden);
        worn.visual = rp_show_visual(show, item->model);
        rp_draw_model(show->renderer, &worn);
    }
    rp_show_draw_riders(show, view, &draw);
    if (view->radius > 0 && !fallen) draw_footing(show, view, feet, memory->fade);
    if (frame->boxes) draw_boxes(show, rules, view, frame->fraction);
}
