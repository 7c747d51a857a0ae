#include "config.h"

#include "controller/flood/train/ht-drill-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-navigator.h"
#include "formats/ids/ht-link.h"
#include "store/flood/train/ht-stored-training.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/train/ht-drill-screen.h"
#include "view/flood/train/ht-train-how-to-play.h"

static gboolean
parse_theme (const HtPlace *place, HtTopic *theme)
{
  return place->argument != NULL && ht_topic_parse (place->argument, theme)
         && *theme >= HT_FIRST_THEME && *theme <= HT_LAST_THEME;
}

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  HtTopic theme;

  place->parent = g_strdup (HT_TRAIN_PLACE);
  if (parse_theme (place, &theme))
    place->title = g_strdup (ht_topic_text_title (theme));
  else if (g_str_equal (place->name, HT_REVISIT_PLACE))
    place->title = g_strdup (_ ("Your Mistakes"));
  else if (place->argument == NULL)
    place->title = g_strdup (_ ("Rated Puzzles"));
  return place->title != NULL;
}

HtTraining *
ht_train_open_training (HtScreenController *controller)
{
  return ht_screen_controller_keep (
      controller, ht_stored_training_dup (ht_screen_controller_get_store (controller)));
}

static void
on_play (GSimpleAction *action, GVariant *color, gpointer drill)
{
  ht_drill_play (drill, g_variant_get_uint32 (color));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer drill)
{
  ht_drill_hint (drill);
}

static void
on_go_on (GSimpleAction *action, GVariant *parameter, gpointer drill)
{
  ht_drill_go_on (drill);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer drill)
{
  ht_drill_next (drill);
}

static const HtDrillStep *
get_step (gpointer controller)
{
  return ht_drill_get_step (g_object_get_data (controller, "drill"));
}

/* The position on show, or once that is finished the puzzle. Its limit is par. */
static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  const HtDrillStep *step = get_step (controller);
  const gboolean is_over = step->stage == HT_DRILL_SOLVED;
  g_autofree char *link =
      ht_link_print_board (is_over ? step->exercise->position : step->position,
                           step->exercise->par - (is_over ? 0 : step->played), 0, NULL);

  ht_navigator_copy (controller, link, _ ("Link copied"));
}

static void
on_rules (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  ht_window_present_dialog (ht_screen_controller_get_window (controller),
                            ht_train_how_to_play_new ());
}

static void
enable_actions (HtScreenController *controller)
{
  GActionMap *actions = G_ACTION_MAP (ht_screen_controller_get_actions (controller));
  const HtDrillStage stage = get_step (controller)->stage;

  g_object_set (g_action_map_lookup_action (actions, "hint"), "enabled", stage == HT_DRILL_PLAYING,
                NULL);
  g_object_set (g_action_map_lookup_action (actions, "copy-link"), "enabled",
                stage != HT_DRILL_WAITING && stage != HT_DRILL_EMPTY, NULL);
}

static void
on_challenge_changed (GSettings *settings, const char *key, HtDrill *drill)
{
  ht_drill_set_stretch (drill, g_settings_get_enum (settings, key));
}

static HtDrill *
create_rated (HtScreenController *controller)
{
  GSettings *settings = ht_screen_controller_open_settings (controller, "flood");
  g_autoptr (GAction) challenge = g_settings_create_action (settings, "challenge");
  HtTopic theme;
  HtDrill *drill =
      ht_drill_new_rated (ht_train_open_training (controller),
                          parse_theme (ht_screen_controller_get_place (controller), &theme)
                              ? ht_topic_get_mistake (theme)
                              : HT_MISTAKE_UNEXPLAINED,
                          g_settings_get_enum (settings, "challenge"));

  g_action_map_add_action (G_ACTION_MAP (ht_screen_controller_get_actions (controller)), challenge);
  g_signal_connect_object (settings, "changed::challenge", G_CALLBACK (on_challenge_changed), drill,
                           G_CONNECT_DEFAULT);
  return drill;
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  static const GActionEntry drill_entries[] = {
    { "play", on_play, "u" },
    { "hint", on_hint },
    { "go-on", on_go_on },
    { "next", on_next },
    { NULL },
  };
  static const GActionEntry entries[] = { { "copy-link", on_copy_link },
                                          { "rules", on_rules },
                                          { NULL } };
  HtDrill *drill = ht_screen_controller_keep (
      controller, g_str_equal (ht_screen_controller_get_place (controller)->name, HT_REVISIT_PLACE)
                      ? ht_drill_new_revisit (ht_train_open_training (controller))
                      : create_rated (controller));

  g_object_set_data (G_OBJECT (controller), "drill", drill);
  ht_screen_controller_add_actions (controller, drill_entries, drill);
  ht_screen_controller_add_actions (controller, entries, controller);
  g_signal_connect_object (drill, "turned", G_CALLBACK (enable_actions), controller,
                           G_CONNECT_SWAPPED);
  enable_actions (controller);
  ht_flood_sounds_follow_drill (drill);
  return ht_drill_screen_new (drill);
}

const HtScreenKind ht_drill_kind = { HT_RATED_PLACE, locate, create_screen };
