#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "store/flood/ht-flood-codec.h"
#include "view/flood/daily/ht-daily-calendar.h"
#include "view/flood/daily/ht-daily-card.h"

void
ht_flood_controller_restore_win (HtGameController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  const char *slot = ht_game_controller_get_slot (controller);
  HtResult *win =
      slot != NULL ? ht_daily_log_get_win (self->log, ht_daily_slot_parse (slot)) : NULL;
  HtGameState state = ht_game_model_get_state (HT_GAME_MODEL (self->model));

  if (state != HT_GAME_STATE_PLAYING && state != HT_GAME_STATE_WON && win != NULL
      && ht_result_get_outcome (win)->save != NULL)
    ht_game_controller_load (controller, ht_result_get_outcome (win)->save);
}

HtFloodController *
ht_flood_controller_open_day (HtFloodController *self, guint day)
{
  g_autofree char *slot = ht_daily_slot_print (day);
  HtFloodController *daily =
      HT_FLOOD_CONTROLLER (ht_game_controller_go (HT_GAME_CONTROLLER (self), slot));
  HtResult *win = ht_daily_log_get_win (self->log, day);

  ht_flood_controller_restore_win (HT_GAME_CONTROLLER (daily));
  if (win != NULL && ht_result_get_outcome (win)->save == NULL
      && !ht_game_model_is_over (HT_GAME_MODEL (daily->model)))
    ht_game_controller_say (HT_GAME_CONTROLLER (daily),
                            _ ("You won this puzzle in a version that kept no moves"));
  return daily;
}

static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_controller_open_day (self, ht_day_today ());
}

static void
on_daily_of (GSimpleAction *action, GVariant *date, gpointer self)
{
  guint day = ht_day_parse (g_variant_get_string (date, NULL));

  if (day != 0 && day <= ht_day_today ())
    ht_flood_controller_open_day (self, day);
}

static void
on_calendar (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_present (self, ht_daily_calendar_new (HT_FLOOD_CONTROLLER (self)->log));
}

static void
show_today (HtFloodController *self)
{
  g_autofree char *slot = ht_daily_slot_print (ht_daily_log_get_today (self->log));
  HtGameController *daily = ht_game_controller_find (HT_GAME_CONTROLLER (self), slot);

  ht_daily_card_set_model (self->banner, HT_FLOOD_CONTROLLER (daily)->model);
}

GtkWidget *
ht_flood_controller_create_banner (HtFloodController *self)
{
  self->banner = g_object_ref_sink (ht_daily_card_new (self->log));
  show_today (self);
  g_signal_connect_object (self->log, "notify::today", G_CALLBACK (show_today), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self->banner);
}

void
ht_flood_daily_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "daily", on_daily },
    { "daily-of", on_daily_of, "s" },
    { "calendar", on_calendar },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}
