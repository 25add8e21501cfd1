// XML as a tree of elements. Expat parses it, or in WebAssembly the browser does.
//
// Names lose their namespace prefix, and nothing outside the document is ever fetched.
#ifndef WDI_FORMATS_XML_H
#define WDI_FORMATS_XML_H

#include "formats/text.h"

#define WDI_XML_MAX_DEPTH 256
#define WDI_XML_MAX_ELEMENTS 2000000

typedef struct wdi_xml wdi_xml;
struct wdi_xml {
    const char *name;
    const char **attributes; ///< Names, with their prefixes, and values in turn. NULL ends them.
    char *text;              ///< What stands directly inside it, or NULL if that is blank.
    size_t text_length;
    wdi_xml *parent, *first_child, *next_sibling;
    wdi_xml *next; ///< In the order of the document.
    size_t offset; ///< Of its tag in the text.
};

/// The elements come from the allocator of `text`; Expat's working memory comes from malloc. On
/// failure `*root` is NULL.
wd_status wdi_xml_parse(const wdi_text *text, wdi_xml **root, wd_error *error);

/// Blanks the <?...?> at the start of a text, which tell a reader nothing. Blender writes two that
/// no parser accepts.
void wdi_xml_blank_declarations(wdi_text *text);

/// `root` may be NULL.
void wdi_xml_release(const wdi_text *text, wdi_xml *root);

/// NULL if the element has no such attribute.
const char *wdi_xml_attribute(const wdi_xml *element, const char *name);

/// The first child of that name, or NULL.
const wdi_xml *wdi_xml_child(const wdi_xml *element, const char *name);

/// What a parser builds the tree with. Give it a `text`, and zero the rest.
typedef struct wdi_xml_builder {
    const wdi_text *text;
    wdi_xml *root;
    wdi_xml *open;   ///< The innermost element that has not ended.
    wdi_xml *ended;  ///< Its latest child, if it has one.
    wdi_xml *latest; ///< The last to begin.
    size_t depth, count;
} wdi_xml_builder;

/// Copies the name and the attributes, which are listed as an element's are.
wd_status wdi_xml_begin(wdi_xml_builder *tree, const char *name, const char **attributes,
                        size_t offset, wd_error *error);
wd_status wdi_xml_add_text(wdi_xml_builder *tree, const char *piece, size_t length,
                           wd_error *error);
void wdi_xml_end(wdi_xml_builder *tree);

#endif
