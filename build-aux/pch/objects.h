/* Precompiled for the layers that use GIO. Each file still includes what it needs. */

#include <gio/gio.h>
