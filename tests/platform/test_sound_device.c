// SDL's driver that plays into a file loses its device when the file takes no more, just as others
// do when a headset is pulled out.
#include <stdlib.h>

#include "app/shell/state.h"
#include "platform/desktop.h"
#include "support/games.h"

static Desktop desktop;

static void turn_until(SDL_AudioStatus status)
{
    Turn turn;
    for (int left = 5000; SDL_GetAudioDeviceStatus(desktop.sound.id) != status; left--) {
        assert_true(left > 0);
        desktop_turn(&desktop, &turn);
    }
}

static void play_goes_on_without_a_device_and_takes_up_the_next(void **state)
{
    (void)state;
    TestFolder home;
    test_folder_make(&home);
    setenv("XDG_CONFIG_HOME", home.path, true);
    setenv("XDG_DATA_HOME", home.path, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    RcGame *game = test_open_game("starter");
    RcView *view = rc_view_new(NULL, NULL);
    assert_true(desktop_open(&desktop, 64, 40, &(RcProblems){0}));
    assert_true(desktop.sound.id);
    assert_true(desktop_start_app(&desktop, (AppOptions){game, .view = view}));
    setenv("SDL_DISKAUDIOFILE", home.path, true); // a folder, so no device opens
    turn_until(SDL_AUDIO_STOPPED);

    Turn turn;
    for (int time = desktop.app->session.world->time; desktop.app->session.world->time < time + 9;)
        desktop_turn(&desktop, &turn);

    setenv("SDL_DISKAUDIOFILE", test_folder_write(&home, "sound.raw", ""), true);
    SDL_PushEvent(&(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED}});
    turn_until(SDL_AUDIO_PLAYING);
    assert_ptr_equal(desktop.sound.source.self, desktop.app);

    desktop_close(&desktop);
    rc_view_free(view);
    rc_game_close(game);
    test_folder_remove(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_without_a_device_and_takes_up_the_next)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
