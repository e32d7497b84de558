#include "editor/keeping/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { LONGEST_FAILURE = 400 };

// Stands for a file's bytes.
typedef struct {
    bool exists;
    size_t size;
    uint64_t hash;
} Digest;

// When a file has its turn. Whatever is interrupted, no XML names a file that is not there.
typedef enum {
    TURN_RESPELT, // a removal that would take a namesake with it, where letter case does not count
    TURN_ASSET,
    TURN_INCLUDED_XML,
    TURN_GAME_XML,
    TURN_REMOVAL,
} StoringTurn;

typedef struct Account {
    const char *name;
    struct Account *alike; // the next whose name differs only in letter case
    Digest stored, now, sent;
    uint64_t seen;  // the project's stamp of `now`
    uint64_t stamp; // of `sent`, until the host answers
    bool is_out, has_failed;
    StoringTurn turn;
    char *failure; // room for LONGEST_FAILURE, once it has been needed
} Account;

static Digest digest_of(Bytes bytes)
{
    return bytes.data ? (Digest){true, bytes.size, hash_bytes(HASH_START, bytes)} : (Digest){0};
}

static bool digests_match(Digest a, Digest b)
{
    return a.exists == b.exists && a.size == b.size && a.hash == b.hash;
}

static bool differs(const Account *account)
{
    return !digests_match(account->now, account->stored);
}

// NULL if memory ran out.
static Account *account_for(Ledger *ledger, const char *name)
{
    Account *first = name_table_get(&ledger->by_name, name);
    for (Account *account = first; account; account = account->alike) {
        if (strcmp(account->name, name) == 0)
            return account;
    }
    Arena *arena = &ledger->arena;
    arena->failed = false;
    LIST_RESERVE(arena, ledger->accounts, ledger->accounts.count + 1);
    LIST_RESERVE(arena, ledger->round, ledger->accounts.count + 1);
    Account fresh = {arena_format(arena, "%s", name), first};
    Account *account = arena_copy(arena, &fresh, sizeof fresh);
    if (arena->failed || !name_table_set(&ledger->by_name, arena, account->name, account))
        return NULL;
    return ledger->accounts.items[ledger->accounts.count++] = account;
}

static const ProjectFile *file_of(const Project *project, const Account *account)
{
    const ProjectFile *file = project_find(project, account->name);
    return file && strcmp(file->name, account->name) == 0 ? file : NULL;
}

void ledger_clear(Ledger *ledger)
{
    arena_clear(&ledger->arena);
    *ledger = (Ledger){0};
}

bool ledger_follow(Ledger *ledger, const Project *project)
{
    if (ledger->revision == project_revision(project))
        return true;
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(project, i)); i++) {
        Account *account = account_for(ledger, file->name);
        if (!account)
            return false;
        if (account->seen != file->stamp)
            account->now = digest_of(file->contents);
        account->seen = file->stamp;
    }
    FOR_EACH (Account *, account, ledger->accounts) {
        if ((*account)->now.exists && !file_of(project, *account))
            (*account)->now = (Digest){0};
        (*account)->has_failed &= differs(*account);
    }
    ledger->revision = project_revision(project);
    return true;
}

void ledger_reset(Ledger *ledger, bool has_all)
{
    FOR_EACH (Account *, account, ledger->accounts) {
        (*account)->stored = has_all ? (*account)->now : (Digest){0};
        (*account)->stamp = 0;
        (*account)->is_out = (*account)->has_failed = false;
    }
    ledger->round.count = 0;
}

bool ledger_is_even(const Ledger *ledger)
{
    FOR_EACH (Account *, account, ledger->accounts) {
        if (differs(*account) || (*account)->is_out)
            return false;
    }
    return true;
}

bool ledger_awaits_answer(const Ledger *ledger)
{
    FOR_EACH (Account *, account, ledger->accounts) {
        if ((*account)->is_out)
            return true;
    }
    return false;
}

const char *ledger_failure(const Ledger *ledger)
{
    FOR_EACH (Account *, account, ledger->accounts) {
        if ((*account)->has_failed)
            return (*account)->failure ? (*account)->failure : "There is not enough memory.";
    }
    return NULL;
}

// ---- Handing out --------------------------------------------------------------------------------

static StoringTurn turn_of(const Account *account, const Project *project)
{
    const char *extension = strrchr(account->name, '.');
    if (!account->now.exists)
        return project_find(project, account->name) ? TURN_RESPELT : TURN_REMOVAL;
    return names_match(account->name, "game.xml")        ? TURN_GAME_XML
           : extension && names_match(extension, ".xml") ? TURN_INCLUDED_XML
                                                         : TURN_ASSET;
}

static int compare_turns(const void *first, const void *second)
{
    const Account *a = *(Account *const *)first, *b = *(Account *const *)second;
    return a->turn != b->turn ? (int)a->turn - (int)b->turn : strcmp(a->name, b->name);
}

void ledger_start_round(Ledger *ledger, const Project *project)
{
    ledger->round.count = 0;
    FOR_EACH (Account *, account, ledger->accounts) {
        if (!differs(*account) || (*account)->is_out)
            continue;
        (*account)->turn = turn_of(*account, project);
        ledger->round.items[ledger->round.count++] = *account;
    }
    if (ledger->round.count)
        qsort(ledger->round.items, ledger->round.count, sizeof(void *), compare_turns);
}

bool ledger_hand_out(Ledger *ledger, const Project *project, int index, uint64_t stamp,
                     DueFile *due)
{
    if (index < 0 || index >= ledger->round.count)
        return false;
    Account *account = ledger->round.items[index];
    const ProjectFile *file = file_of(project, account);
    Bytes contents = file ? file->contents : (Bytes){0};
    if (!account->is_out)
        account->stamp = stamp;
    account->is_out = true;
    account->sent = file && file->stamp == account->seen ? account->now : digest_of(contents);
    *due = (DueFile){{account->name, contents.data, contents.size}, account->stamp};
    return true;
}

static void note_failure(Ledger *ledger, Account *account, const char *failure)
{
    if (!account->failure)
        account->failure = arena_alloc(&ledger->arena, LONGEST_FAILURE, 1);
    if (account->failure)
        utf8_copy(account->failure, LONGEST_FAILURE, failure);
    account->has_failed = differs(account);
}

bool ledger_answer(Ledger *ledger, uint64_t stamp, const char *failure)
{
    FOR_EACH (Account *, entry, ledger->accounts) {
        Account *account = *entry;
        if (!stamp || account->stamp != stamp)
            continue;
        if (!failure) {
            account->stored = account->sent;
            account->has_failed = false;
        } else if (account->is_out) {
            note_failure(ledger, account, failure);
        }
        account->stamp = 0;
        account->is_out = false;
        return true;
    }
    return false;
}

// ---- Changes from outside -----------------------------------------------------------------------

void ledger_recall(Ledger *ledger, RcFile file)
{
    Account *account = account_for(ledger, file.name);
    if (!account || !account->is_out)
        return;
    if (digests_match(account->sent, digest_of((Bytes){file.data, file.size})))
        ledger_answer(ledger, account->stamp, NULL); // the host has seen its own writing
    account->is_out = false;
}

OutsideNews ledger_take(Ledger *ledger, RcFile file)
{
    Account *account = account_for(ledger, file.name);
    if (!account)
        return OUTSIDE_CHANGE;
    Digest theirs = digest_of((Bytes){file.data, file.size});
    if (digests_match(theirs, account->stored))
        return OUTSIDE_NOTHING_NEW;
    bool has_own_changes = differs(account);
    account->stored = theirs;
    account->has_failed = false;
    return !differs(account) ? OUTSIDE_NOTHING_NEW
           : has_own_changes ? OUTSIDE_CLASH
                             : OUTSIDE_CHANGE;
}
