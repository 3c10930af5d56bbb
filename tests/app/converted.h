// Writing model files into the scratch folder, and reading them by way of riposte-convert.
#pragma once

#include "model_file.h"
#include "program.h"
#include "sample_game.h"

extern const char converter[]; // its path

const char *write_text(const char *relative, const char *text);
// Of one texel.
void write_tga(const char *relative, uint8_t red);
rp_model *converted(const char *file);
// Its other files may be anywhere under `top`.
rp_model *converted_within(const char *file, const char *top);
// Of the first texel on the first mesh, or -1 if it has no texture.
int converted_red(const rp_model *model);
void expect_refusal(const char *file, const char *cause);
