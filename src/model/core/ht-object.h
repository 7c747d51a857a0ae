/* What the GObjects of every layer share. */

#pragma once

#include <gio/gio.h>

/* The kinds of property here. For the first two, the object notifies when the value changes. */
#define HT_PARAM_READ (G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define HT_PARAM_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define HT_PARAM_PLAIN (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)
#define HT_PARAM_CONSTRUCT (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

/* These set the @field behind a property of @object, and notify if that changed it. */
static inline void
ht_update_boolean (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value)
{
  if (*field == value)
    return;
  *field = value;
  g_object_notify_by_pspec (object, pspec);
}

static inline void
ht_update_uint (gpointer object, GParamSpec *pspec, guint *field, guint value)
{
  if (*field == value)
    return;
  *field = value;
  g_object_notify_by_pspec (object, pspec);
}
