// The messages with which a server starts a map: what it is, its tables, its models and who plays.
#include "formats/dem_server.h"

#include "base/compiler.h"
#include "formats/path.h"
#include "formats/text.h"

#include <stdio.h>

enum {
    RESOURCE_MODEL = 2,
    USER_INFO_SIZE = 512,
};

static uint32_t unscramble(uint32_t checksum, uint32_t player_slot)
{
    const uint32_t key = 255 - player_slot;
    const uint32_t mixed = checksum ^ key ^ 0xFFBFA7A5U;
    const uint32_t reversed =
        mixed << 24U | (mixed & 0xFF00U) << 8U | (mixed >> 8U & 0xFF00U) | mixed >> 24U;
    return reversed ^ ~key;
}

/// Numbers start again with each map, so nothing that was stored under one still holds.
static void forget_the_last_map(wdi_dem_server *server)
{
    for (size_t i = 0; i < WDI_DEM_HISTORY; i++) {
        server->clients[i].is_known = false;
        server->entities.sets[i].is_known = false;
    }
    server->latest.is_known = false;
    server->entities.latest = (wdi_dem_entity_set){0};
}

bool wdi_dem_read_server_info(wdi_dem_server *server, wdi_bits *bits)
{
    wdi_bits_skip(bits, 2 * 32);
    const uint32_t checksum = wdi_bits_read(bits, 32);
    wdi_bits_skip(bits, 16 * 8);
    const uint32_t max_players = wdi_bits_read(bits, 8);
    const uint32_t player_slot = wdi_bits_read(bits, 8);
    wdi_bits_skip(bits, 8);
    wdi_bits_skip_string(bits); // The game's folder.
    wdi_bits_skip_string(bits); // The server's name.
    char path[WD_DEMO_NAME_SIZE];
    wdi_bits_string(bits, path, sizeof path);
    wdi_bits_skip_string(bits); // The maps to come.
    wdi_bits_skip(bits, 8);
    if (wdi_bits_overran(bits) || max_players > WD_MAX_DEMO_USERS) {
        return false;
    }

    const char *name = path + wdi_path_folder_length(path);
    const size_t extension = strlen(wdi_path_extension(name));
    const size_t length = strlen(name) - (extension > 0 ? extension + 1 : 0);
    (void)snprintf(server->map, sizeof server->map, "%.*s", (int)length, name);
    server->map_checksum = unscramble(checksum, player_slot);
    server->max_players = max_players;
    server->player_slot = player_slot;
    server->connections++;
    forget_the_last_map(server);
    return true;
}

bool wdi_dem_read_table(wdi_dem_server *server, wdi_bits *bits)
{
    static const struct {
        const char *name;
        const wdi_delta_binding *bindings;
    } wanted[WDI_TABLE_COUNT] = {
        [WDI_TABLE_CLIENT] = {"clientdata_t", wdi_dem_client_bindings},
        [WDI_TABLE_PLAYER] = {"entity_state_player_t", wdi_dem_entity_bindings},
        [WDI_TABLE_ENTITY] = {"entity_state_t", wdi_dem_entity_bindings},
        [WDI_TABLE_CUSTOM] = {"custom_entity_state_t", NULL},
        [WDI_TABLE_WEAPON] = {"weapon_data_t", NULL},
        [WDI_TABLE_EVENT] = {"event_t", NULL},
    };
    char name[WDI_DELTA_TEXT_SIZE];
    wdi_bits_string(bits, name, sizeof name);
    const uint32_t count = wdi_bits_read(bits, 16);
    for (size_t i = 0; i < WDI_TABLE_COUNT; i++) {
        if (strcmp(name, wanted[i].name) == 0) {
            return wdi_delta_read_table(bits, count, wanted[i].bindings, &server->tables[i]);
        }
    }
    wdi_delta_table unwanted;
    return wdi_delta_read_table(bits, count, NULL, &unwanted);
}

/// 7 for "*7", and 0 for a model that is not part of the map.
static uint16_t brush_model_of(const char *name)
{
    uint32_t model = 0;
    for (size_t i = 1; name[0] == '*' && wdi_is_digit(name[i]) && model < WDI_DEM_MODELS; i++) {
        model = 10 * model + (uint32_t)(name[i] - '0');
    }
    return (uint16_t)model;
}

bool wdi_dem_read_resources(wdi_dem_server *server, wdi_bits *bits)
{
    for (uint32_t count = wdi_bits_read(bits, 12); count > 0 && !wdi_bits_overran(bits); count--) {
        const uint32_t kind = wdi_bits_read(bits, 4);
        char name[8];
        wdi_bits_string(bits, name, sizeof name);
        const uint32_t index = wdi_bits_read(bits, 12);
        wdi_bits_skip(bits, 24);
        wdi_bits_skip(bits, wdi_bits_read(bits, 3) & 4U ? 128 : 0);
        wdi_bits_skip_optional(bits, 256);
        if (kind == RESOURCE_MODEL) {
            server->entities.brush_models[index] = brush_model_of(name);
        }
    }
    // The files whose checksums the server wants to see.
    if (wdi_bits_flag(bits)) {
        while (wdi_bits_flag(bits)) {
            wdi_bits_skip(bits, wdi_bits_flag(bits) ? 5 : 10);
        }
    }
    return true;
}

void wdi_dem_find_value(const char *pairs, const char *key, char *value, size_t size)
{
    value[0] = '\0';
    for (const char *at = pairs; *at == '\\';) {
        const size_t key_length = strcspn(++at, "\\");
        const bool is_wanted = wdi_is_word(at, key_length, key);
        at += key_length + (at[key_length] != '\0');
        const size_t length = strcspn(at, "\\");
        if (is_wanted) {
            (void)snprintf(value, size, "%.*s", (int)length, at);
        }
        at += length;
    }
}

bool wdi_dem_read_user(wdi_dem_server *server, wdi_bits *bits)
{
    const uint32_t slot = wdi_bits_read(bits, 8);
    wdi_bits_skip(bits, 32);
    char pairs[USER_INFO_SIZE];
    wdi_bits_string(bits, pairs, sizeof pairs);
    wdi_bits_skip(bits, 16 * 8);
    if (slot >= WD_MAX_DEMO_USERS) {
        return false;
    }
    // One who leaves is sent with no pairs, and is still someone who was in the demo.
    wd_demo_user *user = &server->users[slot];
    if (pairs[0] != '\0') {
        wdi_dem_find_value(pairs, "name", user->name, sizeof user->name);
        wdi_dem_find_value(pairs, "*sid", user->account, sizeof user->account);
    }
    return true;
}
