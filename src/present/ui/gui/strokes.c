// Rectangles, lines and text, in the desktop's units.
#include "ui/gui.h"
#include "ui/letters.h"

enum { LINE_SIZE = 512 }; // bytes; no panel is wide enough to show more

rp_rect rp_gui_pixels(const rp_gui *gui, rp_rect rect) {
    const float x = SDL_roundf(rect.x * gui->scale), y = SDL_roundf(rect.y * gui->scale);
    return (rp_rect){x, y, SDL_roundf((rect.x + rect.width) * gui->scale) - x,
                     SDL_roundf((rect.y + rect.height) * gui->scale) - y};
}

void rp_gui_unclip(rp_gui *gui, rp_rect before) {
    gui->clip = before;
    if (gui->drawing) rp_canvas_clip(gui->canvas, rp_gui_pixels(gui, before));
}

rp_rect rp_gui_clip(rp_gui *gui, rp_rect rect) {
    const rp_rect before = gui->clip;
    rp_gui_unclip(gui, rp_overlap(before, rect));
    return before;
}

bool rp_gui_shows(const rp_gui *gui, rp_rect rect) {
    if (!gui->drawing) return false;
    const rp_rect seen = rp_overlap(gui->clip, rect);
    return seen.width > 0 && seen.height > 0;
}

static void shape(rp_gui *gui, rp_rect rect, rp_color color, float radius, float outline) {
    if (rp_gui_shows(gui, rect))
        rp_canvas_shape(gui->canvas, &(rp_shape){.rect = rp_gui_pixels(gui, rect),
                                                 .color = color,
                                                 .radius = radius * gui->scale,
                                                 .outline = outline * gui->scale});
}

void rp_gui_fill(rp_gui *gui, rp_rect rect, rp_color color, float radius) {
    shape(gui, rect, color, radius, 0);
}

void rp_gui_outline(rp_gui *gui, rp_rect rect, rp_color color, float radius) {
    shape(gui, rect, color, radius, 1);
}

void rp_gui_line(rp_gui *gui, float x0, float y0, float x1, float y1, float width, rp_color color) {
    const rp_rect reach = {rp_min(x0, x1), rp_min(y0, y1), rp_abs(x1 - x0), rp_abs(y1 - y0)};
    const float s = gui->scale;
    if (rp_gui_shows(gui, rp_grown(reach, width, width)))
        rp_canvas_line(gui->canvas, x0 * s, y0 * s, x1 * s, y1 * s, width * s, color);
}

static rp_text styled(const char *text, unsigned style) {
    return (rp_text){.string = text,
                     .size = style & RP_SMALL ? 11 : 12,
                     .font = style & RP_BOLD ? RP_FONT_BOLD : RP_FONT_PLAIN,
                     .align = (rp_align)(style & (RP_CENTERED | RP_RIGHT)),
                     .shadow = style & RP_SHADOWED};
}

float rp_gui_width(const rp_gui *gui, const char *text, unsigned style) {
    const rp_text line = styled(text, style);
    return gui->canvas ? rp_canvas_text_width(gui->canvas, &line) : 7 * (float)SDL_utf8strlen(text);
}

// Cuts letters off its end until it fits, and returns its length.
static size_t shorten(const rp_gui *gui, char *line, float room, unsigned style) {
    size_t length = strlen(line);
    for (float width; length > 0 && (width = rp_gui_width(gui, line, style)) > room + 0.5f;) {
        length = SDL_min(length - 1, (size_t)((float)length * rp_max(room, 0) / width) + 2);
        while (length > 0 && (line[length] & 0xC0) == 0x80) length--;
        line[length] = 0;
    }
    return length;
}

void rp_gui_text(rp_gui *gui, rp_rect rect, const char *text, rp_color color, unsigned style) {
    if (!text || !*text || !rp_gui_shows(gui, rect)) return;
    char line[LINE_SIZE];
    const size_t length = SDL_utf8strlcpy(line, text, sizeof line - 4);
    for (char *c = line; *c; c++)
        if ((uint8_t)*c < ' ') *c = ' ';
    if (shorten(gui, line, rect.width, style) < length)
        memcpy(line + shorten(gui, line, rect.width - 10, style), "\u2026", 4);
    rp_text drawn = styled(line, style);
    drawn.x = SDL_roundf((rect.x + rect.width * (float)drawn.align / 2) * gui->scale);
    drawn.y = (rect.y + rect.height / 2) * gui->scale;
    drawn.size *= gui->scale;
    drawn.color = color;
    rp_canvas_text(gui->canvas, &drawn);
}

float rp_gui_paragraph(rp_gui *gui, rp_rect rect, const char *text, rp_color color,
                       unsigned style) {
    const float height = style & RP_SMALL ? 15 : 18;
    float used = 0;
    for (; *text; used += height) {
        char line[LINE_SIZE];
        const size_t whole = strcspn(text, "\n");
        SDL_utf8strlcpy(line, text, SDL_min(whole + 1, sizeof line));
        size_t length = shorten(gui, line, rect.width, style);
        char *space = length < whole && text[length] != ' ' ? strrchr(line, ' ') : NULL;
        if (space) line[length = (size_t)(space - line)] = 0;
        if (used + height <= rect.height)
            rp_gui_text(gui, (rp_rect){rect.x, rect.y + used, rect.width, height}, line, color,
                        style);
        text += length || !whole ? length : rp_letter_size(text);
        text += *text == ' ' || *text == '\n';
    }
    return used;
}
