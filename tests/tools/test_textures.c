// The language of textures, and what must hold of every stock map.
#include "media.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

// How much a row, or a column, differs from the one before it.
static int change_at(bitmap map, int line, bool column) {
    const int along = column ? map.width : 1, across = column ? 1 : map.width;
    const int before = (line + map.width - 1) % map.width;
    int sum = 0;
    for (int i = 0; i < map.width; i++)
        for (int c = 0; c < 3; c++)
            sum += abs(map.pixels[line * across + i * along][c] -
                       map.pixels[before * across + i * along][c]);
    return sum;
}

// The edge is no seam if it changes about as much as the lines near it do.
static bool tiles(bitmap map, bool column) {
    int usual = 0;
    for (int near = 1; near <= 3; near++)
        usual += change_at(map, near, column) + change_at(map, map.width - near, column);
    return change_at(map, 0, column) * 6 <= usual * 2;
}

static bitmap painted(const char *source, const char *file) {
    return bitmap_read(bake_file(source, file));
}

RP_TEST(every_stock_map_tiles) {
    glob_t found;
    RP_EXPECT(glob(STOCK "keep/textures/*.png", 0, NULL, &found) == 0 && found.gl_pathc >= 15);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const bitmap map = bitmap_read(found.gl_pathv[i]);
        RP_EXPECT_EQ(map.width, map.height);
        RP_EXPECT(tiles(map, true) && tiles(map, false), "%s", found.gl_pathv[i]);
        free(map.pixels);
    }
    globfree(&found);
}

RP_TEST(a_map_with_a_row_cut_from_elsewhere_does_not_tile) {
    const bitmap map = bitmap_read(STOCK "keep/textures/stone_color.png");
    const size_t row = (size_t)map.width;
    memcpy(map.pixels, map.pixels + 100 * row, 20 * row * sizeof *map.pixels);
    RP_EXPECT(!tiles(map, false));
    free(map.pixels);
}

// One brick to the picture is a pyramid.
RP_TEST(normals_point_right_in_red_and_up_in_green) {
    const bitmap map = painted("texture { name = 'a', color = 1, roughness = 1, depth = 1,"
                               "  height = bricks { across = 1 } }",
                               "a_normal.png");
    const uint8_t *top = map.pixels[50 * map.width + 256], *left = map.pixels[256 * map.width + 50];
    RP_EXPECT(top[0] == 128 && top[1] == 218 && top[2] == 218, "%d %d %d", top[0], top[1], top[2]);
    RP_EXPECT(left[0] == 37 && left[1] == 128, "%d %d", left[0], left[1]);
    free(map.pixels);
}

RP_TEST(colour_and_gloss_come_out_as_gltf_reads_them) {
    const bitmap color = painted(
        "texture { name = 'a', color = '#c08040', height = 0, roughness = 0.2, metallic = 1 }",
        "a_color.png");
    const bitmap gloss = bitmap_read(test_scratch("out/things/a_gloss.png"));
    assert_memory_equal(color.pixels[0], ((uint8_t[]){0xc0, 0x80, 0x40}), 3);
    assert_memory_equal(gloss.pixels[0], ((uint8_t[]){255, 51, 255}), 3);
    free(color.pixels);
    free(gloss.pixels);
}

RP_TEST(a_drawing_softens_its_edges_fades_and_keeps_a_stain_within_what_is_painted) {
    const bitmap map = painted("local function band(x, to, look) table.move({ { x, 0 }, { to, 0 }, "
                               "{ to, 1 }, { x, 1 } }, 1, 4, 1, look) return look end\n"
                               "drawing { name = 'a', width = 8, height = 1,"
                               "  band(0, 4, { color = '#000000', fade = { from = { 0, 0 }, to = { "
                               "1, 0 }, color = '#ffffff' } }),"
                               "  band(2.75, 8, { color = '#ff0000', within = true }) }",
                               "a.png");
    RP_EXPECT_NEAR(map.pixels[0][1], 128, 1);
    RP_EXPECT_EQ(map.pixels[1][1], 255);
    RP_EXPECT_NEAR(map.pixels[2][1], 191, 1);
    assert_memory_equal(map.pixels[3], ((uint8_t[]){255, 0, 0}), 3);
    RP_EXPECT_EQ(map.pixels[5][0], 0);
    free(map.pixels);
    expect_refusal("drawing { name = 'a', width = 8, height = 8, { { 0, 0 }, color = '#ffffff' } }",
                   "3 to 1024 points");
}

RP_TEST(textures_are_the_same_on_every_machine) {
    const bitmap map = painted(
        "math.randomseed(1)\n"
        "local mist = clouds { across = 4, octaves = 3 }\n"
        "local dabs = strokes { count = 50, length = 0.2, width = 0.05 }:shift(mist * 0.1, 0)\n"
        "local tone = cells { across = 5 }:wave(9):mix(dabs, bricks { across = 3 }:step(0, 0.1))\n"
        "texture { name = 'a', height = 0, roughness = 1,"
        "  color = tone:blur(0.01):ramp { '#102030', '#f0e0a0' } }",
        "a_color.png");
    assert_int_equal(rp_hash(map.pixels, (size_t)(map.width * map.height) * 3, 0),
                     0xf38e8fcd2a9ad9c6);
    free(map.pixels);
}

RP_TEST(faults_in_a_texture_are_named) {
    expect_refusal("clouds { across = 0 }", "clouds: across: expected a whole number");
    expect_refusal("clouds { across = 200, octaves = 4 }", "finer than a pixel");
    expect_refusal("clouds { across = 2 }:ramp { '#ffffff' }", "expected 2 to 16 colours");
    expect_refusal("texture { name = 'a', color = 'red', height = 0, roughness = 1 }",
                   "texture: color: expected a colour");
}
