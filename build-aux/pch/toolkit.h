/* Precompiled for the layers that use GTK. Each file still includes what it needs. */

#include <adwaita.h>
