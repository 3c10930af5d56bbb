#include "sheet/sheet.h"

#include "command.h"

int rp_sheet_command(rp_call *call) {
    rp_sheet_def def = {.to = RP_MAX_CLIP_TICKS, .pitch = -999};
    const rp_option options[] = {
        {"MODEL", NULL, "model files; several stand side by side", .list = &def.models,
         .required = true},
        {"-o", "FILE", "the PNG to write", .text = &def.output, .required = true},
        {"--clip", "NAME,...", "a band of poses for each; with none, a turntable",
         .text = &def.clips},
        {"--frames", "N", "poses of a clip, or turns of the turntable", .integer = &def.frames,
         .min = 1, .max = 240},
        {"--from", "TICK", "the first pose", .number = &def.from, .max = RP_MAX_CLIP_TICKS},
        {"--to", "TICK", "the last pose", .number = &def.to, .max = RP_MAX_CLIP_TICKS},
        {"--views", "NAME,...", "a row for each of front, side, left, back, quarter, top",
         .text = &def.views},
        {"--pitch", "DEGREES", "how far to look down", .number = &def.pitch, .min = -90, .max = 90},
        {"--cell", "PIXELS", "the height of each picture", .integer = &def.cell, .min = 32,
         .max = 2048},
        {"--columns", "N", "pictures in a row before it wraps", .integer = &def.columns, .min = 1,
         .max = 240},
        {"--hold", "JOINT=MODEL", "puts a model on a joint; may be repeated", .list = &def.holds},
        {"--hide", "PART", "leaves out a node's mesh; may be repeated", .list = &def.hidden},
        {"--arc", "JOINT[:x,y,z]", "the point to trace; by default the first held model's far end",
         .text = &def.arc},
        {"--zoom", "JOINT", "looks closely at a joint", .text = &def.zoom},
        {"--span", "METRES", "how much --zoom shows", .number = &def.span, .min = 1e-3, .max = 1e4},
        {"--within", "DIR",
         "a folder at the start of each model's path, in which it may name files",
         .text = &def.top},
        {"--boxes", NULL, "draws the fitted hurtboxes", .flag = &def.boxes},
        {"--silhouette", NULL, "draws in black", .flag = &def.silhouette},
        {"--dusk", NULL, "lights it as a game does, in perspective", .flag = &def.dusk},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (def.from > def.to) return rp_report_usage(call, "--from is after --to");
    if (!def.frames) def.frames = def.clips ? 8 : 6;
    if (!def.cell) def.cell = def.clips ? 240 : 400;

    rp_error error;
    rp_sheet sheet = {.def = &def};
    const bool drawn = rp_sheet_load(&sheet, &error) && rp_sheet_plan(&sheet, &error) &&
                       rp_sheet_draw(&sheet, &error);
    rp_sheet_free(&sheet);
    return drawn ? RP_EXIT_OK : rp_report_error(&error);
}
