#include "config.h"

#include "controller/core/ht-game-controller-private.h"

#include <glib/gi18n.h>

const HtGameControllerClass *
ht_game_kind_get_class (const HtScreenKind *kind)
{
  g_return_val_if_fail (kind != NULL && kind->get_controller_type != NULL, NULL);

  /* The class of a static type is never freed. */
  return g_type_class_ref (kind->get_controller_type ());
}

HtRecords *
ht_game_find_records (HtNavigator *navigator, const char *name)
{
  const HtScreenKind *kind = ht_screen_kinds_find_game (ht_navigator_get_kinds (navigator), name);

  return ht_store_get_records (ht_navigator_get_store (navigator),
                               ht_game_kind_get_class (kind)->codec);
}

/* That of the setting, unless only another has a game, as after a migration. */
static const char *
choose_mode_slot (const HtScreenKind *kind, HtNavigator *navigator)
{
  g_autoptr (GSettings) settings =
      g_settings_get_child (ht_navigator_get_settings (navigator), kind->name);
  const char *const *slots = ht_game_kind_get_class (kind)->mode_slots;
  const char *chosen = slots[g_settings_get_enum (settings, "mode")];
  HtStore *store = ht_navigator_get_store (navigator);

  if (ht_store_has_game (store, kind->name, chosen))
    return chosen;

  while (*slots != NULL && !ht_store_has_game (store, kind->name, *slots))
    slots++;
  return *slots != NULL ? *slots : chosen;
}

gboolean
ht_game_kind_locate (HtPlace *place, HtNavigator *navigator)
{
  const HtGameControllerClass *klass = ht_game_kind_get_class (place->kind);

  place->game = place->kind->name;
  place->title = g_strdup (g_dpgettext2 (NULL, "game", klass->title));
  if (klass->mode_slots == NULL)
    return place->argument == NULL;

  if (place->argument == NULL)
    {
      g_free (place->name);
      place->name = g_strdup (choose_mode_slot (place->kind, navigator));
    }
  return g_strv_contains (klass->mode_slots, place->name);
}

void
ht_game_kind_furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  const HtGameControllerClass *klass = ht_game_kind_get_class (kind);
  HtScreenController *controller = ht_screen_controller_keep (
      home, ht_navigator_open (ht_screen_controller_get_navigator (home), kind->name));
  const HtGameControllerPrivate *game =
      ht_game_controller_get_private (HT_GAME_CONTROLLER (controller));
  const HtPlace *place = ht_screen_controller_get_place (controller);

  ht_card_screen_add_card (
      screen, GTK_WIDGET (ht_card_new_for_game (place->title, place->name, game->model,
                                                game->ending, klass->view_type, klass->describe)));
}
