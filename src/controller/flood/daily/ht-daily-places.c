#include "config.h"

#include "controller/flood/daily/ht-daily-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-controller.h"
#include "model/flood/daily/ht-clock.h"
#include "rules/flood/ht-daily.h"
#include "view/flood/daily/ht-daily-calendar.h"
#include "view/flood/daily/ht-daily-card.h"
#include "view/flood/ht-flood-text.h"

#define GAME "flood"

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  place->game = GAME;
  place->title = g_strdup (_ ("Daily Puzzle"));
  if (place->argument == NULL)
    {
      g_free (place->name);
      place->name = ht_daily_slot_print (ht_day_today ());
    }
  return ht_daily_slot_parse (place->name) != 0;
}

static HtDailyLog *
ref_log (HtNavigator *navigator)
{
  return ht_daily_log_ref_for (ht_game_find_records (navigator, GAME));
}

static void
on_calendar (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  g_autoptr (HtDailyLog) log = ref_log (ht_screen_controller_get_navigator (controller));

  ht_window_present_dialog (ht_screen_controller_get_window (controller),
                            ht_daily_calendar_new (log));
}

HtDailyLog *
ht_daily_places_add_calendar (HtScreenController *controller)
{
  static const GActionEntry entries[] = { { "calendar", on_calendar }, { NULL } };

  ht_screen_controller_add_actions (controller, entries, controller);
  return ht_screen_controller_keep (controller,
                                    ref_log (ht_screen_controller_get_navigator (controller)));
}

static void
show_today (HtScreenController *home)
{
  HtGameController *today = ht_screen_controller_keep (
      home, ht_navigator_open (ht_screen_controller_get_navigator (home), HT_DAILY_PLACE));

  ht_daily_card_set_model (g_object_get_data (G_OBJECT (home), "daily-card"),
                           HT_PAR_MODEL (ht_game_controller_get_model (today)));
}

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  HtDailyLog *log = ht_daily_places_add_calendar (home);
  HtDailyCard *card = ht_daily_card_new (log, ht_par_text_card);

  g_object_set_data (G_OBJECT (home), "daily-card", card);
  g_signal_connect_object (log, "notify::today", G_CALLBACK (show_today), home, G_CONNECT_SWAPPED);
  show_today (home);
  ht_card_screen_add_banner (screen, GTK_WIDGET (card));
}

static gboolean
word_reminder (GBinding *binding, const GValue *waiting, GValue *reminder, gpointer data)
{
  g_value_set_string (reminder,
                      g_value_get_boolean (waiting) ? _ ("Today’s puzzle is waiting") : NULL);
  return TRUE;
}

static GObject *
remind (HtNavigator *navigator, HtWindow *window)
{
  HtDailyLog *log = ref_log (navigator);

  g_object_bind_property_full (log, "waiting", window, "reminder", G_BINDING_SYNC_CREATE,
                               word_reminder, NULL, NULL, NULL);
  return G_OBJECT (log);
}

const HtScreenKind ht_daily_kind = { HT_DAILY_PLACE, locate, .furnish_home = furnish_home,
                                     .accompany = remind };
