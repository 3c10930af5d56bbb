// Writes a character's hurtboxes as the text file that 3ds Max exports.
#include "import/box_binding.h"
#include "setup_options.h"
#include "system_file.h"

#include <stdio.h>
#include <string.h>

typedef struct request {
    const char *hero, *pose, *output;
    double at;
} request;

// A joint that was made for the character has no bone to name.
static rp_bone_boxes place_boxes(const rp_box_rig *rig, const rp_figure *figure,
                                 rp_bone_box *items) {
    int count = 0;
    for (int i = 0; i < figure->hurtboxes.count; i++) {
        const rp_hurtbox *hurtbox = &figure->hurtboxes.items[i];
        const int bone = rig->sources[hurtbox->joint];
        if (bone == RP_NO_JOINT) continue;
        const rp_matrix to_bone = rp_matrix_inverse(&rig->rebinds[bone]);
        const rp_matrix to_file = rp_matrix_mul(&rig->pose[bone], &to_bone);
        items[count++] = (rp_bone_box){rp_rig_joint(rig->base->rig, bone).name,
                                       rp_box_place(&hurtbox->box, &to_file)};
    }
    return (rp_bone_boxes){items, count};
}

static bool write_boxes(const rp_game *game, const request *r, rp_arena *arena, rp_error *error) {
    const int index = rp_bundle_is_sound(game->bundle, error)
                          ? rp_game_find_character(game, r->hero, error)
                          : RP_NO_NAME;
    if (index == RP_NO_NAME) return false;
    const rp_character *character = &game->data.characters.items[index];
    rp_box_rig rig;
    rp_bone_box items[RP_MAX_HURTBOXES];
    if (!rp_box_rig_of(&rig, game, character, r->pose, r->at, arena, error)) return false;
    const rp_bone_boxes boxes = place_boxes(&rig, &character->def.figure, items);
    const char *text = rp_bone_boxes_format(boxes, arena, error);
    if (!text || !rp_system_file_write(r->output, text, strlen(text), error)) return false;
    printf("wrote %d boxes to %s\n", boxes.count, r->output);
    return true;
}

int rp_boxes_command(rp_call *call) {
    const char *name = NULL;
    rp_text_list assets = {0};
    request r = {0};
    const rp_option options[] = {
        RP_GAME_OPTION(name),
        RP_ASSETS_OPTION(assets),
        {"--hero", "NAME", "whose they are", .text = &r.hero, .required = true},
        {"-o", "FILE", "the text file to write", .text = &r.output, .required = true},
        {"--pose", "CLIP", "a clip of the model's file; by default, the bind pose",
         .text = &r.pose},
        {"--at", "SECONDS", "into that clip", .number = &r.at, .max = 500},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (r.at > 0 && !r.pose) return rp_report_usage(call, "--at needs --pose");
    rp_error error;
    rp_shelf shelf = {0};
    rp_arena arena = {0};
    rp_game *game =
        rp_game_mount(name, rp_folder_names(&assets), &error) ? rp_game_load(&shelf, &error) : NULL;
    const bool written = game && write_boxes(game, &r, &arena, &error);
    rp_arena_free(&arena);
    rp_game_free(game);
    return written ? RP_EXIT_OK : rp_report_error(&error);
}
