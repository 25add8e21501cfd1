// Parses XML with the browser's own parser. src/xml.ts is the other half.
#include "formats/xml.h"

#include "base/memory.h"
#include "formats/source.h"

#include <stdlib.h>
#include <string.h>

/// Returns strings that lie end to end up to an empty one, for the caller to free; or NULL if there
/// is no memory. The first character of each tells what the rest is.
__attribute__((import_module("xml"), import_name("parse"))) char *host_parse(const char *text);

enum {
    ATTRIBUTE = '@', ///< A name or a value, in turn, of the element that begins next.
    BEGIN = '<',
    TEXT = '"',
    END = '>',
    MALFORMED = '!',
    NO_PARSER = '?',
};

/// The browser does not tell where an element was, so messages have the next tag of its name.
static size_t find_tag(const wdi_text *text, size_t from, const char *name)
{
    for (const char *at = text->bytes + from; (at = strchr(at, '<')) != NULL; at++) {
        if (strncmp(at + 1, name, strlen(name)) == 0) {
            return (size_t)(at - text->bytes);
        }
    }
    return text->size;
}

/// `attributes` has room for all the items.
static wd_status build(wdi_xml_builder *tree, const char *items, const char **attributes,
                       wd_error *error)
{
    const wdi_text *text = tree->text;
    size_t count = 0;
    size_t offset = 0;
    wd_status status = WD_OK;
    for (const char *item = items; *item != '\0' && status == WD_OK; item += strlen(item) + 1) {
        const char *rest = item + 1;
        if (*item == ATTRIBUTE) {
            attributes[count++] = rest;
        } else if (*item == BEGIN) {
            attributes[count] = NULL;
            count = 0;
            offset = find_tag(text, offset + (tree->root != NULL && offset < text->size), rest);
            status = wdi_xml_begin(tree, rest, attributes, offset, error);
        } else if (*item == TEXT) {
            status = wdi_xml_add_text(tree, rest, strlen(rest), error);
        } else if (*item == END) {
            wdi_xml_end(tree);
        } else {
            const wd_status cause = *item == MALFORMED ? WD_ERROR_FORMAT : WD_ERROR_UNSUPPORTED;
            return WDI_FILE_FAIL(text->name, error, cause, "%s", rest);
        }
    }
    if (status != WD_OK) {
        wdi_text_locate(text, offset, error);
    }
    return status;
}

wd_status wdi_xml_parse(const wdi_text *text, wdi_xml **root, wd_error *error)
{
    char *items = host_parse(text->bytes);
    size_t count = 1;
    for (const char *item = items; item != NULL && *item != '\0'; item += strlen(item) + 1) {
        count++;
    }
    const char **attributes = calloc(count, sizeof *attributes);
    wdi_xml_builder tree = {.text = text};
    const wd_status status = items != NULL && attributes != NULL
                                 ? build(&tree, items, attributes, error)
                                 : wdi_out_of_memory("parsing XML", error);
    free((void *)attributes);
    free(items);
    if (status != WD_OK) {
        wdi_xml_release(text, tree.root);
    }
    *root = status == WD_OK ? tree.root : NULL;
    return status;
}
