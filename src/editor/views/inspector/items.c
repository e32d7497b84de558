// Items as a maker thinks of them: giving a potion means giving what its pickup does.
#include "editor/commands/borrow.h"
#include "editor/views/inspector/parts.h"

static Effects pickup_of(const Document *document, const Tag *actor)
{
    const Game *game = document_game(document);
    const char *name = tag_get(actor, "name");
    const ActorDef *def = game && name ? GAME_FIND(game->actors, name) : NULL;
    return def ? def->pickup.effects : (Effects){0};
}

static bool is_gift(const Effect *effect)
{
    return effect->id.kind == EFFECT_GIVE && effect->what;
}

const char *item_gifts(Editor *editor, const Document *document, const Tag *actor)
{
    const char *text = NULL;
    Effects effects = pickup_of(document, actor);
    FOR_EACH (const Effect, effect, effects) {
        if (!is_gift(effect))
            continue;
        const char *name = effect->what->id.name;
        const char *gift =
            effect->amount == 1 ? name : words(editor, "%d %s", effect->amount, name);
        text = text ? words(editor, "%s, %s", text, gift) : gift;
    }
    return text;
}

// The game's name for a counter or a weapon, which may have to be borrowed first; or NULL.
static const char *own_name(Editor *editor, Document *document, const CounterDef *what)
{
    Tag *tag =
        document == editor->shelf
            ? document_definition(document, what->weapon ? "weapon" : "counter", what->id.name)
            : NULL;
    return tag ? tag_get(borrow_definition(editor->document, document, tag), "name")
               : what->id.name;
}

const char *item_give(Editor *editor, Document *document, const Tag *actor, Tag *give)
{
    const char *first = NULL;
    Effects effects = pickup_of(document, actor);
    FOR_EACH (const Effect, effect, effects) {
        if (!is_gift(effect))
            continue;
        const char *name = own_name(editor, document, effect->what);
        give = first ? tag_insert(give->parent, tag_index(give) + 1, "<give/>") : give;
        if (!name || !give)
            return NULL;
        tag_set(give, "what", name);
        tag_set(give, "amount", effect->amount == 1 ? NULL : words(editor, "%d", effect->amount));
        tag_set(give, "below", effect->below ? words(editor, "%d", effect->below) : NULL);
        first = first ? first : name;
    }
    return first;
}
