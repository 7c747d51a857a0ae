/* The application: its command line, its one window, and the actions that the desktop may call. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_APPLICATION (ht_application_get_type ())
G_DECLARE_FINAL_TYPE (HtApplication, ht_application, HT, APPLICATION, AdwApplication)

HtApplication *ht_application_new (void);
