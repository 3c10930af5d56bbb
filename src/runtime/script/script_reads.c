// What scripts read of a world. They see the orders that they have given as carried out.
#include "naming.h"
#include "script_state.h"

static const rp_script_scene *scene_of(lua_State *lua) {
    return &rp_scripts_of(lua)->def.scene;
}

// index(kind, name) fails with a suggestion.
static int index_of(lua_State *lua) {
    static const char *const words[] = {"signal", "move", "effect",   "character", "brain",
                                        "tag",    "stat", "variable", "cue",       NULL};
    static const rp_name_kind kinds[] = {RP_NAME_SIGNAL,    RP_NAME_MOVE,     RP_NAME_EFFECT,
                                         RP_NAME_CHARACTER, RP_NAME_BRAIN,    RP_NAME_TAG,
                                         RP_NAME_STAT,      RP_NAME_VARIABLE, RP_NAME_CUE};
    const int kind = luaL_checkoption(lua, 1, NULL, words);
    if (lua_type(lua, 2) != LUA_TSTRING)
        return luaL_error(lua, "expected the name of a %s, not %s", words[kind],
                          luaL_typename(lua, 2));
    rp_error error;
    const int index =
        rp_rules_resolve(scene_of(lua)->game->rules, kinds[kind], lua_tostring(lua, 2), &error);
    if (index == RP_NO_NAME) return luaL_error(lua, "%s", error.message);
    lua_pushinteger(lua, index);
    return 1;
}

// The newest order of one of two kinds about this actor and index, or NULL.
static const rp_order *find_order(lua_State *lua, rp_order_kind kind, rp_order_kind rival,
                                  rp_actor_id actor, int index) {
    const rp_orders orders = rp_scripts_orders(rp_scripts_of(lua));
    for (int i = orders.count - 1; i >= 0; i--) {
        const rp_order *order = &orders.items[i];
        if ((order->kind == kind || order->kind == rival) && order->index == index &&
            rp_same_actor(order->actor, actor))
            return order;
    }
    return NULL;
}

static int variable(lua_State *lua) {
    const int index = (int)luaL_checkinteger(lua, 1);
    const rp_order *order =
        find_order(lua, RP_ORDER_SET_VARIABLE, RP_ORDER_SET_VARIABLE, (rp_actor_id){0}, index);
    rp_lua_push_number(lua, order ? order->value : rp_world_variable(scene_of(lua)->world, index));
    return 1;
}

// The number of the game's variables, and the names of the timers among them.
static int variables(lua_State *lua) {
    const rp_game_data *data = &scene_of(lua)->game->data;
    lua_pushinteger(lua, data->variables.count);
    lua_newtable(lua);
    for (int i = 0, timers = 0; i < data->variables.count; i++) {
        if (!data->variables.items[i].timer) continue;
        lua_pushstring(lua, data->variables.items[i].name);
        lua_rawseti(lua, -2, ++timers);
    }
    return 2;
}

// stat(actor, index) gives its value, its maximum, and the part of its value that effects add.
static int stat(lua_State *lua) {
    const int index = (int)luaL_checkinteger(lua, 2);
    rp_view view;
    rp_actor_view(scene_of(lua)->world, rp_lua_actor(lua, 1), &view);
    int place = 0;
    while (place < view.stat_count && view.stats[place].name != index) place++;
    const bool has_it = place < view.stat_count;
    const float max = has_it ? view.stats[place].max : 0;
    const float added = rp_stat_bonus(scene_of(lua)->game, &view, index);
    const rp_order *order = find_order(lua, RP_ORDER_SET_STAT, RP_ORDER_SET_STAT, view.id, index);
    const float value = order    ? rp_clamp(order->value, 0, max) + added
                        : has_it ? view.stats[place].value
                                 : 0;
    rp_lua_push_number(lua, value);
    rp_lua_push_number(lua, max);
    rp_lua_push_number(lua, added);
    return 3;
}

// has(actor, tag or effect)
static int has(lua_State *lua) {
    const rp_rules *rules = scene_of(lua)->game->rules;
    const char *name = luaL_checkstring(lua, 2);
    const int effect = rp_rules_find(rules, RP_NAME_EFFECT, name);
    rp_view view;
    rp_actor_view(scene_of(lua)->world, rp_lua_actor(lua, 1), &view);
    const rp_order *order = find_order(lua, RP_ORDER_GIVE, RP_ORDER_TAKE, view.id, effect);
    bool has_it = rp_view_has(rules, &view, name);
    for (int i = 0; i < view.effect_count; i++) has_it |= view.effects[i] == effect;
    lua_pushboolean(lua, order ? order->kind == RP_ORDER_GIVE : has_it);
    return 1;
}

static int view_of(lua_State *lua) {
    const rp_rules *rules = scene_of(lua)->game->rules;
    rp_view view;
    if (!rp_actor_view(scene_of(lua)->world, rp_lua_actor(lua, 1), &view)) return 0;
    lua_createtable(lua, 0, 21);
    rp_lua_set_text(lua, "character", rp_rules_name(rules, RP_NAME_CHARACTER, view.character));
    rp_lua_set_text(lua, "move", rp_rules_name(rules, RP_NAME_MOVE, view.move));
    rp_lua_set_text(lua, "masked_move", rp_rules_name(rules, RP_NAME_MOVE, view.masked_move));
    rp_lua_set_text(lua, "phase", rp_rules_name(rules, RP_NAME_PHASE, view.phase));
    rp_lua_set_text(lua, "choice", rp_rules_name(rules, RP_NAME_CHOICE, view.choice));
    rp_lua_set_number(lua, "move_time", view.move_time);
    rp_lua_set_bool(lua, "striking", view.striking);
    rp_lua_set_bool(lua, "locked", view.locked);
    rp_lua_set_vector(lua, "position", view.position);
    rp_lua_set_vector(lua, "velocity", view.velocity);
    rp_lua_set_number(lua, "yaw", view.yaw / RP_DEGREES);
    rp_lua_set_number(lua, "look", view.command.look * 180.0 / 32768);
    rp_lua_set_number(lua, "pitch", view.command.pitch * 180.0 / 32768);
    rp_lua_set_number(lua, "team", view.team);
    rp_lua_set_number(lua, "radius", view.radius);
    rp_lua_set_number(lua, "height", view.height);
    rp_lua_set_bool(lua, "aims", view.command.aims);
    rp_lua_set_bool(lua, "player", view.player);
    rp_lua_set_bool(lua, "dead", view.dead);
    rp_lua_set_bool(lua, "grounded", view.grounded);
    rp_lua_push_actor(lua, view.target);
    lua_setfield(lua, -2, "target");
    return 1;
}

// joint(actor, name) gives where it is in the world, as hits see it.
static int joint(lua_State *lua) {
    const rp_game *game = scene_of(lua)->game;
    const char *name = luaL_checkstring(lua, 2);
    rp_view view;
    if (!rp_actor_view(scene_of(lua)->world, rp_lua_actor(lua, 1), &view)) return 0;
    const rp_character_def *character = &game->data.characters.items[view.character].def;
    const rp_rig *rig = character->figure.rig;
    const int count = rig ? rp_rig_joint_count(rig) : 0;
    const int index = rig ? rp_rig_find(rig, name) : RP_NO_JOINT;
    if (index == RP_NO_JOINT) {
        return luaL_error(lua, "%s has no joint \"%s\"%s", character->name, name,
                          rp_suggest_joint(rig, name).text);
    }
    rp_sandbox_spend(lua, 100.0 * count);
    rp_pose *pose = rp_pose_create(count, NULL, NULL, NULL);
    if (!pose) return luaL_error(lua, "out of memory");
    rp_view_pose(game->rules, &view, 1, pose);
    const rp_matrix placed = rp_view_matrix(&view, 1), own = rp_pose_joint(pose, index);
    rp_free(pose);
    rp_lua_push_vector(lua, rp_matrix_point(&placed, rp_matrix_column(&own, 3)));
    return 1;
}

// The living that have a body, in the order of their slots.
static int actors(lua_State *lua) {
    rp_scripts *scripts = rp_scripts_of(lua);
    const int count = rp_world_views(scene_of(lua)->world, scripts->views, scripts->def.capacity);
    rp_sandbox_spend(lua, 100.0 * count);
    lua_newtable(lua);
    for (int i = 0, listed = 0; i < count; i++) {
        if (scripts->views[i].dead || scripts->views[i].radius == 0) continue;
        rp_lua_push_actor(lua, scripts->views[i].id);
        lua_rawseti(lua, -2, ++listed);
    }
    return 1;
}

// evaluate(actor, formula, other)
static int evaluate(lua_State *lua) {
    rp_error error;
    float value = 0;
    if (!rp_actor_evaluate(scene_of(lua)->world, rp_lua_actor(lua, 1), rp_lua_actor(lua, 3),
                           luaL_checkstring(lua, 2), &value, &error))
        return luaL_error(lua, "%s", error.message);
    rp_lua_push_number(lua, value);
    return 1;
}

static int ray(lua_State *lua) {
    const rp_script_scene *scene = scene_of(lua);
    rp_level_hit hit;
    if (!rp_world_cast_ray(scene->world, rp_lua_vector(lua, 1), rp_lua_vector(lua, 2),
                           (rp_filter){0}, &hit))
        return 0;
    rp_lua_push_vector(lua, hit.point);
    rp_lua_push_vector(lua, hit.normal);
    return 2;
}

// The world's age, and the name of the cutscene that is playing.
static int now(lua_State *lua) {
    const rp_script_scene *scene = scene_of(lua);
    const rp_cutscene_view showing = rp_world_cutscene(scene->world);
    lua_pushinteger(lua, rp_world_age(scene->world));
    lua_pushstring(lua, showing.playing ? scene->stage->cutscenes.items[showing.index].name : NULL);
    return 2;
}

static void describe_uses(lua_State *lua, const rp_scene_node *node) {
    const rp_spawner *spawner = &node->spawner;
    rp_lua_set_text(lua, "prompt", node->interact.prompt);
    rp_lua_set_number(lua, "reach", node->interact.reach);
    rp_lua_set_bool(lua, "once", node->interact.once);
    if (!spawner->character) return;
    lua_newtable(lua);
    rp_lua_set_text(lua, "character", spawner->character);
    rp_lua_set_text(lua, "trigger", spawner->trigger);
    rp_lua_set_number(lua, "count", spawner->count);
    rp_lua_set_number(lua, "most", spawner->most);
    rp_lua_set_number(lua, "every", spawner->every);
    rp_lua_set_number(lua, "team", spawner->team);
    rp_lua_set_vector(lua, "area", rp_vec(spawner->area[0], 0, spawner->area[1]));
    lua_setfield(lua, -2, "spawner");
}

static void describe_node(lua_State *lua, const rp_placement *placement) {
    const rp_scene_node *node = placement->node;
    const rp_collider_def *collider = &node->solid.collider;
    rp_lua_set_text(lua, "id", node->id);
    rp_lua_set_text(lua, "file", placement->file);
    rp_lua_set_bool(lua, "kept", node->kept);
    rp_lua_set_bool(lua, "trigger", collider->trigger);
    rp_lua_set_number(lua, "mass", node->solid.prop.mass);
    if (placement->collider != RP_NO_COLLIDER)
        rp_lua_set_number(lua, "collider", placement->collider);
    if (collider->path.count > 1) {
        rp_lua_set_vector(lua, "open_by", collider->path.items[1].position);
        rp_lua_set_vector(lua, "open_turn", collider->path.items[1].rotation);
        rp_lua_set_number(lua, "open_ticks", collider->path.items[1].ticks);
    }
    describe_uses(lua, node);
}

// Every node that has an id, as it is written.
static int nodes(lua_State *lua) {
    const rp_stage *stage = scene_of(lua)->stage;
    lua_newtable(lua);
    for (int i = 0, listed = 0; i < stage->placements.count; i++) {
        if (!stage->placements.items[i].node->id) continue;
        lua_newtable(lua);
        rp_lua_set_number(lua, "placement", i);
        describe_node(lua, &stage->placements.items[i]);
        lua_rawseti(lua, -2, ++listed);
    }
    return 1;
}

// locate(placement) gives its position, its yaw, whether it is on, and its trigger's occupants.
static int locate(lua_State *lua) {
    const rp_script_scene *scene = scene_of(lua);
    const lua_Integer index = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, index >= 0 && index < scene->stage->placements.count, 1, "no such node");
    const rp_placement *placement = &scene->stage->placements.items[index];
    rp_matrix matrix;
    const bool is_on = rp_placement_locate(scene->world, placement, 1, &matrix);
    rp_lua_push_vector(lua, rp_matrix_column(&matrix, 3));
    rp_lua_push_number(lua, rp_yaw_of(rp_matrix_column(&matrix, 2)) / RP_DEGREES);
    lua_pushboolean(lua, is_on);
    lua_pushinteger(lua, rp_world_collider(scene->world, placement->collider).occupants);
    return 4;
}

const luaL_Reg rp_script_reads[] = {{"index", index_of},
                                    {"variable", variable},
                                    {"variables", variables},
                                    {"stat", stat},
                                    {"has", has},
                                    {"view", view_of},
                                    {"joint", joint},
                                    {"actors", actors},
                                    {"evaluate", evaluate},
                                    {"ray", ray},
                                    {"now", now},
                                    {"nodes", nodes},
                                    {"locate", locate},
                                    {0}};
