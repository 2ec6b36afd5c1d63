// The XML reader.
#include "formats/xml/xml.h"
#include "support/check.h"

static cy_xml_document document;

static cy_result try_parse(const char* text, cy_error* error) {
    cy_xml_free(&document);
    document = (cy_xml_document){.file = "a.xml", .invalid = CY_MAP_INVALID};
    return cy_xml_parse(&document, text, strlen(text), error);
}

static cy_xml parse(const char* text) {
    assert_ok(try_parse(text, NULL));
    return cy_xml_root(&document);
}

TEST(elements_are_found_by_name_and_in_order) {
    cy_xml root = parse("<a><b n='1'><b n='9'/></b><c/><b n = \" 2.0 \" on='TRUE' x='-1e-1' ></b ></a>");
    int64_t digits = 0;
    CY_XML_EACH(child, root, "b") {
        digits = digits * 10 + cy_xml_int(child, "n", 0, 9);
    }
    assert_int_equal(digits, 12);
    cy_xml last = cy_xml_next(cy_xml_child(root, "c"), NULL);
    assert_true(cy_xml_bool_or(last, "on", false));
    assert_near(cy_xml_number(last, "x"), -0.1, 0);
    assert_null(cy_xml_next(last, NULL).name);
    assert_string_equal(cy_xml_string_or(cy_xml_child(root, "none"), "n", "absent"), "absent");
    assert_ok(cy_xml_result(&document, NULL));
}

TEST(comments_entities_and_cdata_give_plain_text) {
    cy_xml root = parse(
        "<?xml version='1.0'?><!-- <x> -->\n"
        "<!DOCTYPE a SYSTEM 'a>.dtd' [<!ENTITY z 'Zo&#xeb;'><!-- ] --><!ENTITY both '&z;&amp;&z;'>]>"
        "<a v='&both;&#10;\n&quot;>'>1<!-- no -->&lt;<![CDATA[<&>]]>&#22320;<?skip ?>\r\n</a><!-- end -->");
    assert_string_equal(cy_xml_string(root, "v"), "Zoë&Zoë\n \">");
    assert_string_equal(cy_xml_text(root), "1<<&>地\n");
}

TEST(what_is_not_xml_is_refused_with_place_and_cause) {
    static const char* const cases[][2] = {
        {"", "1:1: the XML ends too soon"},
        {"<a>\n <b>", "2:2: the XML ends too soon: <b> is never closed"},
        {"<a><b></a>", "1:7: expected </b> but found </a>"},
        {"<a x=1/>", "1:6: expected a value in quotes"},
        {"<a x='1' x='2'/>", "1:10: \"x\" is given twice"},
        {"<a x='1'y='2'/>", "1:9: expected an attribute"},
        {"<a x='1/><b y='2'/>", "1:10: a value holds <"},
        {"<a>é & b</a>", "1:6: write & as &amp;"},
        {"<a>&nbsp;</a>", "1:4: unknown entity &nbsp;"},
        {"<a>&#0;</a>", "1:4: this &#...; is not a character"},
        {"<a><!-- b</a>", "this comment is never closed"},
        {"<a/><b/>", "1:5: more follows"},
        {"<!DOCTYPE a [<!ENTITY e SYSTEM 'other.txt'>]><a>&e;</a>", "unknown entity &e;"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_error error;
        assert_result(try_parse(cases[i][0], &error), CY_SYNTAX);
        assert_contains(error.message, "a.xml:");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(the_first_wrong_value_is_kept) {
    static const char* const cases[][2] = {
        {"<a x='1,5'/>", "1:4: \"x\" must be a number with a point and no comma, not \"1,5\""},
        {"<a\n x=''/>", "2:2: \"x\" must be a number"},
        {"<a/>", "1:1: <a> lacks \"x\""},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_xml root = parse(cases[i][0]);
        assert_near(cy_xml_number(root, "x"), 0, 0);
        assert_int_equal(cy_xml_int(root, "later", 3, 9), 3);
        cy_error error;
        assert_result(cy_xml_result(&document, &error), CY_MAP_INVALID);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(nesting_stops_at_the_limit) {
    for (int depth = CY_MAX_NESTING; depth <= CY_MAX_NESTING + 1; depth++) {
        cy_string text = {0};
        for (int i = 0; i < 2 * depth; i++) {
            cy_string_add(&text, i < depth ? "<a>" : "</a>");
        }
        assert_result(try_parse(text.text, NULL), depth > CY_MAX_NESTING ? CY_LIMIT_EXCEEDED : CY_OK);
        cy_string_free(&text);
    }
}

TEST(entities_cannot_grow_without_end) {
    assert_result(try_parse("<!DOCTYPE a [<!ENTITY e '&e;'>]><a>&e;</a>", NULL), CY_LIMIT_EXCEEDED);
    cy_string text = {0};
    cy_string_format(&text, "<!DOCTYPE a [<!ENTITY e0 '%0200d'>", 0);
    for (int level = 1; level <= 6; level++) {
        cy_string_format(&text, "<!ENTITY e%d '", level);
        for (int i = 0; i < 20; i++) {
            cy_string_format(&text, "&e%d;", level - 1);
        }
        cy_string_add(&text, "'>");
    }
    cy_string_add(&text, "]><a>&e6;</a>");
    assert_result(try_parse(text.text, NULL), CY_LIMIT_EXCEEDED);
    cy_string_free(&text);
}

RUN_TESTS(cmocka_unit_test(elements_are_found_by_name_and_in_order),
          cmocka_unit_test(comments_entities_and_cdata_give_plain_text),
          cmocka_unit_test(what_is_not_xml_is_refused_with_place_and_cause),
          cmocka_unit_test(the_first_wrong_value_is_kept), cmocka_unit_test(nesting_stops_at_the_limit),
          cmocka_unit_test(entities_cannot_grow_without_end))
