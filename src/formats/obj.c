// Wavefront OBJ: the v and f statements.
#include "base/vec.h"
#include "formats/mesh_reader.h"
#include "formats/number.h"
#include "formats/obj_words.h"
#include "formats/polygon.h"
#include "formats/source.h"

#include <string.h>

#define MAX_OBJ_SIZE (UINT64_C(2) << 30U)

/// A face of more than three corners. It may name vertices that come later in the file, so its
/// shape is looked at only at the end.
typedef struct polygon {
    const char *statement;
    uint32_t first_triangle;
    uint32_t corner_count;
} polygon;

/// What is passed over with a warning, which is given once for each.
typedef enum oddity {
    SHORT_FACE,
    CURVED_SURFACE,
    UNKNOWN_STATEMENT,
    ODDITY_COUNT,
} oddity;

typedef struct reader {
    wdi_text text;
    const wd_read_options *options;
    wdi_mesh_arrays *mesh;
    wd_error *error;
    const char *at;
    polygon *polygons;
    size_t polygon_count;
    uint32_t highest_number; ///< Of the vertices that faces name, and where it stands.
    const char *highest_at;
    const char *oddities[ODDITY_COUNT]; ///< The first of each, or NULL.
    bool has_other_shapes;              ///< Points, lines or curves.
} reader;

#define FAIL_AT(obj, at, status, ...)                                                              \
    WDI_TEXT_FAIL(&(obj)->text, (size_t)((at) - (obj)->text.bytes), (obj)->error, (status),        \
                  __VA_ARGS__)

// ---- Vertices ----------------------------------------------------------------------------------

static wd_status read_coordinate(reader *obj, float *value)
{
    const char *start = wdi_obj_skip_blanks(obj->at);
    if (wdi_obj_ends_statement(start)) {
        return FAIL_AT(obj, start, WD_ERROR_FORMAT, "%sa vertex needs x, y and z",
                       *start == '\0' ? "cut short: " : "");
    }
    const char *end = wdi_parse_float(start, '.', value);
    // An exporter that prints in its user's locale writes 1,5.
    if (end == NULL || (end[0] == ',' && wdi_is_digit(end[1]))) {
        end = wdi_parse_float(start, ',', value);
    }
    if (end != NULL && *end == ',') {
        end++;
    }
    if (end == NULL || !wdi_obj_ends_word(end) || !wdi_is_finite(*value)) {
        const wdi_excerpt word = wdi_obj_word_at(start);
        return FAIL_AT(obj, start, WD_ERROR_FORMAT, "the coordinate \"%s\" is not a finite number",
                       word.text);
    }
    obj->at = end;
    return WD_OK;
}

/// A weight or a colour may follow a position. Another statement may not: it would be lost, and
/// every later index would be off by one.
static wd_status skip_vertex_extras(reader *obj)
{
    for (obj->at = wdi_obj_skip_blanks(obj->at); !wdi_obj_ends_statement(obj->at);
         obj->at = wdi_obj_skip_blanks(wdi_obj_end_of_word(obj->at))) {
        if (wdi_obj_geometry_letter(obj->at) != 0) {
            return FAIL_AT(obj, obj->at, WD_ERROR_FORMAT, "expected the end of the line");
        }
    }
    return WD_OK;
}

static wd_status read_vertex(reader *obj)
{
    wd_vec3 vertex = {0};
    WDI_TRY(read_coordinate(obj, &vertex.x));
    WDI_TRY(read_coordinate(obj, &vertex.y));
    WDI_TRY(read_coordinate(obj, &vertex.z));
    WDI_TRY(skip_vertex_extras(obj));

    wdi_mesh_arrays *mesh = obj->mesh;
    wd_vec3 *vertices = wdi_reserve(&obj->options->allocator, mesh->vertices,
                                    (size_t)mesh->vertex_count + 1, sizeof *vertices);
    if (vertices == NULL) {
        return wdi_out_of_memory(obj->text.name, obj->error);
    }
    vertices[mesh->vertex_count++] = vertex;
    mesh->vertices = vertices;
    return WD_OK;
}

// ---- Faces -------------------------------------------------------------------------------------

/// Reads v, v/vt, v//vn or v/vt/vn. A negative v counts back from the latest vertex.
static wd_status read_corner(reader *obj, uint32_t *index)
{
    const char *start = obj->at;
    const char *digits = start + (*start == '-' || *start == '+');
    const char *at = digits;
    uint64_t number = 0;
    for (; wdi_is_digit(*at); at++) {
        number = number <= UINT32_MAX ? number * 10 + (uint64_t)(*at - '0') : number;
    }
    const bool has_digits = at > digits;
    if (*at == '/') {
        while (wdi_is_digit(*at) || *at == '/' || *at == '-' || *at == '+') {
            at++;
        }
    }
    obj->at = at;
    if (!has_digits || !wdi_obj_ends_word(at)) {
        const wdi_excerpt word = wdi_obj_word_at(start);
        return FAIL_AT(obj, start, WD_ERROR_FORMAT,
                       "expected a vertex index such as 7 or 7/2/3, but found \"%s\"", word.text);
    }
    if (number == 0 || number > (*start == '-' ? obj->mesh->vertex_count : UINT32_MAX)) {
        const wdi_excerpt word = wdi_obj_word_at(start);
        return FAIL_AT(
            obj, start, WD_ERROR_FORMAT,
            "the vertex index %s is out of range: they count from 1, and %lu come before",
            word.text, (unsigned long)obj->mesh->vertex_count);
    }
    *index = (uint32_t)(*start == '-' ? obj->mesh->vertex_count - number : number - 1);
    if (*index >= obj->highest_number) {
        obj->highest_number = *index + 1;
        obj->highest_at = start;
    }
    return WD_OK;
}

static wd_status add_triangle(reader *obj, const uint32_t corners[3])
{
    wdi_mesh_arrays *mesh = obj->mesh;
    if (mesh->triangle_count == WD_MAX_TRIANGLES) {
        return FAIL_AT(obj, obj->at, WD_ERROR_LIMIT, "more than %d triangles", WD_MAX_TRIANGLES);
    }
    const size_t used = (size_t)mesh->triangle_count * 3;
    uint32_t *indices =
        wdi_reserve(&obj->options->allocator, mesh->indices, used + 3, sizeof *indices);
    if (indices == NULL) {
        return wdi_out_of_memory(obj->text.name, obj->error);
    }
    memcpy(indices + used, corners, 3 * sizeof *indices);
    mesh->indices = indices;
    mesh->triangle_count++;
    return WD_OK;
}

static wd_status add_polygon(reader *obj, polygon face)
{
    polygon *polygons = wdi_reserve(&obj->options->allocator, obj->polygons, obj->polygon_count + 1,
                                    sizeof *polygons);
    if (polygons == NULL) {
        return wdi_out_of_memory(obj->text.name, obj->error);
    }
    polygons[obj->polygon_count++] = face;
    obj->polygons = polygons;
    return WD_OK;
}

static void note_oddity(reader *obj, oddity kind, const char *statement)
{
    if (obj->oddities[kind] == NULL) {
        obj->oddities[kind] = statement;
    }
}

static wd_status read_face(reader *obj, const char *statement)
{
    polygon face = {statement, obj->mesh->triangle_count, 0};
    uint32_t triangle[3] = {0};
    for (obj->at = wdi_obj_skip_blanks(obj->at); !wdi_obj_ends_statement(obj->at);
         obj->at = wdi_obj_skip_blanks(obj->at)) {
        WDI_TRY(read_corner(obj, &triangle[face.corner_count < 2 ? face.corner_count : 2]));
        if (++face.corner_count >= 3) {
            WDI_TRY(add_triangle(obj, triangle));
            triangle[1] = triangle[2];
        }
    }
    if (face.corner_count < 3) {
        if (*obj->at == '\0') {
            return FAIL_AT(obj, obj->at, WD_ERROR_FORMAT, "cut short: a face needs three corners");
        }
        note_oddity(obj, SHORT_FACE, statement); // Some exporters write a loose edge this way.
    }
    return face.corner_count > 3 ? add_polygon(obj, face) : WD_OK;
}

// ---- The file ----------------------------------------------------------------------------------

static bool is_one_of(const char *text, size_t length, const char *const *words)
{
    for (; *words != NULL; words++) {
        if (wdi_is_word(text, length, *words)) {
            return true;
        }
    }
    return false;
}

static void pass_over(reader *obj, const char *statement)
{
    static const char *const shapes[] = {"l", "p", "curv", "curv2", "surf", NULL};
    static const char *const others[] = {
        "vn",         "vt",        "s",      "g",      "o",      "usemtl", "mtllib",   "vp",
        "vc",         "mg",        "usemap", "maplib", "lod",    "bevel",  "c_interp", "d_interp",
        "shadow_obj", "trace_obj", "ctech",  "stech",  "cstype", "deg",    "bmat",     "step",
        "parm",       "trim",      "hole",   "scrv",   "sp",     "end",    "con",      NULL};
    const size_t length = (size_t)(wdi_obj_end_of_word(statement) - statement);
    if (length == 0 || is_one_of(statement, length, others)) {
        return;
    }
    if (!is_one_of(statement, length, shapes)) {
        note_oddity(obj, UNKNOWN_STATEMENT, statement);
        return;
    }
    obj->has_other_shapes = true;
    if (wdi_is_word(statement, length, "surf")) {
        note_oddity(obj, CURVED_SURFACE, statement);
    }
}

static wd_status read_statements(reader *obj)
{
    for (obj->at = obj->text.bytes; *obj->at != '\0'; obj->at = wdi_obj_next_statement(obj->at)) {
        const char *statement = wdi_obj_skip_blanks(obj->at);
        const char letter = wdi_obj_geometry_letter(statement);
        obj->at = statement + (letter != 0 ? 1 : 0);
        if (letter == 'v') {
            WDI_TRY(read_vertex(obj));
        } else if (letter == 'f') {
            WDI_TRY(read_face(obj, statement));
        } else if (*statement != '#') {
            pass_over(obj, statement);
        }
    }
    return WD_OK;
}

static wd_status check_whole(const reader *obj)
{
    const wdi_mesh_arrays *mesh = obj->mesh;
    if (obj->highest_number > mesh->vertex_count) {
        return FAIL_AT(obj, obj->highest_at, WD_ERROR_FORMAT,
                       "the vertex index %lu is out of range: the file has %lu vertices",
                       (unsigned long)obj->highest_number, (unsigned long)mesh->vertex_count);
    }
    if (mesh->vertex_count == 0) {
        return WDI_FILE_FAIL(obj->text.name, obj->error, WD_ERROR_FORMAT,
                             "not an OBJ mesh: it has no vertices (v) and no faces (f)");
    }
    if (mesh->triangle_count == 0 && obj->oddities[SHORT_FACE] != NULL) {
        return FAIL_AT(obj, obj->oddities[SHORT_FACE], WD_ERROR_FORMAT,
                       "a face needs three corners");
    }
    if (mesh->triangle_count == 0 && !obj->has_other_shapes) {
        return WDI_FILE_FAIL(obj->text.name, obj->error, WD_ERROR_FORMAT,
                             "it has vertices but no faces (f); it may be cut short");
    }
    return WD_OK;
}

static wd_status mend_polygons(const reader *obj)
{
    for (size_t i = 0; i < obj->polygon_count; i++) {
        const polygon face = obj->polygons[i];
        uint32_t *fan = obj->mesh->indices + (size_t)face.first_triangle * 3;
        const wd_status status = wdi_polygon_mend_fan(obj->mesh->vertices, fan, face.corner_count,
                                                      &obj->options->allocator, obj->error);
        if (status != WD_OK) {
            wdi_text_locate(&obj->text, (size_t)(face.statement - obj->text.bytes), obj->error);
            return status;
        }
    }
    return WD_OK;
}

static void warn_of_oddities(const reader *obj)
{
    static const char *const reasons[ODDITY_COUNT] = {
        [SHORT_FACE] = "faces with fewer than three corners",
        [CURVED_SURFACE] = "curved surfaces, which need exporting as polygons",
        [UNKNOWN_STATEMENT] = "lines that are no OBJ statement",
    };
    for (size_t i = 0; i < ODDITY_COUNT; i++) {
        const char *at = obj->oddities[i];
        if (at != NULL) {
            const wdi_place place = wdi_text_place(&obj->text, (size_t)(at - obj->text.bytes));
            const wdi_excerpt line = wdi_excerpt_of(at, strcspn(at, "\n"));
            wdi_warn(obj->options, "%s:%lu: passed over %s; the first is \"%s\"", obj->text.name,
                     (unsigned long)place.line, reasons[i], line.text);
        }
    }
}

static wd_status read_text(reader *obj)
{
    WDI_TRY(read_statements(obj));
    WDI_TRY(check_whole(obj));
    WDI_TRY(mend_polygons(obj));
    warn_of_oddities(obj);
    return WD_OK;
}

wd_status wdi_read_obj(const wd_source *source, const wd_read_options *options,
                       wdi_mesh_arrays *mesh, wd_error *error)
{
    reader obj = {.options = options, .mesh = mesh, .error = error};
    WDI_TRY(wdi_text_load(source, MAX_OBJ_SIZE, &options->allocator, &obj.text, error));
    const wd_status status = read_text(&obj);
    wdi_release(&options->allocator, obj.polygons);
    wdi_text_release(&obj.text);
    return status;
}
