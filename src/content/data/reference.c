// The reference manual, from the field tables.
#include "field.h"
#include "manual.h"

static const char preface[] =
    "# Data reference\n\n"
    "Every key of every data file. `riposte schema --reference` writes this page from the field\n"
    "tables, so change those and not this. [Games](games.md) says how the files fit together.\n\n"
    "Any object may carry a `note`. One text may stand for a list of one. A formula is arithmetic\n"
    "over the actor, the `other` and the `hit`, such as `\"20 + 2 * other.burning\"`.\n";

static void write_link(FILE *stream, const rp_table *table) {
    fprintf(stream, "[%s](#", table->name);
    for (const char *c = table->name; *c; c++) fputc(*c == ' ' ? '-' : *c, stream);
    fputc(')', stream);
}

static void write_type(FILE *stream, const rp_field *field) {
    char phrase[RP_PHRASE_SIZE];
    if (field->form != RP_FORM_SINGLE)
        fputs(field->form == RP_FORM_ARRAY ? "a list, each " : "by name, each ", stream);
    if (!field->table)
        fputs(rp_field_phrase(phrase, field), stream);
    else if (field->table->bare)
        write_type(stream, field->table->fields);
    else
        write_link(stream, field->table);
    if (field->unit) fprintf(stream, " (%s)", field->unit);
}

// An embedded table that has a section of its own takes one row.
static void write_rows(FILE *stream, const rp_table *table, const rp_tables *sections) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->kind == RP_FIELD_EMBED && !rp_tables_has(sections, field->table)) {
            write_rows(stream, field->table, sections);
        } else if (field->kind == RP_FIELD_EMBED) {
            fputs("| ... | | | And every key of ", stream);
            write_link(stream, field->table);
            fputs(". |\n", stream);
        } else {
            char text[RP_PHRASE_SIZE];
            const char *fallback = field->required ? "required" : rp_field_default(text, field);
            fprintf(stream, "| `%s` | ", rp_field_key(field));
            write_type(stream, field);
            fprintf(stream, " | %s | %s%s |\n", fallback ? fallback : "", field->help,
                    field->child_first ? " Its own rows come before those it inherits." : "");
        }
    }
}

void rp_reference_write(FILE *stream) {
    rp_tables tables = {0};
    rp_tables_add(&tables, rp_file_kind_at(0).table);
    for (int i = 1; i < RP_FILE_KINDS; i++) rp_tables_gather(&tables, rp_file_kind_at(i).table);
    // The game's own objects come last, since most of its keys are those of a data file.
    rp_tables in_game = {0};
    rp_tables_gather(&in_game, rp_file_kind_at(0).table);
    for (int i = 0; i < in_game.count; i++) rp_tables_add(&tables, in_game.items[i]);
    fputs(preface, stream);
    for (int i = 0; i < tables.count; i++) {
        const rp_table *table = tables.items[i];
        fprintf(stream, "\n## %s\n\n%s\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                table->name, table->help);
        write_rows(stream, table, &tables);
    }
}
