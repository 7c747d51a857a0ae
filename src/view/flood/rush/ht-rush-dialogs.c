#include "config.h"

#include "view/flood/rush/ht-rush-dialogs.h"

#include <glib/gi18n.h>

#include "view/flood/rush/ht-rush-text.h"
#include "view/widgets/ht-rule-section.h"
#include "view/widgets/ht-setting-rows.h"

static const char *
explain (HtRushMode mode)
{
  return mode == HT_RUSH_TIMED ? _ ("Solve as many puzzles as you can")
                               : _ ("Take your time, until the third mistake");
}

HtDialog *
ht_rush_options_new (GSettings *settings)
{
  HtChoiceList *modes;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  modes = g_object_new (HT_TYPE_CHOICE_LIST, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (modes), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Mode"),
                                  -1);
  ht_bind_choice_list (settings, "mode", modes, ht_rush_text_mode, explain);
  return g_object_new (HT_TYPE_DIALOG, "title", _ ("New Game"), "confirm-label", _ ("_Start"),
                       "content", modes, NULL);
}

static void
add_rule (GtkBox *rules, const char *heading, const char *text)
{
  gtk_box_append (rules,
                  g_object_new (HT_TYPE_RULE_SECTION, "heading", heading, "text", text, NULL));
}

HtDialog *
ht_rush_how_to_play_new (void)
{
  GtkBox *rules = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                "margin-start", 8, "margin-end", 8, NULL);

  add_rule (rules, _ ("Make it one color"),
            _ ("Each puzzle is the end of a game of Flood-It, to be finished in the fewest moves. "
               "Any way that does it is right. The puzzles grow harder."));
  add_rule (rules, _ ("Three mistakes"),
            _ ("A move that costs is a mistake, and brings the next puzzle. The third ends the "
               "game. Missed puzzles come back in Train, and your rating does not change."));
  add_rule (rules, ht_rush_text_mode (HT_RUSH_TIMED),
            _ ("The clock runs only while you see a puzzle. It stops when you press P or leave the "
               "window. New Game also has a mode without a clock."));
  return g_object_new (HT_TYPE_DIALOG, "title", _ ("How to Play"), "content", rules, NULL);
}
