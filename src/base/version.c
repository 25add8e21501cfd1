#include "wishdir/base.h"

const char *wd_version(void)
{
    return WD_VERSION;
}
