// A street of the city with running knights and a sun that casts shadows, at the fast preset and in
// plain colours. An item is one frame, by the wall clock. The two sides take turns only once, since
// each wants the thread's OpenGL context to itself.
#include "bench.h"
#include "city.h"
#include "files.h"
#include "game.h"
#include "peers/ogre_street.h"
#include "render/sight.h"

#include <epoxy/gl.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 768, HEIGHT = 384, CITY_SIZE = 100000, SECONDS = 5 };

typedef struct cube {
    rp_model model;
    rp_mesh mesh;
    rp_material material;
    rp_part part;
    rp_vertex vertices[24];
    uint32_t indices[36];
} cube;

typedef struct street {
    ogre_street_def def;
    cube cube;
    float *ticks;
    int frame, triangles;
    double least_cpu_ns; // of all threads
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_visual *knight;
    rp_pose *pose;
    ogre_street *ogre;
    uint8_t pixels[2][HEIGHT * WIDTH][4];
} street;

static void make_plain(rp_material *material) {
    material->color_map.image = material->normal_map.image = RP_NONE;
    material->gloss_map.image = material->emissive_map.image = RP_NONE;
    material->metallic = 0;
    material->phong = (rp_phong){.ambient = {1, 1, 1}, .diffuse = {1, 1, 1}};
}

static void make_cube(cube *c, rp_rig *rig) {
    static const rp_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 24; i++) {
        const int face = i / 4, axis = face % 3;
        const float side = face < 3 ? 1 : -1;
        const rp_vec3 normal = rp_scale(axes[axis], side);
        const rp_vec3 edge = rp_add_scaled(normal, axes[(axis + 1) % 3], i & 1 ? side : -side);
        c->vertices[i] = (rp_vertex){rp_add_scaled(edge, axes[(axis + 2) % 3], i & 2 ? 1 : -1),
                                     normal, .color = {1, 1, 1, 1}};
    }
    static const uint32_t quad[] = {0, 1, 2, 2, 1, 3};
    for (uint32_t i = 0; i < 36; i++) c->indices[i] = i / 6 * 4 + quad[i % 6];
    const rp_bounds bounds = {{-1, -1, -1}, {1, 1, 1}};
    c->mesh = (rp_mesh){c->vertices, 24, c->indices, 12, .bounds = bounds};
    c->material = (rp_material){.color = {0.35f, 0.3f, 0.25f, 1}};
    make_plain(&c->material);
    c->part = (rp_part){.skin = RP_NONE, .offset = rp_matrix_identity};
    c->model = (rp_model){.rig = rig,
                          .meshes = &c->mesh,
                          .materials = &c->material,
                          .parts = &c->part,
                          .mesh_count = 1,
                          .material_count = 1,
                          .part_count = 1,
                          .bounds = bounds};
}

// Half are in the street ahead, and half in the streets that cross it.
static rp_matrix *place_fighters(int count, uint64_t seed) {
    rp_matrix *places = bench_allocate((size_t)count, sizeof *places);
    for (int i = 0; i < count; i++) {
        const float along = bench_random(&seed, 0, 1), across = bench_random(&seed, -1.2f, 1.2f);
        const rp_vec3 at = i % 2 ? rp_vec(60 * along - 30, 0, 20 * (float)(i / 2 % 5 + 1) + across)
                                 : rp_vec(across, 0, 5 + 95 * along);
        const rp_quat yaw = rp_quat_axis_angle(rp_vec(0, 1, 0), bench_random(&seed, -3, 3));
        places[i] = rp_matrix_from_transform((rp_transform){at, yaw, {1, 1, 1}});
    }
    return places;
}

static void draw_ours(street *s) {
    const ogre_street_def *def = &s->def;
    rp_canvas_begin(s->canvas, WIDTH, HEIGHT, (rp_color){0}, NULL);
    for (int i = 0; i < def->fighter_count; i++) {
        rp_matrix joints[RP_MAX_JOINTS];
        rp_pose_blend(s->pose, def->fighter->rig,
                      &(rp_layer){.clip = def->clip, .time = s->ticks[i], .weight = 1}, 1);
        rp_pose_read(s->pose, joints);
        rp_draw_model(s->renderer, &(rp_model_draw){s->knight, def->places[i], .joints = joints});
    }
    const rp_shot shot = {
        def->lens,
        {def->to_sun, def->sun, rp_scale(def->sky, 1 / 0.6f), {0, 0, 0}, def->ground, 0, 0, 0},
        .shadow_reach = def->shadow_reach,
        .studio = true,
        .culling.lod_error = def->lod_error};
    s->triangles = rp_render(s->renderer, s->canvas, &shot).triangles;
    glFinish();
}

static void run_frame(void *context) {
    street *s = context;
    const clock_t start = clock();
    for (int i = 0; i < s->def.fighter_count; i++)
        s->ticks[i] = (float)((7 * i + s->frame) % rp_floor(rp_clip_ticks(s->def.clip)));
    s->frame++;
    if (s->ogre)
        s->triangles = ogre_street_draw(s->ogre, s->ticks);
    else
        draw_ours(s);
    const double ns = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC;
    if (ns < s->least_cpu_ns) s->least_cpu_ns = ns;
}

// Leaves the first frame drawn.
static double time_frames(street *s, bench_report *report, const char *cpu, const char *triangles) {
    bench_runner runner = {run_frame, .context = s, .items = 1, .wall_time = true};
    s->least_cpu_ns = 1e30;
    bench_race(&runner, 1, SECONDS);
    s->frame = 0;
    run_frame(s);
    bench_add(report->figures, cpu, s->least_cpu_ns);
    bench_add(report->figures, triangles, s->triangles);
    return runner.ns;
}

static bool time_ours(street *s, bench_report *report, rp_error *error) {
    rp_window *window =
        rp_window_open(&(rp_window_options){.width = 1, .height = 1, .headless = true}, error);
    s->canvas = window ? rp_canvas_create(error) : NULL;
    s->renderer = s->canvas ? rp_renderer_create(RP_QUALITY_FAST, error) : NULL;
    const rp_visual *box =
        s->renderer ? rp_visual_create(s->renderer, s->def.cube, "", error) : NULL;
    s->knight = box ? rp_visual_create(s->renderer, s->def.fighter, "", error) : NULL;
    s->pose = s->knight ? rp_pose_create(RP_MAX_JOINTS, NULL, NULL, error) : NULL;
    const bool is_ready = s->pose != NULL;
    if (is_ready) {
        for (int i = 0; i < s->def.box_count; i++)
            rp_keep_model(s->renderer, &(rp_model_draw){box, .matrix = s->def.boxes[i]});
        report->ns = time_frames(s, report, "cpu_ns", "triangles");
        rp_canvas_read(s->canvas, s->pixels[0][0]);
    }
    rp_free(s->pose);
    rp_renderer_free(s->renderer);
    rp_canvas_free(s->canvas);
    rp_window_close(window);
    return is_ready;
}

static bool time_theirs(street *s, bench_report *report, rp_error *error) {
    const rp_model *knight = s->def.fighter;
    uint32_t **indices = bench_allocate((size_t)knight->mesh_count, sizeof *indices);
    rp_lods *lods = bench_allocate((size_t)knight->mesh_count, sizeof *lods);
    for (int i = 0; i < knight->mesh_count; i++)
        indices[i] = rp_mesh_make_lods(&knight->meshes[i],
                                       &knight->materials[knight->meshes[i].material], &lods[i]);
    s->def.lod_indices = indices;
    s->def.lods = lods;
    s->ogre = ogre_street_create(&s->def, error);
    for (int i = 0; i < knight->mesh_count; i++) rp_free(indices[i]);
    rp_free((void *)indices);
    rp_free(lods);
    if (!s->ogre) return false;
    bench_add(report->peers, "ogre", time_frames(s, report, "ogre_cpu_ns", "ogre_triangles"));
    ogre_street_read(s->ogre, s->pixels[1][0]);
    ogre_street_free(s->ogre);
    return true;
}

// The rims of shadows may differ, and where each side changes to a coarser mesh.
static bool check(const street *s, bench_report *report, rp_error *error) {
    int different = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        different += abs(s->pixels[0][i][1] - s->pixels[1][i][1]) > 24;
    const double share = (double)different / (WIDTH * HEIGHT);
    bench_add(report->figures, "share_of_pixels_different", share);
    return share < 0.01 ||
           rp_fail(error, RP_ERROR_INVALID, "%.0f%% of Ogre's picture differs", 100 * share);
}

bool bench_frame(const bench_options *options, bench_report *report, rp_error *error) {
    if (!rp_files_start(NULL, error) || !rp_game_mount(NULL, (rp_names){0}, error)) return false;
    rp_model *knight = rp_model_load("characters/knight.glb", error);
    if (!knight) return false;
    for (int i = 0; i < knight->material_count; i++) make_plain(&knight->materials[i]);
    const bench_city city = bench_city_create(CITY_SIZE, options->seed);
    rp_matrix *boxes = bench_allocate(CITY_SIZE + 1, sizeof *boxes);
    for (int i = 0; i < CITY_SIZE; i++) boxes[i] = bench_box_matrix(city.boxes[i]);
    boxes[CITY_SIZE] = bench_box_matrix((rp_bounds){{-40, -1, -10}, {40, 0, 500}}); // the ground
    rp_matrix *places = place_fighters(options->size, options->seed);
    street *s = bench_allocate(1, sizeof *s);
    make_cube(&s->cube, knight->rig);
    s->ticks = bench_allocate((size_t)options->size, sizeof *s->ticks);
    s->def = (ogre_street_def){.space = city.space,
                               .cube = &s->cube.model,
                               .fighter = knight,
                               .boxes = boxes,
                               .places = places,
                               .box_count = CITY_SIZE + 1,
                               .fighter_count = options->size,
                               .clip = rp_model_find_clip(knight, "sword_run_f"),
                               .lod_error = 0.5f,
                               .lens = bench_city_lens(0),
                               .width = WIDTH,
                               .height = HEIGHT,
                               .to_sun = rp_normalize(rp_vec(0.08f, 0.6f, -0.8f)),
                               .sun = {2, 1.8f, 1.5f},
                               .sky = {0.3f, 0.4f, 0.6f},
                               .ground = {0.15f, 0.13f, 0.1f},
                               .shadow_reach = 24,
                               .shadow_width = 1728,
                               .shadow_height = 1584};
    s->def.lens.far_clip = 500;
    const bool agree =
        (s->def.clip || rp_fail(error, RP_ERROR_NOT_FOUND, "the knight cannot run")) &&
        time_ours(s, report, error) && time_theirs(s, report, error) && check(s, report, error);
    void *arrays[] = {s->ticks, s, places, boxes, city.boxes};
    for (int i = 0; i < RP_COUNT(arrays); i++) rp_free(arrays[i]);
    rp_model_free(knight);
    return agree;
}
