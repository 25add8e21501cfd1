// The names of a scene file's triggers.
#include "formats/scene_reader.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>

wd_status wdi_scene_name_trigger(wd_scene_file *file, const wdi_json *entry, uint32_t *user_id,
                                 wd_error *error)
{
    char numbered[sizeof "trigger4294967295"];
    (void)snprintf(numbered, sizeof numbered, "trigger%" PRIu32, file->trigger_count + 1);
    const char *name = numbered;
    const wdi_json *given = wdi_json_find(entry, "name");
    WDI_TRY(wdi_json_string(given, &name, error));
    if (name[0] == '\0') {
        return WDI_JSON_FAIL(given, error, WD_ERROR_FORMAT, "the name is empty");
    }
    const char **names = (const char **)wdi_reserve(
        &file->def.allocator, (void *)file->trigger_names, file->trigger_count + 1, sizeof *names);
    file->trigger_names = names != NULL ? names : file->trigger_names;
    name = names != NULL ? wdi_scene_file_keep_text(file, name) : NULL;
    if (name == NULL) {
        return wdi_out_of_memory("a trigger's name", error);
    }
    names[file->trigger_count++] = name;
    *user_id = file->trigger_count;
    return WD_OK;
}

const char *wd_scene_file_trigger_name(const wd_scene_file *file, uint32_t user_id)
{
    return file != NULL && user_id - 1 < file->trigger_count ? file->trigger_names[user_id - 1]
                                                             : NULL;
}
