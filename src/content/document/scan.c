// Makes entries from source that Jansson has already accepted.
#include "accents.h"
#include "document_state.h"

#include <stdlib.h>
#include <string.h>

static rp_span take_space(const char **at) {
    const rp_span space = {*at, (uint32_t)strspn(*at, " \t\r\n")};
    *at += space.size;
    return space;
}

static rp_span take_scalar(const char **at) {
    const char *start = *at, *end = start + 1;
    if (*start == '"') {
        while (*end != '"') end += 1 + (*end == '\\');
        end++;
    } else {
        end += strcspn(end, ",]} \t\r\n");
    }
    *at = end;
    return (rp_span){start, (uint32_t)(end - start)};
}

static const char *unquote(rp_project *project, rp_span quoted) {
    if (!memchr(quoted.bytes, '\\', quoted.size))
        return rp_project_keep(project, quoted.bytes + 1, quoted.size - 2).bytes;
    json_t *value = json_loadb(quoted.bytes, quoted.size, JSON_DECODE_ANY, NULL);
    if (!value) return NULL;
    const rp_span text =
        rp_project_keep(project, json_string_value(value), json_string_length(value));
    json_decref(value);
    return text.bytes;
}

// As rp_json_parse reads it.
static const char *decode_string(rp_project *project, rp_span quoted) {
    const char *text = unquote(project, quoted);
    char *composed;
    if (!text || !rp_text_compose(text, &composed)) return NULL;
    if (composed) text = rp_project_keep(project, composed, strlen(composed)).bytes;
    free(composed);
    return text;
}

static bool scan_scalar(rp_entry *entry, const char **at) {
    const char first = **at;
    entry->text = take_scalar(at);
    switch (first) {
    case 't': entry->type = JSON_TRUE; return true;
    case 'f': entry->type = JSON_FALSE; return true;
    case 'n': entry->type = JSON_NULL; return true;
    case '"':
        entry->type = JSON_STRING;
        return (entry->string = decode_string(entry->document->project, entry->text)) != NULL;
    default: break;
    }
    json_t *value = json_loadb(entry->text.bytes, entry->text.size, JSON_DECODE_ANY, NULL);
    entry->type = JSON_REAL;
    entry->number = json_number_value(value);
    json_decref(value);
    return value != NULL;
}

static bool scan_label(rp_entry *entry, const char **at) {
    const char *start = *at;
    entry->key = decode_string(entry->document->project, take_scalar(at));
    take_space(at);
    ++*at;
    take_space(at);
    entry->label = (rp_span){start, (uint32_t)(*at - start)};
    return entry->key != NULL;
}

bool rp_entry_scan(rp_entry *entry, const char **at) {
    rp_project *project = entry->document->project;
    entry->revision = ++project->revision;
    entry->era = (uint32_t)entry->revision;
    if (**at != '{' && **at != '[') return scan_scalar(entry, at);
    entry->type = *(*at)++ == '{' ? JSON_OBJECT : JSON_ARRAY;
    rp_span space = take_space(at);
    while (**at != '}' && **at != ']') {
        rp_entry *item = rp_project_allocate(project, sizeof *item);
        if (!item) return false;
        *item = (rp_entry){.parent = entry,
                           .parent_era = entry->era,
                           .previous = entry->last,
                           .document = entry->document,
                           .gap = space};
        if (entry->type == JSON_OBJECT && !scan_label(item, at)) return false;
        if (!rp_entry_scan(item, at)) return false;
        *rp_link_after(entry, entry->last) = item;
        entry->last = item;
        entry->count++;
        space = take_space(at);
        if (**at != ',') break;
        item->trail = space;
        ++*at;
        space = take_space(at);
    }
    entry->text = space;
    ++*at;
    return true;
}
