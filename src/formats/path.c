#include "formats/path.h"

#include <string.h>

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

static bool is_absolute(const char *path)
{
    return is_slash(path[0]) || (path[0] != '\0' && path[1] == ':' && is_slash(path[2]));
}

size_t wdi_path_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !is_slash(path[length - 1])) {
        length--;
    }
    return length;
}

const char *wdi_path_extension(const char *path)
{
    const char *dot = strrchr(path + wdi_path_folder_length(path), '.');
    return dot != NULL ? dot + 1 : "";
}

bool wdi_path_beside(const char *from, const char *to, char result[WDI_PATH_SIZE])
{
    const size_t folder = is_absolute(to) ? 0 : wdi_path_folder_length(from);
    const size_t length = strlen(to);
    if (folder + length >= WDI_PATH_SIZE) {
        return false;
    }
    memcpy(result, from, folder);
    for (size_t i = 0; i <= length; i++) {
        result[folder + i] = (char)(is_slash(to[i]) ? '/' : to[i]);
    }
    return true;
}

void wdi_path_tidy(char *path)
{
    size_t used = is_slash(path[0]) ? 1 : 0;
    size_t folders = 0; // Those that a ".." can cancel.
    for (const char *part = path; *part != '\0';) {
        const size_t length = strcspn(part, "/\\");
        const bool has_slash = part[length] != '\0';
        const bool is_up = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_up && folders > 0) {
            folders--;
            used--;
            while (used > 0 && !is_slash(path[used - 1])) {
                used--;
            }
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            memmove(path + used, part, length);
            used += length;
            if (has_slash) {
                path[used++] = '/';
            }
            folders += is_up ? 0 : 1;
        }
        part += length + (has_slash ? 1 : 0);
    }
    path[used] = '\0';
}
