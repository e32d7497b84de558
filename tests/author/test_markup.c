// XML that is changed and written back, with all else as its maker left it.
#include <string.h>

#include "author/markup.h"
#include "base/random.h"
#include "base/utf8.h"
#include "support/test.h"

static Arena arena;
static Markup *markup;

static Bytes bytes_of(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static Tag *open_bytes(Bytes file)
{
    markup_free(markup);
    markup = markup_read(file);
    assert_non_null(markup);
    return markup->root;
}

static Tag *open_text(const char *text)
{
    return open_bytes(bytes_of(text));
}

static Bytes keep(Writer *writer)
{
    Bytes kept = {(uint8_t *)arena_string(&arena, (char *)writer->data, writer->size),
                  writer->size};
    writer_free(writer);
    return kept;
}

static Bytes written(void)
{
    Writer file = {0};
    markup_write(markup, &file);
    return keep(&file);
}

static const char *copy_of(const Tag *tag)
{
    Writer xml = {0};
    tag_write(tag, &xml);
    return (const char *)keep(&xml).data;
}

#define assert_written(text) assert_string_equal((const char *)written().data, text)

static int clean_up(void **state)
{
    (void)state;
    markup_free(markup);
    arena_clear(&arena);
    return 0;
}

static void setting_changes_only_the_value(void **state)
{
    (void)state;
    Tag *tag = open_text("<a  X = '&#49;'\ty=\"2\" />");
    tag_set(tag, "x", "1");
    tag_set(tag, "z", NULL);
    assert_false(markup->is_changed);
    tag_set(tag, "x", "it's \"<&>\"\n\1");
    tag_set_format(tag, "z", "%d", 3);
    assert_true(markup->is_changed);
    assert_written("<a  X = 'it&apos;s \"&lt;&amp;>\"&#10;'\ty=\"2\" z=\"3\" />");
}

static void long_tags_keep_their_layout(void **state)
{
    (void)state;
    Tag *tag = open_text("<a b='1'\r\n   c='2'/>");
    tag_set(tag, "d", "3");
    assert_written("<a b='1'\r\n   c='2'\r\n   d='3'/>");
    tag_set(tag, "c", NULL);
    assert_written("<a b='1'\r\n   d='3'/>");
    tag = open_text("<a b='1' c='2'\n   d='3' e='4'/>");
    tag_set(tag, "d", NULL);
    tag_set(tag, "f", "5");
    assert_written("<a b='1' c='2'\n   e='4' f='5'/>");
    tag = open_text(arena_format(&arena, "<g>\n\t<a b='%0110d'/></g>", 0))->children.items[0];
    tag_set(tag, "c", "2");
    assert_written(arena_format(&arena, "<g>\n\t<a b='%0110d'\n\t   c='2'/></g>", 0));
}

static void new_tags_stand_as_their_neighbours_do(void **state)
{
    (void)state;
    Tag *root = open_text("<g>\r\n\t<a/> <!-- of\r\n a -->\r\n\r\n\t<!-- b -->\r\n\t<b />\r\n</g>");
    tag_add(root, "<a x='1'\n   y='2'>\n  <c><d/></c>\n</a>");
    tag_add(tag_child(root, "B"), "<e/>");
    assert_null(tag_add(root, "<a"));
    assert_written("<g>\r\n\t<a/> <!-- of\r\n a -->\r\n"
                   "\t<a x='1'\r\n\t   y='2'>\r\n\t\t<c>\r\n\t\t\t<d/>\r\n\t\t</c>\r\n\t</a>\r\n"
                   "\r\n\t<!-- b -->\r\n\t<b>\r\n\t\t<e/>\r\n\t</b>\r\n</g>");
    assert_string_equal(copy_of(tag_child(root, "b")), "<b>\n\t<e/>\n</b>");
    tag_add(open_text("<g><a/></g>"), "<b/>");
    assert_written("<g><a/><b/></g>");
}

static void removing_takes_the_line_and_leaves_comments(void **state)
{
    (void)state;
    Tag *root = open_text("<g>\n  <!-- 1 -->\n  <a/>\n  <b/> <!-- 2 -->\n  <c>\n    <d/>\n  </c>\n"
                          "  <e/>\n</g>\n");
    tag_remove(tag_child(root, "a"));
    tag_remove(tag_child(root, "b"));
    tag_remove(tag_child(tag_child(root, "c"), "d"));
    tag_move(tag_child(root, "c"), 1);
    assert_written("<g>\n  <!-- 1 -->\n  <!-- 2 -->\n  <e/>\n  <c/>\n</g>\n");
}

static void declarations_are_followed(void **state)
{
    (void)state;
    Tag *tag = open_text("<!DOCTYPE a [<!ENTITY e 'x'><!ATTLIST a c CDATA '5'>]><a b='&e;'/>");
    assert_string_equal(copy_of(tag), "<a b=\"x\" c=\"5\"/>");
    tag_set(tag, "d", "1");
    tag_set(tag, "c", "6");
    assert_non_null(strstr((const char *)written().data, "<a b='&e;' d='1' c='6'/>"));
    assert_null(markup_read(bytes_of("<!DOCTYPE a [<!ENTITY e '<b/>'>]><a>&e;</a>")));
    assert_null(markup_read(bytes_of("<a>text</a>")));
    assert_null(markup_read((Bytes){0}));
}

// ---- Random files and edits ---------------------------------------------------------------------

static uint32_t seed;

#define ANY(...)                                                                                   \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[random_between(&seed, 0, COUNT_OF(((const char *[]){__VA_ARGS__})) - 1)]

static const char *any_gap(void)
{
    return ANY("", " ", "\n", "\n  ", "\n  ", "\n\t", "\n\n    ", " <!-- é <a/>\n'-->\n  ",
               "<?do\n\"it?>", "\n<![CDATA[\n]]>", "<!--> -->");
}

static void write_any_tag(Writer *xml, int depth, bool has_entity)
{
    const char *name = ANY("a", "Tile", "b-c");
    write_format(xml, "<%s", name);
    for (int i = random_between(&seed, 0, 4); i > 0; i--)
        write_format(xml, "%sk%d%s%s", ANY(" ", " ", "\t", "\n    "), i, ANY("=", " = "),
                     ANY("'1'", "\"it's\"", "'\"/>'", "''", "'é&amp;&#x3b1;'", "'x\n  y'",
                         has_entity ? "'&e;'" : "'e'"));
    write_format(xml, "%s", ANY("", "", " ", "\n"));
    if (random_between(&seed, 0, 3) < depth) {
        write_format(xml, "/>");
        return;
    }
    write_format(xml, ">%s", any_gap());
    for (int i = depth < 3 ? random_between(&seed, 0, 4) : 0; i > 0; i--) {
        write_any_tag(xml, depth + 1, has_entity);
        write_format(xml, "%s", any_gap());
    }
    write_format(xml, "</%s%s>", name, ANY("", " "));
}

static void write_code(Writer *file, uint32_t code, const char *encoding)
{
    char bytes[LONGEST_UTF8];
    if (strstr(encoding, "16"))
        write_u16(file, (uint16_t)(strchr(encoding, 'B') ? code << 8 | code >> 8 : code));
    else if (strstr(encoding, "ISO"))
        write_u8(file, (uint8_t)code);
    else
        write_bytes(file, bytes, (size_t)utf8_put(bytes, code));
}

static Bytes any_file(void)
{
    const char *encoding = ANY("UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1");
    const char *line_end = ANY("\n", "\r\n", "\r"),
               *doctype = ANY("", "", "<!DOCTYPE a [<!ENTITY e 'é'>]>\n");
    Writer xml = {0}, file = {0};
    write_format(&xml, "%s<?xml version='1.0' encoding='%s'?>\n%s",
                 *encoding == 'U' ? ANY("", "\xef\xbb\xbf") : "", encoding, doctype);
    write_any_tag(&xml, 0, *doctype);
    write_format(&xml, "%s", ANY("", "\n", "\n<!-- end -->"));
    for (const char *text = (const char *)keep(&xml).data; *text;) {
        uint32_t code = utf8_next(&text);
        for (const char *end = line_end; code == '\n' && *end; end++)
            write_code(&file, (uint8_t)*end, encoding);
        if (code != '\n')
            write_code(&file, code, encoding);
    }
    return keep(&file);
}

static Tag *any_tag(void)
{
    Tag *tag = markup->root;
    while (tag->children.count && random_between(&seed, 0, 3))
        tag = tag->children.items[random_between(&seed, 0, tag->children.count - 1)];
    return tag;
}

static void assert_same_tags(const Tag *a, const Tag *b)
{
    assert_int_equal(a->attributes.count, b->attributes.count);
    FOR_EACH (const TagAttribute, attribute, a->attributes)
        assert_string_equal(tag_get(b, attribute->name), attribute->value);
    assert_int_equal(a->children.count, b->children.count);
    for (int i = 0; i < a->children.count; i++)
        assert_same_tags(a->children.items[i], b->children.items[i]);
}

static void make_any_edit(void)
{
    Tag *tag = any_tag();
    const char *name = ANY("k1", "K2", "k3", "new");
    const char *value = ANY(NULL, "", "7", "'\"<&>", "é α 😀", "\t\r\n");
    int index = random_between(&seed, 0, tag->children.count), kind = random_between(&seed, 0, 4);
    if (kind == 0) {
        const Tag *model = any_tag();
        Tag *copy =
            model != tag && !model->children.count ? tag_insert(tag, index, copy_of(model)) : NULL;
        if (copy)
            assert_same_tags(model, copy);
        else
            assert_int_equal(tag_index(tag_insert(tag, index, "<n a='α'>\n  <m/>\n</n>")), index);
    } else if (kind == 1) {
        tag_remove(tag);
    } else if (kind == 2) {
        tag_move(tag, index);
    } else {
        tag_set(tag, name, value);
        assert_true(value ? strcmp(tag_get(tag, name), value) == 0 : !tag_get(tag, name));
    }
}

static void assert_read_as(const Tag *tag, const Node *node, int *ordinal)
{
    assert_string_equal(tag->name, node->name);
    assert_int_equal(node->ordinal, ++*ordinal);
    assert_int_equal(tag_line(tag), node->line);
    assert_int_equal(tag->attributes.count, node->attributes.count);
    for (int i = 0; i < tag->attributes.count; i++) {
        assert_string_equal(tag->attributes.items[i].name, node->attributes.items[i].name);
        assert_string_equal(tag->attributes.items[i].value, node->attributes.items[i].value);
    }
    assert_int_equal(tag->children.count, node->children.count);
    for (int i = 0; i < tag->children.count; i++)
        assert_read_as(tag->children.items[i], node->children.items[i], ordinal);
}

static int count_comments(Bytes file)
{
    int count = 0;
    for (size_t i = 0; i < file.size; i++)
        count += file.data[i] == '!';
    return count;
}

static void any_file_is_kept_and_any_edit_is_read_back(void **state)
{
    (void)state;
    for (uint32_t round = 0; round < 400; round++) {
        seed = round;
        Bytes file = any_file();
        Tag *root = open_bytes(file);
        tag_set(root, "extra", "1");
        tag_set(root, "extra", NULL);
        assert_int_equal(written().size, file.size);
        assert_memory_equal(written().data, file.data, file.size);
        if (root->children.count)
            tag_remove(tag_add(root, "<extra/>"));
        assert_int_equal(count_comments(written()), count_comments(file));
        for (int edit = 0; edit < 12; edit++) {
            make_any_edit();
            const Node *node = xml_read(written(), "", "", &arena, &(RcProblems){0});
            assert_non_null(node);
            assert_read_as(markup->root, node, &(int){0});
        }
        arena_clear(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_changes_only_the_value),
        cmocka_unit_test(long_tags_keep_their_layout),
        cmocka_unit_test(new_tags_stand_as_their_neighbours_do),
        cmocka_unit_test(removing_takes_the_line_and_leaves_comments),
        cmocka_unit_test(declarations_are_followed),
        cmocka_unit_test(any_file_is_kept_and_any_edit_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, clean_up);
}
