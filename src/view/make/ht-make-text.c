#include "config.h"

#include "view/make/ht-make-text.h"

#include <glib/gi18n.h>

#include "rules/mosaic/ht-mosaic.h"

#include "view/colors/ht-words.h"

const char *
ht_make_text_title (HtDesign *design)
{
  /* Translators: a puzzle that the player has not named. */
  return *ht_design_get_title (design) != '\0' ? ht_design_get_title (design) : _ ("Untitled");
}

char *
ht_make_text_kind (const HtBoard *canvas)
{
  return g_strjoin (" · ", canvas->anywhere ? C_ ("game", "Mosaic") : C_ ("game", "Flood-It"),
                    ht_words_topology (canvas->topology), NULL);
}

char *
ht_make_text_symmetry (HtSymmetry symmetry)
{
  const guint n = symmetry.turns;

  if (symmetry.mirror != HT_MIRROR_NONE)
    /* Translators: a symmetry with so many mirror lines through the middle. */
    return g_strdup_printf (ngettext ("%u mirror", "%u mirrors", n), n);
  /* Translators: a symmetry that repeats a drawing so many times around the middle. */
  return n > 1 ? g_strdup_printf (ngettext ("%u turn", "%u turns", n), n)
               : g_strdup (C_ ("symmetry", "None"));
}

const char *
ht_make_text_flaw (HtFlaw flaw)
{
  static const char *const words[] = {
    [HT_FLAW_EMPTY] = N_ ("No cells"),
    /* Translators: of a board whose cells do not all touch. */
    [HT_FLAW_PIECES] = N_ ("In pieces"),
    [HT_FLAW_ONE_COLOR] = N_ ("One color"),
    [HT_FLAW_REGIONS] = N_ ("Too many regions"),
  };

  return gettext (words[flaw]);
}

char *
ht_make_text_remedy (HtFlaw flaw)
{
  if (flaw == HT_FLAW_REGIONS)
    return g_strdup_printf (_ ("A Mosaic can have %u. The smallest are marked."),
                            HT_MOSAIC_MAX_REGIONS);
  return g_strdup (flaw == HT_FLAW_PIECES ? _ ("The marked cells are cut off. Join or erase them.")
                                          : _ ("Pick a color and paint. Par appears as you go."));
}

char *
ht_make_text_appraisal (const HtAppraisal *appraisal)
{
  static const char *const words[] = {
    /* Translators: the least of five steps of how hard a puzzle is. */
    [HT_TRICKINESS_PLAIN] = NC_ ("puzzle", "Plain"),
    [HT_TRICKINESS_EASY] = NC_ ("puzzle", "Easy"),
    [HT_TRICKINESS_TRICKY] = NC_ ("puzzle", "Tricky"),
    [HT_TRICKINESS_HARD] = NC_ ("puzzle", "Hard"),
    [HT_TRICKINESS_FIENDISH] = NC_ ("puzzle", "Fiendish"),
  };
  const char *word = g_dpgettext2 (NULL, "puzzle", words[appraisal->trickiness]);

  if (appraisal->obvious == 0)
    return g_strdup (word);
  if (appraisal->obvious <= appraisal->par)
    /* Translators: %s is a word such as "Easy". The obvious play always takes the most it can. */
    return g_strdup_printf (_ ("%s: the obvious play is enough"), word);
  /* Translators: %s is a word such as "Tricky", and %u counts moves. */
  return g_strdup_printf (_ ("%s: the obvious play takes %u"), word, appraisal->obvious);
}

char *
ht_make_text_count (guint n_designs)
{
  if (n_designs == 0)
    return g_strdup (_ ("Paint a puzzle of your own"));
  return g_strdup_printf (ngettext ("%u puzzle of your own", "%u puzzles of your own", n_designs),
                          n_designs);
}
