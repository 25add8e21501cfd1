// Parses XML with Expat. A build without it refuses every document.
#include "formats/xml.h"

#include "base/memory.h"
#include "formats/source.h"

#include <string.h>

#ifndef WDI_HAS_EXPAT

wd_status wdi_xml_parse(const wdi_text *text, wdi_xml **root, wd_error *error)
{
    *root = NULL;
    return WDI_FILE_FAIL(text->name, error, WD_ERROR_UNSUPPORTED,
                         "this is XML, which a build without Expat does not read; of an SVG file, "
                         "give the path data (the d attribute) alone");
}

#else

#define XML_DTD // Without it, Expat's header hides the limits on entities.
#include <expat.h>

// Illustrator abbreviates namespaces and styles with entities, so they cannot be refused outright.
static const float most_growth = 4.0f;                // Of the text, by its entities,
static const unsigned long long free_bytes = 1048576; // once it has grown past this.

typedef struct builder {
    XML_Parser parser;
    const wdi_text *text;
    size_t start; ///< Of what the parser was given.
    wdi_xml_builder built;
    wd_status status;
    wd_error *error;
} builder;

static size_t offset_of(const builder *tree)
{
    const XML_Index index = XML_GetCurrentByteIndex(tree->parser);
    return tree->start + (index > 0 ? (size_t)index : 0);
}

static void stop_on_failure(builder *tree, wd_status status)
{
    if (status == WD_OK) {
        return;
    }
    tree->status = status;
    wdi_text_locate(tree->text, offset_of(tree), tree->error);
    XML_StopParser(tree->parser, XML_FALSE);
}

static void XMLCALL begin_element(void *context, const char *name, const char **attributes)
{
    builder *tree = context;
    if (tree->status == WD_OK) {
        stop_on_failure(
            tree, wdi_xml_begin(&tree->built, name, attributes, offset_of(tree), tree->error));
    }
}

static void XMLCALL end_element(void *context, const char *name)
{
    (void)name;
    builder *tree = context;
    if (tree->status == WD_OK) {
        wdi_xml_end(&tree->built);
    }
}

static void XMLCALL add_text(void *context, const char *piece, int length)
{
    builder *tree = context;
    if (tree->status == WD_OK) {
        stop_on_failure(tree, wdi_xml_add_text(&tree->built, piece, (size_t)length, tree->error));
    }
}

/// Entities within entities grow exponentially, and a long chain of them overflows Expat's stack.
static void XMLCALL check_entity(void *context, const char *name, int is_parameter,
                                 const char *value, int length, const char *base,
                                 const char *system_id, const char *public_id, const char *notation)
{
    (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    builder *tree = context;
    if (tree->status == WD_OK && value != NULL && memchr(value, '&', (size_t)length) != NULL) {
        stop_on_failure(tree, WDI_FAIL(tree->error, WD_ERROR_LIMIT,
                                       "the entity \"%s\" refers to another, which is not allowed",
                                       wdi_excerpt_of(name, strlen(name)).text));
    }
}

static wd_status explain(const builder *tree)
{
    const enum XML_Error code = XML_GetErrorCode(tree->parser);
    const size_t offset = offset_of(tree);
    switch (code) {
    case XML_ERROR_NO_MEMORY:
        return wdi_out_of_memory("parsing XML", tree->error);
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
        return WDI_TEXT_FAIL(tree->text, offset, tree->error, WD_ERROR_LIMIT,
                             "entities make the text more than %d times as long", (int)most_growth);
    case XML_ERROR_NO_ELEMENTS:
    case XML_ERROR_UNCLOSED_TOKEN:
        return WDI_TEXT_FAIL(tree->text, offset, tree->error, WD_ERROR_FORMAT,
                             "the XML is cut short");
    default:
        return WDI_TEXT_FAIL(tree->text, offset, tree->error, WD_ERROR_FORMAT, "bad XML: %s",
                             XML_ErrorString(code));
    }
}

wd_status wdi_xml_parse(const wdi_text *text, wdi_xml **root, wd_error *error)
{
    *root = NULL;
    // The text is UTF-8 by now, whatever it declares. Expat allows no blank before a declaration.
    builder tree = {XML_ParserCreate("UTF-8"), text, strspn(text->bytes, " \t\n"),
                    .built.text = text, .error = error};
    if (tree.parser == NULL) {
        return wdi_out_of_memory("parsing XML", error);
    }
    XML_SetUserData(tree.parser, &tree);
    XML_SetElementHandler(tree.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(tree.parser, add_text);
    XML_SetEntityDeclHandler(tree.parser, check_entity);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(tree.parser, most_growth);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(tree.parser, free_bytes);

    const int size = (int)(text->size - tree.start);
    if (XML_Parse(tree.parser, text->bytes + tree.start, size, XML_TRUE) != XML_STATUS_OK &&
        tree.status == WD_OK) {
        tree.status = explain(&tree);
    }
    XML_ParserFree(tree.parser);
    if (tree.status != WD_OK) {
        wdi_xml_release(text, tree.built.root);
        return tree.status;
    }
    *root = tree.built.root;
    return WD_OK;
}

#endif
