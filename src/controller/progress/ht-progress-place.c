#include "config.h"

#include "controller/progress/ht-progress-place.h"

#include <glib/gi18n.h>

#include "controller/flood/learn/ht-learn-places.h"
#include "controller/flood/train/ht-drill-places.h"
#include "controller/mosaic/ht-mosaic-controller.h"
#include "controller/packs/ht-pack-places.h"
#include "view/progress/ht-progress-screen.h"

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  place->title = g_strdup (_ ("Progress"));
  return place->argument == NULL;
}

static void
on_records (GSimpleAction *action, GVariant *name, gpointer controller)
{
  const HtScreenKind *game = ht_screen_kinds_find_game (
      ht_navigator_get_kinds (ht_screen_controller_get_navigator (controller)),
      g_variant_get_string (name, NULL));

  if (game != NULL)
    ht_game_kind_present_records (game, controller);
}

static HtDaysPlayed *
new_days (HtNavigator *navigator)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  for (const HtScreenKind *const *kind = ht_navigator_get_kinds (navigator); *kind != NULL; kind++)
    if ((*kind)->get_controller_type != NULL)
      g_ptr_array_add (records, ht_game_find_records (navigator, (*kind)->name));
  return ht_days_played_new (records);
}

static HtScreen *
create_screen (HtScreenController *self)
{
  static const GActionEntry entries[] = { { "records", on_records, "s" }, { NULL } };
  HtNavigator *navigator = ht_screen_controller_get_navigator (self);
  const HtProgressModels models = {
    .training = ht_train_open_training (self),
    .days = ht_screen_controller_keep (self, new_days (navigator)),
    .daily = ht_screen_controller_keep (
        self, ht_daily_log_ref_for (ht_game_find_records (navigator, "flood"))),
    .lessons = ht_learn_open_progress (self),
    .shelves = { ht_pack_places_list (self, &ht_packs_kind),
                 ht_pack_places_list (self, &ht_mosaic_packs_kind) },
  };
  HtProgressScreen *screen = ht_progress_screen_new (&models);

  for (const HtScreenKind *const *kind = ht_navigator_get_kinds (navigator); *kind != NULL; kind++)
    if ((*kind)->get_controller_type != NULL)
      ht_progress_screen_add_game (
          screen, (*kind)->name, g_dpgettext2 (NULL, "game", ht_game_kind_get_class (*kind)->title),
          ht_game_find_records (navigator, (*kind)->name));
  ht_screen_controller_add_actions (self, entries, self);
  return HT_SCREEN (screen);
}

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  gtk_box_append (ht_screen_get_tools (HT_SCREEN (screen), GTK_PACK_START),
                  ht_progress_button_new (kind->name));
}

const HtScreenKind ht_progress_kind = { "home/progress", locate, create_screen,
                                        .furnish_home = furnish_home };
