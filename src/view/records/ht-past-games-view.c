#include "view/records/ht-past-games-view.h"

#include "model/records/ht-past-games.h"
#include "view/records/ht-result-row.h"
#include "view/widgets/ht-list.h"

struct _HtPastGamesView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *list;

  HtPastGames *games; /* the list owns them */
  const HtScoreWording *wording;
  guint extending;
};

G_DEFINE_FINAL_TYPE (HtPastGamesView, ht_past_games_view, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer result, guint position, gpointer self)
{
  return ht_result_row_new_game (result, HT_PAST_GAMES_VIEW (self)->wording);
}

static void
extend (gpointer data)
{
  HtPastGamesView *self = data;

  self->extending = 0;
  ht_past_games_extend (self->games);
}

/* Keeps a page of rows ready below those in sight. This may come in the middle of a layout. */
static void
on_scrolled (HtPastGamesView *self, GtkAdjustment *scroll)
{
  if (self->extending == 0
      && gtk_adjustment_get_value (scroll) + 2 * gtk_adjustment_get_page_size (scroll)
             > gtk_adjustment_get_upper (scroll))
    self->extending = g_idle_add_once (extend, self);
}

static void
on_games_changed (HtPastGamesView *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->scroller),
                          g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0);
}

static void
ht_past_games_view_dispose (GObject *object)
{
  g_clear_handle_id (&HT_PAST_GAMES_VIEW (object)->extending, g_source_remove);

  G_OBJECT_CLASS (ht_past_games_view_parent_class)->dispose (object);
}

static void
ht_past_games_view_class_init (HtPastGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_past_games_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-past-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPastGamesView, scroller);
  gtk_widget_class_bind_template_child (widget_class, HtPastGamesView, list);
}

static void
ht_past_games_view_init (HtPastGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_past_games_view_new (HtRecords *records, const HtScoreWording *wording)
{
  HtPastGamesView *self;
  GtkAdjustment *scroll;

  g_return_val_if_fail (HT_IS_RECORDS (records) && wording != NULL, NULL);

  self = g_object_new (HT_TYPE_PAST_GAMES_VIEW, NULL);
  self->games = ht_past_games_new (records);
  self->wording = wording;
  ht_list_bind (self->list, G_LIST_MODEL (self->games), create_row, self);
  g_signal_connect_object (self->games, "items-changed", G_CALLBACK (on_games_changed), self,
                           G_CONNECT_SWAPPED);
  on_games_changed (self);

  scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  g_signal_connect_object (scroll, "changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
