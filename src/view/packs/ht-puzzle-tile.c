#include "config.h"

#include "view/packs/ht-puzzle-tile.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-words.h"
#include "view/packs/ht-pack-text.h"
#include "view/packs/ht-puzzle-picture.h"
#include "view/widgets/ht-stars.h"

#define COLUMNS 5
#define COMPACT_COLUMNS 3

struct _HtPuzzleTile
{
  GtkButton parent_instance;

  HtFloodView *picture;
  GtkLabel *number;
  GtkLabel *name;
  GtkLabel *note;
  HtStars *stars;
  GtkWidget *sign;

  HtPuzzleProgress *progress;
  HtPackSolver *solver; /* if it began without a par to show */
};

G_DEFINE_FINAL_TYPE (HtPuzzleTile, ht_puzzle_tile, GTK_TYPE_BUTTON)

static char *
dup_state (const HtPuzzleProgress *progress)
{
  if (progress->win != NULL)
    return ht_stars_describe (ht_result_get_rating (progress->win),
                              ht_result_is_hinted (progress->win));
  if (progress->under_way)
    return g_strdup (_ ("In progress"));
  if (progress->puzzle->certainty == HT_PAR_UNKNOWN)
    return g_strdup ("");
  if (progress->to_open == 0)
    return ht_words_par (progress->puzzle->par, progress->puzzle->certainty == HT_PAR_PROVEN);
  /* Translators: on a locked puzzle, with little room. So many others open it. */
  return g_strdup_printf (ngettext ("Solve %u more", "Solve %u more", progress->to_open),
                          progress->to_open);
}

static void
show_words (HtPuzzleTile *self)
{
  const HtPuzzleProgress *progress = self->progress;
  const char *name = progress->win != NULL || progress->puzzle->pack->is_opened
                         ? ht_pack_text_name (progress->puzzle)
                         : NULL;
  g_autofree char *state = dup_state (progress);
  g_autofree char *description = g_strjoin (*state != '\0' ? " · " : "", state, name, NULL);

  g_object_set (self->name, "label", name, "visible", name != NULL, NULL);
  g_object_set (self->note, "label", state, "visible", progress->win == NULL, NULL);
  ht_speech_describe (GTK_WIDGET (self), description);
}

static void
show_progress (HtPuzzleTile *self, const HtPuzzleProgress *progress)
{
  HtResult *win = progress->win;
  gboolean open = progress->to_open == 0;

  ht_puzzle_picture_show (self->picture, progress);
  ht_stars_set_rating (self->stars, ht_result_get_rating (win), ht_result_is_hinted (win));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), win != NULL);
  gtk_widget_set_visible (self->sign, !open);
  if (ht_result_get_rating (win) == HT_RATING_CROWN && !ht_result_is_hinted (win))
    gtk_widget_add_css_class (GTK_WIDGET (self), "crowned");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), open ? "win.go" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self), open);
  show_words (self);
}

static void
on_solved (HtPuzzleTile *self)
{
  if (self->progress->puzzle->certainty == HT_PAR_UNKNOWN)
    return;
  g_signal_handlers_disconnect_by_func (self->solver, on_solved, self);
  show_words (self);
}

static void
on_map_changed (HtPuzzleTile *self)
{
  ht_pack_solver_want (self->solver, self->progress->puzzle,
                       gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
await_par (HtPuzzleTile *self, HtPackSolver *solver)
{
  self->solver = g_object_ref (solver);
  g_signal_connect_object (solver, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_map_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_map_changed), NULL);
}

static void
ht_puzzle_tile_finalize (GObject *object)
{
  g_clear_object (&HT_PUZZLE_TILE (object)->solver);
  g_clear_object (&HT_PUZZLE_TILE (object)->progress);
  G_OBJECT_CLASS (ht_puzzle_tile_parent_class)->finalize (object);
}

static void
ht_puzzle_tile_class_init (HtPuzzleTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_puzzle_tile_finalize;
  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/packs/ht-puzzle-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, picture);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, number);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, name);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, note);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, stars);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, sign);
}

static void
ht_puzzle_tile_init (HtPuzzleTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_puzzle_tile_new (HtPuzzleProgress *progress, HtPackSolver *solver)
{
  const HtPackPuzzle *puzzle = progress->puzzle;
  g_autofree char *name = ht_pack_text_number (puzzle->number);
  g_autofree char *number = g_strdup_printf ("%u", puzzle->number);

  g_autofree char *place = ht_pack_puzzle_dup_slot (puzzle);
  HtPuzzleTile *self = g_object_new (HT_TYPE_PUZZLE_TILE, NULL);

  self->progress = g_object_ref (progress);
  gtk_label_set_label (self->number, number);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", place);
  show_progress (self, progress);
  if (puzzle->certainty == HT_PAR_UNKNOWN && progress->win == NULL && !progress->under_way)
    await_par (self, solver);
  return GTK_WIDGET (self);
}

void
ht_puzzle_tiles_set_columns (GtkGridView *grid, gboolean compact)
{
  gtk_grid_view_set_max_columns (grid, compact ? COMPACT_COLUMNS : COLUMNS);
  gtk_grid_view_set_min_columns (grid, compact ? COMPACT_COLUMNS : COLUMNS);
}
