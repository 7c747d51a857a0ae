#include "config.h"

#include "view/par/ht-race-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"

const char *
ht_race_text_name (HtRacer racer, gboolean helped)
{
  if (racer == HT_RACER_PLAYER)
    return _ ("You");
  return helped ? _ ("Friend, with hints") : _ ("Friend");
}

static char *
dup_lead (const HtRaceVerdict *verdict)
{
  gboolean own = verdict->winner == HT_RACER_PLAYER;

  if (verdict->kind == HT_RACE_AHEAD_AT)
    return g_strdup_printf (own ? _ ("You got ahead at move %u, and stayed there.")
                                : _ ("Your friend got ahead at move %u, and stayed there."),
                            verdict->move);
  return g_strdup_printf (
      own ? _ ("You were ahead by move %u. The board is too large to prove since when.")
          : _ ("Your friend was ahead by move %u. The board is too large to prove since when."),
      verdict->move);
}

char *
ht_race_text_verdict (const HtRaceVerdict *verdict)
{
  switch (verdict->kind)
    {
    case HT_RACE_PENDING:
      return g_strdup (_ ("Analyzing…"));
    case HT_RACE_SAME:
      return g_strdup (_ ("You both played the very same moves."));
    case HT_RACE_TIE:
      return g_strdup (_ ("A tie, by different routes."));
    case HT_RACE_OUTLASTED:
      return g_strdup (_ ("Only your friend finished."));
    case HT_RACE_AHEAD_AT:
    case HT_RACE_AHEAD_BY:
    default:
      return dup_lead (verdict);
    }
}

const char *
ht_race_text_mark (const HtRaceVerdict *verdict)
{
  if (verdict->kind < HT_RACE_AHEAD_AT)
    return NULL;
  return verdict->winner == HT_RACER_PLAYER ? "▲" : "▼";
}

char *
ht_race_text_key (const HtRaceVerdict *verdict)
{
  const char *mark = ht_race_text_mark (verdict);
  guint least = MIN (verdict->totals[HT_RACER_PLAYER], verdict->totals[HT_RACER_FRIEND]);
  guint most = MAX (verdict->totals[HT_RACER_PLAYER], verdict->totals[HT_RACER_FRIEND]);

  if (mark == NULL)
    return NULL;
  if (least == 0)
    /* Translators: the key to a mark, which is %s. */
    return g_strdup_printf (_ ("%s Ahead from move %u on"), mark, verdict->move);
  /* Translators: the key to a mark, which is %s. The last two numbers are the moves that each of
     two players would need in all. */
  return g_strdup_printf (_ ("%s After move %u, best play ends in %u against %u"), mark,
                          verdict->move, least, most);
}

char *
ht_race_text_moves (HtRace *race, guint index)
{
  GString *text = g_string_new (NULL);

  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    {
      const HtParGame *route = ht_race_get_route (race, racer);

      if (index >= route->played)
        continue;
      if (text->len > 0)
        g_string_append_c (text, '\n');
      /* Translators: a player, and the color that they played. */
      g_string_append_printf (text, C_ ("move", "%s: %s"), ht_race_text_name (racer, FALSE),
                              ht_color_get_name (route->moves->data[index]));
    }
  return g_string_free (text, FALSE);
}
