// The text file of bone boxes.
#include "bone_boxes.h"
#include "sample_game.h"

#include <string.h>

#define PELVIS_AXES                                                                                \
    "\"-1.21579e-006,1.0,6.67132e-007\"\n\"0.481059,0.0,0.876688\"\n"                              \
    "\"0.876688,1.3868e-006,-0.481059\"\n"
#define PELVIS                                                                                     \
    "\"Bip01 Pelvis\"\n\"6.1669,5.71345,5.46639\"\n\"0.583941,40.3044,-1.10637\"\n" PELVIS_AXES

static rp_arena arena;
static rp_error error;

static rp_bone_boxes parse(const char *text) {
    rp_bone_boxes boxes = {0};
    rp_bone_boxes_parse("boxes.txt", text, strlen(text), &arena, &boxes, &error);
    return boxes;
}

static void expect_pelvis(rp_bone_boxes boxes) {
    RP_EXPECT(boxes.count == 1, "%s", error.message);
    const rp_box *box = &boxes.items[0].box;
    assert_string_equal(boxes.items[0].bone, "Bip01 Pelvis");
    RP_EXPECT_CLOSE(box->half, rp_vec(6.1669f, 5.71345f, 5.46639f), 1e-5);
    RP_EXPECT_CLOSE(box->center, rp_vec(0.583941f, 40.3044f, -1.10637f), 1e-5);
    RP_EXPECT_CLOSE(box->axes[1], rp_vec(0.481059f, 0, 0.876688f), 1e-5);
    RP_EXPECT_CLOSE(box->axes[2], rp_cross(box->axes[0], box->axes[1]), 1e-5);
}

RP_TEST(a_box_survives_being_written_and_read) {
    expect_pelvis(parse(PELVIS));
    expect_pelvis(parse(rp_bone_boxes_format(parse(PELVIS), &arena, &error)));
    rp_arena_free(&arena);
}

RP_TEST(negative_extents_left_handed_axes_and_windows_habits_give_the_same_box) {
    expect_pelvis(parse("\xEF\xBB\xBF\"Bip01 Pelvis\" \r\n\r\n\"-6.1669, 5.71345, -5.46639\"\r\n"
                        "0.583941,40.3044,-1.10637\r\n\"0,1,0\"\r\n\"0.481059,0.0,0.876688\"\r\n"
                        "\"-0.876688,0,0.481059\""));
    rp_arena_free(&arena);
}

RP_TEST(a_fault_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"\n", "boxes.txt: the file is empty"},
        {PELVIS "\"Head\"\n\"1,1,1\"\n", "boxes.txt:8: the file ends before the centre of 'Head'"},
        {"\"Head\"\n\"1,5,1,5,2,0\"\n", "boxes.txt:2: the half extents of 'Head' must be three"},
        {"\"Head\"\n\"1,nan,1\"\n", "boxes.txt:2: the half extents"},
        {"\"Head\"\n1,1,1\n0,0,0\n1,0,0\n1,0,0\n0,0,1\n", "boxes.txt:5: the axes of 'Head'"},
        {PELVIS "\"0,0,1\"\n", "boxes.txt:7: numbers where a bone"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RP_EXPECT_EQ(parse(cases[i][0]).count, 0);
        RP_EXPECT_TEXT(error.message, cases[i][1]);
    }
    rp_arena_free(&arena);
}
