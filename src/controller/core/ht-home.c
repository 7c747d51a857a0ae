#include "config.h"

#include "controller/core/ht-home.h"

#include <glib/gi18n.h>

#include "controller/core/ht-navigator.h"

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  /* Translators: the page with a card for each game. */
  place->title = g_strdup (_ ("Home"));
  return place->argument == NULL;
}

static HtScreen *
create_screen (HtScreenController *home)
{
  HtNavigator *navigator = ht_screen_controller_get_navigator (home);
  HtCardScreen *screen = ht_card_screen_new ();

  g_object_set (screen, "title", _ ("Huetide"), NULL);
  for (const HtScreenKind *const *kind = ht_navigator_get_kinds (navigator); *kind != NULL; kind++)
    if ((*kind)->furnish_home != NULL)
      (*kind)->furnish_home (*kind, home, screen);
  return HT_SCREEN (screen);
}

const HtScreenKind ht_home_kind = { HT_HOME, locate, create_screen };
