// riposte inspect: what a model file holds, as the engine reads it.
#include "command.h"
#include "model_file.h"
#include "naming.h"

#include <stdio.h>
#include <string.h>

typedef struct inspection {
    const char *file, *top, *clip_name;
    double seconds;
    bool json;
    rp_model *model;
    rp_matrix *pose; // or NULL, if none was asked for
} inspection;

static bool fail_to_find_clip(const inspection *in, rp_error *error) {
    const rp_suggestion meant = rp_suggest_clip((const rp_clip *const *)in->model->clips,
                                                in->model->clip_count, in->clip_name);
    return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: no clip \"%s\"%s", in->file, in->clip_name,
                   meant.text);
}

static bool play(inspection *in, rp_error *error) {
    const rp_clip *clip = rp_model_find_clip(in->model, in->clip_name);
    if (!clip) return fail_to_find_clip(in, error);
    const int count = rp_rig_joint_count(in->model->rig);
    rp_pose *scratch = rp_pose_create(count, NULL, NULL, error);
    if (scratch) in->pose = rp_allocate(NULL, (size_t)count * sizeof *in->pose, error);
    if (in->pose)
        rp_model_play(in->model, clip, (float)(in->seconds * RP_TICK_RATE), scratch, in->pose);
    rp_free(scratch);
    return in->pose != NULL;
}

// Each mesh counts once, however often it is used.
static int triangle_count(const rp_model *model) {
    int count = 0;
    for (int i = 0; i < model->mesh_count; i++) count += model->meshes[i].triangle_count;
    return count;
}

static double seconds_of(const rp_clip *clip) {
    return (double)rp_clip_ticks(clip) / RP_TICK_RATE;
}

static const char *name_of(const rp_model *model, int joint) {
    return joint == RP_NO_JOINT ? NULL : rp_rig_joint(model->rig, joint).name;
}

static json_t *point_json(rp_vec3 point) {
    return json_pack("[fff]", (double)point.x, (double)point.y, (double)point.z);
}

static json_t *to_json(const inspection *in) {
    const rp_model *model = in->model;
    json_t *joints = json_array(), *clips = json_array(), *pose = in->pose ? json_object() : NULL;
    for (int i = 0; i < rp_rig_joint_count(model->rig); i++) {
        if (model->in_skin[i]) json_array_append_new(joints, json_string(name_of(model, i)));
        if (in->pose)
            json_object_set_new(pose, name_of(model, i),
                                point_json(rp_matrix_column(&in->pose[i], 3)));
    }
    for (int i = 0; i < model->clip_count; i++) {
        const rp_clip *clip = model->clips[i];
        const rp_travel travel = rp_clip_travel(clip, 0, rp_clip_ticks(clip));
        json_array_append_new(clips,
                              json_pack("{ss sf so sf}", "name", rp_clip_name(clip), "seconds",
                                        seconds_of(clip), "travel", point_json(travel.offset),
                                        "turn", (double)(travel.yaw / RP_DEGREES)));
    }
    return json_pack("{so so si ss? so so*}", "joints", joints, "clips", clips, "triangles",
                     triangle_count(model), "root", name_of(model, rp_rig_root(model->rig)), "size",
                     point_json(rp_bounds_size(model->bounds)), "pose", pose);
}

static int depth_of(const rp_rig *rig, int joint) {
    int depth = 0;
    while ((joint = rp_rig_joint(rig, joint).parent) != RP_NO_JOINT) depth++;
    return depth;
}

// Pads a line of `written` bytes to the column where its figures start.
static void pad(int written) {
    printf("%*s", written < 44 ? 44 - written : 1, "");
}

static void print_joints(const inspection *in) {
    const rp_model *model = in->model;
    if (in->pose)
        printf("\nJoints, %g s into %s:\n", in->seconds, in->clip_name);
    else
        puts("\nJoints:");
    for (int i = 0; i < rp_rig_joint_count(model->rig); i++) {
        const char *role = i == rp_rig_root(model->rig) ? " (root motion)"
                           : model->in_skin[i]          ? ""
                                                        : " (in no skin)";
        const int written =
            printf("  %*s%s%s", depth_of(model->rig, i), "", name_of(model, i), role);
        if (in->pose) {
            const rp_vec3 at = rp_matrix_column(&in->pose[i], 3);
            pad(written);
            printf("%9.4f %9.4f %9.4f", (double)at.x, (double)at.y, (double)at.z);
        }
        putchar('\n');
    }
}

static void print_clip(const rp_clip *clip) {
    const rp_travel travel = rp_clip_travel(clip, 0, rp_clip_ticks(clip));
    const double metres = rp_length(travel.offset), degrees = travel.yaw / RP_DEGREES;
    pad(printf("  %s", rp_clip_name(clip)));
    printf("%7.3f s %7.5g ticks", seconds_of(clip), (double)rp_clip_ticks(clip));
    if (metres >= 0.005) printf(", travels %.2f m", metres);
    if (degrees * degrees >= 0.25) printf(", turns %.0f degrees", degrees);
    putchar('\n');
}

static void warn_of_missing_images(const inspection *in) {
    for (int i = 0; i < in->model->image_count; i++)
        if (in->model->images[i].fault)
            fprintf(stderr, "riposte: %s: an image is missing: %s\n", in->file,
                    in->model->images[i].fault);
}

static int print_text(const inspection *in) {
    const rp_model *model = in->model;
    const rp_vec3 size = rp_bounds_size(model->bounds);
    int skin_joints = 0;
    for (int i = 0; i < rp_rig_joint_count(model->rig); i++) skin_joints += model->in_skin[i];
    printf("%s\n  size         %.2f m wide, %.2f m high, %.2f m deep\n", in->file, (double)size.x,
           (double)size.y, (double)size.z);
    printf("  triangles    %d\n  materials    %d\n  images       %d\n", triangle_count(model),
           model->material_count, model->image_count);
    printf("  skin joints  %d\n  clips        %d\n", skin_joints, model->clip_count);
    if (skin_joints > 0 || model->clip_count > 0) print_joints(in);
    if (model->clip_count > 0 && !in->pose) puts("\nClips:");
    for (int i = 0; i < model->clip_count && !in->pose; i++) print_clip(model->clips[i]);
    return RP_EXIT_OK;
}

int rp_inspect_command(rp_call *call) {
    inspection in = {.seconds = -1};
    const rp_option options[] = {
        {.name = "MODEL",
         .text = &in.file,
         .required = true,
         .help = "glTF, FBX, Collada, BVH, OBJ, Ogre and more"},
        {.name = "--pose",
         .value = "CLIP",
         .text = &in.clip_name,
         .help = "shows where this clip puts each joint, in the file's scene space"},
        {.name = "--at",
         .value = "SECONDS",
         .number = &in.seconds,
         .max = 1e6,
         .help = "the time of that pose; past the clip's end it holds"},
        {.name = "--within",
         .value = "DIR",
         .text = &in.top,
         .help = "a folder at the start of MODEL's path, in which it may name files by \"../\""},
        RP_JSON_OPTION(in.json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (in.seconds >= 0 && !in.clip_name) return rp_report_usage(call, "--at needs --pose");
    if (in.seconds < 0) in.seconds = 0;
    rp_error error;
    int status;
    in.model = rp_model_open(in.file, in.top, &error);
    if (!in.model || (in.clip_name && !play(&in, &error)))
        status = rp_report_error(&error);
    else
        status = in.json ? rp_report_json(to_json(&in)) : print_text(&in);
    if (in.model) warn_of_missing_images(&in);
    rp_free(in.pose);
    rp_model_free(in.model);
    return status;
}
