#include "editor/document/findings.h"

#include <stdlib.h>
#include <string.h>

#include "author/check/checker.h"
#include "editor/document/advice.h"

static uint64_t revision_of(const Document *document)
{
    return project_revision(document_project(document));
}

static int open_map_of(const Document *document)
{
    return document_map(document) ? document_map(document)->id.index : -1;
}

bool findings_are_complete(const Findings *findings, const Document *document)
{
    return findings->has_checked && findings->checked == revision_of(document);
}

// ---- The list -----------------------------------------------------------------------------------

static void add_one(RcProblems *problems, const RcProblem *problem)
{
    int count = problems->list.count, errors = problems->errors;
    problems_add_all(problems, &(RcProblems){.list = {(RcProblem *)problem, 1}});
    problems->errors = problems->list.count > count ? problems->errors : errors;
}

static void add_all(RcProblems *problems, const RcProblems *more)
{
    FOR_EACH (const RcProblem, problem, more->list)
        add_one(problems, problem);
}

// So that a problem keeps its row, whichever way it was found.
static int compare_problems(const void *one, const void *other)
{
    const RcProblem *a = one, *b = other;
    const int differences[] = {
        b->is_error - a->is_error, strcmp(a->file ? a->file : "", b->file ? b->file : ""),
        a->line - b->line,         a->column - b->column,
        a->pixel_y - b->pixel_y,   a->pixel_x - b->pixel_x};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i])
            return differences[i];
    }
    return strcmp(a->message, b->message);
}

static bool lists_match(const RcProblems *a, const RcProblems *b)
{
    for (int i = 0; a->list.count == b->list.count && i < a->list.count; i++) {
        if (!problems_match(&a->list.items[i], &b->list.items[i]))
            return false;
    }
    return a->list.count == b->list.count;
}

static bool list_all(Findings *findings, Document *document)
{
    bool is_complete = findings_are_complete(findings, document);
    RcProblems all = {0};
    add_all(&all, document_problems(document));
    add_all(&all, is_complete ? &findings->found : &findings->beyond);
    if (findings->advised_map == open_map_of(document))
        add_all(&all, &findings->advice);
    if (all.list.count)
        qsort(all.list.items, all.list.count, sizeof *all.list.items, compare_problems);
    bool has_changed = !lists_match(&all, &findings->all);
    if (has_changed) {
        RcProblems old = findings->all;
        findings->all = all;
        all = old;
    }
    problems_clear(&all);
    findings->listed = (Edition){revision_of(document), document_version(document)};
    return has_changed;
}

bool findings_follow(Findings *findings, Document *document)
{
    Edition listed = findings->listed;
    bool is_listed =
        listed.revision == revision_of(document) && listed.version == document_version(document);
    return (!is_listed || !listed.version) && list_all(findings, document);
}

// ---- The check ----------------------------------------------------------------------------------

static void abandon_check(Findings *findings)
{
    if (findings->game)
        drafter_close(findings->drafter, findings->game);
    findings->game = NULL;
    problems_clear(&findings->finding);
}

static void start_check(Findings *findings, Document *document)
{
    abandon_check(findings);
    findings->drafter = document_drafter(document);
    findings->checking = revision_of(document);
    findings->next_map = -1;
    findings->game = drafter_open(findings->drafter, project_folder(document_project(document)),
                                  &findings->finding);
}

static bool is_among_problems(const RcProblem *problem, const RcProblems *problems)
{
    FOR_EACH (const RcProblem, other, problems->list) {
        if (problems_match(problem, other))
            return true;
    }
    return false;
}

// A game that cannot be opened gets none: its errors come first.
static void advise(Findings *findings, const Document *document)
{
    const Game *game = findings->game;
    int map = findings->advised_map = open_map_of(document);
    problems_clear(&findings->advice);
    if (game && map >= 0 && map < game->maps.count)
        advise_on_map(game, &game->maps.items[map], &findings->advice);
}

// The game has been checked as it is, but another of its maps has been opened since.
static bool advise_again(Findings *findings, Document *document)
{
    start_check(findings, document);
    advise(findings, document);
    abandon_check(findings);
    return list_all(findings, document);
}

static void end_check(Findings *findings, const Document *document)
{
    problems_clear(&findings->found);
    problems_clear(&findings->beyond);
    findings->found = findings->finding;
    findings->finding = (RcProblems){0};
    FOR_EACH (const RcProblem, problem, findings->found.list) {
        if (!is_among_problems(problem, document_problems(document)))
            add_one(&findings->beyond, problem);
    }
    findings->checked = findings->checking;
    findings->has_checked = true;
    advise(findings, document);
    abandon_check(findings);
}

int findings_next_size(const Findings *findings)
{
    const MapDef *map = findings->game && findings->next_map >= 0
                            ? &findings->game->maps.items[findings->next_map]
                            : NULL;
    return map ? map->width * map->height * map_storeys(map) : 0;
}

bool findings_check(Findings *findings, Document *document)
{
    const Game *game = findings->game;
    if (findings_are_complete(findings, document))
        return findings->advised_map != open_map_of(document) && advise_again(findings, document);
    if (!game || findings->checking != revision_of(document))
        start_check(findings, document);
    else if (findings->next_map++ < 0)
        game_check_definitions(game, &findings->finding);
    else
        game_check_map(game, &game->maps.items[findings->next_map - 1], &findings->finding);
    if (findings->game && findings->next_map < findings->game->maps.count)
        return false;
    end_check(findings, document);
    return list_all(findings, document);
}

void findings_clear(Findings *findings)
{
    abandon_check(findings);
    problems_clear(&findings->all);
    problems_clear(&findings->found);
    problems_clear(&findings->beyond);
    problems_clear(&findings->advice);
    *findings = (Findings){0};
}
