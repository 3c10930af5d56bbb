// Steps of editing, and undoing them.
#include "document_state.h"

#include <stdio.h>
#include <string.h>

void rp_project_step(rp_project *project, const char *name, uint64_t merge) {
    project->is_open &= merge && merge == project->merge;
    project->merge = merge;
    snprintf(project->name, sizeof project->name, "%s", name);
}

void rp_project_seal(rp_project *project) {
    project->is_open = false;
}

// A step is made by its first change, so one that changes nothing costs nothing that was undone.
static bool open_step(rp_project *project) {
    rp_edit_step *step = rp_project_allocate(project, sizeof *step);
    if (!step) return false;
    memcpy(step->name, project->name, sizeof step->name);
    step->older = project->done;
    project->done = project->done->newer = step;
    project->serial++;
    return project->is_open = true;
}

bool rp_entry_save(rp_entry *entry) {
    rp_project *project = entry->document->project;
    if (!project->is_open && !open_step(project)) return false;
    if (entry->step == project->serial) return true;
    rp_saved_entry *saved = rp_project_allocate(project, sizeof *saved);
    if (!saved) return false;
    *saved = (rp_saved_entry){project->done->saved, entry, *entry};
    project->done->saved = saved;
    entry->step = project->serial;
    entry->scratch = NULL;
    return true;
}

bool rp_entry_touch(rp_entry *entry) {
    const uint64_t revision = ++entry->document->project->revision;
    for (; entry; entry = entry->parent) {
        if (!rp_entry_save(entry)) return false;
        entry->revision = revision;
    }
    return true;
}

static void swap(rp_project *project, const rp_edit_step *step) {
    project->is_open = false;
    for (rp_saved_entry *saved = step->saved; saved; saved = saved->next) {
        const rp_entry held = *saved->entry;
        *saved->entry = saved->other;
        saved->other = held;
    }
}

bool rp_project_undo(rp_project *project) {
    if (!project->done->older) return false;
    swap(project, project->done);
    project->done = project->done->older;
    return true;
}

void rp_project_cancel(rp_project *project, uint64_t merge) {
    if (project->is_open && project->merge == merge && rp_project_undo(project))
        project->done->newer = NULL;
}

bool rp_project_redo(rp_project *project) {
    if (!project->done->newer) return false;
    project->done = project->done->newer;
    swap(project, project->done);
    return true;
}

const char *rp_project_step_name(const rp_project *project, bool redo) {
    const rp_edit_step *step = redo ? project->done->newer : project->done;
    return step && step->older ? step->name : NULL;
}
