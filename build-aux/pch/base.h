/* Precompiled for the layers that use only GLib. Each file still includes what it needs. */

#include <glib.h>
