// A project's memory and its documents.
#include "bundle.h"
#include "document_state.h"
#include "files.h"
#include "json_text.h"

#include <string.h>

rp_project *rp_project_create(rp_error *error) {
    rp_project *project = rp_allocate(NULL, sizeof *project, error);
    if (project) project->done = &project->origin;
    return project;
}

void rp_project_free(rp_project *project) {
    if (project) rp_arena_free(&project->arena);
    rp_free(project);
}

bool rp_project_is_exhausted(const rp_project *project) {
    return project->exhausted;
}

void *rp_project_allocate(rp_project *project, size_t size) {
    void *memory = rp_arena_array(&project->arena, size, 1, NULL);
    project->exhausted |= !memory;
    return memory;
}

rp_span rp_project_keep(rp_project *project, const char *bytes, size_t size) {
    char *copy = rp_project_allocate(project, size + 1);
    if (copy && size) memcpy(copy, bytes, size);
    return (rp_span){copy, copy ? (uint32_t)size : 0};
}

// Makes what a document's top would be with these bytes.
static bool read_top(rp_document *document, const char *bytes, size_t size, rp_entry *top,
                     rp_error *error) {
    rp_project *project = document->project;
    if (size > RP_MAX_DATA_SIZE)
        return rp_fail(error, RP_ERROR_LIMIT, "%s: a data file may have at most %d MB",
                       document->path, RP_MAX_DATA_SIZE >> 20);
    const rp_span source = rp_project_keep(project, bytes, size);
    if (!source.bytes) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    *top = (rp_entry){
        .type = JSON_NULL, .document = document, .revision = ++project->revision, .text = source};
    rp_error fault;
    json_t *valid = rp_json_parse(document->path, bytes, size, &fault);
    json_decref(valid);
    if (!valid) {
        top->string = rp_project_keep(project, fault.message, strlen(fault.message)).bytes;
        return top->string || rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    }
    const char *at = source.bytes + strcspn(source.bytes, "{[");
    top->gap = (rp_span){source.bytes, (uint32_t)(at - source.bytes)};
    rp_entry *root = top->first = rp_project_allocate(project, sizeof *root);
    if (root) *root = (rp_entry){.parent = &document->top, .document = document};
    if (!root || !rp_entry_scan(root, &at)) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    top->text = (rp_span){at, (uint32_t)(source.bytes + size - at)};
    return true;
}

rp_document *rp_project_find(const rp_project *project, const char *path) {
    rp_document *document = project->documents;
    while (document && strcmp(document->path, path) != 0) document = document->next;
    return document;
}

rp_document *rp_project_add(rp_project *project, const char *path, const char *bytes, size_t size,
                            rp_error *error) {
    rp_document *document = rp_project_allocate(project, sizeof *document);
    const rp_span name = rp_project_keep(project, path, strlen(path));
    if (!document || !name.bytes) {
        rp_fail(error, RP_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    *document = (rp_document){.project = project, .path = name.bytes};
    if (!read_top(document, bytes, size, &document->top, error)) return NULL;
    rp_document **end = &project->documents;
    while (*end) end = &(*end)->next;
    return *end = document;
}

rp_document *rp_project_open(rp_project *project, const char *path, rp_error *error) {
    rp_document *document = rp_project_find(project, path);
    if (document) return document;
    size_t size;
    char *bytes = rp_file_read_up_to(path, RP_MAX_DATA_SIZE, &size, error);
    if (bytes) document = rp_project_add(project, path, bytes, size, error);
    rp_free(bytes);
    return document;
}

const char *rp_document_path(const rp_document *document) {
    return document->path;
}

rp_entry *rp_document_root(const rp_document *document) {
    return document ? document->top.first : NULL;
}

const char *rp_document_fault(const rp_document *document) {
    return document->top.string;
}

uint64_t rp_document_revision(const rp_document *document) {
    return document->top.revision;
}

bool rp_document_replace(rp_document *document, const char *bytes, size_t size, rp_error *error) {
    rp_entry top;
    if (!read_top(document, bytes, size, &top, error)) return false;
    if (!rp_entry_save(&document->top)) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    top.step = document->top.step;
    document->top = top;
    return true;
}
