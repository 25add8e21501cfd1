#include "formats/xml.h"

#include "base/memory.h"
#include "formats/source.h"

#include <string.h>

void wdi_xml_blank_declarations(wdi_text *text)
{
    for (char *at = text->bytes;;) {
        at += strspn(at, " \t\n");
        const bool is_comment = strncmp(at, "<!--", 4) == 0;
        const char *closer = is_comment ? "-->" : "?>";
        char *end = is_comment || strncmp(at, "<?", 2) == 0 ? strstr(at, closer) : NULL;
        if (end == NULL) {
            return;
        }
        for (end += strlen(closer); at < end; at++) {
            *at = (char)(is_comment || *at == '\n' ? *at : ' ');
        }
    }
}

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

static const char *copy_string(char **room, const char *string)
{
    const size_t size = strlen(string) + 1;
    *room += size;
    return memcpy(*room - size, string, size);
}

/// One block holds the element, its list of attributes and their strings.
static wdi_xml *create_element(const wdi_xml_builder *tree, const char *name,
                               const char **attributes)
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
    return element;
}

wd_status wdi_xml_begin(wdi_xml_builder *tree, const char *name, const char **attributes,
                        size_t offset, wd_error *error)
{
    if (++tree->depth > WDI_XML_MAX_DEPTH || ++tree->count > WDI_XML_MAX_ELEMENTS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "there may be at most %d elements, nested at most %d deep",
                        WDI_XML_MAX_ELEMENTS, WDI_XML_MAX_DEPTH);
    }
    wdi_xml *element = create_element(tree, name, attributes);
    if (element == NULL) {
        return wdi_out_of_memory("the elements", error);
    }
    element->offset = offset;
    if (tree->open == NULL) {
        tree->root = element;
    } else {
        *(tree->ended != NULL ? &tree->ended->next_sibling : &tree->open->first_child) = element;
        tree->latest->next = element;
    }
    tree->open = tree->latest = element;
    tree->ended = NULL;
    return WD_OK;
}

void wdi_xml_end(wdi_xml_builder *tree)
{
    tree->ended = tree->open;
    tree->open = tree->open->parent;
    tree->depth--;
}

wd_status wdi_xml_add_text(wdi_xml_builder *tree, const char *piece, size_t length, wd_error *error)
{
    wdi_xml *element = tree->open;
    for (; element->text == NULL && length > 0 && strchr(" \t\n", *piece) != NULL; length--) {
        piece++;
    }
    if (length == 0) {
        return WD_OK;
    }
    const size_t total = element->text_length + length;
    char *text = wdi_reserve(&tree->text->allocator, element->text, total + 1, 1);
    if (text == NULL) {
        return wdi_out_of_memory("the elements", error);
    }
    memcpy(text + element->text_length, piece, length);
    text[total] = '\0';
    element->text = text;
    element->text_length = total;
    return WD_OK;
}
