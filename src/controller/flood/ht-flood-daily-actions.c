#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "view/flood/ht-daily-calendar.h"
#include "view/flood/ht-flood-text.h"
#include "view/ht-compat.h"
#include "view/widgets/ht-dialog.h"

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
  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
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
on_calendar (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;
  const GPtrArray *history =
      ht_store_get_history (ht_game_model_get_store (HT_GAME_MODEL (self->model)));

  ht_dialog_show (GTK_WINDOW (self->window), _ ("Daily Puzzles"), ht_daily_calendar_new (history),
                  NULL);
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = ht_flood_text_for_chat (HT_FLOOD_CONTROLLER (self)->model);

  ht_game_controller_copy (self, text, _ ("Result copied"));
}

void
ht_flood_daily_actions_update (HtFloodController *self)
{
  ht_game_controller_enable (HT_GAME_CONTROLLER (self), "copy-result",
                             get_day (self) != 0
                                 && ht_game_model_is_over (HT_GAME_MODEL (self->model)));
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

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}
