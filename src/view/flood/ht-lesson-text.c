#include "config.h"

#include "view/flood/ht-lesson-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"

char *
ht_lesson_text_color (guint color)
{
  return ht_color_dup_label (color, ht_theme_get_symbols ());
}

char *
ht_sentences_join (char *first, char *second)
{
  char *text = g_strjoin (" ", first != NULL ? first : second, first != NULL ? second : NULL, NULL);

  g_free (first);
  g_free (second);
  return text;
}

char *
ht_lesson_text_colors (const guint8 *colors, guint n)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (n + 1, g_free, TRUE);

  for (guint i = 0; i < n; i++)
    g_ptr_array_add (names, ht_lesson_text_color (colors[i]));
  /* Translators: stands between the colors of a list. */
  return g_strjoinv (C_ ("list", ", "), (GStrv) names->pdata);
}

char *
ht_lesson_text_fault (const HtLesson *lesson)
{
  g_autofree char *name = ht_lesson_text_color (lesson->color);

  switch (lesson->mistake.kind)
    {
    case HT_MISTAKE_NO_GAIN:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s gained nothing"), name);
    case HT_MISTAKE_UNFINISHED:
      /* Translators: %s is a color. Another could have been taken off the board for good. */
      return g_strdup_printf (_ ("%s left a color unfinished"), name);
    case HT_MISTAKE_TOO_EARLY:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s came too early"), name);
    case HT_MISTAKE_FARTHEST:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s let the farthest cells wait"), name);
    case HT_MISTAKE_SMALL_REACH:
      /* Translators: %s is a color. It brought few new cells next to the flood. */
      return g_strdup_printf (_ ("%s opened little"), name);
    case HT_MISTAKE_SMALL_GAIN:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s gained little"), name);
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  /* Translators: %s is a color. */
  return g_strdup_printf (_ ("%s cost a move"), name);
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
  return g_strdup_printf (ngettext ("%s gains %'u cell.", "%s gains %'u cells.", n), name, n);
}

static char *
dup_later (const HtLesson *lesson)
{
  guint wait = lesson->mistake.n_better - 1;
  guint n = lesson->mistake.better_figure;

  G_STATIC_ASSERT (HT_MAX_WAIT == 3);
  if (wait == 1)
    /* Translators: "it" is the color that was played, and the number counts cells. */
    return g_strdup_printf (_ ("One move later it gains %'u."), n);
  return g_strdup_printf (
      /* Translators: "it" is the color that was played, and the number counts cells. */
      wait == 2 ? _ ("Two moves later it gains %'u.") : _ ("Three moves later it gains %'u."), n);
}

char *
ht_lesson_text_facts (const HtLesson *lesson, gboolean discreet)
{
  g_autofree char *name =
      discreet ? g_strdup (_ ("Another color")) : ht_lesson_text_color (lesson->mistake.better[0]);
  guint played = lesson->mistake.played_figure;
  guint better = lesson->mistake.better_figure;

  switch (lesson->mistake.kind)
    {
    case HT_MISTAKE_NO_GAIN:
      return dup_gains (name, better);
    case HT_MISTAKE_UNFINISHED:
      /* Translators: %s is a color, or "Another color". */
      return g_strdup_printf (ngettext ("%s takes its last cell, and is never needed again.",
                                        "%s takes its last %'u cells, and is never needed again.",
                                        better),
                              name, better);
    case HT_MISTAKE_TOO_EARLY:
      return ht_sentences_join (ht_sentences_join (dup_gained (played), dup_later (lesson)),
                                lesson->certain ? g_strdup (_ ("That saves a move.")) : NULL);
    case HT_MISTAKE_FARTHEST:
      return ht_sentences_join (
          g_strdup_printf (ngettext ("The farthest cells stayed %u move away.",
                                     "The farthest cells stayed %u moves away.", played),
                           played),
          /* Translators: %s is a color, or "Another color". It brings the farthest cells nearer, to
             %u moves. */
          g_strdup_printf (_ ("%s brings them to %u."), name, better));
    case HT_MISTAKE_SMALL_REACH:
      return ht_sentences_join (
          /* Translators: "It" is the color that was played. */
          g_strdup_printf (ngettext ("It brought %'u cell within reach.",
                                     "It brought %'u cells within reach.", played),
                           played),
          /* Translators: %s is a color, or "Another color". The number counts cells that come
             within reach. */
          g_strdup_printf (_ ("%s brings %'u."), name, better));
    case HT_MISTAKE_SMALL_GAIN:
      return ht_sentences_join (dup_gained (played), dup_gains (name, better));
    case HT_MISTAKE_UNEXPLAINED:
      break;
    }
  /* Translators: %s is a color, or "Another color". */
  return g_strdup_printf (lesson->certain ? _ ("%s was better.") : _ ("%s looks better."), name);
}

/* NULL if there is none. */
static char *
dup_reason (const HtLesson *lesson)
{
  g_autofree char *name = ht_lesson_text_color (lesson->color);
  g_autofree char *next = ht_lesson_text_color (lesson->next_color);

  switch (lesson->reason)
    {
    case HT_REASON_FLOODS_BOARD:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s floods the board."), name);
    case HT_REASON_FINISHES_COLOR:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s takes the last cells of its color."), name);
    case HT_REASON_HEADS_FAR:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s heads for the farthest cells."), name);
    case HT_REASON_SETS_UP:
      /* Translators: each %s is a color. */
      return g_strdup_printf (_ ("%s sets up a large move for %s."), name, next);
    case HT_REASON_NONE:
      break;
    }
  return NULL;
}

char *
ht_lesson_text_merits (const HtLesson *lesson)
{
  guint8 equals[HT_PALETTE_SIZE];
  g_autofree char *names = NULL;
  guint n = 0;

  for (int color = -1; (color = g_bit_nth_lsf (lesson->equals, color)) >= 0;)
    equals[n++] = color;
  names = ht_lesson_text_colors (equals, n);
  return ht_sentences_join (dup_reason (lesson),
                            /* Translators: %s is one color, or a list of them. */
                            n > 0 ? g_strdup_printf (_ ("Just as good: %s."), names) : NULL);
}

char *
ht_lesson_text_played (guint color)
{
  g_autofree char *name = ht_lesson_text_color (color);

  /* Translators: the caption of a picture. %s is a color. */
  return g_strdup_printf (_ ("You played %s"), name);
}

char *
ht_lesson_text_better (const HtLesson *lesson)
{
  g_autofree char *line = ht_lesson_text_colors (lesson->mistake.better, lesson->mistake.n_better);

  /* Translators: the caption of a picture. %s is one color, or several to be played in turn. */
  return g_strdup_printf (lesson->certain ? _ ("Better: %s") : _ ("Looks better: %s"), line);
}

char *
ht_lesson_text_finish (guint moves, gboolean certain)
{
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (certain ? _ ("Finish in %u") : _ ("Finish in at most %u"), moves);
}
