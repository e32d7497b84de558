#include "app/store/scores.h"

#include <string.h>

#include "app/store/envelope.h"

static const FileKind scores_file = {"RCSCORES", "table of scores"};

#define NOBODY "Nobody yet"

Scores scores_new(const Game *game)
{
    Scores scores = {0};
    while (game->scoring.first_scores && scores.count < HIGH_SCORES)
        scores.entries[scores.count++] = (Score){NOBODY, 1, 1, game->scoring.first_scores};
    return scores;
}

static bool beats(const Score *a, const Score *b)
{
    return a->score != b->score ? a->score > b->score : a->level > b->level;
}

// Stored tables do not say so. Its score is no guide, since the game may have changed that.
static bool is_placeholder(const Score *score)
{
    return strcmp(score->name, NOBODY) == 0 && score->episode == 1 && score->level == 1 &&
           !score->won && !score->rewound && !score->cheated;
}

static void drop_last_placeholder(Scores *scores)
{
    int place = scores->count - 1;
    while (place >= 0 && !is_placeholder(&scores->entries[place]))
        place--;
    if (place < 0)
        return;
    scores->count--;
    memmove(&scores->entries[place], &scores->entries[place + 1],
            (scores->count - place) * sizeof(Score));
}

static int insert(Scores *scores, const Score *score)
{
    if (scores->count == HIGH_SCORES && is_placeholder(score))
        return -1;
    if (scores->count == HIGH_SCORES)
        drop_last_placeholder(scores);
    int place = 0;
    while (place < scores->count && !beats(score, &scores->entries[place]))
        place++;
    if (place == HIGH_SCORES)
        return -1;
    scores->count = min_int(scores->count + 1, HIGH_SCORES);
    memmove(&scores->entries[place + 1], &scores->entries[place],
            (scores->count - place - 1) * sizeof *score);
    scores->entries[place] = *score;
    return place;
}

int scores_add(Scores *scores, const Score *score)
{
    return score->score > 0 ? insert(scores, score) : -1;
}

static int count_copies(const Score *scores, int count, const Score *wanted)
{
    int copies = 0;
    for (const Score *score = scores; score < scores + count; score++)
        copies += strcmp(score->name, wanted->name) == 0 && score->episode == wanted->episode &&
                  score->level == wanted->level && score->score == wanted->score &&
                  score->won == wanted->won && score->rewound == wanted->rewound &&
                  score->cheated == wanted->cheated;
    return copies;
}

void scores_merge(Scores *scores, const Scores *other)
{
    for (int i = 0; i < other->count; i++) {
        const Score *score = &other->entries[i];
        if (count_copies(other->entries, i + 1, score) >
            count_copies(scores->entries, scores->count, score))
            insert(scores, score);
    }
}

static void archive_scores(Archive *archive, Scores *scores)
{
    archive_int(archive, &scores->count, 0, HIGH_SCORES);
    for (Score *score = scores->entries; score < scores->entries + scores->count; score++) {
        archive_text(archive, score->name);
        archive_int(archive, &score->episode, 0, INT32_MAX);
        archive_int(archive, &score->level, 0, INT32_MAX);
        archive_int(archive, &score->score, 0, INT32_MAX);
        archive_flag(archive, &score->won);
        archive_flag(archive, &score->rewound);
    }
    IN_OPTIONAL_SECTION (archive, "cheats") {
        for (int i = 0; i < scores->count; i++)
            archive_flag(archive, &scores->entries[i].cheated);
    }
}

void scores_write(const Scores *scores, const Game *game, Writer *file)
{
    Scores copy = *scores;
    Archive archive = envelope_begin(&scores_file, game, file);
    archive_scores(&archive, &copy);
    envelope_seal(file);
}

bool scores_read(Scores *scores, const Game *game, Bytes file, const char *name,
                 RcProblems *problems)
{
    Scores read = {0};
    Archive archive = envelope_open(&scores_file, game, file);
    archive_scores(&archive, &read);
    if (!archive_ok(&archive))
        return report_error(problems, in_file(name), "%s", archive.fault);
    *scores = read;
    return true;
}
