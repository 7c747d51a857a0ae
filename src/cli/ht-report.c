#include "config.h"

#include "cli/ht-report.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

HtReport
ht_report_start (gboolean json, gboolean duels)
{
  return (HtReport){ .json = json,
                     .duels = duels,
                     .on_terminal = isatty (STDERR_FILENO),
                     .started = g_get_monotonic_time () };
}

void
ht_complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *plain = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  plain = ht_make_plain (message);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), plain);
}

static void
clear_progress (HtReport *self)
{
  if (self->progress_shown)
    fputs (CLEAR_LINE, stderr);
  self->progress_shown = FALSE;
}

/* @text is plain already, so it has no control characters. */
static void
append_json_string (GString *line, const char *text)
{
  g_string_append_c (line, '"');
  for (; *text != '\0'; text++)
    {
      if (*text == '"' || *text == '\\')
        g_string_append_c (line, '\\');
      g_string_append_c (line, *text);
    }
  g_string_append_c (line, '"');
}

static char *
print_move (const HtPuzzle *puzzle, const HtSolution *solution, guint index)
{
  const HtBoard *board = puzzle->game->board;
  const HtMove move = ht_solution_get_move (solution, index);

  if (!board->anywhere)
    return g_strdup (puzzle->symbols[move.color]);
  return g_strdup_printf ("%u,%u:%s", move.cell / board->width + 1, move.cell % board->width + 1,
                          puzzle->symbols[move.color]);
}

static void
begin_json (GString *line, const HtEntry *entry, const HtSolution *solution)
{
  g_string_append_printf (line,
                          "{\"moves\": %u, \"lower_bound\": %u, \"optimal\": %s, \"solution\": [",
                          solution->moves->len, solution->lower_bound,
                          ht_solution_is_proven (solution) ? "true" : "false");
  for (guint i = 0; i < solution->moves->len; i++)
    {
      g_autofree char *move = print_move (entry->puzzle, solution, i);

      g_string_append (line, i > 0 ? ", " : "");
      append_json_string (line, move);
    }
  g_string_append_c (line, ']');
}

static void
end_json (GString *line, const HtEntry *entry, GTimeSpan time)
{
  const HtBoard *board = entry->puzzle->game->board;
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (line, ", \"file\": ");
  append_json_string (line, entry->file);
  g_string_append_printf (
      line, ", \"line\": %u, \"width\": %u, \"height\": %u, \"seconds\": %s}", entry->line,
      board->width, board->height,
      g_ascii_formatd (seconds, sizeof seconds, "%.6f", (double) time / G_USEC_PER_SEC));
}

static void
append_fields (GString *line, const HtEntry *entry, const HtSolution *solution)
{
  g_string_append_printf (line, "%u\t%u\t", solution->moves->len, solution->lower_bound);
  for (guint i = 0; i < solution->moves->len; i++)
    {
      g_autofree char *move = print_move (entry->puzzle, solution, i);

      g_string_append_printf (line, "%s%s", i > 0 ? " " : "", move);
    }
}

/* The color is none if there is no move, or if the best is one that the text never names. */
static void
append_appraisal (GString *line, const HtEntry *entry, const HtAnswer *answer, gboolean json)
{
  const HtDuelAppraisal *appraisal = &answer->appraisal;
  const char *color = answer->has_move ? entry->puzzle->symbols[appraisal->color] : NULL;

  if (!json)
    {
      g_string_append_printf (line, "%d\t%s\t%s", appraisal->lead,
                              appraisal->exact ? "exact" : "estimate", color != NULL ? color : "");
      return;
    }
  g_string_append_printf (line, "{\"margin\": %d, \"exact\": %s, \"color\": ", appraisal->lead,
                          appraisal->exact ? "true" : "false");
  if (color != NULL)
    append_json_string (line, color);
  else
    g_string_append (line, "null");
}

void
ht_report_entry (HtReport *self, const HtEntry *entry, const HtAnswer *answer)
{
  const HtSolution *solution = answer->solution;
  g_autoptr (GString) line = g_string_new (NULL);

  if (entry->fault != NULL || isatty (STDOUT_FILENO))
    clear_progress (self);

  if (entry->fault != NULL)
    {
      if (entry->line > 0)
        ht_complain ("%s:%u: %s", entry->file, entry->line, entry->fault);
      else
        ht_complain ("%s: %s", entry->file, entry->fault);
      self->failed = TRUE;
      return;
    }

  if (self->duels)
    append_appraisal (line, entry, answer, self->json);
  else if (self->json)
    begin_json (line, entry, solution);
  else
    append_fields (line, entry, solution);
  if (self->json)
    end_json (line, entry, answer->time);

  /* Whole lines go out at once, so that an interrupt loses nothing and leaves no half. */
  if (puts (line->str) == EOF || fflush (stdout) == EOF)
    {
      ht_complain (_ ("The results cannot be written: %s"), g_strerror (errno));
      _exit (EXIT_FAILURE);
    }
  self->n_boards++;
  self->n_proven += self->duels ? answer->appraisal.exact : ht_solution_is_proven (solution);
  self->n_moves += self->duels ? 0 : solution->moves->len;
}

static void
print_totals (const HtReport *self)
{
  double seconds = (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;

  if (self->duels)
    fprintf (stderr, _ ("Boards: %'u · proven: %'u · %.1f s"), self->n_boards, self->n_proven,
             seconds);
  else
    fprintf (stderr, _ ("Boards: %'u · proven: %'u · moves: %'llu · %.1f s"), self->n_boards,
             self->n_proven, (unsigned long long) self->n_moves, seconds);
}

void
ht_report_progress (HtReport *self)
{
  if (!self->on_terminal)
    return;
  fputs (CLEAR_LINE, stderr);
  print_totals (self);
  self->progress_shown = TRUE;
}

void
ht_report_finish (HtReport *self)
{
  clear_progress (self);
  if (!self->on_terminal || self->n_boards == 0)
    return;
  print_totals (self);
  fputc ('\n', stderr);
}
