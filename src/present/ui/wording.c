// What widgets say: translation, values inside text, and breaking it into lines.
#include "ui_state.h"

#include "data/field.h"
#include "letters.h"

// The game's own tables come first, so the first to have a phrase keeps it.
static void gather(rp_ui *ui, const char *language) {
    for (int i = 0; i < ui->data->strings.count; i++) {
        const rp_strings_def *table = &ui->data->strings.items[i];
        for (int j = 0; j < table->text.count && !strcmp(table->language, language); j++) {
            const rp_phrase *phrase = &table->text.items[j];
            if (!json_object_get(ui->phrases, phrase->name))
                json_object_set_new(ui->phrases, phrase->name, json_string(phrase->text));
        }
    }
}

void rp_ui_gather_phrases(rp_ui *ui) {
    json_object_clear(ui->phrases);
    gather(ui, ui->language.text);
    gather(ui, "en");
    ui->laid_out = false;
}

void rp_ui_set_language(rp_ui *ui, const char *language) {
    ui->language = rp_ui_name_of(language);
    rp_ui_gather_phrases(ui);
}

const char *rp_ui_translate(const rp_ui *ui, const char *text) {
    const char *found = text ? json_string_value(json_object_get(ui->phrases, text)) : NULL;
    return found ? found : text;
}

static const char *spell(const rp_ui *ui, const char *name, char number[RP_NUMBER_SIZE]) {
    const char *text = rp_ui_text(ui, name);
    if (*text || json_is_string(json_object_get(ui->values, name))) return text;
    for (int i = 0; i < ui->bound_count; i++)
        if (ui->bound[i].variable == text) return text;
    return rp_spell_number(number, SDL_clamp(rp_ui_number(ui, name), -1e9, 1e9), 2);
}

// A value is put in as it is: it is not translated, and braces in it mean nothing.
const char *rp_ui_wording(const rp_ui *ui, const rp_ui_box *box, char text[RP_UI_TEXT_SIZE]) {
    const char *rest = box->def->text ? rp_ui_translate(ui, box->def->text) : "";
    size_t length = 0;
    *text = 0;
    if (box->is_row) {
        SDL_utf8strlcpy(text, rp_ui_item(ui, box, box->index), RP_UI_TEXT_SIZE);
        return text;
    }
    while (*rest && length + 1 < RP_UI_TEXT_SIZE) {
        const char *end = *rest == '{' ? strchr(rest, '}') : NULL;
        if (!end) {
            text[length++] = *rest++;
            text[length] = 0;
            continue;
        }
        char name[RP_UI_NAME_SIZE], number[RP_NUMBER_SIZE];
        SDL_snprintf(name, sizeof name, "%.*s", (int)(end - rest - 1), rest + 1);
        const char *value = spell(ui, rp_ui_resolve(name, box->index).text, number);
        length += SDL_utf8strlcpy(text + length, value, RP_UI_TEXT_SIZE - length);
        rest = end + 1;
    }
    return text;
}

float rp_ui_width(const rp_ui *ui, rp_text style, const char *text) {
    style.string = text;
    return rp_canvas_text_width(ui->canvas, &style);
}

// Chinese has no spaces, and may break after any letter unless a stop or a comma follows.
static bool may_break_after(const char *letter) {
    static const char closers[] = "，。、；：！？）”";
    const size_t size = rp_letter_size(letter);
    char next[8];
    SDL_strlcpy(next, letter + size, SDL_min(rp_letter_size(letter + size) + 1, sizeof next));
    return *letter == ' ' || ((uint8_t)*letter >= 0xE3 && !strstr(closers, next));
}

const char *rp_ui_take_line(const rp_ui *ui, rp_text style, const char *text, float width,
                            char line[RP_UI_TEXT_SIZE]) {
    size_t end = width > 0 ? 0 : strcspn(text, "\n"), last_break = 0;
    for (float used = 0; text[end] && text[end] != '\n';) {
        const size_t size = rp_letter_size(text + end);
        SDL_strlcpy(line, text + end, size + 1);
        used += rp_ui_width(ui, style, line) + style.spacing;
        if (end > 0 && used > width && text[end] != ' ') {
            end = last_break ? last_break : end;
            break;
        }
        if (may_break_after(text + end)) last_break = end + size;
        end += size;
    }
    SDL_strlcpy(line, text, end + 1);
    return text + end + (text[end] == '\n');
}
