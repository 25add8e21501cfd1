// Where something went, for a map to draw and animate. In metres with Y up, whatever the map shows.
#ifndef WDI_REPORT_TRAIL_H
#define WDI_REPORT_TRAIL_H

#include "wishdir/base.h"

typedef struct wdi_trail_point {
    double time;      ///< Seconds, rising.
    wd_vec3 position; ///< Of the feet.
    float speed;      ///< Seen from above.
    float facing;     ///< A yaw.
    bool on_ground;
    bool teleported; ///< It did not travel here from the point before.
} wdi_trail_point;

typedef struct wdi_trail {
    const char *name;
    const wdi_trail_point *points;
    size_t count; ///< At least 1.
} wdi_trail;

#endif
