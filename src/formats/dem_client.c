// The message in which the server tells the recording player their own state: "clientdata".
#include "formats/dem_server.h"

#define FLOAT(name, member)                                                                        \
    {                                                                                              \
        name, WDI_DELTA_FLOAT, offsetof(wdi_dem_client, member)                                    \
    }
#define INTEGER(name, member)                                                                      \
    {                                                                                              \
        name, WDI_DELTA_INTEGER, offsetof(wdi_dem_client, member)                                  \
    }

const wdi_delta_binding wdi_dem_client_bindings[] = {
    FLOAT("origin[0]", origin.x),
    FLOAT("origin[1]", origin.y),
    FLOAT("origin[2]", origin.z),
    FLOAT("velocity[0]", velocity.x),
    FLOAT("velocity[1]", velocity.y),
    FLOAT("velocity[2]", velocity.z),
    FLOAT("punchangle[0]", punch.x),
    FLOAT("punchangle[1]", punch.y),
    FLOAT("punchangle[2]", punch.z),
    FLOAT("view_ofs[2]", eye_height),
    FLOAT("maxspeed", maxspeed),
    FLOAT("health", health),
    FLOAT("fuser2", stamina),
    INTEGER("flags", flags),
    INTEGER("bInDuck", in_duck),
    INTEGER("flDuckTime", duck_timer),
    INTEGER("waterlevel", water_level),
    INTEGER("deadflag", dead),
    INTEGER("iuser1", observer),
    {"physinfo", WDI_DELTA_TEXT, offsetof(wdi_dem_client, physics)},
    {0},
};

bool wdi_dem_read_client(wdi_dem_server *server, wdi_bits *bits)
{
    if (server->is_hltv) {
        return true;
    }
    wdi_dem_stored_client next = {.is_known = true};
    if (wdi_bits_flag(bits)) {
        // What is stored there may be a lap old, if the packet that is meant was lost.
        next = server->clients[wdi_bits_read(bits, 8)];
        next.is_known &= server->packet - next.packet < WDI_DEM_HISTORY;
    }
    next.packet = server->packet;

    bool is_valid = wdi_delta_read(bits, &server->tables[WDI_TABLE_CLIENT], &next.client);
    while (is_valid && wdi_bits_flag(bits)) {
        wdi_bits_skip(bits, 6);
        is_valid = wdi_delta_read(bits, &server->tables[WDI_TABLE_WEAPON], NULL);
    }
    next.is_known &=
        is_valid && !wdi_bits_overran(bits) && server->tables[WDI_TABLE_CLIENT].count > 0;
    server->clients[server->packet % WDI_DEM_HISTORY] = next;
    server->latest = next;
    server->latest_command = server->acknowledged;
    return is_valid;
}
