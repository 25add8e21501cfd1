// A struct as bytes, by a table of its members. A record is a 16-bit length and then the members in
// the order of the table, little-endian, less any zero bytes at its end. So a record that was
// written before a member existed reads that member as zero.
#ifndef WDI_SCENE_SNAPSHOT_RECORD_H
#define WDI_SCENE_SNAPSHOT_RECORD_H

#include "base/error.h"

typedef enum wdi_member_kind {
    WDI_MEMBER_FLAG,
    WDI_MEMBER_WHOLE_32,
    WDI_MEMBER_SIGNED_32,
    WDI_MEMBER_WHOLE_64,
    WDI_MEMBER_FLOAT,
    WDI_MEMBER_DOUBLE,
    WDI_MEMBER_RECORD,
    WDI_MEMBER_UNSAVED,
} wdi_member_kind;

typedef struct wdi_layout wdi_layout;

/// One number, or several of one kind: a vector or an array.
typedef struct wdi_member {
    const char *name;
    wdi_member_kind kind;
    size_t offset;
    size_t size;
    double most;              ///< Of its magnitude. 0 allows whatever is finite.
    const wdi_layout *layout; ///< Of a record, which has no unsaved member.
} wdi_member;

struct wdi_layout {
    const char *type;
    const wdi_member *members;
    size_t count;
};

/// The most bytes that a record takes.
size_t wdi_record_capacity(const wdi_layout *layout);

/// `at` has that much room. Returns the end of what it wrote.
uint8_t *wdi_record_write(const wdi_layout *layout, const void *object, uint8_t *at);

typedef struct wdi_byte_span {
    const uint8_t *at;
    size_t left;
} wdi_byte_span;

/// Takes a record from the front of `bytes`, and sets every saved member of `object`. On failure
/// `object` is half written, and `error` starts with the path of the member at fault.
wd_status wdi_record_read(const wdi_layout *layout, wdi_byte_span *bytes, void *object,
                          wd_error *error);

#endif
