// A delta changes some fields of a record. The demo itself says, in a table, which fields there are
// and how each is packed; order and widths differ between games, so fields are found by name.
#ifndef WDI_FORMATS_DEM_DELTA_H
#define WDI_FORMATS_DEM_DELTA_H

#include "formats/dem_bits.h"

/// A delta's mask has at most seven bytes, so later fields of a table can never be sent.
#define WDI_DELTA_FIELDS 56

/// The size of a text that is kept.
#define WDI_DELTA_TEXT_SIZE 64

typedef enum wdi_delta_target {
    WDI_DELTA_DROPPED,
    WDI_DELTA_FLOAT,
    WDI_DELTA_INTEGER, ///< An int32_t.
    WDI_DELTA_TEXT,
} wdi_delta_target;

/// Where in a record the field of this name goes. A NULL name ends a list of them.
typedef struct wdi_delta_binding {
    const char *name;
    wdi_delta_target target;
    size_t offset;
} wdi_delta_binding;

typedef struct wdi_delta_field {
    double divisor, multiplier;
    uint16_t offset;
    uint8_t target; ///< A wdi_delta_target.
    uint8_t width;  ///< In bits, with the sign; 0 for a string.
    bool is_signed;
    bool is_whole;
} wdi_delta_field;

/// Zeroed, it is a table that has not arrived.
typedef struct wdi_delta_table {
    uint32_t count;
    wdi_delta_field fields[WDI_DELTA_FIELDS];
} wdi_delta_table;

/// Reads the `count` fields that follow a table's name. `bindings` may be NULL. If they are not
/// valid it returns false, and `table` is empty.
bool wdi_delta_read_table(wdi_bits *bits, uint32_t count, const wdi_delta_binding *bindings,
                          wdi_delta_table *table);

/// Applies one delta to `record`, which may be NULL if the table has no bindings. False if it names
/// a field that the table lacks.
bool wdi_delta_read(wdi_bits *bits, const wdi_delta_table *table, void *record);

#endif
