#include "program.h"

#include <SDL_image.h>
#include <stdio.h>

// A red triangle, a metre high, on the joint "arm". The clip "rise" lifts it 2 m in 60 ticks.
static const char *write_model(void) {
    static const float data[] = {-0.5f, 0, 0, 0.5f, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 2, 0};
    static const char json[] =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"name\":\"arm\",\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"
        "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,1],"
        "\"metallicFactor\":0}}],"
        "\"animations\":[{\"name\":\"rise\",\"samplers\":[{\"input\":1,\"output\":2}],"
        "\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}}]}],"
        "\"buffers\":[{\"uri\":\"flag.bin\",\"byteLength\":68}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":68}],\"accessors\":["
        "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5126,\"count\":2,"
        "\"type\":\"SCALAR\"},"
        "{\"bufferView\":0,\"byteOffset\":44,\"componentType\":5126,\"count\":2,"
        "\"type\":\"VEC3\"}]}";
    test_write("flag.bin", data, sizeof data);
    return test_write("flag.gltf", json, sizeof json - 1);
}

typedef struct patch {
    int count;
    float mean_y;
} patch;

static bool is_red(const uint8_t *p) {
    return p[0] > 120 && p[1] < 70 && p[2] < 70;
}
static bool is_yellow(const uint8_t *p) {
    return p[0] > 230 && p[1] > 190 && p[2] < 80;
}
static bool is_green(const uint8_t *p) {
    return p[1] > p[0] + 60 && p[1] > p[2] + 40;
}
static bool is_black(const uint8_t *p) {
    return p[0] + p[1] + p[2] == 0;
}

// The pixels of some colour in the left or the right half of the sheet.
static patch find(bool (*wanted)(const uint8_t *), int half) {
    SDL_Surface *image = IMG_Load(test_scratch("sheet.png"));
    RP_EXPECT(image);
    patch found = {0};
    for (int y = 0; y < image->h; y++) {
        for (int x = half * image->w / 2; x < (half + 1) * image->w / 2; x++) {
            if (!wanted((const uint8_t *)image->pixels + y * image->pitch + x * 4)) continue;
            found.mean_y += ((float)y - found.mean_y) / (float)++found.count;
        }
    }
    SDL_FreeSurface(image);
    return found;
}

#define SHEET(model, ...)                                                                          \
    RP_RUN("sheet", model, "-o", test_scratch("sheet.png"), "--cell", "96", "--frames", "2",       \
           __VA_ARGS__)

RP_TEST(a_turntable_shows_the_front_and_then_the_back) {
    RP_EXPECT_EQ(SHEET(write_model(), "--pitch", "0").status, 0);
    RP_EXPECT(find(is_red, 0).count > 2000);
    RP_EXPECT_EQ(find(is_red, 1).count, 0);
    RP_EXPECT_EQ(SHEET(write_model(), "--silhouette").status, 0);
    RP_EXPECT(find(is_black, 0).count > 2000 && find(is_red, 0).count == 0);
}

RP_TEST(a_clip_is_posed_from_left_to_right_with_its_arc) {
    RP_EXPECT_EQ(
        SHEET(write_model(), "--clip", "rise", "--views", "front", "--arc", "arm:0.4,1,0").status,
        0);
    RP_EXPECT(find(is_red, 0).count > 200 && find(is_red, 1).count > 200);
    RP_EXPECT(find(is_red, 1).mean_y < find(is_red, 0).mean_y - 30);
    RP_EXPECT(find(is_yellow, 0).count > 5 && find(is_yellow, 1).count > 5);
    RP_EXPECT_NEAR(find(is_yellow, 0).mean_y - find(is_yellow, 1).mean_y, 96 * 2 / 3.12, 3);
}

RP_TEST(a_wrong_name_is_answered_with_the_right_one) {
    test_result run = SHEET(write_model(), "--clip", "rize");
    RP_EXPECT(run.status == 1 && strstr(run.err, "did you mean \"rise\""), "in %s", run.err);
    run = SHEET(write_model(), "--hold", "Arm=flag.gltf");
    RP_EXPECT(run.status == 1 && strstr(run.err, "did you mean \"arm\""), "in %s", run.err);
    RP_EXPECT_EQ(SHEET(write_model(), "--from", "9", "--to", "3").status, 2);
}

RP_TEST(a_real_character_holds_a_model_and_shows_its_hurtboxes) {
    char hold[1100];
    const char *knight = test_corpus("characters/kaykit-adventurers/Knight.glb");
    snprintf(hold, sizeof hold, "handslot.r=%s", write_model());
    RP_EXPECT_EQ(
        SHEET(knight, "--clip", "Block", "--views", "front", "--boxes", "--hold", hold).status, 0);
    RP_EXPECT(find(is_green, 0).count > 50 && find(is_yellow, 1).count > 5);
}
