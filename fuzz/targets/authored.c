// The files that a game's maker writes.
#include "fixtures.h"
#include "mutators.h"

const Target definitions_target = {"definitions", fixture_open, NULL, mutate_definitions};

const Target script_target = {"script", fixture_open_story, NULL, mutate_script};

static bool load_article(Bytes input, Loaded *loaded, RcProblems *problems)
{
    fixture_write("article.txt", input);
    return fixture_open(
        text_bytes(
            "<game><tile name='floor' color='97,97,97'/><map name='a' image='dot.png'>"
            "<spawn actor='hero' at='0.5,0.5'/></map><actor name='hero' controller='player'/>"
            "<screen name='help' kind='article' text='article.txt' palette='sheet.png'>"
            "<pages/></screen></game>"),
        loaded, problems);
}

const Target article_target = {"article", load_article, NULL, mutate_decimals};
