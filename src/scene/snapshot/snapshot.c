// The container: a header, tagged sections of records, and a checksum. A load reads everything
// twice, first to check it and then to keep it, so that a refusal changes nothing.
#include "wishdir/snapshot.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "scene/combat.h"
#include "scene/snapshot/little_endian.h"
#include "scene/snapshot/sections.h"

#include <inttypes.h>
#include <string.h>

enum {
    WORD_SIZE = 4, ///< Of a tag, a length and the version.
    MAGIC_SIZE = sizeof WD_SNAPSHOT_MAGIC - 1,
    VERSION_AT = MAGIC_SIZE,
    SIZE_AT = VERSION_AT + WORD_SIZE,
    HEADER_SIZE = SIZE_AT + WORD_SIZE,
    SECTION_HEADER_SIZE = 2 * WORD_SIZE,
    CHECKSUM_SIZE = 8,
};

#define PREFACE_TAG "SCNE"

/// Flicks, about 50 years: far from where the arithmetic of time would overflow.
static const uint64_t LATEST_TIME = UINT64_C(1) << 60U;

/// Each round can be undone, so no change within one word of 8 bytes goes unseen.
static uint64_t checksum_of(const uint8_t *bytes, size_t size)
{
    uint64_t sum = WD_HASH_START;
    for (size_t i = 0; i < size; i += 8) {
        sum ^= size - i >= 8 ? wdi_get_bytes(bytes + i, 8) : wdi_get_bytes(bytes + i, size - i);
        sum *= UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32U;
    }
    return sum;
}

static void *item_of(const wdi_section *section, uint32_t index)
{
    return (char *)section->items + index * section->stride;
}

// ---- Saving ------------------------------------------------------------------------------------

static size_t find_capacity(const wd_scene *scene)
{
    const wdi_sections all = wdi_list_sections(scene, scene->stage.world->instance_capacity);
    size_t size = HEADER_SIZE + SECTION_HEADER_SIZE + wdi_record_capacity(&wdi_preface_layout);
    for (size_t i = 0; i < all.count; i++) {
        size += SECTION_HEADER_SIZE + all.list[i].count * wdi_record_capacity(all.list[i].layout);
    }
    return size + CHECKSUM_SIZE;
}

wd_status wdi_prepare_snapshots(wd_scene *scene, wd_error *error)
{
    scene->identity = wdi_identity_of(scene);
    scene->snapshot_capacity = find_capacity(scene);
    scene->slots = wdi_allocate(&scene->allocator, scene->stage.world->instance_capacity,
                                sizeof *scene->slots);
    return scene->slots != NULL ? WD_OK : wdi_out_of_memory("the scene", error);
}

size_t wd_scene_snapshot_capacity(const wd_scene *scene)
{
    return scene != NULL ? scene->snapshot_capacity : 0;
}

static uint8_t *write_section(const wdi_section *section, uint8_t *at)
{
    uint8_t *const start = at + SECTION_HEADER_SIZE;
    uint8_t *end = start;
    for (uint32_t i = 0; i < section->count; i++) {
        end = wdi_record_write(section->layout, item_of(section, i), end);
    }
    memcpy(at, section->tag, WORD_SIZE);
    wdi_put_bytes(at + WORD_SIZE, (uint64_t)(end - start), WORD_SIZE);
    return end;
}

static size_t write_snapshot(const wd_scene *scene, uint8_t *bytes)
{
    const wd_world *world = scene->stage.world;
    wdi_preface preface = {scene->stage.tick, scene->identity, wdi_count_used_slots(world),
                           world->first_free};
    const wdi_section first = {PREFACE_TAG, .layout = &wdi_preface_layout, &preface, .count = 1};
    const wdi_sections all = wdi_list_sections(scene, preface.slot_count);
    uint8_t *end = write_section(&first, bytes + HEADER_SIZE);
    for (size_t i = 0; i < all.count; i++) {
        end = write_section(&all.list[i], end);
    }
    const size_t summed = (size_t)(end - bytes);
    memcpy(bytes, WD_SNAPSHOT_MAGIC, MAGIC_SIZE);
    wdi_put_bytes(bytes + VERSION_AT, WD_SNAPSHOT_VERSION, WORD_SIZE);
    wdi_put_bytes(bytes + SIZE_AT, summed + CHECKSUM_SIZE, WORD_SIZE);
    wdi_put_bytes(end, checksum_of(bytes, summed), CHECKSUM_SIZE);
    return summed + CHECKSUM_SIZE;
}

wd_status wd_scene_save(const wd_scene *scene, void *bytes, size_t capacity, size_t *size,
                        wd_error *error)
{
    WDI_TRY(wdi_check_given(size, "size", error));
    *size = 0;
    WDI_TRY(wdi_check_given(scene, "scene", error));
    WDI_TRY(wdi_check_given(bytes, "bytes", error));
    if (scene->tick_begun) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the scene is in the middle of a tick; finish it with wd_scene_step()");
    }
    if (capacity < scene->snapshot_capacity) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "capacity is %" PRIu64 " bytes; this scene needs %" PRIu64
                        ", as wd_scene_snapshot_capacity() says",
                        (uint64_t)capacity, (uint64_t)scene->snapshot_capacity);
    }
    *size = write_snapshot(scene, bytes);
    return WD_OK;
}

// ---- Opening -----------------------------------------------------------------------------------

static wd_status locate_fault(wd_status status, wd_error *error)
{
    if (status != WD_OK) {
        wdi_error_locate(error, "the snapshot%s",
                         status == WD_ERROR_ARGUMENT ? " is of another scene" : "");
    }
    return status;
}

static wd_status check_container(const uint8_t *bytes, size_t size, wd_error *error)
{
    if (size > 0 && memcmp(bytes, WD_SNAPSHOT_MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "this is not a wishdir snapshot");
    }
    if (size < HEADER_SIZE + CHECKSUM_SIZE) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "the snapshot is cut short: it has only %" PRIu64 " bytes", (uint64_t)size);
    }
    const uint64_t stated = wdi_get_bytes(bytes + SIZE_AT, WORD_SIZE);
    if (stated != size) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "the snapshot is %s: it has %" PRIu64
                        " bytes, and its header says %" PRIu64,
                        stated > size ? "cut short" : "too long", (uint64_t)size, stated);
    }
    const size_t summed = size - CHECKSUM_SIZE;
    if (checksum_of(bytes, summed) != wdi_get_bytes(bytes + summed, CHECKSUM_SIZE)) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the snapshot is damaged: its checksum is wrong");
    }
    const uint64_t version = wdi_get_bytes(bytes + VERSION_AT, WORD_SIZE);
    if (version != WD_SNAPSHOT_VERSION) {
        return WDI_FAIL(error, version == 0 ? WD_ERROR_FORMAT : WD_ERROR_UNSUPPORTED,
                        "the snapshot is of version %" PRIu64 ", and wishdir " WD_VERSION
                        " reads version %d",
                        version, WD_SNAPSHOT_VERSION);
    }
    return WD_OK;
}

/// Takes the section from the front of `rest`, and gives its records.
static wd_status take_section(wdi_byte_span *rest, const char *tag, wdi_byte_span *records,
                              wd_error *error)
{
    if (rest->left < SECTION_HEADER_SIZE || memcmp(rest->at, tag, WORD_SIZE) != 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the snapshot lacks its section %s", tag);
    }
    const uint64_t length = wdi_get_bytes(rest->at + WORD_SIZE, WORD_SIZE);
    if (length > rest->left - SECTION_HEADER_SIZE) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "section %s runs past the end of the snapshot",
                        tag);
    }
    *records = (wdi_byte_span){rest->at + SECTION_HEADER_SIZE, (size_t)length};
    *rest = (wdi_byte_span){records->at + length, rest->left - SECTION_HEADER_SIZE - records->left};
    return WD_OK;
}

/// `rest` gets the sections after the preface.
static wd_status open_snapshot(const uint8_t *bytes, size_t size, wdi_preface *preface,
                               wdi_byte_span *rest, wd_error *error)
{
    WDI_TRY(size > 0 ? wdi_check_given(bytes, "bytes", error) : WD_OK);
    WDI_TRY(check_container(bytes, size, error));
    *rest = (wdi_byte_span){bytes + HEADER_SIZE, size - HEADER_SIZE - CHECKSUM_SIZE};
    wdi_byte_span record;
    WDI_TRY(take_section(rest, PREFACE_TAG, &record, error));
    WDI_TRY(locate_fault(wdi_record_read(&wdi_preface_layout, &record, preface, error), error));
    if (record.left > 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "the snapshot's section " PREFACE_TAG " has more than one record");
    }
    return WD_OK;
}

wd_status wd_snapshot_describe(const void *bytes, size_t size, wd_snapshot_info *info,
                               wd_error *error)
{
    WDI_TRY(wdi_check_given(info, "info", error));
    *info = (wd_snapshot_info){0};
    wdi_preface preface = {0};
    wdi_byte_span rest;
    WDI_TRY(open_snapshot(bytes, size, &preface, &rest, error));
    *info = (wd_snapshot_info){.version = WD_SNAPSHOT_VERSION,
                               .ticks = preface.ticks,
                               .dt = preface.identity.dt,
                               .actor_count = preface.identity.actor_count,
                               .platform_count = preface.identity.platform_count,
                               .obstacle_count = preface.identity.obstacle_count,
                               .attack_count = preface.identity.attack_count,
                               .checksum = wdi_get_bytes(rest.at + rest.left, CHECKSUM_SIZE)};
    return WD_OK;
}

// ---- Loading -----------------------------------------------------------------------------------

static wd_status check_preface(const wdi_load *load, wd_error *error)
{
    const wdi_stage *stage = &load->scene->stage;
    WDI_TRY(wdi_check_identity(&load->preface.identity, &load->scene->identity, error));
    if (load->preface.ticks > LATEST_TIME / (uint64_t)stage->tick_flicks) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "the snapshot is at tick %" PRIu64 ", more than a scene can run",
                        load->preface.ticks);
    }
    if (load->preface.slot_count > stage->world->instance_capacity) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the snapshot needs room for %" PRIu32
                        " instances, and this world's instance_capacity is %" PRIu32,
                        load->preface.slot_count, stage->world->instance_capacity);
    }
    return WD_OK;
}

/// `records` gets those of each section.
static wd_status check_sections(const wdi_load *load, const wdi_sections *all, wdi_byte_span rest,
                                wdi_byte_span *records, wd_error *error)
{
    for (size_t i = 0; i < all->count; i++) {
        WDI_TRY(take_section(&rest, all->list[i].tag, &records[i], error));
        WDI_TRY(locate_fault(wdi_check_section(load, &all->list[i], records[i], error), error));
    }
    if (rest.left > 0) {
        return WDI_FAIL(error, WD_ERROR_UNSUPPORTED,
                        "the snapshot has a section that wishdir " WD_VERSION
                        " does not know; it needs a newer wishdir");
    }
    return locate_fault(wdi_check_free_slots(load, error), error);
}

static void keep_section(const wdi_section *section, wdi_byte_span records)
{
    for (uint32_t i = 0; i < section->count; i++) {
        (void)wdi_record_read(section->layout, &records, item_of(section, i), NULL);
    }
}

static WDI_NOINLINE wd_status load_snapshot(wd_scene *scene, const uint8_t *bytes, size_t size,
                                            wd_error *error)
{
    wdi_load load = {.scene = scene};
    wdi_byte_span rest;
    WDI_TRY(open_snapshot(bytes, size, &load.preface, &rest, error));
    WDI_TRY(check_preface(&load, error));
    const wdi_sections all = wdi_list_sections(scene, load.preface.slot_count);
    wdi_byte_span records[WDI_MOST_SECTIONS] = {{0}};
    WDI_TRY(check_sections(&load, &all, rest, records, error));

    wdi_vacate_slots(&load);
    for (size_t i = 0; i < all.count; i++) {
        keep_section(&all.list[i], records[i]);
    }
    wdi_settle_slots(&load);
    scene->stage.tick = load.preface.ticks;
    scene->tick_begun = false;
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        scene->actors[i].events = (wd_actor_events){0};
    }
    // It cannot fail: the grid has had blocks for every obstacle since the scene was built.
    return scene->combat != NULL ? wdi_combat_update_cover(scene->combat, error) : WD_OK;
}

wd_status wd_scene_load(wd_scene *scene, const void *bytes, size_t size, wd_error *error)
{
    WDI_TRY(wdi_check_given(scene, "scene", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = load_snapshot(scene, bytes, size, error);
    wdi_float_mode_leave(host);
    if (status != WD_OK && error != NULL) {
        error->status = status; // An inner check calls a bad value an argument.
    }
    return status;
}
