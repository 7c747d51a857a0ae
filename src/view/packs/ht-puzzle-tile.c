#include "config.h"

#include "view/packs/ht-puzzle-tile.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-view.h"
#include "view/colors/ht-words.h"
#include "view/packs/ht-pack-text.h"
#include "view/widgets/ht-stars.h"

#define N_SOLVED_COLORS 8

struct _HtPuzzleTile
{
  GtkButton parent_instance;

  HtFloodView *picture;
  GtkLabel *number;
  GtkLabel *par;
  HtStars *stars;
  GtkWidget *sign;
};

G_DEFINE_FINAL_TYPE (HtPuzzleTile, ht_puzzle_tile, GTK_TYPE_BUTTON)

/* A solved one is flooded. The colors take turns, so that neighbors differ. */
static void
show_picture (HtPuzzleTile *self, const HtPackPuzzle *puzzle, gboolean solved)
{
  g_autoptr (HtBoard) board = ht_board_copy (puzzle->board);

  board->n_colors = HT_PALETTE_SIZE;
  for (guint cell = 0; cell < ht_board_get_size (board) && solved; cell++)
    if (ht_board_has_cell (board, cell))
      board->cells[cell] = (puzzle->number - 1) % N_SOLVED_COLORS;
  g_object_set (self->picture, "position", board, NULL);
}

static void
show_progress (HtPuzzleTile *self, const HtPuzzleProgress *progress)
{
  HtResult *win = progress->win;
  gboolean solved = win != NULL;
  gboolean open = progress->open;
  gboolean under_way = progress->under_way;
  const char *state =
      open ? gtk_label_get_label (self->par) : _ ("Solve an earlier puzzle to open this one");
  g_autofree char *stars =
      ht_stars_describe (ht_result_get_rating (win), ht_result_is_hinted (win));

  show_picture (self, progress->puzzle, solved);
  ht_stars_set_rating (self->stars, ht_result_get_rating (win), ht_result_is_hinted (win));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), solved);
  gtk_widget_set_visible (GTK_WIDGET (self->par), open && !solved && !under_way);
  g_object_set (self->sign, "visible", !open || under_way, "icon-name",
                open ? "media-playback-pause-symbolic" : "changes-prevent-symbolic", NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), open ? NULL : state);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), open ? "win.go" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self), open);
  ht_speech_describe (GTK_WIDGET (self), solved ? stars : under_way ? _ ("In progress") : state);
}

static void
ht_puzzle_tile_class_init (HtPuzzleTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/packs/ht-puzzle-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, picture);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, number);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, par);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, stars);
  gtk_widget_class_bind_template_child (widget_class, HtPuzzleTile, sign);
}

static void
ht_puzzle_tile_init (HtPuzzleTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_puzzle_tile_new (const HtPuzzleProgress *progress)
{
  const HtPackPuzzle *puzzle = progress->puzzle;
  g_autofree char *name = ht_pack_text_number (puzzle->number);
  g_autofree char *number = g_strdup_printf ("%u", puzzle->number);
  g_autofree char *par = ht_words_par (puzzle->par, TRUE);
  g_autofree char *place = ht_pack_puzzle_dup_slot (puzzle);
  HtPuzzleTile *self = g_object_new (HT_TYPE_PUZZLE_TILE, NULL);

  gtk_label_set_label (self->number, number);
  gtk_label_set_label (self->par, par);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", place);
  show_progress (self, progress);
  return GTK_WIDGET (self);
}
