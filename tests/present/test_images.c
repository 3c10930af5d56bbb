// The formats that a texture may have.
#include "sample_game.h"
#include "studio.h"

#include "render/dds.h"

#include <SDL_image.h>
#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

enum { DDS_HEADER = 128 };

static void put_word(uint8_t *file, int at, uint32_t value) {
    for (int i = 0; i < 4; i++) file[at + i] = (uint8_t)(value >> 8 * i);
}

// With no `code`, it has blue, green and red bytes.
static void write_dds_header(uint8_t *file, const char *code, uint32_t width, uint32_t height) {
    memset(file, 0, DDS_HEADER);
    put_word(file, 0, SDL_FOURCC('D', 'D', 'S', ' '));
    put_word(file, 12, height);
    put_word(file, 16, width);
    put_word(file, 80, code ? 4 : 64);
    if (code) put_word(file, 84, SDL_FOURCC(code[0], code[1], code[2], code[3]));
    put_word(file, 88, 24);
    for (int i = 0; i < 3; i++) put_word(file, 92 + 4 * i, 0xff0000u >> 8 * i);
}

// Draws a white card with that file as its colour map.
static studio *shoot_file(char *name, void *bytes, size_t size) {
    static const uint8_t black[4];
    studio *s = studio_begin(RP_QUALITY_FAST);
    card *c = &s->cards[0];
    c->material.color_map = card_image(c, black, black);
    c->image = (rp_image){.bytes = bytes, .size = size};
    c->image.name = name;
    studio_draw(s, c, (rp_model_draw){0});
    studio_shoot(s);
    return s;
}

static void expect_green(char *name, void *bytes, size_t size) {
    const studio *s = shoot_file(name, bytes, size);
    const rp_vec3 color = studio_color(s, 0, 0);
    RP_EXPECT(color.y > 100 && color.x < 30 && color.z < 30, "%s", name);
}

RP_TEST(jpeg_webp_tga_and_dds_are_drawn) {
    uint8_t file[1024] = {0};
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 24, SDL_PIXELFORMAT_RGB24);
    RP_EXPECT(image && !SDL_FillRect(image, NULL, SDL_MapRGB(image->format, 0, 200, 0)));
    RP_EXPECT_EQ(IMG_SaveJPG_RW(image, SDL_RWFromMem(file, sizeof file), 1, 90), 0);
    SDL_FreeSurface(image);
    expect_green("a.jpg", file, sizeof file);
    char webp[] =
        "RIFF\x1c\0\0\0WEBPVP8L\x0f\0\0\0\x2f\0\0\0\0\x07\x50\xe4\x88\xfe\x07\x22\xa2\xff\x01";
    expect_green("", webp, sizeof webp);
    uint8_t tga[21] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24, [19] = 200};
    expect_green("a.TGA", tga, sizeof tga);
    write_dds_header(file, NULL, 1, 1);
    put_word(file, DDS_HEADER, 200 << 8);
    expect_green("a.dds", file, DDS_HEADER + 3);
}

// The driver's own decoder is the judge.
static void expect_as_the_driver(const uint8_t *file, size_t size, size_t start, GLenum format) {
    SDL_Surface *ours = rp_dds_decode(file, size);
    RP_EXPECT(ours, "%s", SDL_GetError());
    const int count = 4 * ours->w * ours->h, blocks = (ours->w + 3) / 4 * ((ours->h + 3) / 4);
    uint8_t *theirs = malloc((size_t)count);
    RP_EXPECT(theirs);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, format, ours->w, ours->h, 0,
                           blocks * (format == GL_COMPRESSED_RGBA_S3TC_DXT1_EXT ? 8 : 16),
                           file + start);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, theirs);
    glDeleteTextures(1, &texture);
    int worst = 0;
    for (int i = 0; i < count; i++)
        worst = SDL_max(worst, abs(theirs[i] - ((uint8_t *)ours->pixels)[i]));
    free(theirs);
    SDL_FreeSurface(ours);
    RP_EXPECT(worst <= 2, "format %x is off by %d", format, worst);
}

RP_TEST(random_blocks_decode_as_the_driver_decodes_them) {
    static const char *const codes[] = {"DXT1", "DXT3", "DXT5"};
    uint8_t file[DDS_HEADER + 20 + 64 * 16];
    uint64_t luck = 1;
    studio_begin(RP_QUALITY_FAST);
    for (int i = 0; i < RP_COUNT(file); i++) file[i] = (uint8_t)(256 * rp_random(&luck));
    for (unsigned i = 0; i < 3; i++) {
        write_dds_header(file, codes[i], 30, 29);
        expect_as_the_driver(file, sizeof file, DDS_HEADER, GL_COMPRESSED_RGBA_S3TC_DXT1_EXT + i);
        write_dds_header(file, "DX10", 32, 32);
        put_word(file, DDS_HEADER, 71 + 3 * i);
        expect_as_the_driver(file, sizeof file, DDS_HEADER + 20,
                             GL_COMPRESSED_RGBA_S3TC_DXT1_EXT + i);
    }
}

static void expect_refusal(uint8_t *file, size_t size, const char *cause) {
    const studio *s = shoot_file("bad.dds", file, size);
    RP_EXPECT(rp_renderer_warning(s->renderer) && studio_grey(s, 0, 0) > 100);
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), cause);
}

RP_TEST(a_dds_that_cannot_be_read_says_why) {
    uint8_t file[DDS_HEADER + 32] = {0};
    write_dds_header(file, "DXT5", 8, 8);
    expect_refusal(file, sizeof file, "bad.dds: it is cut short");
    expect_refusal(file, 60, "bad.dds: it is cut short");
    write_dds_header(file, "ATI2", 4, 4);
    expect_refusal(file, sizeof file, "save it as DXT1");
    write_dds_header(file, "DXT1", UINT32_MAX, 4);
    expect_refusal(file, sizeof file, "16384");
}

RP_TEST(other_peoples_dds_and_tga_files_are_read) {
    size_t size;
    uint8_t *file = SDL_LoadFile(test_corpus("textures/Ground37_diffspec.dds"), &size);
    RP_EXPECT(file);
    studio_begin(RP_QUALITY_FAST);
    expect_as_the_driver(file, size, DDS_HEADER, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT);
    SDL_free(file);
    file = SDL_LoadFile(test_corpus("ogre/sinbad/sinbad_body.tga"), &size);
    RP_EXPECT(file && !rp_renderer_warning(shoot_file("body.tga", file, size)->renderer));
    SDL_free(file);
}
