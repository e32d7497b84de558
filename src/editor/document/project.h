// The files of a game that is being edited, in memory, with the history of their changes.
//
// Every edit comes down to new bytes for some files, so undoing it gives back the very same bytes.
// Names are paths from the game's folder, and are found as a game's own are, in any letter case.
// What comes back lasts until that file is next changed.
#pragma once

#include "author/file_system.h"

// The history keeps only the bytes that differ. Beyond this many, its oldest steps are forgotten.
enum { HISTORY_BUDGET = 256 << 20 };

typedef struct Project Project;

typedef struct {
    const char *name;
    Bytes contents; // a zero follows them
    uint64_t stamp; // it differs after each change, and between any two files
} ProjectFile;

// It copies the files, which count as stored. NULL if memory ran out.
Project *project_new(const RcFile *files, int count);
void project_free(Project *project);

// By number, in the order of their names. NULL past the end.
const ProjectFile *project_file_at(const Project *project, int index);
// NULL if there is none.
const ProjectFile *project_find(const Project *project, const char *name);
// For opening the game.
Path project_folder(const Project *project);
// It differs after each change to any file.
uint64_t project_revision(const Project *project);

// These belong to the step that is under way. False, with nothing changed, if memory ran out.
// A new file goes into the folders that there are, however their names are spelt.
bool project_write(Project *project, const char *name, Bytes contents);
bool project_remove(Project *project, const char *name);
// The same for exactly that name, as a disk has it. A file with no data is removed.
bool project_put(Project *project, RcFile file);
// Whether the step that is under way has changed a file, even if only for a while.
bool project_is_mid_step(const Project *project);

// Makes all since the last step one that can be undone, unless the files are as they were. With
// `joins`, it is added to the last step if that has the same label.
void project_end_step(Project *project, const char *label, bool joins);
// Takes back the step that is under way.
void project_cancel_step(Project *project);
// A drag marks the part of its step that is settled, and goes back there before each new try.
void project_mark(Project *project);
void project_back_to_mark(Project *project);

// What would be undone or redone; NULL if nothing.
const char *project_undo_label(const Project *project);
const char *project_redo_label(const Project *project);
// Both cancel the step that is under way first. False if there is nothing, or if memory ran out.
bool project_undo(Project *project);
bool project_redo(Project *project);
