/* Sets up the locale and the translations. Every program calls it first. */

#pragma once

/* HUETIDE_LOCALEDIR, which `meson devenv` sets, points an uninstalled build at its own catalogs. */
void ht_locale_init (void);
