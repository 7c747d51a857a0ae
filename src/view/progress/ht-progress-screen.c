#include "config.h"

#include "view/progress/ht-progress-screen.h"

#include <glib/gi18n.h>

#include "view/flood/train/ht-rating-chart.h"
#include "view/packs/ht-pack-screens.h"
#include "view/packs/ht-pack-text.h"
#include "view/progress/ht-days-card.h"
#include "view/progress/ht-next-step-bar.h"
#include "view/progress/ht-progress-row.h"
#include "view/progress/ht-training-cards.h"
#include "view/records/ht-plot.h"
#include "view/widgets/ht-children.h"

/* In characters, so that they grow with the text. */
#define PAGE_WIDTH 140
#define CARD_WIDTH 40
#define PACK_WIDTH 22
#define GAME_WIDTH 16

struct _HtProgressScreen
{
  HtScreen parent_instance;

  GtkBox *page;
  HtCardColumns *cards;
  HtCardColumns *top;

  GtkWidget *chart;
  HtProgressCard *games;
  HtNextStepBar *next_step;
};

G_DEFINE_FINAL_TYPE (HtProgressScreen, ht_progress_screen, HT_TYPE_SCREEN)

static void
show_game (gpointer row, gpointer records)
{
  g_autoptr (HtResult) last = ht_records_dup_first (records, HT_RESULTS_LATEST, NULL);
  gint64 time = last != NULL ? ht_result_get_outcome (last)->time : 0;
  g_autofree char *date = ht_plot_dup_date (time);
  /* Translators: %s is the date on which a game was last played. Keep it short. */
  g_autofree char *note = g_strdup_printf (_ ("Last on %s"), date);

  ht_progress_row_show (row, NULL, time > 0 ? note : NULL);
}

void
ht_progress_screen_add_game (HtProgressScreen *self,
                             const char *name,
                             const char *title,
                             HtRecords *records)
{
  GtkWidget *row;

  g_return_if_fail (HT_IS_PROGRESS_SCREEN (self) && HT_IS_RECORDS (records));

  row = ht_progress_row_new (title, NULL, "screen.records", name);
  gtk_widget_add_css_class (row, "game");
  gtk_widget_set_vexpand (row, TRUE);
  ht_progress_follow (row, records, "revised", show_game);
  ht_progress_card_add (self->games, row);
}

static void
show_pack (HtProgressRow *row, GParamSpec *pspec, HtPackProgress *pack)
{
  HtPuzzleCount count = ht_pack_progress_count (pack);
  guint n = count.puzzles;
  g_autofree char *note = count.solved > 0
                              ? ht_pack_text_progress (count)
                              : g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", n), n);

  ht_progress_row_show (row, NULL, note);
  ht_progress_row_show_bar (row, count.solved, count.solved > 0 ? n : 0,
                            count.solved == n ? "complete" : NULL);
}

static void
show_shelf (HtProgressCard *card)
{
  HtPuzzleCount count = ht_packs_count (g_object_get_data (G_OBJECT (card), "packs"));
  g_autofree char *figure = count.solved > 0 ? ht_pack_text_progress (count) : NULL;

  ht_progress_card_show (card, figure, NULL);
}

static HtProgressCard *
create_shelf (const char *title, GListModel *packs)
{
  HtProgressCard *card = ht_progress_card_new (title);

  ht_card_columns_set_shape (ht_progress_card_get_columns (card), 4, PACK_WIDTH, 18);
  g_object_set_data (G_OBJECT (card), "packs", packs);
  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    {
      g_autoptr (HtPackProgress) progress = g_list_model_get_item (packs, i);
      const HtPack *pack = ht_pack_progress_get_pack (progress);
      g_autofree char *place = ht_pack_dup_place (pack);
      GtkWidget *row = ht_progress_row_new (ht_pack_text_title (pack), ht_pack_cover_new (progress),
                                            "win.go", place);

      show_pack (HT_PROGRESS_ROW (row), NULL, progress);
      g_signal_connect_object (progress, "notify", G_CALLBACK (show_pack), row, G_CONNECT_SWAPPED);
      g_signal_connect_object (progress, "notify", G_CALLBACK (show_shelf), card,
                               G_CONNECT_SWAPPED);
      ht_progress_card_add (card, row);
    }
  show_shelf (card);
  return card;
}

static void
follow_narrow (HtProgressScreen *self)
{
  gboolean narrow;

  g_object_get (self, "narrow", &narrow, NULL);
  ht_next_step_bar_set_narrow (self->next_step, narrow);
}

/* At the top of the cards, so that the keys scroll them. */
static gboolean
ht_progress_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HT_PROGRESS_SCREEN (widget)->chart);
}

static gboolean
ht_progress_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return FALSE;
  ht_next_step_bar_activate (HT_PROGRESS_SCREEN (screen)->next_step);
  return TRUE;
}

static void
ht_progress_screen_class_init (HtProgressScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ht_progress_screen_grab_focus;
  widget_class->focus = ht_focus_child;
  HT_SCREEN_CLASS (klass)->handle_key = ht_progress_screen_handle_key;

  g_type_ensure (HT_TYPE_CARD_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/progress/ht-progress-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtProgressScreen, page);
  gtk_widget_class_bind_template_child (widget_class, HtProgressScreen, cards);
  gtk_widget_class_bind_template_child (widget_class, HtProgressScreen, top);
}

static void
ht_progress_screen_init (HtProgressScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_card_columns_set_shape (self->top, 2, CARD_WIDTH, 0);
  ht_card_columns_set_limit (self->cards, PAGE_WIDTH);
  self->games = ht_progress_card_new (_ ("Your Games"));
  ht_card_columns_set_shape (ht_progress_card_get_columns (self->games), 2, GAME_WIDTH, 6);
  ht_progress_card_show (self->games, NULL, _ ("High scores, past games and statistics"));
}

HtProgressScreen *
ht_progress_screen_new (const HtProgressModels *models)
{
  const char *titles[HT_N_SHELVES] = { _ ("Puzzles"), C_ ("game", "Mosaic") };
  HtProgressScreen *self;

  g_return_val_if_fail (models != NULL, NULL);

  self = g_object_new (HT_TYPE_PROGRESS_SCREEN, NULL);
  self->chart = ht_rating_chart_new (models->training, HT_RATING_SPAN_ALL);
  ht_card_columns_append (self->top,
                          GTK_WIDGET (ht_rating_card_new (models->training, self->chart)));
  ht_card_columns_append (self->top, GTK_WIDGET (ht_themes_card_new (models->training)));
  ht_card_columns_append (self->top, GTK_WIDGET (ht_days_card_new (models->days, models->daily)));
  ht_card_columns_append (self->top, GTK_WIDGET (self->games));
  for (guint i = 0; i < HT_N_SHELVES; i++)
    ht_card_columns_append (self->cards, GTK_WIDGET (create_shelf (titles[i], models->shelves[i])));

  self->next_step = ht_next_step_bar_new (models);
  gtk_box_append (self->page, GTK_WIDGET (self->next_step));
  g_signal_connect (self, "notify::narrow", G_CALLBACK (follow_narrow), NULL);
  return self;
}

GtkWidget *
ht_progress_button_new (const char *place)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, "valign",
                    GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "named", NULL }, NULL);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "huetide-chart-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (content), gtk_label_new (_ ("Progress")));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Progress"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.go");
  return button;
}
