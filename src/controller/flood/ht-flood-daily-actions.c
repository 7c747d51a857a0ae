#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "view/flood/ht-daily-calendar.h"
#include "view/flood/ht-flood-text.h"
#include "view/ht-compat.h"

/* The day of the puzzle in the model, or 0. */
static guint
get_day (HtFloodController *self)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);

  return ht_game_model_get_state (HT_GAME_MODEL (self->model)) != HT_GAME_STATE_DEALING
                 && attempt->source.origin == HT_ORIGIN_DAILY
             ? attempt->source.day
             : 0;
}

static void
open_day (HtFloodController *self, guint day)
{
  HtWindow *window = ht_game_controller_get_window (HT_GAME_CONTROLLER (self));

  if (window != NULL)
    ht_compat_close_all_dialogs (GTK_WINDOW (window));
  if (day == 0 || day > ht_day_today () || day == get_day (self))
    return;

  ht_game_controller_will_replace (HT_GAME_CONTROLLER (self));
  ht_flood_dealer_deal (self->dealer, ht_flood_game_new (ht_daily_new_board (day)),
                        &(HtFloodSource){ HT_ORIGIN_DAILY, ht_daily_get_level (day), day });
}

static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_day (self, ht_day_today ());
}

static void
on_daily_of (GSimpleAction *action, GVariant *date, gpointer self)
{
  open_day (self, ht_day_parse (g_variant_get_string (date, NULL)));
}

static void
on_calendar (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_present (
      self, ht_daily_calendar_new (ht_standing_get_records (HT_FLOOD_CONTROLLER (self)->standing)));
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;
  g_autofree char *text =
      ht_flood_text_for_chat (self->model, ht_standing_get_result (self->standing));

  ht_game_controller_copy (data, text, _ ("Result copied"));
}

static gboolean
has_daily_result (HtGameController *controller)
{
  return get_day (HT_FLOOD_CONTROLLER (controller)) != 0
         && ht_game_model_is_over (ht_game_controller_get_model (controller));
}

void
ht_flood_daily_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "daily", on_daily },
    { "daily-of", on_daily_of, "s" },
    { "calendar", on_calendar },
    { "copy-result", on_copy_result },
  };
  HtGameController *controller = HT_GAME_CONTROLLER (self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind_condition (controller, "copy-result", self->model, "over",
                                     has_daily_result);
  ht_game_controller_bind_condition (controller, "copy-result", self->model, "source",
                                     has_daily_result);
}
