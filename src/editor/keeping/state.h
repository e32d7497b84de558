// What the parts of keeping.h share. keeping.c sees to storing and leaving, outside.c to what other
// programs do to the files, and questions.c to all that shows.
#pragma once

#include "editor/keeping/keeping.h"
#include "editor/keeping/ledger.h"
#include "editor/keeping/parcel.h"

#define OUT_OF_MEMORY "There is not enough memory for that."

// Where the maker wants to go once all is stored.
typedef enum { STAYING, LEAVING_FOR_HOME, LEAVING_FOR_NEXT, LEAVING_FOR_GOOD } Leaving;

typedef enum { NO_QUESTION, ABOUT_CLASH, ABOUT_RESCUE, ABOUT_FAILURE, ABOUT_LEAVING } Question;

typedef enum { ALL_STORED, STORING, NOT_STORED } Standing;

// A file that has been changed both here and outside. It now holds what came from outside.
typedef struct {
    const char *file;
    const char *mine; // the file that has the maker's version, or NULL if they had removed it
} Clash;

// It is zeroed whenever another project is opened.
typedef struct {
    Ledger ledger;
    bool is_followed;     // the ledger is up to date
    uint64_t revision;    // of the project, at the last update
    float wait;           // seconds until what differs is due
    float age;            // seconds since it began to differ, or was last handed out
    bool is_hurried;      // it is due even in the middle of a step
    bool is_in_round;     // the host is asking for the files that are due
    bool announces;       // the maker is to be told once all is stored
    uint64_t first_stamp; // earlier ones are of other projects

    Arena incoming_memory;
    Parcel incoming;     // changes from outside, until no step is under way
    float since_outside; // seconds since the last were taken up
    Arena arena;
    LIST(Clash) clashes;
    Parcel rescued;

    Leaving leaving;
    float leaving_time;
    bool gives_up;     // the maker has agreed to go without all being stored
    Project *next;     // for LEAVING_FOR_NEXT
    Question question; // whose dialog is open
    Standing standing;
} Ongoing;

struct Keeping {
    uint64_t stamps;
    Ongoing now;
};

// Calls off the leaving.
void keeping_stay(Editor *editor);

// Takes up the changes that wait, unless a step is under way. Returns whether there were any.
bool outside_take_up(Editor *editor);
// Settles the first clash.
void outside_choose(Editor *editor, bool keeps_mine);
void outside_restore(Editor *editor, bool wants_them);

// Opens a dialog if one is called for, and notices one that has been closed without an answer.
// Returns whether either has happened.
bool questions_update(Editor *editor);
