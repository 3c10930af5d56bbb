#include "debug.h"
#include "render/sight.h"
#include "training/trainer.h"

enum { LINGER_TICKS = 50, MOST_SHOWN = 64 };
static const float sight_metres = 20; // within which fighters have labels and skeletons

// Metres round the player. A whole level's nodes would be a haze.
static const float octree_reach = 6, navmesh_reach = 30;

const char *const rp_view_words[] = {"boxes",     "overlay", "sweeps", "skeletons", "octree",
                                     "occlusion", "navmesh", "brains", NULL};
_Static_assert(RP_COUNT(rp_view_words) == RP_VIEWS + 1, "a word for each");

void rp_debug_next_view(rp_debug *debug) {
    const unsigned first = 1u << RP_VIEW_SWEEPS, stepped = debug->views & ~(first - 1);
    const unsigned lowest = stepped & (0 - stepped);
    debug->views = (debug->views ^ stepped) | (stepped ? 2 * lowest % (1u << RP_VIEWS) : first);
}

void rp_debug_tick(rp_debug *debug, const rp_show *show) {
    const rp_views views = rp_run_views(show->run);
    for (int i = 0; rp_debug_shows(debug, RP_VIEW_SWEEPS) && i < views.count; i++) {
        if (!views.items[i].striking) continue;
        debug->swings[debug->next_swing].view = views.items[i];
        debug->swings[debug->next_swing].time = show->time;
        debug->next_swing = (debug->next_swing + 1) % RP_KEPT_SWINGS;
    }
}

// As hits see it, with no IK. It is drawn flat, or the body would hide it.
static void draw_skeleton(const rp_hud *hud, const rp_show *show, const rp_view *view,
                          float fraction) {
    const rp_rig *rig = rp_show_character(show, view)->def.figure.rig;
    if (!rig) return;
    const rp_matrix place = rp_view_matrix(view, fraction);
    const rp_lens lens = rp_camera_lens(&show->camera);
    const float width = rp_max(1.5f * hud->unit, 1);
    struct {
        float x, y;
        bool ahead;
    } points[RP_MAX_JOINTS], *p = points;
    rp_view_pose(rp_run_game(show->run)->rules, view, fraction, show->pose);
    for (int joint = 0; joint < rp_rig_joint_count(rig); joint++, p++) {
        const rp_matrix local = rp_pose_joint(show->pose, joint),
                        world = rp_matrix_mul(&place, &local);
        const int parent = rp_rig_joint(rig, joint).parent;
        p->ahead = rp_lens_project(&lens, hud->rect, rp_matrix_column(&world, 3), &p->x, &p->y);
        if (p->ahead && parent != RP_NO_JOINT && points[parent].ahead)
            rp_canvas_line(hud->canvas, points[parent].x, points[parent].y, p->x, p->y, width,
                           (rp_color){0.3f, 1, 1, 1});
        if (p->ahead)
            rp_canvas_circle(hud->canvas, p->x, p->y, 1.7f * width, (rp_color){1, 0.9f, 0.2f, 1});
    }
}

void rp_debug_list(const rp_debug *debug, rp_show *show) {
    if (rp_debug_shows(debug, RP_VIEW_BOXES)) rp_trainer_draw_arcs(show);
    if (rp_debug_shows(debug, RP_VIEW_OCTREE))
        rp_list_octree(show->renderer, rp_renderer_octree(show->renderer), show->camera.anchor,
                       octree_reach);
    if (rp_debug_shows(debug, RP_VIEW_NAVMESH))
        rp_list_navmesh(show->renderer, rp_world_navmesh(rp_run_world(show->run)),
                        show->camera.anchor, navmesh_reach);
    if (rp_debug_shows(debug, RP_VIEW_BRAINS)) rp_debug_list_minds(show);
    for (int i = 0; rp_debug_shows(debug, RP_VIEW_SWEEPS) && i < RP_KEPT_SWINGS; i++) {
        const float age = (float)(show->time - debug->swings[i].time) / LINGER_TICKS;
        if (age < 1)
            rp_draw_sweeps(show->renderer, rp_run_game(show->run)->rules, &debug->swings[i].view,
                           show->pose, rp_smoothstep(2 - 2 * age));
    }
}

static void describe(const rp_show *show, const rp_view *view, char lines[3][128]) {
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_character *character = rp_show_character(show, view);
    const int fades = view->motion.fade_counts[0];
    const rp_fade top = fades ? view->motion.fades[0][fades - 1] : (rp_fade){.clip = RP_NO_NAME};
    SDL_snprintf(lines[0], sizeof lines[0], "%s #%d  %s", character->def.name, view->id.slot,
                 rp_rules_name(rules, RP_NAME_CHOICE, view->choice));
    SDL_snprintf(lines[1], sizeof lines[1], "%s %s %.0f/%.0f%s",
                 rp_rules_name(rules, RP_NAME_MOVE, view->move),
                 rp_rules_name(rules, RP_NAME_PHASE, view->phase), (double)view->move_time,
                 (double)view->move_ticks, view->stop ? " hit-stop" : "");
    if (top.clip != RP_NO_NAME)
        SDL_snprintf(lines[2], sizeof lines[2], "clip %s %.1f",
                     rp_clip_name(character->def.figure.clips.items[top.clip]), (double)top.time);
    else
        SDL_snprintf(lines[2], sizeof lines[2], "gait %.1f, phase %.2f",
                     (double)view->motion.stride.gait, (double)view->motion.stride.phase);
}

static void draw_label(const rp_hud *hud, const rp_show *show, const rp_view *view, float fraction,
                       char lines[3][128], rp_stacking *placed) {
    const rp_vec3 top = rp_add(rp_view_feet(view, fraction), rp_vec(0, view->height + 0.15f, 0));
    float x, y, width = 0;
    if (!rp_hud_locate(hud, show, top, &x, &y)) return;
    rp_text text = {.x = x, .size = rp_max(12 * hud->unit, 10), .align = RP_ALIGN_CENTER};
    const float pitch = 1.25f * text.size;
    for (int i = 0; i < 3; i++) {
        text.string = lines[i];
        width = rp_max(width, rp_canvas_text_width(hud->canvas, &text) + text.size);
    }
    const rp_rect plate =
        rp_hud_stack(placed, (rp_rect){x - width / 2, y - 3.7f * pitch, width, 3.4f * pitch});
    rp_hud_plate(hud, plate);
    for (int i = 0; i < 3; i++) {
        text.string = lines[i];
        text.y = plate.y + ((float)i + 0.7f) * pitch;
        text.color = i == 1 ? rp_ui_gold : rp_ui_ink;
        rp_canvas_text(hud->canvas, &text);
    }
}

void rp_debug_draw(const rp_debug *debug, const rp_hud *hud, const rp_show *show, float fraction) {
    const rp_views views = rp_run_views(show->run);
    rp_stacking placed = {0};
    rp_canvas_clip(hud->canvas, hud->rect);
    for (int i = 0, shown = 0; debug->views && i < views.count && shown < MOST_SHOWN; i++) {
        const rp_view *view = &views.items[i];
        if (view->radius == 0 || rp_distance(view->position, show->camera.anchor) > sight_metres)
            continue;
        shown++;
        if (rp_debug_shows(debug, RP_VIEW_SKELETONS)) draw_skeleton(hud, show, view, fraction);
        char lines[3][128];
        if (rp_debug_shows(debug, RP_VIEW_OVERLAY)) {
            describe(show, view, lines);
            draw_label(hud, show, view, fraction, lines, &placed);
        }
        if (rp_debug_shows(debug, RP_VIEW_BRAINS) && rp_debug_describe_mind(show, view, lines))
            draw_label(hud, show, view, fraction, lines, &placed);
    }
    rp_canvas_clip(hud->canvas, (rp_rect){0});
    if (rp_debug_shows(debug, RP_VIEW_OCCLUSION)) rp_debug_draw_occlusion(hud, show);
}
