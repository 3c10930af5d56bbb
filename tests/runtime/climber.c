#include "climber.h"

#include "sample_run.h"

// These live until the program ends.
static rp_run *run;
static rp_world *world;

static int find(rp_name_kind kind, const char *name) {
    const int index = rp_rules_find(rp_run_game(run)->rules, kind, name);
    RP_EXPECT(index != RP_NO_NAME || !name, "%s", name);
    return index;
}

climber climber_at(yard *y, rp_anchors anchors, rp_vec3 feet) {
    if (!run) run = run_start_stocked(ARENA, NULL);
    rp_free(world);
    const rp_world_def def = {
        .rules = rp_run_game(run)->rules, .level = yard_level(y), .anchors = anchors};
    rp_error error = {0};
    world = rp_world_create(&def, NULL, &error);
    RP_EXPECT(world, "%s", error.message);
    climber c = {.yard = y, .world = world};
    c.hero = climber_add(&c, "knight", feet, 0, 0);
    return c;
}

rp_actor_id climber_add(climber *c, const char *character, rp_vec3 feet, float yaw, int team) {
    const rp_actor_id actor = rp_actor_create(
        c->world, &(rp_actor_def){find(RP_NAME_CHARACTER, character), feet, yaw, team, team == 0});
    climber_order(c, actor, RP_ORDER_BRAIN, NULL, 0);
    return actor;
}

void climber_order(climber *c, rp_actor_id actor, rp_order_kind kind, const char *name,
                   float value) {
    const int index = find(kind == RP_ORDER_MOVE ? RP_NAME_MOVE : RP_NAME_STAT, name);
    rp_world_obey(c->world,
                  &(rp_order){.kind = kind, .actor = actor, .index = index, .value = value});
}

static rp_view view_of(const climber *c, rp_actor_id actor) {
    rp_view view;
    RP_EXPECT(rp_actor_view(c->world, actor, &view));
    return view;
}

static void tick(climber *c, rp_vec3 stick, const char *button, bool is_new) {
    rp_actor_command given = {c->hero, rp_command_steer(stick, 0)};
    given.command.held = button ? (uint16_t)(1 << find(RP_NAME_BUTTON, button)) : 0;
    given.command.pressed = is_new ? given.command.held : 0;
    rp_world_tick(c->world, &(rp_input){.commands = {&given, 1}});
    const rp_view view = view_of(c, c->hero);
    const rp_capsule capsule = {.radius = view.radius, .height = view.height};
    RP_EXPECT(yard_depth(c->yard, &capsule, view.position) < 0.01f,
              "the hero to stay out of walls");
}

int climber_play(climber *c, rp_vec3 stick, const char *button, int ticks, const char *move) {
    int starts = 0;
    for (int i = 0; i < ticks; i++) {
        tick(c, stick, button, i == 0);
        const rp_events events = rp_world_events(c->world);
        for (const rp_event *e = events.items; e < events.items + events.count; e++)
            starts += e->kind == RP_EVENT_MOVE && rp_same_actor(e->actor, c->hero) &&
                      e->move == find(RP_NAME_MOVE, move);
    }
    return starts;
}

void climber_until(climber *c, rp_vec3 stick, const char *button, const char *formula) {
    for (int i = 0; i < 600 && climber_ask(c, formula) == 0; i++) tick(c, stick, button, i == 0);
    EXPECT_THAT(c, formula);
}

float climber_ask(const climber *c, const char *formula) {
    float value = 0;
    rp_error error = {0};
    RP_EXPECT(rp_actor_evaluate(c->world, c->hero, (rp_actor_id){0}, formula, &value, &error), "%s",
              error.message);
    return value;
}

rp_vec3 climber_place(const climber *c, rp_actor_id actor) {
    return view_of(c, actor).position;
}

rp_vec3 climber_joint(const climber *c, const char *joint) {
    const rp_view view = view_of(c, c->hero);
    const rp_rig *rig = rp_run_game(run)->data.characters.items[view.character].model->rig;
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, NULL);
    rp_view_pose(rp_world_rules(c->world), &view, 1, pose);
    const rp_matrix root = rp_view_matrix(&view, 1),
                    own = rp_pose_joint(pose, rp_rig_find(rig, joint));
    rp_free(pose);
    return rp_matrix_point(&root, rp_matrix_point(&own, still));
}
