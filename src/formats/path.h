// Paths as text. Both kinds of slash part folders, since files written on Windows name their
// neighbours with either.
#ifndef WDI_FORMATS_PATH_H
#define WDI_FORMATS_PATH_H

#include <stdbool.h>
#include <stddef.h>

#define WDI_PATH_SIZE 4096

/// Of the part before the file's name, with its last slash.
size_t wdi_path_folder_length(const char *path);

/// What follows the last dot of the file's name; "" if it has none.
const char *wdi_path_extension(const char *path);

/// Where the path `to` leads from the file `from`. False if that is too long.
bool wdi_path_beside(const char *from, const char *to, char result[WDI_PATH_SIZE]);

/// Takes out ".", ".." and doubled slashes, in place. Only for paths that have no links in them.
void wdi_path_tidy(char *path);

#endif
