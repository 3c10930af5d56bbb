#include "fitting.h"

static const rp_vec3 up = {0, 1, 0};

const char *rp_fitting_list(rp_fitting_kind kind) {
    static const char *const lists[] = {"/hurtboxes", "/shapes", "/skeleton/sockets",
                                        "/look/items"};
    return lists[kind];
}

const char *rp_fitting_pointer(const rp_fitting *fitting, char pointer[RP_POINTER_SIZE]) {
    SDL_strlcpy(pointer, rp_fitting_list(fitting->kind), RP_POINTER_SIZE);
    rp_pointer_enter(pointer, fitting->name, 0);
    return pointer;
}

static rp_quat turn_of(rp_vec3 degrees) {
    return rp_quat_degrees(degrees);
}

static bool find_hurtbox(const char *name, const rp_puppet *puppet, rp_fitting_place *place) {
    const rp_figure *figure = &puppet->character->def.figure;
    place->joint = rp_puppet_find(puppet, name);
    for (int i = 0; i < figure->hurtboxes.count; i++) {
        const rp_box *box = &figure->hurtboxes.items[i].box;
        if (figure->hurtboxes.items[i].joint != place->joint) continue;
        *place = (rp_fitting_place){place->joint, box->center,
                                    rp_quat_from_axes(box->axes[0], box->axes[1], box->axes[2]),
                                    .size = rp_scale(box->half, 2)};
        return true;
    }
    return false;
}

static bool find_shape(const char *name, const rp_puppet *puppet, rp_fitting_place *place) {
    for (int i = 0; i < puppet->character->def.shapes.count; i++) {
        const rp_shape_def *shape = &puppet->character->def.shapes.items[i];
        const float length = rp_length(shape->span);
        if (strcmp(shape->name, name) != 0) continue;
        *place = (rp_fitting_place){rp_puppet_find(puppet, shape->joint),
                                    shape->at,
                                    length > 0 ? rp_quat_between(up, rp_normalize(shape->span))
                                               : rp_quat_identity,
                                    {shape->size[0], length, shape->size[1]},
                                    shape->radius};
        return true;
    }
    return false;
}

// Every socket is a joint of the model by now, be it stated, made by default or the model's own.
static bool find_socket(const char *name, const rp_puppet *puppet, rp_fitting_place *place) {
    const int joint = rp_puppet_find(puppet, name);
    if (joint == RP_NO_JOINT) return false;
    const rp_joint_def def = rp_rig_joint(puppet->character->model->rig, joint);
    *place = (rp_fitting_place){def.parent, def.rest.translation, .turn = def.rest.rotation};
    return true;
}

static bool find_item(const char *name, const rp_puppet *puppet, rp_fitting_place *place) {
    for (int i = 0; i < puppet->character->look.items.count; i++) {
        const rp_item_def *item = &puppet->character->look.items.items[i];
        if (strcmp(item->name, name) != 0) continue;
        *place = (rp_fitting_place){rp_puppet_find(puppet, item->joint), item->at,
                                    turn_of(item->rotation), .radius = item->scale};
        return true;
    }
    return false;
}

bool rp_fitting_find(const rp_fitting *fitting, const rp_puppet *puppet, rp_fitting_place *place) {
    static bool (*const finders[])(const char *, const rp_puppet *, rp_fitting_place *) = {
        find_hurtbox, find_shape, find_socket, find_item};
    *place = (rp_fitting_place){.joint = RP_NO_JOINT};
    return finders[fitting->kind](fitting->name, puppet, place);
}

static void put(rp_editor *editor, const rp_fitting *fitting, const rp_character *character,
                const char *key, json_t *value) {
    const rp_topic topic = rp_editor_definition(editor, "characters", character->def.name);
    char pointer[RP_POINTER_SIZE];
    rp_fitting_pointer(fitting, pointer);
    rp_pointer_enter(pointer, key, 0);
    rp_topic_set(editor, &topic, pointer, value);
}

static json_t *joint_name(const rp_puppet *puppet, int joint) {
    return joint == RP_NO_JOINT
               ? NULL
               : json_string(rp_rig_joint(puppet->character->model->rig, joint).name);
}

// Only what the tool changes is written, unless the rest would then be lost: a fitted hurtbox and
// a default socket are in no file.
static void write_place(rp_editor *editor, const rp_fitting *fitting, const rp_puppet *puppet,
                        rp_fitting_place place, bool whole) {
    const rp_character *who = puppet->character;
    const rp_fitting_kind kind = fitting->kind;
    const rp_tool tool = fitting->handles.tool;
    if (whole && kind == RP_FITTING_SOCKET)
        put(editor, fitting, who, "joint", joint_name(puppet, place.joint));
    if (kind == RP_FITTING_HURTBOX && (whole || tool == RP_TOOL_SCALE))
        put(editor, fitting, who, "size", rp_json_vector(place.size));
    if (whole || tool == RP_TOOL_MOVE) put(editor, fitting, who, "at", rp_json_vector(place.at));
    if (kind != RP_FITTING_SHAPE && (whole || tool == RP_TOOL_TURN))
        put(editor, fitting, who, "rotation", rp_json_vector(rp_degrees_of(place.turn)));
    if (kind == RP_FITTING_ITEM && tool == RP_TOOL_SCALE)
        put(editor, fitting, who, "scale", json_real(rp_tidy(place.radius)));
    if (kind != RP_FITTING_SHAPE || tool == RP_TOOL_MOVE) return;
    if (place.size.y > 0)
        put(editor, fitting, who, "span",
            rp_json_vector(rp_rotate(place.turn, rp_scale(up, place.size.y))));
    if (tool == RP_TOOL_SCALE && place.radius > 0)
        put(editor, fitting, who, "radius", json_real(rp_tidy(place.radius)));
    if (tool == RP_TOOL_SCALE && place.size.x + place.size.z > 0)
        put(editor, fitting, who, "size",
            json_pack("[ff]", rp_tidy(place.size.x), rp_tidy(place.size.z)));
}

void rp_fitting_state(rp_editor *editor, const rp_fitting *fitting, const rp_puppet *puppet) {
    rp_fitting_place place;
    if (rp_fitting_find(fitting, puppet, &place)) write_place(editor, fitting, puppet, place, true);
}

static rp_fitting_place dragged(const rp_fitting *fitting, const rp_handle_drag *drag) {
    const rp_matrix inward = rp_matrix_inverse(&fitting->holder);
    const rp_quat holder = rp_matrix_to_transform(&fitting->holder).rotation;
    const rp_vec3 scale = drag->scale;
    rp_fitting_place place = fitting->start;
    place.at = rp_add(place.at, rp_matrix_vector(&inward, drag->move));
    place.turn = rp_quat_mul(rp_quat_mul(rp_quat_inverse(holder), drag->turn),
                             rp_quat_mul(holder, place.turn));
    place.size = rp_mul(place.size, scale);
    // A capsule's Y is its length. Whatever else is round grows by any axis.
    const float along = place.size.y > 0 ? 1 : scale.y;
    place.radius *= scale.x != 1 ? scale.x : scale.z != 1 ? scale.z : along;
    return place;
}

static bool is_previewed(const rp_fitting *fitting) {
    return fitting->kind == RP_FITTING_SOCKET && fitting->handles.drag.held;
}

static rp_matrix in_model(const rp_puppet *puppet, rp_fitting_place place) {
    const rp_matrix local =
        rp_matrix_from_transform((rp_transform){place.at, place.turn, {1, 1, 1}});
    return place.joint == RP_NO_JOINT ? local : rp_matrix_mul(&puppet->joints[place.joint], &local);
}

void rp_fitting_preview(const rp_fitting *fitting, rp_puppet *puppet) {
    const int socket = is_previewed(fitting) ? rp_puppet_find(puppet, fitting->name) : RP_NO_JOINT;
    if (socket == RP_NO_JOINT) return;
    const rp_matrix from = in_model(puppet, fitting->start), back = rp_matrix_inverse(&from);
    const rp_matrix to = in_model(puppet, dragged(fitting, &fitting->handles.drag));
    const rp_matrix change = rp_matrix_mul(&to, &back);
    for (int i = 0; i < puppet->joint_count; i++) {
        int above = i;
        while (above != RP_NO_JOINT && above != socket)
            above = rp_rig_joint(puppet->character->model->rig, above).parent;
        if (above == socket) puppet->joints[i] = rp_matrix_mul(&change, &puppet->joints[i]);
    }
}

static void follow_handles(rp_editor *editor, rp_fitting *fitting, const rp_puppet *puppet,
                           const rp_viewport *view, rp_fitting_place place, bool is_unwritten) {
    static const char *const steps[] = {"Place a hurtbox", "Place a hitbox", "Place a socket",
                                        "Place an item"};
    if (is_previewed(fitting)) place = dragged(fitting, &fitting->handles.drag);
    const rp_matrix holder = rp_puppet_joint(puppet, place.joint);
    const rp_frame frame = {rp_matrix_point(&holder, place.at),
                            rp_quat_mul(rp_matrix_to_transform(&holder).rotation, place.turn)};
    const rp_handle_drag drag = rp_handles_run(editor, &fitting->handles, view, frame);
    if (drag.began) {
        fitting->start = place;
        fitting->holder = holder;
    }
    if (fitting->kind == RP_FITTING_SOCKET ? !drag.ended : !drag.moved) return;
    rp_editor_step(editor, steps[fitting->kind]);
    fitting->handles.drag.held = !drag.ended;
    write_place(editor, fitting, puppet, dragged(fitting, &drag), is_unwritten);
}

void rp_fitting_run(rp_editor *editor, rp_fitting *fitting, const rp_puppet *puppet,
                    const rp_viewport *view) {
    const rp_topic topic = rp_editor_definition(editor, "characters", puppet->character->def.name);
    char pointer[RP_POINTER_SIZE];
    const bool is_unwritten =
        !rp_pointer_get(rp_topic_merged(editor, &topic), rp_fitting_pointer(fitting, pointer));
    rp_fitting_place place;
    const bool is_there = rp_fitting_find(fitting, puppet, &place);
    if (is_there) follow_handles(editor, fitting, puppet, view, place, is_unwritten);
    const int joint = rp_puppet_bones(editor, puppet, view, place.joint);
    if (joint == RP_NO_JOINT) return;
    const char *name = rp_rig_joint(puppet->character->model->rig, joint).name;
    if (fitting->kind == RP_FITTING_HURTBOX) {
        SDL_utf8strlcpy(fitting->name, name, sizeof fitting->name);
    } else if (is_there && joint != place.joint &&
               (fitting->kind != RP_FITTING_SOCKET || strcmp(name, fitting->name) != 0)) {
        rp_editor_step(editor, "Fix to a joint");
        if (is_unwritten) rp_fitting_state(editor, fitting, puppet);
        put(editor, fitting, puppet->character, "joint", json_string(name));
        rp_editor_say(editor, "\"%s\" is now on %s.", fitting->name, name);
    }
}

void rp_fitting_add(rp_editor *editor, rp_fitting *fitting, const rp_character *character,
                    const char *stem) {
    const rp_topic topic = rp_editor_definition(editor, "characters", character->def.name);
    json_t *list = rp_pointer_get(rp_topic_merged(editor, &topic), rp_fitting_list(fitting->kind));
    const bool has_hand =
        character->model && rp_rig_find(character->model->rig, "hand_r") != RP_NO_JOINT;
    json_t *keys = json_pack("{s:s*}", "joint", has_hand ? "hand_r" : NULL);
    if (fitting->kind == RP_FITTING_HURTBOX) {
        json_object_clear(keys);
        json_object_set_new(keys, "size", rp_json_vector(rp_vec(0.2f, 0.2f, 0.2f)));
    } else {
        rp_fresh_name(fitting->name, sizeof fitting->name, list, stem);
    }
    if (fitting->kind == RP_FITTING_SHAPE) {
        json_object_set_new(keys, "span", rp_json_vector(rp_vec(0, -0.3f, 0)));
        json_object_set_new(keys, "radius", json_real(0.12));
    }
    if (fitting->kind == RP_FITTING_ITEM)
        json_object_set_new(keys, "model", json_string("items/sword.glb"));
    char pointer[RP_POINTER_SIZE];
    rp_topic_set(editor, &topic, rp_fitting_pointer(fitting, pointer), keys);
}
