// picture FILE.ppm: makes a game in code, with no files, and draws what its player sees.
#include <raycastle.h>
#include <stdio.h>

enum { SIDE = 9, TEXELS = 32, WIDTH = 640, HEIGHT = 400 };

static const char xml[] =
    "<game title='Yard'>"
    "  <tile name='wall' color='#000000' wall='bricks'/>"
    "  <tile name='pillar' color='#0000ff' wall='bricks' shape='column'/>"
    "  <tile name='grass' color='#00ff00' floor='#4a7a3a'/>"
    "  <actor name='hero' controller='player'/>"
    "  <map name='yard' image='plan'><spawn actor='hero' at='1.5,7.5' angle='40'/></map>"
    "</game>";

static RcGame *make_game(RcProblems *problems)
{
    uint32_t plan[SIDE * SIDE], bricks[TEXELS * TEXELS];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        bool is_edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
        plan[i] = is_edge ? 0xff000000 : x % 4 == 2 && y % 3 == 2 ? 0xff0000ff : 0xff00ff00;
    }
    for (int i = 0; i < TEXELS * TEXELS; i++) {
        int x = i % TEXELS, y = i / TEXELS;
        bricks[i] = y % 4 == 0 || (x + y / 4 * 4) % 8 == 0 ? 0xffc8c0b0 : 0xff9a4030;
    }
    RcImage images[] = {{"plan", plan, SIDE, SIDE}, {"bricks", bricks, TEXELS, TEXELS}};
    return rc_game_make((RcParts){.xml = xml, .images = images, .image_count = 2},
                        (RcOpenOptions){0}, problems);
}

static bool save(const char *path, const uint32_t *pixels)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        fwrite(
            (uint8_t[]){(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i]},
            1, 3, file);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

int main(int count, char **arguments)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    RcProblems *problems = rc_problems_new();
    RcGame *game = problems ? make_game(problems) : NULL;
    RcWorld *world = game ? rc_world_new(game, 0, RC_DEFAULT_SKILL, 1, problems) : NULL;
    RcView *view = rc_view_new(NULL, NULL);
    bool done = world && view && count == 2 &&
                rc_view_draw(view, world, (RcLook){0}, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}) &&
                save(arguments[1], pixels);
    for (int i = 0; problems && i < rc_problems_count(problems); i++)
        fprintf(stderr, "%s\n", rc_problems_get(problems, i)->message);
    if (!done)
        fputs("no picture was saved; call it as: picture FILE.ppm\n", stderr);
    rc_view_free(view);
    rc_world_free(world);
    rc_game_close(game);
    rc_problems_free(problems);
    return !done;
}
