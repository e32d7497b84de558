// The defaults that a Tiled project gives the properties of its classes. Tiled does not write them
// into maps, and no map names its project: it is the nearest one in the map's folder or above.
#include <string.h>

#include "author/tiled/json.h"
#include "author/tiled/reader.h"

// The members of a class, for each kind of thing that may have it.
typedef struct {
    const Node *members[CLASS_USES];
} ProjectClass;

// `uses` is the list of what may have the class, or NULL for all.
static void add_class(Tiled *tiled, NameTable *classes, const Node *class, const Node *members,
                      const Node *uses)
{
    static const char *const words[CLASS_USES] = {"object", "tile", "layer"};
    ProjectClass *added = recall_named(classes, &tiled->shelf->arena, node_get(class, "name"),
                                       sizeof *added, &(bool){false});
    for (int use = 0; added && use < CLASS_USES; use++) {
        bool applies = !uses;
        for (int i = 0; uses && i < uses->children.count; i++) {
            const char *word = node_get(uses->children.items[i], JSON_ITEM);
            applies |= word && names_match(word, words[use]);
        }
        if (applies)
            added->members[use] = members;
    }
}

// Until Tiled 1.9, the classes of objects and tiles had a file of their own, in XML or JSON.
static void read_object_types(Tiled *tiled, NameTable *classes, Mention mention)
{
    bool is_json = false;
    const char *name = mention_resolve(mention, &tiled->scratch, tiled->problems);
    Node *top = name ? tiled_parse(tiled, name, mention, &tiled->shelf->arena, &is_json) : NULL;
    for (int i = 0; top && i < top->children.count; i++) {
        const Node *class = top->children.items[i];
        FOR_EACH (Node *const, property, class->children) {
            FOR_EACH (Attribute, given, (*property)->attributes)
                given->name = names_match(given->name, "default") ? "value" : given->name;
        }
        add_class(tiled, classes, class, is_json ? node_child(class, "properties") : class, NULL);
    }
}

static void read_classes(Tiled *tiled, NameTable *classes, const char *name)
{
    bool is_json = false;
    const Node *top = tiled_parse(tiled, name, node_mention(tiled->owner, "tiled"),
                                  &tiled->shelf->arena, &is_json);
    const Node *types = node_child(top, "propertyTypes");
    for (int i = 0; types && i < types->children.count; i++) {
        const Node *class = types->children.items[i], *members = node_child(class, "members");
        if (members) // an enum has none
            add_class(tiled, classes, class, members, node_child(class, "useAs"));
    }
    Mention older = top ? node_mention(top, "objectTypesFile") : (Mention){0};
    if (older.path && *older.path)
        read_object_types(tiled, classes, older);
}

// A map can be played without its project, so what is wrong with that is only a warning.
static void read_project(Tiled *tiled, NameTable *classes, const char *name)
{
    RcProblems *problems = tiled->problems, own = {0};
    tiled->problems = tiled->sources->problems = &own;
    read_classes(tiled, classes, name);
    tiled->problems = tiled->sources->problems = problems;
    FOR_EACH (const RcProblem, problem, own.list) {
        tiled->scratch.failed |= strcmp(problem->message, "out of memory") == 0;
        report_warning(problems, *problem, "%s; the defaults of its classes are left out",
                       problem->message);
    }
    tiled->scratch.failed |= own.arena.failed;
    problems_clear(&own);
}

// The name of the project in a folder, which is empty or ends in a slash; or NULL.
static const char *project_in(Tiled *tiled, const char *folder)
{
    const char *root = tiled->map->root, *found = NULL;
    FOR_EACH (const SourceFolder, source, tiled->sources->folders) {
        if (strcmp(source->root, root) != 0 && !(source->is_mod && !*root))
            continue;
        FileNames names = path_list(
            &tiled->scratch, path_find(&tiled->scratch, source->folder, folder + strlen(root)));
        FOR_EACH (const char *, name, names) {
            const char *extension = strrchr(*name, '.');
            if (!extension || !names_match(extension, ".tiled-project"))
                continue;
            const char *path = arena_format(&tiled->scratch, "%s%s", folder, *name);
            if (found && path && !names_match(found, path))
                report_warning(tiled->problems, in_file(path),
                               "this project is left out, since \"%s\" is in the same folder",
                               found);
            found = found ? found : path;
        }
    }
    return found;
}

void find_tiled_project(Tiled *tiled)
{
    typedef struct {
        bool has_project;
        NameTable classes;
    } Folder;
    const char *file = tiled->map->file;
    for (int size = (int)strlen(file); size >= (int)strlen(tiled->map->root); size--) {
        if (size && file[size - 1] != '/')
            continue;
        bool is_new = false;
        const char *path = arena_string(&tiled->scratch, file, size);
        Folder *folder = recall_named(&tiled->shelf->folders, &tiled->shelf->arena, path,
                                      sizeof *folder, &is_new);
        const char *name = folder && is_new ? project_in(tiled, path) : NULL;
        if (name) {
            folder->has_project = true;
            read_project(tiled, &folder->classes, name);
        }
        if (folder && folder->has_project) {
            tiled->project = folder->classes;
            return;
        }
    }
}

const Node *class_defaults(const Tiled *tiled, const char *class, ClassUse use)
{
    const ProjectClass *found = class ? name_table_get(&tiled->project, class) : NULL;
    return found ? found->members[use] : NULL;
}
