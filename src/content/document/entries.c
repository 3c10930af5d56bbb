// Makes entries from source that Jansson has already accepted, and reads them.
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

// As rp_json_parse reads it.
static const char *decode_string(rp_project *project, rp_span quoted) {
    const bool is_escaped = memchr(quoted.bytes, '\\', quoted.size);
    json_t *value =
        is_escaped ? json_loadb(quoted.bytes, quoted.size, JSON_DECODE_ANY, NULL) : NULL;
    const char *text =
        !is_escaped ? rp_project_keep(project, quoted.bytes + 1, quoted.size - 2).bytes
        : value
            ? rp_project_keep(project, json_string_value(value), json_string_length(value)).bytes
            : NULL;
    json_decref(value);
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
        *(entry->last ? &entry->last->next : &entry->first) = item;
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

rp_entry *rp_entry_get(const rp_entry *object, const char *key) {
    rp_entry *item = object && object->type == JSON_OBJECT ? object->first : NULL;
    while (item && strcmp(item->key, key) != 0) item = item->next;
    return item;
}

rp_entry *rp_entry_at(const rp_entry *list, int index) {
    rp_entry *item = list && index >= 0 ? list->first : NULL;
    while (item && index-- > 0) item = item->next;
    return item;
}

int rp_entry_index(const rp_entry *entry) {
    int index = -1;
    for (; entry; entry = entry->previous) index++;
    return index;
}

const char *rp_entry_text(const rp_entry *object, const char *key) {
    const rp_entry *item = rp_entry_get(object, key);
    return item ? item->string : NULL;
}

rp_entry *rp_entry_reach(rp_entry *from, const char *key) {
    if (from && *key == '[') {
        char *end;
        rp_entry *item = rp_entry_at(from, (int)strtol(key + 1, &end, 10));
        return item && *end == ']' ? rp_entry_reach(item, end + 1) : from;
    }
    key += *key == '.';
    rp_entry *best = NULL; // a name may hold dots, so the longest that fits is taken
    size_t most = 0;
    for (rp_entry *item = from ? from->first : NULL; item; item = item->next) {
        const char *name = item->key ? item->key : rp_entry_text(item, "name");
        const size_t length = name ? strlen(name) : 0;
        if (length > most && !strncmp(name, key, length) && strchr(".[", key[length]))
            best = item, most = length;
    }
    return best ? rp_entry_reach(best, key + most) : from;
}

bool rp_entry_is_present(const rp_entry *entry) {
    for (; entry && entry->parent; entry = entry->parent)
        if (entry->parent_era != entry->parent->era ||
            (entry->previous ? entry->previous->next : entry->parent->first) != entry)
            return false;
    return entry && entry == &entry->document->top;
}

json_t *rp_entry_json(const rp_entry *entry) {
    if (!entry) return NULL;
    if (entry->type == JSON_STRING) return json_string(entry->string);
    if (entry->type == JSON_NULL) return json_null();
    if (entry->type == JSON_REAL) {
        const bool is_whole = entry->number > -1e15 && entry->number < 1e15 &&
                              entry->number == (double)(json_int_t)entry->number;
        return is_whole ? json_integer((json_int_t)entry->number) : json_real(entry->number);
    }
    if (!rp_entry_is_list(entry)) return json_boolean(entry->type == JSON_TRUE);
    json_t *list = entry->type == JSON_OBJECT ? json_object() : json_array();
    for (const rp_entry *item = entry->first; item; item = item->next) {
        json_t *value = rp_entry_json(item);
        if (item->key ? json_object_set_new(list, item->key, value)
                      : json_array_append_new(list, value)) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}
