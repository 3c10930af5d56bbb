// What is particular to each format that riposte-convert reads.
#include "converted.h"

#include <stdio.h>
#include <string.h>

// Where a clip puts a joint or, with no name, the middle of the first triangle.
static rp_vec3 posed(const rp_model *model, const char *name, float ticks, const char *joint) {
    const rp_clip *clip = rp_model_find_clip(model, name);
    RP_EXPECT(clip, "%s", name);
    rp_matrix joints[128];
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(model->rig), NULL, NULL, NULL);
    rp_model_play(model, clip, ticks, pose, joints);
    rp_free(pose);
    if (joint) return rp_matrix_column(&joints[rp_rig_find(model->rig, joint)], 3);
    rp_vec3 middle = {0};
    for (int i = 0; i < 3; i++) {
        const rp_vertex *vertex = &model->meshes[0].vertices[i];
        middle = rp_add_scaled(middle, rp_model_place_vertex(model, model->parts, vertex, joints),
                               1.0f / 3);
    }
    return middle;
}

static int skin_joints(const rp_model *model) {
    int count = 0;
    for (int i = 0; i < rp_rig_joint_count(model->rig); i++) count += model->in_skin[i];
    return count;
}

RP_TEST(a_texture_keeps_its_uv_set_its_wrapping_and_its_tiling) {
    write_tga("sets/skin.tga", 1);
    rp_model *model = converted(write_text(
        "sets/a.dae",
        "<COLLADA version='1.4.1'><library_images><image id='i'><init_from>skin.tga</init_from>"
        "</image></library_images><library_effects><effect id='e'><profile_COMMON><technique>"
        "<lambert><diffuse><texture texture='i' texcoord='UV1'><extra><technique profile='MAYA'>"
        "<wrapU>false</wrapU><mirrorV>true</mirrorV><repeatV>2.5</repeatV></technique></extra>"
        "</texture></diffuse>"
        "</lambert></technique></profile_COMMON></effect></library_effects><library_materials>"
        "<material id='m'><instance_effect url='#e'/></material></library_materials>"
        "<library_geometries><geometry id='g'><mesh><source id='p'>"
        "<float_array id='f' count='9'>0 0 0 1 0 0 0 1 0</float_array><technique_common>"
        "<accessor source='#f' count='3' stride='3'><param name='X'/><param name='Y'/>"
        "<param name='Z'/></accessor></technique_common></source><source id='t'>"
        "<float_array id='u' count='4'>0.25 0 0.5 0.1</float_array><technique_common>"
        "<accessor source='#u' count='2' stride='2'><param name='S'/><param name='T'/></accessor>"
        "</technique_common></source><vertices id='v'><input semantic='POSITION' source='#p'/>"
        "</vertices><triangles count='1' material='m'>"
        "<input semantic='VERTEX' source='#v' offset='0'/>"
        "<input semantic='TEXCOORD' source='#t' offset='1' set='0'/>"
        "<input semantic='TEXCOORD' source='#t' offset='2' set='1'/><p>0 0 1 1 0 1 2 0 1</p>"
        "</triangles></mesh></geometry></library_geometries><library_visual_scenes>"
        "<visual_scene id='s'><node id='n'><instance_geometry url='#g'><bind_material>"
        "<technique_common><instance_material symbol='m' target='#m'/></technique_common>"
        "</bind_material></instance_geometry></node></visual_scene></library_visual_scenes>"
        "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"));
    const rp_texture *map = &model->materials[model->meshes->material].color_map;
    RP_EXPECT(map->image != RP_NONE);
    RP_EXPECT_EQ(model->meshes->vertices->uv[map->uv_set][0], 0.5);
    RP_EXPECT_NEAR(model->meshes->vertices->uv[map->uv_set][1], 1 - 2.5 * 0.1, 1e-6);
    RP_EXPECT(map->wrap_s == 33071 && map->wrap_t == 33648, "clamped, and mirrored");
    rp_model_free(model);
}

RP_TEST(a_bvh_take_is_a_skeleton_and_a_clip_of_the_files_name) {
    rp_model *model = converted(write_text(
        "Wave.bvh", "HIERARCHY\nROOT hips\n{\nOFFSET 0 0 0\n"
                    "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
                    "JOINT arm\n{\nOFFSET 0 2 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
                    "End Site\n{\nOFFSET 0 1 0\n}\n}\n}\nMOTION\nFrames: 2\nFrame Time: 0.5\n"
                    "0 1 0 0 0 0 0 0 0\n0 1 4 90 0 0 0 0 0\n"));
    RP_EXPECT(model->mesh_count == 0 && skin_joints(model) == 2);
    RP_EXPECT_EQ(rp_clip_ticks(model->clips[0]), 30);
    RP_EXPECT_CLOSE(posed(model, "Wave", 30, "arm"), rp_vec(-2, 1, 4), 0.005);
    rp_model_free(model);
}

RP_TEST(collada_in_centimetres_with_z_up_comes_out_in_metres_with_y_up) {
    rp_model *model = converted(write_text(
        "post.dae",
        "<COLLADA version='1.4.1'><asset><unit meter='0.01'/><up_axis>Z_UP</up_axis></asset>"
        "<library_geometries><geometry id='g'><mesh><source id='p'><float_array id='a' count='9'>"
        "0 0 0 50 0 0 0 0 200</float_array><technique_common><accessor source='#a' count='3' "
        "stride='3'><param name='X' type='float'/><param name='Y' type='float'/>"
        "<param name='Z' type='float'/></accessor></technique_common></source><vertices id='v'>"
        "<input semantic='POSITION' source='#p'/></vertices><triangles count='1'>"
        "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p></triangles></mesh>"
        "</geometry></library_geometries><library_visual_scenes><visual_scene id='s'>"
        "<node id='n7' name='post'><instance_geometry url='#g'/></node></visual_scene>"
        "</library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>"));
    RP_EXPECT_CLOSE(model->bounds.max, rp_vec(0.5f, 2, 0), 1e-4);
    assert_string_equal(model->parts[0].name, "post");
    rp_model_free(model);
}

// A triangle round a bone that is 100 up, under an armature scaled by 0.01.
static rp_model *load_bound_post(const char *bind_shape) {
    char text[4096];
    snprintf(
        text, sizeof text,
        "<COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh><source id='p'>"
        "<float_array id='a' count='9'>0 90 0 5 90 0 0 110 0</float_array><technique_common>"
        "<accessor source='#a' count='3' stride='3'><param name='X' type='float'/>"
        "<param name='Y' type='float'/><param name='Z' type='float'/></accessor></technique_common>"
        "</source><vertices id='v'><input semantic='POSITION' source='#p'/></vertices>"
        "<triangles count='1'><input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p>"
        "</triangles></mesh></geometry></library_geometries><library_controllers>"
        "<controller id='c'><skin source='#g'><bind_shape_matrix>%s</bind_shape_matrix>"
        "<source id='j'><Name_array id='ja' count='1'>bone</Name_array><technique_common>"
        "<accessor source='#ja' count='1'><param name='JOINT' type='name'/></accessor>"
        "</technique_common></source><source id='b'><float_array id='ba' count='16'>"
        "100 0 0 0 0 100 0 -100 0 0 100 0 0 0 0 1</float_array><technique_common>"
        "<accessor source='#ba' count='1' stride='16'><param name='TRANSFORM' type='float4x4'/>"
        "</accessor></technique_common></source><source id='w'><float_array id='wa' count='1'>1"
        "</float_array><technique_common><accessor source='#wa' count='1'>"
        "<param name='WEIGHT' type='float'/></accessor></technique_common></source><joints>"
        "<input semantic='JOINT' source='#j'/><input semantic='INV_BIND_MATRIX' source='#b'/>"
        "</joints><vertex_weights count='3'><input semantic='JOINT' source='#j' offset='0'/>"
        "<input semantic='WEIGHT' source='#w' offset='1'/><vcount>1 1 1</vcount><v>0 0 0 0 0 0</v>"
        "</vertex_weights></skin></controller></library_controllers><library_visual_scenes>"
        "<visual_scene id='s'><node id='armature'><scale>0.01 0.01 0.01</scale>"
        "<node id='bone' name='bone' sid='bone' type='JOINT'><translate>0 100 0</translate></node>"
        "<node id='body'><instance_controller url='#c'><skeleton>#bone</skeleton>"
        "</instance_controller></node></node></visual_scene></library_visual_scenes>"
        "<scene><instance_visual_scene url='#s'/></scene></COLLADA>",
        bind_shape);
    return converted(write_text("bound.dae", text));
}

RP_TEST(a_collada_skin_stays_on_its_bones_whether_or_not_it_was_bound_with_its_armature) {
    static const char *const shapes[] = {"0.01 0 0 0 0 0.01 0 0 0 0 0.01 0 0 0 0 1",
                                         "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1"};
    for (int i = 0; i < RP_COUNT(shapes); i++) {
        rp_model *model = load_bound_post(shapes[i]);
        RP_EXPECT_CLOSE(model->bounds.max, rp_vec(0.05f, 1.1f, 0), 1e-4);
        rp_model_free(model);
    }
}

static uint32_t bits(float number) {
    uint32_t word;
    memcpy(&word, &number, sizeof word);
    return word;
}

// A triangle on a joint that is 1 up, and a clip of two frames that lifts that by 2 more.
RP_TEST(an_iqm_file_brings_its_skeleton_and_its_clips) {
    enum { TEXT = 31, MESH = 35, ARRAYS = 41, POINTS = 56, BONES = 65, WEIGHTS = 68, FACE = 71 };
    enum { JOINTS = 74, POSES = 98, CLIP = 142, FRAMES = 147, END = 148 }; // in words
    const uint32_t one = bits(1), none = UINT32_MAX;
    // clang-format off
    uint32_t words[END] = {
        [4] = 2, 4 * END, 0, 16, 4 * TEXT, 1, 4 * MESH, 3, 3, 4 * ARRAYS, 1, 4 * FACE, 0,
        2, 4 * JOINTS, 2, 4 * POSES, 1, 4 * CLIP, 2, 1, 4 * FRAMES,
        [MESH] = 0, 0, 0, 3, 0, 1,
        [ARRAYS] = 0, 0, 7, 3, 4 * POINTS, 4, 0, 1, 4, 4 * BONES, 5, 0, 1, 4, 4 * WEIGHTS,
        [POINTS] = 0, 0, one, bits(3), 0, one, 0, 0, bits(4),
        [BONES] = 1, 1, 1, [WEIGHTS] = 255, 255, 255, [FACE] = 0, 1, 2,
        [JOINTS] = 1, none, 0, 0, 0, 0, 0, 0, one, one, one, one,
                   6, 0, 0, 0, one, 0, 0, 0, one, one, one, one,
        [POSES] = none, 0, 0, 0, 0, 0, 0, 0, one, one, one, one,
        [POSES + 22] = 0, 4, 0, 0, one, 0, 0, 0, one, one, one, one, 0, 0, bits(0.5f),
        [CLIP] = 10, 0, 2, one, 0, [FRAMES] = 4 << 16};
    // clang-format on
    memcpy(words, "INTERQUAKEMODEL", 16);
    memcpy(words + TEXT, "\0base\0tip\0lift\0", 16);
    rp_model *model = converted(test_write("post.iqm", words, sizeof words));
    RP_EXPECT_CLOSE(posed(model, "lift", 60, "tip"), rp_vec(0, 3, 0), 5e-3);
    RP_EXPECT_CLOSE(posed(model, "lift", 30, NULL), rp_vec(1, 3, 0), 5e-3);
    rp_model_free(model);
    words[BONES] = 2;
    const char *file = test_write("post.iqm", words, sizeof words);
    RP_EXPECT_TEXT(test_run((const char *[]){converter, file, "-", NULL}).err,
                   "a joint that the file lacks");
}

RP_TEST(an_md5_mesh_takes_the_clip_beside_it) {
    write_text("md5/imp.md5anim",
               "MD5Version 10\ncommandline \"\"\nnumFrames 2\nnumJoints 1\nframeRate 2\n"
               "numAnimatedComponents 1\nhierarchy {\n\t\"bone\" -1 4 0\n}\n"
               "baseframe {\n\t( 0 0 0 ) ( 0 0 0 )\n}\nframe 0 {\n\t0\n}\nframe 1 {\n\t5\n}\n");
    rp_model *model = converted(write_text(
        "md5/imp.md5mesh",
        "MD5Version 10\ncommandline \"\"\nnumJoints 1\nnumMeshes 1\njoints {\n"
        "\t\"bone\" -1 ( 0 0 0 ) ( 0 0 0 )\n}\nmesh {\n\tnumverts 3\n\tvert 0 ( 0 0 ) 0 1\n"
        "\tvert 1 ( 0 0 ) 1 1\n\tvert 2 ( 0 0 ) 2 1\n\tnumtris 1\n\ttri 0 0 1 2\n\tnumweights 3\n"
        "\tweight 0 0 1 ( 0 0 0 )\n\tweight 1 0 1 ( 3 0 0 )\n\tweight 2 0 1 ( 0 0 3 )\n}\n"));
    RP_EXPECT_CLOSE(posed(model, "imp", 30, NULL), rp_vec(1, 6, 0), 0.01);
    rp_model_free(model);
}

static const char ogre_mesh[] =
    "<mesh><submeshes><submesh material='Imp/Skin' usesharedvertices='false'><faces count='1'>"
    "<face v1='0' v2='1' v3='2'/></faces><geometry vertexcount='3'><vertexbuffer positions='true'>"
    "<vertex><position x='0' y='0' z='0'/></vertex><vertex><position x='3' y='0' z='0'/></vertex>"
    "<vertex><position x='0' y='3' z='0'/></vertex></vertexbuffer></geometry><boneassignments>"
    "<vertexboneassignment vertexindex='0' boneindex='1' weight='1'/>"
    "<vertexboneassignment vertexindex='1' boneindex='1' weight='1'/>"
    "<vertexboneassignment vertexindex='2' boneindex='1' weight='1'/></boneassignments></submesh>"
    "</submeshes><skeletonlink name='imp.skeleton'/></mesh>";

// The arm is turned at rest, and is then moved along its parent's X.
static const char ogre_skeleton[] =
    "<skeleton><bones><bone id='0' name='base'><position x='0' y='0' z='0'/><rotation angle='0'>"
    "<axis x='1' y='0' z='0'/></rotation></bone><bone id='1' name='arm'>"
    "<position x='0' y='1' z='0'/><rotation angle='1.5'><axis x='0' y='0' z='1'/></rotation></bone>"
    "</bones><bonehierarchy><boneparent bone='arm' parent='base'/></bonehierarchy><animations>"
    "<animation name='Reach' length='1'><tracks><track bone='arm'><keyframes><keyframe time='0'/>"
    "<keyframe time='1'><translate x='2' y='0' z='0'/></keyframe></keyframes></track></tracks>"
    "</animation></animations></skeleton>";

static void expect_imp(const char *file) {
    rp_model *model = converted_within(file, test_scratch("ogre"));
    RP_EXPECT(skin_joints(model) == 2 && converted_red(model) == 9);
    RP_EXPECT(model->materials[model->meshes[0].material].double_sided);
    RP_EXPECT_CLOSE(posed(model, "Reach", 60, NULL), rp_vec(3, 1, 0), 0.005);
    rp_model_free(model);
}

RP_TEST(ogre_files_of_any_version_are_read_and_left_as_they_were) {
    if (test_run((const char *[]){"sh", "-c", "command -v OgreXMLConverter", NULL}).status) skip();
    write_tga("ogre/materials/textures/imp.tga", 9);
    write_text("ogre/materials/scripts/all.material",
               "// Imp/Skin\nabstract material Base { technique { pass { cull_hardware none\n"
               "texture_unit { texture other.tga } } } }\nmaterial \"Imp/Skin\" : Base\n{\n"
               "\ttechnique {\n pass {\n texture_unit {\n texture imp.tga /* its own */\n}}}\n}\n");
    expect_refusal(write_text("ogre/models/imp.mesh.xml", ogre_mesh), "imp.skeleton, is missing");
    rp_model *bare = converted(write_text("ogre/models/imp.skeleton.xml", ogre_skeleton));
    RP_EXPECT(bare->mesh_count == 0 && skin_joints(bare) == 2);
    RP_EXPECT_CLOSE(posed(bare, "Reach", 60, "arm"), rp_vec(2, 1, 0), 0.005);
    rp_model_free(bare);
    expect_imp(test_scratch("ogre/models/imp.mesh.xml"));

    const char *make_old = "cd \"$0\" && OgreXMLConverter imp.mesh.xml && rm *.log &&"
                           "OgreMeshUpgrader -V 1.4 imp.mesh old.mesh && cksum * >../sums";
    RP_EXPECT_EQ(
        test_run((const char *[]){"sh", "-c", make_old, test_scratch("ogre/models"), NULL}).status,
        0);
    expect_imp(test_scratch("ogre/models/old.mesh"));
    const char *compare = "cd \"$0\" && cksum * | cmp - ../sums";
    RP_EXPECT_EQ(
        test_run((const char *[]){"sh", "-c", compare, test_scratch("ogre/models"), NULL}).status,
        0);
}

RP_TEST(third_party_characters_keep_their_joints_clips_and_triangles) {
    static const struct {
        const char *file;
        int joints, clips, triangles, images;
    } cases[] = {{"ogre/sinbad/Sinbad.mesh", 69, 13, 7612, 3},
                 {"characters/quaternius-knight-fbx/KnightCharacter.fbx", 42, 12, 956, 0},
                 {"mocap/cmu/09_01.bvh", 43, 1, 0, 0}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_model *model = converted(test_corpus(cases[i].file));
        int triangles = 0;
        for (int m = 0; m < model->mesh_count; m++) triangles += model->meshes[m].triangle_count;
        RP_EXPECT_EQ(triangles, cases[i].triangles);
        RP_EXPECT_EQ(skin_joints(model), cases[i].joints);
        RP_EXPECT_EQ(model->clip_count, cases[i].clips);
        RP_EXPECT_EQ(model->image_count, cases[i].images);
        rp_model_free(model);
    }
}
