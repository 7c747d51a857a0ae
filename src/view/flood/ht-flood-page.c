#include "config.h"

#include "view/flood/ht-flood-page.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/flood/ht-flood-advice-text.h"
#include "view/flood/ht-flood-notice.h"
#include "view/flood/ht-flood-text.h"
#include "view/flood/ht-flood-tip.h"
#include "view/flood/ht-flood-view.h"
#include "view/flood/ht-review-panel.h"
#include "view/widgets/ht-ending.h"
#include "view/widgets/ht-palette.h"
#include "view/widgets/ht-status.h"

struct _HtFloodPage
{
  HtGamePage parent_instance;

  GtkWidget *stage;
  GtkSpinner *spinner;
  HtStatus *status;
  HtFloodView *board;
  HtFloodTip *tip;
  HtPalette *palette;
  HtFloodNotice *notice;
  GtkStack *panel;
  HtReviewPanel *review_panel;
  HtEnding *ending;
  GtkButton *next_level_button;

  HtFloodModel *model; /* owned by the parent class */
  HtFloodCoach *coach;
  HtFloodReview *review;
  gboolean tip_wanted;
};

G_DEFINE_FINAL_TYPE (HtFloodPage, ht_flood_page, HT_TYPE_GAME_PAGE)

static void
play (HtFloodPage *self, guint color)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "u", color);
}

static void
on_cell_activated (HtFloodPage *self, guint cell)
{
  play (self, ht_flood_model_get_position (self->model)->cells[cell]);
}

static void
on_cell_held (HtFloodPage *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.marker", "u", cell);
}

static gboolean
ht_flood_page_handle_key (HtGamePage *page, guint keyval, guint keycode)
{
  HtFloodPage *self = HT_FLOOD_PAGE (page);

  if (keyval == GDK_KEY_m)
    {
      on_cell_held (self, ht_grid_view_aim (HT_GRID_VIEW (self->board)));
      return TRUE;
    }
  if (keyval == GDK_KEY_d || keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action (
        GTK_WIDGET (self), keyval == GDK_KEY_d ? "win.delete-marker" : "win.leave-review", NULL);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if (keyval == gdk_unicode_to_keyval (ht_color_get_key (color)))
      {
        play (self, color);
        return TRUE;
      }
  return FALSE;
}

static guint
get_hinted_color (HtFloodPage *self)
{
  const HtAdvice *advice = self->coach != NULL ? ht_flood_coach_get_advice (self->coach) : NULL;

  return advice != NULL && advice->kind == HT_ADVICE_HINT ? advice->color : HT_NO_COLOR;
}

static void
update_preview (HtFloodPage *self)
{
  const HtBoard *position = ht_flood_model_get_position (self->model);
  guint color = get_hinted_color (self);
  guint pointed;

  /* A hint outranks the cell that the pointer happens to rest on. */
  if (position != NULL && ht_palette_get_pointed (self->palette, &pointed)
      && ht_flood_is_move (position, pointed))
    color = pointed;
  else if (position != NULL && color == HT_NO_COLOR
           && ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &pointed)
           && pointed < ht_board_get_size (position))
    color = position->cells[pointed];
  ht_flood_view_set_preview (self->board, color);
}

static void
update_status (HtFloodPage *self, const HtFloodAttempt *attempt)
{
  g_autofree char *subtitle = ht_flood_text_subtitle (attempt, FALSE);
  g_autofree char *brief = ht_flood_text_subtitle (attempt, TRUE);
  gboolean reviewing =
      self->review != NULL && ht_flood_review_get_mode (self->review) != HT_REVIEW_CLOSED;
  guint played = reviewing ? ht_flood_review_get_step (self->review) : attempt->game->played;
  g_autofree char *moves = ht_flood_text_moves (played, attempt->game->limit);
  guint par = attempt->par->moves->len;
  g_autofree char *par_text = ht_flood_text_par (par, ht_solution_is_proven (attempt->par));
  HtMeter meter = { played, par, attempt->game->limit };

  if (meter.total == HT_NO_LIMIT)
    meter.total = MAX (par, meter.used);
  ht_game_page_set_subtitle (HT_GAME_PAGE (self), subtitle, brief);
  ht_status_update (self->status, moves, par_text, meter);
}

static void
update_ending (HtFloodPage *self, const HtFloodAttempt *attempt)
{
  HtGameModel *model = HT_GAME_MODEL (self->model);
  gboolean scored =
      ht_game_model_get_state (model) == HT_GAME_STATE_WON && attempt->game->played > 0;
  g_autofree char *result = ht_flood_text_result (self->model);
  g_autofree char *verdict = ht_flood_text_verdict (self->model);
  g_autofree char *next_level =
      /* Translators: %s is the next difficulty, such as "Hard". */
      g_strdup_printf (C_ ("difficulty", "Try %s"),
                       ht_flood_text_level (MIN (attempt->source.level + 1, HT_LEVEL_PERFECT)));

  gtk_button_set_label (self->next_level_button, next_level);
  ht_ending_update (self->ending, result, verdict,
                    scored ? ht_rate_win (attempt->game->played, attempt->par->moves->len)
                           : HT_RATING_NONE,
                    scored ? ht_game_model_get_place (model) : 0);
}

static void
update_tip (HtFloodPage *self)
{
  gboolean shown = self->tip_wanted
                   && ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_READY;

  if (shown)
    ht_flood_tip_point_at (self->tip, HT_GRID_VIEW (self->board),
                           ht_flood_model_get_position (self->model)->start);
  gtk_widget_set_visible (GTK_WIDGET (self->tip), shown);
}

static void
ht_flood_page_update (HtGamePage *page)
{
  HtFloodPage *self = HT_FLOOD_PAGE (page);
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);
  const HtBoard *position = ht_flood_model_get_position (self->model);
  gboolean over = ht_game_model_is_over (HT_GAME_MODEL (self->model));

  update_status (self, attempt);
  ht_palette_update (self->palette, position->n_colors, ht_board_get_color (position));
  update_preview (self);
  update_tip (self);
  if (over)
    update_ending (self, attempt);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), over);
}

static void
on_advice_changed (HtFloodPage *self)
{
  const HtAdvice *advice = ht_flood_coach_get_advice (self->coach);

  ht_flood_notice_show (self->notice, advice, ht_flood_coach_can_go_back (self->coach));
  ht_palette_suggest (self->palette, get_hinted_color (self));
  update_preview (self);

  if (advice->kind != HT_ADVICE_NONE)
    {
      g_autofree char *title = ht_advice_text_title (advice);
      g_autofree char *detail = ht_advice_text_detail (advice);

      ht_flood_page_set_tip_wanted (self, FALSE);
      ht_game_page_announce_lines (HT_GAME_PAGE (self), title, detail);
    }
  else if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) != HT_GAME_STATE_PLAYING)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
    }
}

static void
on_review_changed (HtFloodPage *self)
{
  gboolean open = ht_flood_review_get_mode (self->review) != HT_REVIEW_CLOSED;
  GtkWidget *shown = open ? GTK_WIDGET (self->review_panel) : GTK_WIDGET (self->ending);

  update_status (self, ht_flood_model_get_attempt (self->model));
  if (open)
    ht_review_panel_update (self->review_panel, self->review);
  if (gtk_stack_get_visible_child (self->panel) == shown)
    return;
  gtk_stack_set_visible_child (self->panel, shown);
  gtk_widget_grab_focus (open ? shown : GTK_WIDGET (self->board));
}

void
ht_flood_page_connect_helpers (HtFloodPage *self, HtFloodCoach *coach, HtFloodReview *review)
{
  self->coach = g_object_ref (coach);
  self->review = g_object_ref (review);
  ht_flood_view_set_review (self->board, review);
  g_signal_connect_object (coach, "changed", G_CALLBACK (on_advice_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
}

void
ht_flood_page_set_tip_wanted (HtFloodPage *self, gboolean wanted)
{
  self->tip_wanted = wanted;
  update_tip (self);
}

static void
on_state_changed (HtFloodPage *self)
{
  gboolean dealing = ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_DEALING;

  /* The style sheet delays both of these, so that a quick deal shows neither. */
  gtk_spinner_set_spinning (self->spinner, dealing);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), dealing);
  if (dealing)
    gtk_widget_add_css_class (self->stage, "dealing");
  else
    gtk_widget_remove_css_class (self->stage, "dealing");
  gtk_widget_set_opacity (self->stage, ht_flood_model_get_position (self->model) != NULL);
}

static void
on_filled (HtFloodPage *self, const HtFill *fill)
{
  g_autofree char *text = ht_flood_text_fill (ht_flood_model_get_attempt (self->model), fill);

  ht_game_page_announce (HT_GAME_PAGE (self), text);
}

static void
ht_flood_page_connect_model (HtGamePage *page, HtGameModel *model)
{
  HtFloodPage *self = HT_FLOOD_PAGE (page);

  self->model = HT_FLOOD_MODEL (model);
  ht_flood_view_set_model (self->board, self->model);
  g_signal_connect_object (model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  on_state_changed (self);
}

static void
ht_flood_page_dispose (GObject *object)
{
  HtFloodPage *self = HT_FLOOD_PAGE (object);

  g_signal_handlers_disconnect_by_data (self->palette, self);
  g_clear_object (&self->coach);
  g_clear_object (&self->review);
  G_OBJECT_CLASS (ht_flood_page_parent_class)->dispose (object);
}

static void
ht_flood_page_class_init (HtFloodPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HtGamePageClass *page_class = HT_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_flood_page_dispose;
  page_class->connect_model = ht_flood_page_connect_model;
  page_class->update = ht_flood_page_update;
  page_class->handle_key = ht_flood_page_handle_key;

  g_type_ensure (HT_TYPE_FLOOD_TIP);
  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_FLOOD_NOTICE);
  g_type_ensure (HT_TYPE_REVIEW_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, stage);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, status);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, board);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, tip);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, palette);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, ending);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, notice);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, panel);
  gtk_widget_class_bind_template_child (widget_class, HtFloodPage, review_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_held);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
ht_flood_page_init (HtFloodPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ht_ending_add_offer (self->ending, _ ("New Game"), "win.deal");
  self->next_level_button = ht_ending_add_offer (self->ending, "", "win.next-level");
  ht_ending_add_offer (self->ending, _ ("Copy Result"), "win.copy-result");
  /* Translators: a verb. Go over the moves of the game that has ended. */
  ht_ending_add_offer (self->ending, _ ("Review"), "win.review");
  ht_ending_add_offer (self->ending, _ ("Retry"), "win.restart");
  /* Translators: take moves back, to the last position that could still win. */
  ht_ending_add_offer (self->ending, _ ("Rewind to Win"), "win.go-back");
  ht_ending_add_offer (self->ending, _ ("Undo"), "win.undo");
  /* Translators: go on after the moves have run out, without a score. */
  ht_ending_add_offer (self->ending, _ ("Play On"), "win.play-on");
}
