#include "studio.h"

#include "files.h"

#include <SDL_image.h>
#include <stdlib.h>

static studio the_studio;
static rp_renderer
    *renderers[RP_QUALITIES]; // kept, since a software driver is slow to compile shaders
static rp_rig *rig;

static void close_studio(void) {
    for (int i = 0; i < RP_COUNT(renderers); i++) rp_renderer_free(renderers[i]);
    rp_canvas_free(the_studio.canvas);
    rp_window_close(the_studio.window);
    rp_free(rig);
    rp_files_stop();
}

static void open_studio(studio *s) {
    rp_error error = {0};
    s->window = rp_window_open(
        &(rp_window_options){.width = STUDIO_SIZE, .height = STUDIO_SIZE, .headless = true},
        &error);
    RP_EXPECT(s->window, "%s", error.message);
    s->canvas = rp_canvas_create(&error);
    RP_EXPECT(s->canvas, "%s", error.message);
    const rp_joint_def joints[] = {{"base", RP_NO_JOINT, rp_transform_identity},
                                   {"top", 0, rp_transform_identity}};
    rig = rp_rig_create(&(rp_rig_def){joints, RP_COUNT(joints), NULL}, NULL, &error);
    RP_EXPECT(rig, "%s", error.message);
    atexit(close_studio);
}

static void reset_card(card *c) {
    static const rp_texture none = {.image = RP_NONE};
    *c = (card){.indices = {0, 1, 2, 2, 1, 3},
                .material = {.color = {0.3f, 0.3f, 0.3f, 1},
                             .phong = {{1, 1, 1}, {1, 1, 1}, {0.04f, 0.04f, 0.04f}, 0},
                             .normal_scale = 1,
                             .alpha_cutoff = 0.5f,
                             .color_map = none,
                             .normal_map = none,
                             .emissive_map = none,
                             .gloss_map = none},
                .part = {.name = "card", .skin = RP_NONE, .offset = rp_matrix_identity}};
    for (int i = 0; i < 4; i++) {
        const float right = i % 2 ? 1 : 0, up = i / 2 ? 1 : 0;
        c->vertices[i] = (rp_vertex){.position = {2 * right - 1, 2 * up - 1, 0},
                                     .normal = {0, 0, 1},
                                     .uv = {{right, 1 - up}},
                                     .color = {1, 1, 1, 1}};
    }
    c->mesh = (rp_mesh){.vertices = c->vertices,
                        .vertex_count = 4,
                        .indices = c->indices,
                        .triangle_count = 2,
                        .bounds = {{-1, -1, 0}, {1, 1, 0}}};
    c->model = (rp_model){.rig = rig,
                          .meshes = &c->mesh,
                          .materials = &c->material,
                          .images = &c->image,
                          .skins = &c->skin,
                          .parts = &c->part,
                          .mesh_count = 1,
                          .material_count = 1,
                          .part_count = 1};
}

studio *studio_begin(rp_quality quality) {
    studio *s = &the_studio;
    rp_error error = {0};
    if (!s->canvas) open_studio(s);
    for (int i = 0; i < RP_COUNT(s->cards); i++) {
        rp_visual_free(s->renderer, s->cards[i].visual);
        reset_card(&s->cards[i]);
    }
    if (!renderers[quality]) renderers[quality] = rp_renderer_create(quality, &error);
    s->renderer = renderers[quality];
    RP_EXPECT(s->renderer, "%s", error.message);
    rp_renderer_refresh(s->renderer);
    s->shot = (rp_shot){.lens = {.position = {0, 0, 10}, .ortho_height = 4},
                        .atmosphere = {.to_sun = {0, 0, 1}, .sun = {1, 1, 1}},
                        .shadow_reach = 4,
                        .studio = true};
    RP_EXPECT(rp_canvas_begin(s->canvas, STUDIO_SIZE, STUDIO_SIZE, (rp_color){0}, &error));
    return s;
}

void studio_draw(studio *s, card *c, rp_model_draw draw) {
    if (!c->visual) c->visual = rp_visual_create(s->renderer, &c->model, "card.glb", NULL);
    RP_EXPECT(c->visual);
    draw.visual = c->visual;
    if (rp_matrix_determinant(&draw.matrix) == 0) draw.matrix = rp_matrix_identity;
    rp_draw_model(s->renderer, &draw);
}

void studio_read(studio *s) {
    rp_canvas_read(s->canvas, (uint8_t *)s->pixels);
}

void studio_shoot(studio *s) {
    s->stats = rp_render(s->renderer, s->canvas, &s->shot);
    studio_read(s);
}

rp_vec3 studio_color(const studio *s, float x, float y) {
    const uint8_t *pixel = s->pixels[rp_floor(32 - 16 * y)][rp_floor(32 + 16 * x)];
    return rp_vec(pixel[0], pixel[1], pixel[2]);
}

float studio_grey(const studio *s, float x, float y) {
    return rp_dot(studio_color(s, x, y), rp_vec(1, 1, 1)) / 3;
}

rp_matrix placed(float x, float y, float z, float scale) {
    return rp_matrix_from_transform(
        (rp_transform){{x, y, z}, rp_quat_identity, {scale, scale, scale}});
}

rp_texture card_image(card *c, const uint8_t left[4], const uint8_t right[4]) {
    enum { CLAMP = 0x812f, NEAREST = 0x2600 };
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 2, 1, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RWops *file = SDL_RWFromMem(c->png, sizeof c->png);
    RP_EXPECT(image && file);
    memcpy(image->pixels, left, 4);
    memcpy((uint8_t *)image->pixels + 4, right, 4);
    RP_EXPECT_EQ(IMG_SavePNG_RW(image, file, 0), 0);
    c->image = (rp_image){"stripes.png", c->png, (size_t)SDL_RWtell(file), NULL};
    c->model.image_count = 1;
    SDL_RWclose(file);
    SDL_FreeSurface(image);
    return (rp_texture){0, 0, {{1, 0, 0}, {0, 1, 0}}, CLAMP, CLAMP, NEAREST, NEAREST};
}

void studio_write_image(const char *name, const uint8_t *pixels, int width, int height) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    RP_EXPECT(image);
    memcpy(image->pixels, pixels, (size_t)width * (size_t)height * 4);
    RP_EXPECT_EQ(IMG_SavePNG(image, test_write(name, "", 0)), 0);
    SDL_FreeSurface(image);
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(test_scratch(""), NULL));
}

float studio_mean(const studio *s) {
    int sum = 0;
    for (int row = 0; row < STUDIO_SIZE; row++)
        for (int i = 0; i < 3 * STUDIO_SIZE; i++) sum += s->pixels[row][i / 3][i % 3];
    return (float)sum / (3 * STUDIO_SIZE * STUDIO_SIZE);
}

void studio_draw_floor(studio *s, card *c, float height, float scale) {
    const rp_transform level = {
        {0, height, 0}, rp_quat_axis_angle(rp_vec(1, 0, 0), -RP_PI / 2), {scale, scale, scale}};
    studio_draw(s, c, (rp_model_draw){.matrix = rp_matrix_from_transform(level), .still = true});
}
