// The images that several models name.
#include "sample_gltf.h"
#include "side_files.h"

#include <string.h>

static rp_model *load_piece(rp_side_files *files, const char *path) {
    sample_write(path, "{'asset':{'version':'2.0'},'images':[{'uri':'stone.png'}],"
                       "'textures':[{'source':0}],'materials':[{'normalTexture':{'index':0}}]}");
    rp_model *model = rp_model_load_sharing(path, files, NULL);
    RP_EXPECT(model && model->image_count == 1);
    rp_side_files_hold(files, model, 1);
    return model;
}

static void free_piece(rp_side_files *files, rp_model *model) {
    rp_side_files_hold(files, model, -1);
    rp_side_files_sweep(files);
    rp_model_free(model);
}

RP_TEST(pieces_share_an_image_until_it_changes_and_the_last_frees_it) {
    rp_side_files files = {0};
    sample_write("stone.png", "grey");
    rp_model *wall = load_piece(&files, "wall.gltf"), *arch = load_piece(&files, "arch.gltf");
    RP_EXPECT(wall->images->bytes == arch->images->bytes);

    sample_write("stone.png", "pink");
    rp_model *tower = load_piece(&files, "tower.gltf");
    free_piece(&files, wall);
    RP_EXPECT(!memcmp(arch->images->bytes, "grey", 4));
    RP_EXPECT(!memcmp(tower->images->bytes, "pink", 4));

    free_piece(&files, arch);
    free_piece(&files, tower);
    RP_EXPECT(!files.first);
}
