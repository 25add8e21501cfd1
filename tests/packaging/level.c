// usage: level FILE
// Prints how many triangles a level has, which takes wishdir::io.
#include <stdio.h>
#include <wishdir/formats.h>

int main(int count, char **arguments)
{
    wd_source source;
    wd_mesh_file file;
    if (count != 2 || wd_source_open_file(arguments[1], NULL, &source, NULL) != WD_OK) {
        return 1;
    }
    const wd_status status = wd_mesh_file_read(&source, NULL, &file, NULL);
    printf("%u\n", (unsigned)file.mesh.triangle_count);
    wd_mesh_file_release(&file);
    wd_source_close(&source);
    return status != WD_OK;
}
