// An SVG drawing, or bare path data. Each subpath that shows is a path, in the user units of the
// outermost element: the coordinates of its viewBox, where it has one.
#include "formats/svg.h"

#include "base/memory.h"
#include "formats/source.h"

#include <string.h>

// <use> can multiply a drawing as entities can a text. Work is counted in bytes of attributes.
static const uint64_t free_work = 1U << 24U;
static const uint64_t work_per_byte = 16;
static const uint64_t work_per_element = 16;

static const wdi_svg_matrix identity = {1, 0, 0, 1, 0, 0};

typedef struct drawing {
    wdi_path_reader *reader;
    const wdi_text *text;
    wdi_svg_index index;
    wdi_svg_point page;
    uint64_t work;
    const wdi_xml *culprit; ///< The innermost element that failed.
    wd_error *error;
} drawing;

/// What an element takes from those round it.
typedef struct setting {
    wdi_svg_matrix matrix;
    wdi_svg_point viewport;
    wdi_svg_style style;
    const wdi_xml *use; ///< That refers to this very element, or NULL.
    int depth;
} setting;

static wd_status visit(drawing *svg, const wdi_xml *element, setting around);

static bool is(const wdi_xml *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

static wd_status visit_children(drawing *svg, const wdi_xml *element, setting around)
{
    around.use = NULL;
    for (const wdi_xml *child = element->first_child; child != NULL; child = child->next_sibling) {
        WDI_TRY(visit(svg, child, around));
    }
    return WD_OK;
}

static wd_status shift(const drawing *svg, const wdi_xml *element, setting *around)
{
    wdi_svg_matrix offset = identity;
    WDI_TRY(wdi_svg_length(element, "x", around->viewport.x, &offset.e, svg->error));
    WDI_TRY(wdi_svg_length(element, "y", around->viewport.y, &offset.f, svg->error));
    around->matrix = wdi_svg_compose(around->matrix, offset);
    return WD_OK;
}

static wd_status read_size(const drawing *svg, const wdi_xml *element, wdi_svg_point whole,
                           wdi_svg_point *size)
{
    WDI_TRY(wdi_svg_length(element, "width", whole.x, &size->x, svg->error));
    return wdi_svg_length(element, "height", whole.y, &size->y, svg->error);
}

static wd_status visit_viewport(drawing *svg, const wdi_xml *element, setting around)
{
    wdi_svg_point size = around.viewport;
    WDI_TRY(read_size(svg, element, around.viewport, &size));
    WDI_TRY(around.use != NULL ? read_size(svg, around.use, around.viewport, &size) : WD_OK);
    if (element->parent == NULL) {
        wdi_svg_matrix ignored = identity;
        WDI_TRY(wdi_svg_fit_view_box(element, &size, &ignored, svg->error));
        svg->page = size;
    } else {
        WDI_TRY(shift(svg, element, &around));
        WDI_TRY(wdi_svg_fit_view_box(element, &size, &around.matrix, svg->error));
    }
    around.viewport = size;
    return visit_children(svg, element, around);
}

static wd_status visit_use(drawing *svg, const wdi_xml *element, setting around)
{
    const char *link = "";
    for (const char *const *pair = element->attributes; *pair != NULL; pair += 2) {
        const char *colon = strchr(pair[0], ':');
        link = strcmp(colon != NULL ? colon + 1 : pair[0], "href") == 0 ? pair[1] : link;
    }
    const wdi_xml *target = *link == '#' ? wdi_svg_find(&svg->index, link + 1) : NULL;
    if (target == NULL) {
        return WD_OK; // A viewer draws nothing either.
    }
    WDI_TRY(shift(svg, element, &around));
    around.use = element;
    return visit(svg, target, around);
}

static wd_status visit_shape(const drawing *svg, const wdi_xml *element, const setting *around)
{
    // Inkscape makes up ids, and keeps the name that a person gives as a label.
    const wdi_xml *named = around->use != NULL ? around->use : element;
    const char *choice = svg->reader->choice;
    const char *id = wdi_xml_attribute(named, "id");
    const char *name = wdi_xml_attribute(named, "inkscape:label");
    if (name == NULL || (id != NULL && choice != NULL && strcmp(id, choice) == 0)) {
        name = id != NULL ? id : "";
    }
    wdi_svg_pen pen = {
        .reader = svg->reader,
        .matrix = around->matrix,
        .name = wdi_excerpt_of(name, strlen(name)),
        .stroke_width =
            around->style.stroked && !around->style.hairline ? around->style.stroke_width : 0,
        .page = svg->page,
        .error = svg->error,
    };
    return around->style.visible ? wdi_svg_draw_shape(&pen, element, around->viewport) : WD_OK;
}

static wd_status count_work(drawing *svg, const wdi_xml *element, int depth)
{
    svg->work += work_per_element;
    for (const char *const *string = element->attributes; *string != NULL; string++) {
        svg->work += strlen(*string);
    }
    if (depth > WDI_XML_MAX_DEPTH || svg->work > free_work + work_per_byte * svg->text->size) {
        return WDI_FAIL(svg->error, WD_ERROR_LIMIT,
                        "<use> elements refer to themselves, or make too many copies");
    }
    return WD_OK;
}

/// Definitions, masks, markers, text and other programs' elements are passed over with their
/// content.
static wd_status draw(drawing *svg, const wdi_xml *element, setting around)
{
    WDI_TRY(count_work(svg, element, ++around.depth));
    around.style = wdi_svg_style_of(&svg->index, element, around.style, &svg->work);
    if (!around.style.displayed) {
        return WD_OK;
    }
    WDI_TRY(wdi_svg_transform(element, &around.matrix, svg->error));
    if (is(element, "g") || is(element, "a") || is(element, "switch")) {
        return visit_children(svg, element, around);
    }
    if (is(element, "svg") || (is(element, "symbol") && around.use != NULL)) {
        return visit_viewport(svg, element, around);
    }
    return is(element, "use") ? visit_use(svg, element, around)
                              : visit_shape(svg, element, &around);
}

static wd_status visit(drawing *svg, const wdi_xml *element, setting around)
{
    const wd_status status = draw(svg, element, around);
    if (status != WD_OK && svg->culprit == NULL) {
        svg->culprit = element;
    }
    return status;
}

static wd_status read_root(drawing *svg, const wdi_xml *root)
{
    if (!is(root, "svg") && !is(root, "path")) {
        return WDI_FAIL(svg->error, WD_ERROR_FORMAT, "found <%s>; expected <svg>",
                        wdi_excerpt_of(root->name, strlen(root->name)).text);
    }
    WDI_TRY(wdi_svg_index_build(root, &svg->text->allocator, &svg->index, svg->error));
    // The viewport is what a browser gives a drawing that has no size.
    return visit(svg, root,
                 (setting){identity, {300, 150}, .style = {true, true, false, 1, false}});
}

static wd_status read_document(wdi_path_reader *reader, const wdi_text *text, wd_error *error)
{
    wdi_xml *root = NULL;
    WDI_TRY(wdi_xml_parse(text, &root, error));
    drawing svg = {reader, text, .error = error};
    const wd_status status = read_root(&svg, root);
    if (status != WD_OK) {
        wdi_text_locate(text, (svg.culprit != NULL ? svg.culprit : root)->offset, error);
    }
    wdi_release(&text->allocator, svg.index.entries);
    wdi_xml_release(text, root);
    return status;
}

static wd_status read_bare_data(wdi_path_reader *reader, const wdi_text *text, wd_error *error)
{
    wdi_svg_pen pen = {reader, identity, .error = error};
    const wd_status status = wdi_svg_draw_data(&pen, text->bytes);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", text->name);
    }
    return status;
}

wd_status wdi_read_svg(wdi_path_reader *reader, wd_error *error)
{
    wdi_text text;
    WDI_TRY(wdi_text_load(reader->source, WD_MAX_PATH_FILE_SIZE, &reader->options->allocator, &text,
                          error));
    reader->file->axes = WD_AXES_Y_DOWN;
    const bool is_xml = text.bytes[strspn(text.bytes, " \t\n")] == '<';
    wdi_xml_blank_declarations(&text);
    const wd_status status = (is_xml ? read_document : read_bare_data)(reader, &text, error);
    wdi_text_release(&text);
    WDI_TRY(status);
    if (reader->file->path_count == 0) {
        return WDI_FILE_FAIL(reader->source->name, error, WD_ERROR_FORMAT,
                             "it shows no path or shape with two distinct points; text, images, "
                             "hidden layers and unused definitions are not read");
    }
    return wdi_path_settle(reader, error);
}
