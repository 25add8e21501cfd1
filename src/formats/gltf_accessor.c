// Accessors. Elements are read where they lie, so a primitive that uses a little of a large
// accessor costs little, and a count with no data behind it costs nothing.
#include "formats/gltf.h"

#include <math.h>
#include <string.h>

static uint32_t size_of(wdi_gltf_component component)
{
    if (component <= WDI_GLTF_UNSIGNED_BYTE) {
        return 1;
    }
    return component <= WDI_GLTF_UNSIGNED_SHORT ? 2 : 4;
}

static bool is_unsigned(uint32_t component)
{
    return component == WDI_GLTF_UNSIGNED_BYTE || component == WDI_GLTF_UNSIGNED_SHORT ||
           component == WDI_GLTF_UNSIGNED_INT;
}

// ---- Reading elements --------------------------------------------------------------------------

static const uint8_t *address_of(const wdi_gltf_elements *elements, uint32_t element)
{
    return elements->first + (size_t)element * elements->stride;
}

static uint32_t bits_at(const uint8_t *bytes, wdi_gltf_component component)
{
    const uint32_t size = size_of(component);
    if (size == 1) {
        return bytes[0];
    }
    return size == 2 ? wdi_u16_at(bytes) : wdi_u32_at(bytes);
}

static uint32_t unsigned_at(const wdi_gltf_elements *elements, uint32_t element)
{
    return bits_at(address_of(elements, element), elements->component);
}

static const uint8_t *find_element(const wdi_gltf_accessor *accessor, uint32_t element)
{
    static const uint8_t zeros[16] = {0};
    uint32_t low = 0;
    uint32_t high = accessor->sparse_indices.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const uint32_t replaced = unsigned_at(&accessor->sparse_indices, middle);
        if (replaced == element) {
            return address_of(&accessor->sparse_values, middle);
        }
        low = replaced < element ? middle + 1 : low;
        high = replaced < element ? high : middle;
    }
    return accessor->dense.first != NULL ? address_of(&accessor->dense, element) : zeros;
}

uint32_t wdi_gltf_index_at(const wdi_gltf_accessor *accessor, uint32_t element)
{
    return bits_at(find_element(accessor, element), accessor->dense.component);
}

static double number_at(const uint8_t *bytes, wdi_gltf_component component, bool normalized)
{
    if (component == WDI_GLTF_FLOAT) {
        return (double)wdi_f32_at(bytes);
    }
    const uint32_t bits = bits_at(bytes, component);
    const double range = (double)(UINT64_C(1) << (8 * size_of(component)));
    if (is_unsigned(component)) {
        return normalized ? bits / (range - 1) : bits;
    }
    const double value = bits < range / 2 ? bits : bits - range;
    if (!normalized) {
        return value;
    }
    // Both -128 and -127 stand for -1.
    return value > -range / 2 ? value / (range / 2 - 1) : -1;
}

wd_status wdi_gltf_vector_at(const wdi_gltf_accessor *accessor, uint32_t element, double *values,
                             wd_error *error)
{
    const uint8_t *bytes = find_element(accessor, element);
    const wdi_gltf_component component = accessor->dense.component;
    for (size_t i = 0; i < accessor->width; i++) {
        values[i] = number_at(bytes + i * size_of(component), component, accessor->normalized);
        if (!(fabs(values[i]) <= DBL_MAX)) {
            return WDI_JSON_FAIL(accessor->json, error, WD_ERROR_FORMAT,
                                 "element %lu has NaN or infinity; it must be finite",
                                 (unsigned long)element);
        }
    }
    return WD_OK;
}

// ---- Opening -----------------------------------------------------------------------------------

static wd_status read_component(const wdi_gltf *gltf, const wdi_json *owner, bool for_indices,
                                wdi_gltf_component *component)
{
    uint32_t code = 0;
    WDI_TRY(wdi_gltf_required_uint(gltf, owner, "componentType", 0, &code));
    const bool is_signed =
        code == WDI_GLTF_BYTE || code == WDI_GLTF_SHORT || code == WDI_GLTF_FLOAT;
    if (!is_unsigned(code) && (for_indices || !is_signed)) {
        return WDI_JSON_FAIL(wdi_json_find(owner, "componentType"), gltf->error, WD_ERROR_FORMAT,
                             "it is %lu; it must be %s", (unsigned long)code,
                             for_indices ? "5121, 5123 or 5125 for indices"
                                         : "5120 to 5123, 5125 or 5126");
    }
    *component = (wdi_gltf_component)code;
    return WD_OK;
}

static wd_status optional_uint(const wdi_gltf *gltf, const wdi_json *object, const char *key,
                               uint32_t *value)
{
    return wdi_json_uint(wdi_json_find(object, key), 0, UINT32_MAX, value, gltf->error);
}

typedef struct view {
    const uint8_t *bytes;
    uint32_t size;
    uint32_t stride; ///< 0 if elements are packed.
} view;

static wd_status open_view(wdi_gltf *gltf, const wdi_json *owner, view *opened)
{
    const wdi_json *reference = NULL;
    const wdi_json *json = NULL;
    uint32_t index = 0;
    WDI_TRY(wdi_json_require(owner, "bufferView", &reference, gltf->error));
    WDI_TRY(wdi_gltf_resolve(gltf, reference, "bufferViews", &json, &index));

    uint32_t offset = 0;
    const wdi_gltf_buffer *buffer = NULL;
    WDI_TRY(optional_uint(gltf, json, "byteOffset", &offset));
    WDI_TRY(optional_uint(gltf, json, "byteStride", &opened->stride));
    WDI_TRY(wdi_gltf_required_uint(gltf, json, "byteLength", 0, &opened->size));
    WDI_TRY(wdi_json_require(json, "buffer", &reference, gltf->error));
    WDI_TRY(wdi_gltf_load_buffer(gltf, reference, &buffer));
    if ((uint64_t)offset + opened->size > buffer->size) {
        return WDI_JSON_FAIL(json, gltf->error, WD_ERROR_FORMAT,
                             "%lu bytes at offset %lu pass the end of the buffer, which has %lu",
                             (unsigned long)opened->size, (unsigned long)offset,
                             (unsigned long)buffer->size);
    }
    opened->bytes = buffer->bytes + offset;
    return WD_OK;
}

/// Finds `elements`, whose count and component are set, by the bufferView and byteOffset of
/// `owner`.
static wd_status place_elements(wdi_gltf *gltf, const wdi_json *owner, uint32_t width,
                                wdi_gltf_elements *elements)
{
    view within = {0};
    uint32_t offset = 0;
    WDI_TRY(open_view(gltf, owner, &within));
    WDI_TRY(optional_uint(gltf, owner, "byteOffset", &offset));

    const uint32_t size = width * size_of(elements->component);
    elements->stride = within.stride != 0 ? within.stride : size;
    if (elements->stride < size) {
        return WDI_JSON_FAIL(owner, gltf->error, WD_ERROR_FORMAT,
                             "its elements take %lu bytes, but its view's byteStride is %lu",
                             (unsigned long)size, (unsigned long)within.stride);
    }
    const uint64_t span =
        elements->count > 0 ? (uint64_t)(elements->count - 1) * elements->stride + size : 0;
    if (span > within.size || offset > within.size - span) {
        return WDI_JSON_FAIL(owner, gltf->error, WD_ERROR_FORMAT,
                             "a count of %lu at offset %lu passes the end of its buffer view, "
                             "which has %lu bytes",
                             (unsigned long)elements->count, (unsigned long)offset,
                             (unsigned long)within.size);
    }
    elements->first = within.bytes + offset;
    return WD_OK;
}

static wd_status open_sparse(wdi_gltf *gltf, const wdi_json *sparse, wdi_gltf_accessor *accessor)
{
    wdi_gltf_elements *indices = &accessor->sparse_indices;
    const wdi_json *part = NULL;
    WDI_TRY(wdi_gltf_required_uint(gltf, sparse, "count", 0, &indices->count));
    accessor->sparse_values.count = indices->count;
    accessor->sparse_values.component = accessor->dense.component;
    WDI_TRY(wdi_json_require(sparse, "values", &part, gltf->error));
    WDI_TRY(place_elements(gltf, part, accessor->width, &accessor->sparse_values));
    WDI_TRY(wdi_json_require(sparse, "indices", &part, gltf->error));
    WDI_TRY(read_component(gltf, part, true, &indices->component));
    WDI_TRY(place_elements(gltf, part, 1, indices));

    for (uint32_t i = 0; i < indices->count; i++) {
        const uint32_t index = unsigned_at(indices, i);
        if (index >= accessor->dense.count || (i > 0 && index <= unsigned_at(indices, i - 1))) {
            return WDI_JSON_FAIL(
                part, gltf->error, WD_ERROR_FORMAT,
                "element %lu is %lu; they must rise, and stay below the count, %lu",
                (unsigned long)i, (unsigned long)index, (unsigned long)accessor->dense.count);
        }
    }
    return WD_OK;
}

wd_status wdi_gltf_open_accessor(wdi_gltf *gltf, const wdi_json *reference, uint32_t width,
                                 const wdi_gltf_accessor **accessor)
{
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    const wdi_json *json = NULL;
    const wdi_json *type = NULL;
    uint32_t index = 0;
    size_t ignored = 0;
    WDI_TRY(wdi_gltf_resolve(gltf, reference, "accessors", &json, &index));
    WDI_TRY(wdi_json_require(json, "type", &type, gltf->error));
    WDI_TRY(wdi_json_choice(type, &types[width - 1], 1, &ignored, gltf->error));

    wdi_gltf_accessor *opened = &gltf->accessors[index];
    *accessor = opened;
    if (opened->json != NULL) {
        return WD_OK;
    }
    opened->json = json;
    opened->width = width;
    WDI_TRY(read_component(gltf, json, width == 1, &opened->dense.component));
    WDI_TRY(wdi_gltf_required_uint(gltf, json, "count", 0, &opened->dense.count));
    WDI_TRY(wdi_json_bool(wdi_json_find(json, "normalized"), &opened->normalized, gltf->error));
    if (wdi_json_find(json, "bufferView") != NULL) {
        WDI_TRY(place_elements(gltf, json, width, &opened->dense));
    }
    const wdi_json *sparse = wdi_json_find(json, "sparse");
    return sparse != NULL ? open_sparse(gltf, sparse, opened) : WD_OK;
}
