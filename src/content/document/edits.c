// Changes entries, and gives new ones the layout of their neighbours.
#include "document_state.h"

#include <math.h>
#include <string.h>

static const rp_span one_space = {" ", 1};

// The last line ending of some space, with the indent after it. Empty if it has none.
static rp_span line_of(rp_span space) {
    uint32_t start = space.size;
    while (start > 0 && space.bytes[start - 1] != '\n') start--;
    if (start == 0) return (rp_span){0};
    start -= start > 1 && space.bytes[start - 2] == '\r' ? 2 : 1;
    return (rp_span){space.bytes + start, space.size - start};
}

static bool begins_line(const rp_entry *entry) {
    return line_of(entry->gap).size > 0;
}

// Of the line that an entry starts on. The first of the root's lines sets the file's habits.
static rp_indent indent_at(const rp_entry *entry) {
    const rp_entry *model = rp_document_root(entry->document)->first;
    while (model && !begins_line(model)) model = model->next;
    rp_span sample = model ? line_of(model->gap) : (rp_span){0};
    if (!sample.bytes) sample = (rp_span){"\n  ", 3};
    const uint32_t ending = *sample.bytes == '\r' ? 2 : 1;
    while (entry->parent->parent && !begins_line(entry))
        entry = entry->previous && entry->key ? entry->previous : entry->parent;
    const rp_span margin = {sample.bytes, ending},
                  unit = {sample.bytes + ending, sample.size - ending};
    return (rp_indent){entry->parent->parent ? line_of(entry->gap) : margin, unit, 0};
}

// Frees the spelling.
static rp_span keep(const rp_entry *entry, rp_spelling *spelling) {
    rp_project *project = entry->document->project;
    project->exhausted |= spelling->failed;
    const rp_span kept = spelling->failed
                             ? (rp_span){0}
                             : rp_project_keep(project, spelling->text.data, spelling->text.size);
    rp_bytes_free(&spelling->text);
    return kept;
}

static rp_span keep_indent(const rp_entry *entry, int depth) {
    rp_spelling spelling = {0};
    rp_indent indent = indent_at(entry);
    indent.depth = depth;
    rp_spell_indent(&spelling, indent);
    return keep(entry, &spelling);
}

static void clear_value(rp_entry *entry) {
    entry->first = entry->last = NULL;
    entry->count = 0;
    entry->number = 0;
    entry->string = NULL;
}

// Gives an entry that is saved, or new, another value. Frees the spelling.
static bool fill(rp_entry *entry, rp_spelling *spelling) {
    const char *source = keep(entry, spelling).bytes;
    const rp_entry old = *entry;
    clear_value(entry);
    if (source && rp_entry_scan(entry, &source)) return true;
    *entry = old;
    return false;
}

// `colon` is what goes between the key and the value.
static bool give_key(rp_entry *entry, const char *key, rp_span colon) {
    json_t *text = json_string(key);
    if (!text) return false;
    rp_spelling spelling = {0};
    rp_spell_json(&spelling, text, (rp_indent){0});
    rp_spelling_add(&spelling, colon.bytes, colon.size);
    json_decref(text);
    const rp_span label = keep(entry, &spelling);
    const char *copy = rp_project_keep(entry->document->project, key, strlen(key)).bytes;
    if (!label.bytes || !copy) return false;
    entry->label = label;
    entry->key = copy;
    return true;
}

static rp_span colon_of(const rp_entry *member) {
    if (!member) return (rp_span){": ", 2};
    uint32_t start = member->label.size;
    while (member->label.bytes[start - 1] != '"') start--;
    return (rp_span){member->label.bytes + start, member->label.size - start};
}

// The space to put after a comma, beside this item.
static rp_span gap_beside(const rp_entry *item) {
    if (begins_line(item)) return line_of(item->gap);
    if (item->previous) return item->gap;
    return item->next && !begins_line(item->next) ? item->next->gap : one_space;
}

// An entry that knows its place, and is not yet in it.
static rp_entry *prepare(rp_entry *list, rp_entry *before, const char *key, bool is_object) {
    if (!list || list->type != (key ? JSON_OBJECT : JSON_ARRAY)) return NULL;
    rp_entry *entry = rp_project_allocate(list->document->project, sizeof *entry);
    if (!entry) return NULL;
    *entry = (rp_entry){.parent = list,
                        .parent_era = list->era,
                        .next = before,
                        .previous = before ? before->previous : list->last,
                        .document = list->document};
    if (before)
        entry->gap = entry->previous ? gap_beside(before) : before->gap;
    else if (list->last)
        entry->gap = gap_beside(list->last);
    else if (line_of(list->text).size || (is_object && begins_line(list)))
        entry->gap = keep_indent(list, 1);
    return !key || give_key(entry, key, colon_of(list->last)) ? entry : NULL;
}

// Comes before an entry joins its list or leaves it.
static bool save_surroundings(const rp_entry *entry) {
    return rp_entry_touch(entry->parent) && (!entry->previous || rp_entry_save(entry->previous)) &&
           (!entry->next || rp_entry_save(entry->next));
}

static rp_entry *attach(rp_entry *entry) {
    rp_entry *list = entry->parent, *previous = entry->previous, *next = entry->next;
    if (!save_surroundings(entry)) return NULL;
    if (next && !previous) next->gap = gap_beside(next);
    if (list->count++ == 0 && begins_line(entry)) list->text = keep_indent(list, 0);
    *rp_link_after(list, previous) = entry;
    *rp_link_before(list, next) = entry;
    return entry;
}

static bool fill_json(rp_entry *entry, const json_t *value) {
    rp_spelling spelling = {0};
    rp_spell_json(&spelling, value, indent_at(entry));
    return fill(entry, &spelling);
}

static rp_entry *add(rp_entry *list, rp_entry *before, const char *key, const json_t *value) {
    rp_entry *entry = value ? prepare(list, before, key, json_is_object(value)) : NULL;
    return entry && fill_json(entry, value) ? attach(entry) : NULL;
}

// A line at an object's very end would need a comma on the one above, and so change two. A plain
// value goes before the last line instead, unless it can share that.
static rp_entry *place_for(const rp_entry *object, const json_t *value) {
    rp_entry *last = object->last, *start = last;
    if (!last || json_is_object(value) || (json_is_array(value) && !json_array_size(value)))
        return NULL;
    const bool is_tall = last->first && begins_line(last->first);
    if (!begins_line(last) && !is_tall) return NULL;
    while (start->previous && !begins_line(start)) start = start->previous;
    return start->previous ? start : NULL;
}

static rp_entry *assign(rp_entry *entry, json_t *value);

static rp_entry *put(rp_entry *object, const char *key, json_t *value) {
    rp_entry *member = rp_entry_get(object, key);
    if (member) return assign(member, value);
    return object ? add(object, place_for(object, value), key, value) : NULL;
}

static void assign_items(rp_entry *list, json_t *value) {
    size_t index = 0;
    for (rp_entry *item = list->first, *next; item; item = next, index++) {
        next = item->next;
        json_t *wanted =
            item->key ? json_object_get(value, item->key) : json_array_get(value, index);
        if (wanted)
            assign(item, wanted);
        else
            rp_entry_remove(item);
    }
    for (; index < json_array_size(value); index++)
        add(list, NULL, NULL, json_array_get(value, index));
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        if (!rp_entry_get(list, key)) put(list, key, member);
    }
}

static rp_entry *assign(rp_entry *entry, json_t *value) {
    if (!entry || !value) return NULL;
    if (json_is_number(value)) {
        rp_entry_set_number(entry, json_number_value(value));
        return entry;
    }
    if (entry->type == json_typeof(value)) {
        if (entry->count > 0) assign_items(entry, value);
        if (entry->count > 0) return entry;
        if (entry->string ? !strcmp(entry->string, json_string_value(value))
                          : json_array_size(value) + json_object_size(value) == 0)
            return entry;
    }
    return rp_entry_touch(entry) && fill_json(entry, value) ? entry : NULL;
}

static rp_entry *release(json_t *value, rp_entry *result) {
    json_decref(value);
    return result;
}

rp_entry *rp_entry_set(rp_entry *entry, json_t *value) {
    return release(value, assign(entry, value));
}

void rp_entry_set_number(rp_entry *entry, double number) {
    if (!entry || !isfinite(number) || (entry->type == JSON_REAL && entry->number == number))
        return;
    if (!rp_entry_touch(entry)) return;
    if (!entry->scratch)
        entry->scratch = rp_project_allocate(entry->document->project, RP_SCRATCH_SIZE);
    if (!entry->scratch) return;
    entry->text = (rp_span){entry->scratch, (uint32_t)rp_spell_real(entry->scratch, number)};
    entry->type = JSON_REAL;
    entry->era = 0;
    clear_value(entry);
    entry->number = number;
}

rp_entry *rp_entry_put(rp_entry *object, const char *key, json_t *value) {
    return release(value, put(object, key, value));
}

rp_entry *rp_entry_need(rp_entry *object, const char *key, json_type type) {
    rp_entry *member = rp_entry_get(object, key);
    if (member) return member;
    return rp_entry_put(object, key, type == JSON_OBJECT ? json_object() : json_array());
}

rp_entry *rp_entry_insert(rp_entry *array, rp_entry *before, json_t *value) {
    return release(value, add(array, before, NULL, value));
}

rp_entry *rp_entry_copy(rp_entry *list, rp_entry *before, const char *key, const rp_entry *source) {
    if (!source || (key && rp_entry_get(list, key))) return NULL;
    rp_entry *entry = prepare(list, before, key, source->type == JSON_OBJECT);
    if (!entry) return NULL;
    rp_spelling spelling = {0};
    rp_spell_entry(&spelling, source);
    return fill(entry, &spelling) ? attach(entry) : NULL;
}

void rp_entry_spread(rp_entry *list) {
    if (!list || !list->first || begins_line(list->first) || !rp_entry_touch(list)) return;
    const rp_span gap = keep_indent(list, 1);
    list->text = keep_indent(list, 0);
    for (rp_entry *item = list->first; item && rp_entry_save(item); item = item->next)
        item->gap = gap;
}

bool rp_entry_rename(rp_entry *entry, const char *key) {
    if (!entry || !entry->key || rp_entry_get(entry->parent, key)) return false;
    return rp_entry_touch(entry) && give_key(entry, key, colon_of(entry));
}

void rp_entry_remove(rp_entry *entry) {
    if (!rp_entry_is_present(entry) || !entry->parent->parent) return;
    rp_entry *list = entry->parent, *previous = entry->previous, *next = entry->next;
    if (!save_surroundings(entry)) return;
    if (next && !begins_line(next) && (!previous || begins_line(entry))) next->gap = entry->gap;
    if (--list->count == 0) list->text = (rp_span){0};
    *rp_link_after(list, previous) = next;
    *rp_link_before(list, next) = previous;
}
