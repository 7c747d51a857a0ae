#include "config.h"

#include "view/flood/coach/ht-insight-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/ht-sentence.h"

char *
ht_insight_text_fault (const HtMoveInsight *insight)
{
  g_autofree char *name = ht_color_dup_word (insight->color);

  switch (insight->mistake.kind)
    {
    case HT_MISTAKE_NO_GAIN:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s gained nothing"), name);
    case HT_MISTAKE_UNFINISHED:
      /* Translators: %s is a color. Another could have been taken off the board for good. */
      return ht_sentence_printf (_ ("%s left a color unfinished"), name);
    case HT_MISTAKE_TOO_EARLY:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s came too early"), name);
    case HT_MISTAKE_FARTHEST:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s let the farthest cells wait"), name);
    case HT_MISTAKE_SMALL_REACH:
      /* Translators: %s is a color. It brought few new cells next to the flood. */
      return ht_sentence_printf (_ ("%s opened little"), name);
    case HT_MISTAKE_SMALL_GAIN:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s gained little"), name);
    case HT_MISTAKE_FEW_NEARER:
      /* Translators: %s is a color. It shortened the way to few cells. */
      return ht_sentence_printf (_ ("%s made little headway"), name);
    case HT_MISTAKE_FAR_COLORS:
      /* Translators: %s is a color. The farthest cells of other colors came no nearer. */
      return ht_sentence_printf (_ ("%s left colors far away"), name);
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  /* Translators: %s is a color. */
  return ht_sentence_printf (_ ("%s cost a move"), name);
}

static char *
dup_gained (guint n)
{
  /* Translators: "It" is the color that was played. */
  return g_strdup_printf (ngettext ("It gained %'u cell.", "It gained %'u cells.", n), n);
}

static char *
dup_gains (const char *name, guint n)
{
  /* Translators: %s is a color, or "Another color". */
  return ht_sentence_printf (ngettext ("%s gains %'u cell.", "%s gains %'u cells.", n), name, n);
}

static char *
dup_later (const HtMoveInsight *insight)
{
  guint wait = insight->mistake.n_better - 1;
  guint n = insight->mistake.better_figure;

  G_STATIC_ASSERT (HT_MAX_WAIT == 3);
  if (wait == 1)
    /* Translators: "it" is the color that was played, and the number counts cells. */
    return g_strdup_printf (_ ("One move later it gains %'u."), n);
  return g_strdup_printf (
      /* Translators: "it" is the color that was played, and the number counts cells. */
      wait == 2 ? _ ("Two moves later it gains %'u.") : _ ("Three moves later it gains %'u."), n);
}

static char *
dup_nearer (const HtMistake *mistake, const char *name)
{
  guint n = mistake->played_figure;

  return ht_sentences_join (
      g_strdup_printf (mistake->kind == HT_MISTAKE_FEW_NEARER
                           /* Translators: "It" is the color that was played. */
                           ? ngettext ("It shortened the way to %'u cell.",
                                       "It shortened the way to %'u cells.", n)
                           /* Translators: "It" is the color that was played. */
                           : ngettext ("It brought the farthest cells of %u color nearer.",
                                       "It brought the farthest cells of %u colors nearer.", n),
                       n),
      /* Translators: %s is a color, or "Another color". The number counts cells or colors. */
      ht_sentence_printf (_ ("%s does that for %'u."), name, mistake->better_figure));
}

char *
ht_insight_text_facts (const HtMoveInsight *insight, gboolean discreet)
{
  g_autofree char *name =
      /* Translators: stands for a color in a sentence, and gets a capital at the start of one. */
      discreet ? g_strdup (_ ("Another color")) : ht_color_dup_word (insight->mistake.better[0]);
  guint played = insight->mistake.played_figure;
  guint better = insight->mistake.better_figure;

  switch (insight->mistake.kind)
    {
    case HT_MISTAKE_NO_GAIN:
      return dup_gains (name, better);
    case HT_MISTAKE_UNFINISHED:
      return ht_sentence_printf (
          /* Translators: %s is a color, or "Another color". */
          ngettext ("%s takes the last cell of its color, and is never needed again.",
                    "%s takes the last %'u cells of its color, and is never needed again.", better),
          name, better);
    case HT_MISTAKE_TOO_EARLY:
      return ht_sentences_join (ht_sentences_join (dup_gained (played), dup_later (insight)),
                                insight->certain ? g_strdup (_ ("That saves a move.")) : NULL);
    case HT_MISTAKE_FARTHEST:
      return ht_sentences_join (
          g_strdup_printf (ngettext ("The farthest cells stayed %u move away.",
                                     "The farthest cells stayed %u moves away.", played),
                           played),
          /* Translators: %s is a color, or "Another color". It brings the farthest cells nearer, to
             %u moves. */
          ht_sentence_printf (_ ("%s brings them to %u."), name, better));
    case HT_MISTAKE_SMALL_REACH:
      return ht_sentences_join (
          /* Translators: "It" is the color that was played. */
          g_strdup_printf (ngettext ("It brought %'u cell within reach.",
                                     "It brought %'u cells within reach.", played),
                           played),
          /* Translators: %s is a color, or "Another color". The number counts cells that come
             within reach. */
          ht_sentence_printf (_ ("%s brings %'u."), name, better));
    case HT_MISTAKE_SMALL_GAIN:
      return ht_sentences_join (dup_gained (played), dup_gains (name, better));
    case HT_MISTAKE_FEW_NEARER:
    case HT_MISTAKE_FAR_COLORS:
      return dup_nearer (&insight->mistake, name);
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  /* Translators: %s is a color, or "Another color". */
  return ht_sentence_printf (insight->certain ? _ ("%s was better.") : _ ("%s looks better."),
                             name);
}

/* NULL if there is none. */
static char *
dup_reason (const HtMoveInsight *insight)
{
  g_autofree char *name = ht_color_dup_word (insight->color);
  g_autofree char *next = ht_color_dup_word (insight->next_color);

  switch (insight->reason)
    {
    case HT_REASON_FLOODS_BOARD:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s floods the board."), name);
    case HT_REASON_FINISHES_COLOR:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s takes the last cells of its color."), name);
    case HT_REASON_HEADS_FAR:
      /* Translators: %s is a color. */
      return ht_sentence_printf (_ ("%s heads for the farthest cells."), name);
    case HT_REASON_SETS_UP:
      /* Translators: each %s is a color. */
      return ht_sentence_printf (_ ("%s sets up a large move for %s."), name, next);
    case HT_REASON_NONE:
      break;
    }
  return NULL;
}

char *
ht_insight_text_merits (const HtMoveInsight *insight)
{
  guint8 equals[HT_PALETTE_SIZE];
  g_autofree char *names = NULL;
  guint n = 0;

  for (int color = -1; (color = g_bit_nth_lsf (insight->equals, color)) >= 0;)
    equals[n++] = color;
  names = ht_color_dup_words (equals, n, FALSE);
  return ht_sentences_join (dup_reason (insight),
                            /* Translators: %s is one color, or a list of them. */
                            n > 0 ? ht_sentence_printf (_ ("Just as good: %s."), names) : NULL);
}

const char *
ht_insight_text_dots (const HtMoveInsight *insight)
{
  static const char *const words[HT_N_MISTAKE_KINDS] = {
    /* Translators: this and the others of its context stand beside a sample of a mark on the board.
       Keep them short. */
    [HT_MISTAKE_UNFINISHED] = NC_ ("key", "Last of their color"),
    [HT_MISTAKE_TOO_EARLY] = NC_ ("key", "Gained by waiting"),
    [HT_MISTAKE_FARTHEST] = NC_ ("key", "Farthest"),
    [HT_MISTAKE_SMALL_REACH] = NC_ ("key", "Brought within reach"),
    [HT_MISTAKE_FEW_NEARER] = NC_ ("key", "Brought nearer"),
    [HT_MISTAKE_FAR_COLORS] = NC_ ("key", "Farthest of a color, brought nearer"),
  };
  const char *found =
      words[insight->reason == HT_REASON_HEADS_FAR ? HT_MISTAKE_FARTHEST : insight->mistake.kind];

  if (insight->reason == HT_REASON_SETS_UP)
    return C_ ("key", "Gained next");
  return found != NULL ? g_dpgettext2 (NULL, "key", found) : NULL;
}
