#include "config.h"

#include "view/par/ht-chat-text.h"

#include <glib/gi18n.h>

#include "view/packs/ht-pack-text.h"
#include "view/par/ht-par-text.h"
#include "view/records/ht-score-text.h"

#define N_MOONS 7

/* Moons that wax as the flood grew, at even steps through the game. */
static void
append_moons (GString *text, const GArray *tide, guint n_cells, guint n_moves)
{
  static const char *const moons[] = { "🌑", "🌒", "🌓", "🌔", "🌕" };

  g_return_if_fail (n_cells > 0);

  for (guint step = 1; step <= N_MOONS; step++)
    {
      guint n_flooded = 0;

      for (guint cell = 0; cell < tide->len; cell++)
        n_flooded += g_array_index (tide, guint, cell) <= step * n_moves / N_MOONS;
      /* Only a flooded board is a full moon. */
      g_string_append (
          text,
          moons[n_flooded == n_cells ? 4 : MIN ((n_flooded * 8 + n_cells) / (2 * n_cells), 3)]);
    }
  g_string_append_c (text, '\n');
}

char *
ht_chat_text_result (HtParModel *model, HtEnding *ending, const char *heading, const char *link)
{
  static const char *const awards[] = { "🌊", "⭐", "⭐⭐", "⭐⭐⭐", "👑" };
  static const char *const helped_awards[] = { "🌊", "☆💡", "☆☆💡", "☆☆☆💡", "♕💡" };
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  guint par = attempt->par->moves->len;
  g_autoptr (GArray) tide = ht_par_model_dup_tide (model);
  HtResult *recorded = ht_ending_get_result (ending);
  HtRating rating = ht_ending_get_rating (ending);
  g_autoptr (GStrvBuilder) remarks = g_strv_builder_new ();

  g_autofree char *name =
      attempt->source.pack != NULL
          ? ht_pack_text_puzzle (&(HtPackPuzzle){ attempt->source.pack, attempt->source.number })
      : *attempt->source.title != '\0' ? g_strdup (attempt->source.title)
                                       : ht_par_text_size (attempt->game->board);
  g_autofree char *result = ht_par_text_result (model);
  g_autofree char *par_text = ht_words_par (par, ht_solution_is_proven (attempt->par));
  g_autofree char *line = NULL;
  GString *text = g_string_new (NULL);

  if (heading != NULL)
    g_string_append (text, heading);
  else
    g_string_printf (text, "%s · %s", _ ("Huetide"), name);

  g_strv_builder_add_many (remarks, result, par_text, NULL);
  if (recorded != NULL)
    ht_remarks_add_aids (remarks, recorded);
  line = ht_remarks_join (remarks);
  g_string_append_printf (text, "\n%s %s\n",
                          ht_result_is_hinted (recorded) ? helped_awards[rating] : awards[rating],
                          line);
  if (tide != NULL)
    append_moons (text, tide, ht_board_count_cells (attempt->game->board), attempt->game->played);
  return g_string_free (g_string_append (text, link), FALSE);
}
