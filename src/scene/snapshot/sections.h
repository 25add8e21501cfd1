// What the files of a snapshot share. snapshot.c is the container, sections.c says which parts of a
// scene go in it and what is valid for each, dynamic_layer.c does the same for the world, and
// identity.c tells one scene from another.
#ifndef WDI_SCENE_SNAPSHOT_SECTIONS_H
#define WDI_SCENE_SNAPSHOT_SECTIONS_H

#include "collide/world.h"
#include "scene/layout.h"

/// The last step of building a scene.
wd_status wdi_prepare_snapshots(wd_scene *scene, wd_error *error);

// ---- Sections ----------------------------------------------------------------------------------

/// A load in progress. It changes nothing of the scene but its `slots` until all is checked.
typedef struct wdi_load {
    const wd_scene *scene;
    wdi_preface preface;
} wdi_load;

/// An array of the scene, which a snapshot holds as one record for each item.
typedef struct wdi_section {
    char tag[5];
    const char *name; ///< Of the array, in messages.
    const wdi_layout *layout;
    void *items;
    size_t stride;
    uint32_t count;
    /// What the layout's ranges cannot tell, of an item that has only its saved members. May be
    /// NULL.
    wd_status (*check)(const wdi_load *load, uint32_t index, const void *item, wd_error *error);
} wdi_section;

#define WDI_MOST_SECTIONS 16

typedef struct wdi_sections {
    wdi_section list[WDI_MOST_SECTIONS];
    size_t count;
} wdi_sections;

/// All but the preface, in the order in which they are written and checked.
wdi_sections wdi_list_sections(const wd_scene *scene, uint32_t slot_count);

/// Reads and checks every record of a section, and keeps none.
wd_status wdi_check_section(const wdi_load *load, const wdi_section *section, wdi_byte_span bytes,
                            wd_error *error);

// ---- The dynamic layer -------------------------------------------------------------------------

/// What a load notes of one slot, for the checks of other records.
struct wdi_slot_note {
    wd_instance_id id;
    wd_model_id model;
    uint32_t next_free;
    bool is_claimed; ///< A platform or an obstacle has named it.
    bool was_in_use; ///< Before the load.
};

/// The slots that have ever been used come before this one.
uint32_t wdi_count_used_slots(const wd_world *world);

wd_status wdi_check_slot(const wdi_load *load, uint32_t slot, const void *item, wd_error *error);

/// After every slot has been checked, as is the next.
wd_status wdi_check_free_slots(const wdi_load *load, wd_error *error);
wd_status wdi_claim_instance(const wdi_load *load, wd_instance_id id, wd_model_id model,
                             wd_error *error);

/// The slots are written between these two.
void wdi_vacate_slots(const wdi_load *load);
void wdi_settle_slots(const wdi_load *load);

// ---- Identity ----------------------------------------------------------------------------------

wdi_identity wdi_identity_of(const wd_scene *scene);

wd_status wdi_check_identity(const wdi_identity *saved, const wdi_identity *own, wd_error *error);

#endif
