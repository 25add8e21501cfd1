// What `wishdir info` tells of a demo, and the parts of it that other commands print too.
#ifndef CLI_INFO_DEMO_H
#define CLI_INFO_DEMO_H

#include "json.h"
#include "print.h"
#include "wishdir/demo.h"

/// What is printed only when it is asked for, as it names people.
typedef struct cli_demo_extras {
    bool names;
    bool text;
} cli_demo_extras;

typedef struct cli_demo_description {
    wd_demo_info info;
    wd_demo_user users[WD_MAX_DEMO_USERS]; ///< By slot. Zeroed unless asked for.
    wd_buffer text;                        ///< Likewise. The caller releases it.
    cli_demo_extras extras;
} cli_demo_description;

/// Reads the demo to its end, into a `description` of which only `extras` is set.
wd_status cli_describe_demo(const wd_source *source, cli_demo_description *description,
                            wd_error *error);

void cli_print_demo_summary(const cli_demo_description *description);
void cli_print_demo_json(cli_json *json, const cli_demo_description *description);

/// Such as "on a remote server".
const char *cli_recording_text(wd_demo_kind kind);

/// The keys from "map" to "incomplete".
void cli_json_demo(cli_json *json, const wd_demo_info *info);

void cli_print_user(const wd_demo_user *user);
void cli_json_user(cli_json *json, const char *key, const wd_demo_user *user);

#endif
