// What the server has told the recording client so far, and the readers of the messages that tell
// it. Each reader returns false if its message is not valid.
#ifndef WDI_FORMATS_DEM_SERVER_H
#define WDI_FORMATS_DEM_SERVER_H

#include "formats/dem_delta.h"
#include "wishdir/demo.h"

/// A change names its base by the lowest byte of the packet that brought it.
#define WDI_DEM_HISTORY 256
#define WDI_DEM_ENTITY_NUMBERS 2048
#define WDI_DEM_SHARED_BASELINES 64
#define WDI_DEM_MODELS 4096
/// For the latest sets of entities together. The game keeps 64 sets, most of at most 256.
#define WDI_DEM_ENTITY_POOL 20480

typedef enum wdi_dem_table {
    WDI_TABLE_CLIENT,
    WDI_TABLE_PLAYER,
    WDI_TABLE_ENTITY,
    WDI_TABLE_CUSTOM,
    WDI_TABLE_WEAPON,
    WDI_TABLE_EVENT,
    WDI_TABLE_COUNT,
} wdi_dem_table;

/// The fields of the recording player that matter for movement.
typedef struct wdi_dem_client {
    wd_vec3 origin, velocity, punch;
    float eye_height, maxspeed, health, stamina;
    int32_t flags, in_duck, duck_timer, water_level, dead, observer;
    char physics[WDI_DELTA_TEXT_SIZE]; ///< Pairs of \key\value.
} wdi_dem_client;

typedef struct wdi_dem_stored_client {
    bool is_known;
    uint32_t packet;
    wdi_dem_client client;
} wdi_dem_stored_client;

/// In order of their numbers.
typedef struct wdi_dem_entity_set {
    bool is_known;
    uint32_t packet;
    uint32_t count;
    uint64_t start; ///< In the pool, counted on through every lap of it.
} wdi_dem_entity_set;

typedef struct wdi_dem_entities {
    wd_demo_entity baselines[WDI_DEM_ENTITY_NUMBERS];
    wd_demo_entity shared[WDI_DEM_SHARED_BASELINES];
    uint32_t shared_count;
    uint16_t brush_models[WDI_DEM_MODELS]; ///< For each model index, the map's model or 0.
    wdi_dem_entity_set sets[WDI_DEM_HISTORY];
    wdi_dem_entity_set latest;
    uint64_t pool_end;
    wd_demo_entity pool[WDI_DEM_ENTITY_POOL];
} wdi_dem_entities;

typedef struct wdi_dem_user_message {
    bool is_declared;
    bool has_text;
    uint8_t size;
    wd_demo_text_kind text_kind;
} wdi_dem_user_message;

typedef struct wdi_dem_server {
    // Of the record whose messages are being read.
    uint32_t packet;       ///< The server's sequence number.
    uint32_t acknowledged; ///< The last command that it had run.
    uint32_t frame;

    bool is_hltv;
    uint32_t connections; ///< The maps that have begun.
    char map[WD_DEMO_NAME_SIZE];
    uint32_t map_checksum;
    uint32_t max_players;
    uint32_t player_slot;

    wdi_delta_table tables[WDI_TABLE_COUNT];
    wdi_dem_user_message user_messages[256];
    wd_demo_user users[WD_MAX_DEMO_USERS];

    wdi_dem_stored_client clients[WDI_DEM_HISTORY];
    wdi_dem_stored_client latest;
    uint32_t latest_command; ///< That `latest` is the outcome of.
    bool view_was_set;       ///< Since a frame last took note of it.
    uint32_t view_command;

    wd_demo_listener listener;
    wdi_dem_entities entities;
} wdi_dem_server;

/// Reads a record's block. On failure `*failed` is the id of the message, and the rest is lost.
bool wdi_dem_read_messages(wdi_dem_server *server, wdi_bits *bits, uint32_t *failed);

// dem_connection.c
bool wdi_dem_read_server_info(wdi_dem_server *server, wdi_bits *bits);
bool wdi_dem_read_table(wdi_dem_server *server, wdi_bits *bits);
bool wdi_dem_read_resources(wdi_dem_server *server, wdi_bits *bits);
bool wdi_dem_read_user(wdi_dem_server *server, wdi_bits *bits);

/// Copies what follows `key` in pairs of \key\value, or "" if it is not there.
void wdi_dem_find_value(const char *pairs, const char *key, char *value, size_t size);

// dem_client.c
extern const wdi_delta_binding wdi_dem_client_bindings[];
bool wdi_dem_read_client(wdi_dem_server *server, wdi_bits *bits);

// dem_entities.c
extern const wdi_delta_binding wdi_dem_entity_bindings[];
bool wdi_dem_read_baselines(wdi_dem_server *server, wdi_bits *bits);
bool wdi_dem_read_all_entities(wdi_dem_server *server, wdi_bits *bits);
bool wdi_dem_read_changed_entities(wdi_dem_server *server, wdi_bits *bits);

static inline const wd_demo_entity *wdi_dem_set_entities(const wdi_dem_entities *entities,
                                                         const wdi_dem_entity_set *set)
{
    return &entities->pool[set->start % WDI_DEM_ENTITY_POOL];
}

#endif
