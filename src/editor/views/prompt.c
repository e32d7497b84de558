#include "editor/views/prompt.h"

enum { GAP = 8, LEAST_BUTTON_WIDTH = 84, BELOW_TEXT = 20 };

int prompt_answers(Gui *gui, Box box, const GuiAction *answers, int count)
{
    int chosen = -1;
    for (int i = count - 1; i >= 0; i--) {
        if (!answers[i].label)
            continue;
        float width = fmaxf(gui_button_width(gui, answers[i]), LEAST_BUTTON_WIDTH);
        chosen = gui_button(gui, box_cut_right(&box, width), answers[i]) ? i : chosen;
        box_cut_right(&box, GAP);
    }
    return chosen;
}

int prompt_run(Gui *gui, GuiId id, const char *title, const char *text, const GuiAction *answers,
               int count)
{
    Box inside = {.width = PROMPT_WIDTH};
    float height = ink_paragraph(&gui->ink, inside, (Style){0}, PROMPT_LEADING, text);
    Vec size = {PROMPT_WIDTH, height + BELOW_TEXT + PROMPT_BUTTON_HEIGHT};
    if (!gui_dialog_begin(gui, id, title, size, &inside))
        return -1;
    int chosen = prompt_answers(gui, box_cut_bottom(&inside, PROMPT_BUTTON_HEIGHT), answers, count);
    ink_paragraph(&gui->ink, inside, (Style){MUTED, TYPE_BODY, TO_LEFT}, PROMPT_LEADING, text);
    gui_cover_end(gui);
    return chosen;
}
