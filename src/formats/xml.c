#include "formats/xml.h"

#include "base/memory.h"
#include "formats/source.h"

#include <string.h>

void wdi_xml_release(const wdi_text *text, wdi_xml *root)
{
    while (root != NULL) {
        wdi_xml *next = root->next;
        wdi_release(&text->allocator, root->text);
        wdi_release(&text->allocator, root);
        root = next;
    }
}

const char *wdi_xml_attribute(const wdi_xml *element, const char *name)
{
    for (const char *const *pair = element->attributes; *pair != NULL; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return NULL;
}

const wdi_xml *wdi_xml_child(const wdi_xml *element, const char *name)
{
    const wdi_xml *child = element->first_child;
    while (child != NULL && strcmp(child->name, name) != 0) {
        child = child->next_sibling;
    }
    return child;
}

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
    wdi_xml *root;
    wdi_xml *open;   ///< The innermost element that has not ended.
    wdi_xml *ended;  ///< Its latest child, if it has one.
    wdi_xml *latest; ///< The last to begin.
    size_t depth, count;
    wd_status status;
    wd_error *error;
} builder;

static size_t offset_of(const builder *tree)
{
    const XML_Index index = XML_GetCurrentByteIndex(tree->parser);
    return tree->start + (index > 0 ? (size_t)index : 0);
}

static void stop(builder *tree, wd_status status)
{
    tree->status = status;
    wdi_text_locate(tree->text, offset_of(tree), tree->error);
    XML_StopParser(tree->parser, XML_FALSE);
}

static const char *copy_string(char **room, const char *string)
{
    const size_t size = strlen(string) + 1;
    *room += size;
    return memcpy(*room - size, string, size);
}

/// One block holds the element, its list of attributes and their strings.
static wdi_xml *create_element(const builder *tree, const char *name, const char **attributes)
{
    size_t count = 0;
    size_t size = sizeof(wdi_xml) + sizeof(char *) + strlen(name) + 1;
    for (; attributes[count] != NULL; count++) {
        size += sizeof(char *) + strlen(attributes[count]) + 1;
    }
    wdi_xml *element = wdi_allocate_zeroed(&tree->text->allocator, 1, size);
    if (element == NULL) {
        return NULL;
    }
    element->attributes = (const char **)(element + 1);
    char *room = (char *)(element->attributes + count + 1);
    const char *colon = strchr(name, ':');
    element->name = copy_string(&room, colon != NULL ? colon + 1 : name);
    for (size_t i = 0; i < count; i++) {
        element->attributes[i] = copy_string(&room, attributes[i]);
    }
    element->parent = tree->open;
    element->offset = offset_of(tree);
    return element;
}

static void XMLCALL begin_element(void *context, const char *name, const char **attributes)
{
    builder *tree = context;
    if (tree->status != WD_OK) {
        return;
    }
    if (++tree->depth > WDI_XML_MAX_DEPTH || ++tree->count > WDI_XML_MAX_ELEMENTS) {
        stop(tree, WDI_FAIL(tree->error, WD_ERROR_LIMIT,
                            "there may be at most %d elements, nested at most %d deep",
                            WDI_XML_MAX_ELEMENTS, WDI_XML_MAX_DEPTH));
        return;
    }
    wdi_xml *element = create_element(tree, name, attributes);
    if (element == NULL) {
        stop(tree, wdi_out_of_memory("the elements", tree->error));
        return;
    }
    if (tree->open == NULL) {
        tree->root = element;
    } else {
        *(tree->ended != NULL ? &tree->ended->next_sibling : &tree->open->first_child) = element;
        tree->latest->next = element;
    }
    tree->open = tree->latest = element;
    tree->ended = NULL;
}

static void XMLCALL end_element(void *context, const char *name)
{
    (void)name;
    builder *tree = context;
    if (tree->status == WD_OK) {
        tree->ended = tree->open;
        tree->open = tree->open->parent;
        tree->depth--;
    }
}

static void XMLCALL add_text(void *context, const char *piece, int length)
{
    builder *tree = context;
    wdi_xml *element = tree->open;
    if (tree->status != WD_OK) {
        return;
    }
    for (; element->text == NULL && length > 0 && strchr(" \t\n", *piece) != NULL; length--) {
        piece++;
    }
    if (length == 0) {
        return;
    }
    const size_t total = element->text_length + (size_t)length;
    char *text = wdi_reserve(&tree->text->allocator, element->text, total + 1, 1);
    if (text == NULL) {
        stop(tree, wdi_out_of_memory("the elements", tree->error));
        return;
    }
    memcpy(text + element->text_length, piece, (size_t)length);
    text[total] = '\0';
    element->text = text;
    element->text_length = total;
}

/// Entities within entities grow exponentially, and a long chain of them overflows Expat's stack.
static void XMLCALL check_entity(void *context, const char *name, int is_parameter,
                                 const char *value, int length, const char *base,
                                 const char *system_id, const char *public_id, const char *notation)
{
    (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    builder *tree = context;
    if (tree->status == WD_OK && value != NULL && memchr(value, '&', (size_t)length) != NULL) {
        stop(tree, WDI_FAIL(tree->error, WD_ERROR_LIMIT,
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
    builder tree = {XML_ParserCreate("UTF-8"), text, strspn(text->bytes, " \t\n"), .error = error};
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
        wdi_xml_release(text, tree.root);
        return tree.status;
    }
    *root = tree.root;
    return WD_OK;
}

#endif
