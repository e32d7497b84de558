#include "app/shell/high_scores.h"

#include "app/shell/locker.h"
#include "app/shell/state.h"

#define SCORES "scores"

void high_scores_read(App *app)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Bytes contents = {0};
    app->scores = scores_new(app->game);
    // The next high score would overwrite what a newer version may still read.
    if (locker_read(app, SCORES, &scratch, &contents, &problems) &&
        !scores_read(&app->scores, app->game, contents, SCORES, &problems))
        locker_copy(app, SCORES ".unread", contents, "The old high scores were not kept");
    app_complain(app, "The high scores start afresh", &problems);
    arena_clear(&scratch);
}

void high_scores_write(App *app)
{
    Writer contents = {0};
    scores_write(&app->scores, app->game, &contents);
    locker_write(app, SCORES, &contents, "The high scores were not saved");
}
