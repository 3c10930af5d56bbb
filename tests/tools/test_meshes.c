// The mesh language, judged by the models that the engine reads back.
#include "baking.h"

#include <stdio.h>

static rp_model *bake_mesh(const char *expression) {
    char source[1000];
    snprintf(source, sizeof source, "model { name = 'thing', mesh = %s }", expression);
    return bake_thing(source);
}

// Measured from a point off to one side, so that a hole or a face turned inward shows.
static void expect_volume(const char *expression, double volume) {
    rp_model *model = bake_mesh(expression);
    const rp_mesh *mesh = &model->meshes[0];
    double sum = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        rp_vec3 p[3];
        for (int corner = 0; corner < 3; corner++)
            p[corner] =
                rp_sub(mesh->vertices[mesh->indices[i * 3 + corner]].position, rp_vec(3, 5, 7));
        const rp_vec3 out = rp_cross(rp_sub(p[1], p[0]), rp_sub(p[2], p[0]));
        RP_EXPECT(rp_dot(out, mesh->vertices[mesh->indices[i * 3]].normal) > 0, "%s", expression);
        sum += rp_dot(p[0], out) / 6;
    }
    RP_EXPECT(rp_abs((float)(sum - volume)) < 1e-3f, "%s holds %g", expression, sum);
    rp_model_free(model);
}

RP_TEST(solids_are_closed_and_face_outward) {
    expect_volume("box { size = { 1, 2, 3 }, at = { 1, 0, 0 } }", 6);
    expect_volume("box { size = { 2, 2, 2 }, bevel = 0.5 }", 8 - 12 * 0.125 - 8 * 0.125 * 5 / 6);
    expect_volume("lathe { sides = 4, { 1, 0 }, { 0, 3 } }", 2);
    expect_volume("lathe { sides = 4, { 1, 0 }, { 1, 2 }, { 0.5, 2 }, { 0.5, 1 } }", 3.5);
    expect_volume(
        "extrude { depth = 2, { 0, 0 }, { 2, 0 }, { 2, 1 }, { 1, 1 }, { 1, 2 }, { 0, 2 } }", 6);
    expect_volume("extrude { depth = 1, bevel = 0.5, { 0, 0 }, { 0, 2 }, { 2, 2 }, { 2, 0 } }",
                  7.0 / 3);
    expect_volume(
        "polygons { { { 0, 0, 0 }, { 1, 0, 0 }, { 1, 2, 0 }, { 0, 2, 0 } } }:thicken(0.5)", 1);
}

RP_TEST(a_loft_faces_outward_whichever_way_it_runs) {
    expect_volume("loft { sides = 4, { at = 0 }, { at = 2 } }", 4);
    expect_volume("loft { sides = 4, { at = 0 }, { at = -2 } }", 4);
    expect_volume("loft { sides = 4, size = { 1, 2 }, { at = 0 }, { at = { -2, 0, 0 } } }", 8);
    expect_volume("loft { sides = 4, size = { 1, 2, 1 }, { at = 0 }, { at = { 0, 0, 2 } } }", 6);
    expect_volume("loft { shape = { { 0, 0 }, { 1, 0 }, { 0, 1 } }, { at = 0 }, { at = 2 } }", 1);
}

RP_TEST(a_reflection_still_faces_outward) {
    expect_volume("box { size = { 1, 1, 1 } }:scale(1, -2, 1)", 2);
    expect_volume("box { size = { 1, 1, 1 } }:move(1, 0, 0):mirror()", 2);
}

RP_TEST(faces_share_normals_only_below_the_smoothing_angle) {
    rp_model *faceted = bake_mesh("lathe { caps = 'none', smooth = 44, { 1, 0 }, { 1, 1 } }");
    RP_EXPECT_EQ(faceted->meshes[0].vertex_count, 32);
    rp_model *round = bake_mesh("lathe { caps = 'none', smooth = 46, { 1, 0 }, { 1, 1 } }");
    RP_EXPECT_EQ(round->meshes[0].vertex_count, 16);
    const rp_vertex *vertex = &round->meshes[0].vertices[3];
    RP_EXPECT_CLOSE(vertex->normal, rp_flatten(vertex->position), 1e-4);
    rp_model_free(faceted);
    rp_model_free(round);
}

RP_TEST(maps_stand_upright_on_a_wall_at_their_tile_size) {
    rp_model *model =
        bake_mesh("box { size = { 4, 4, 4 }, material = material { name = 'm',"
                  " normal_map = 'n.png', tile = 2 } }:keep(function(_, n) return n.z > 0.5 end)");
    RP_EXPECT_EQ(model->meshes[0].vertex_count, 4);
    for (const rp_vertex *v = model->meshes[0].vertices; v < model->meshes[0].vertices + 4; v++) {
        RP_EXPECT_EQ(v->uv[0][0], v->position.x / 2);
        RP_EXPECT_EQ(v->uv[0][1], -v->position.y / 2);
        RP_EXPECT(v->tangent[0] == 1 && v->tangent[3] == 1);
    }
    rp_model_free(model);
}

RP_TEST(occlusion_darkens_a_post_where_it_meets_the_ground) {
    rp_model *model =
        bake_mesh("lathe { caps = 'none', { 1, 0 }, { 1, 0.1 }, { 1, 2 }, { 1, 4 } }"
                  ":occlude { reach = 0.5, by = box { size = { 9, 1, 9 }, at = { 0, -0.5, 0 } } }");
    const rp_mesh *mesh = &model->meshes[0];
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        if (v->position.y == 0)
            RP_EXPECT(v->color[0] > 0.6f && v->color[0] < 0.8f, "%g", v->color[0]);
        if (v->position.y == 4) RP_EXPECT_EQ(v->color[0], 1);
    }
    rp_model_free(model);
}

RP_TEST(draping_lays_a_mesh_on_another) {
    rp_model *model =
        bake_mesh("lathe { caps = 'none', sides = 4, { 3, 0 }, { 3, 1 } }"
                  ":drape { over = box { size = { 2, 9, 2 } }, toward = { 0, 0, 0 }, gap = 0.1 }");
    RP_EXPECT_NEAR(model->bounds.max.z, 1.1, 1e-4);
    rp_model_free(model);
}

RP_TEST(a_mirrored_limb_is_bound_to_the_other_side) {
    rp_model *model =
        bake_thing("local rig = skeleton { { name = 'root' },\n"
                   "  { name = 'arm_l', parent = 'root', at = { 2, 0, 0 }, turn = { 0, 0, 90 }, "
                   "both = true } }\n"
                   "model { name = 'thing', skeleton = rig,\n"
                   "  mesh = lathe { { 0.1, -1 }, { 0.1, 0 } }:on(rig, 'arm_l'):mirror() }");
    RP_EXPECT_NEAR(model->bounds.min.x, -3, 1e-4);
    const rp_mesh *mesh = &model->meshes[0];
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        RP_EXPECT_EQ(model->skins[0].joints[v->bones[0]],
                     rp_rig_find(model->rig, v->position.x > 0 ? "arm_l" : "arm_r"));
    rp_model_free(model);
}

RP_TEST(a_node_named_collision_is_solid_and_unseen) {
    rp_model *model = bake_thing(
        "local cube = box { size = { 1, 1, 1 } }\n"
        "model { name = 'thing', mesh = cube, { name = 'thing-collision', mesh = cube } }");
    RP_EXPECT_EQ(model->part_count, 2);
    RP_EXPECT(!model->parts[0].collision && model->parts[1].collision);
    rp_model_free(model);
}
