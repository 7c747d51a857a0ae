#include "view/records/ht-past-games-view.h"

#include "view/records/ht-result-row.h"

#define FIRST_ROWS 10
#define MORE_ROWS 30
/* Laying out and drawing more would hold back a frame. */
#define ROWS_AT_A_TIME 4
#define FRAME_MILLISECONDS 17

struct _HtPastGamesView
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkWidget *older;

  HtRecords *records;
  const HtScoreWording *wording;
  GListStore *shown;
  guint n_attempts; /* that are shown */
  guint n_wanted;
  guint adding;
};

G_DEFINE_FINAL_TYPE (HtPastGamesView, ht_past_games_view, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer result, gpointer self)
{
  return ht_result_row_new_game (result, HT_PAST_GAMES_VIEW (self)->wording);
}

/* A win that was undone, and then played to another end, was a game too. */
static void
add_attempt (HtPastGamesView *self, HtResult *result)
{
  g_autoptr (GPtrArray) endings = ht_records_list (self->records, HT_RESULTS_ENDINGS,
                                                   ht_result_get_outcome (result)->id, G_MAXUINT);

  g_list_store_append (self->shown, result);
  for (guint i = 1; i < endings->len; i++)
    {
      const HtOutcome *outcome = ht_result_get_outcome (endings->pdata[i]);

      if (outcome->won && outcome->save != NULL)
        g_list_store_append (self->shown, endings->pdata[i]);
    }
}

static gboolean
add_some_rows (gpointer data)
{
  HtPastGamesView *self = data;
  guint end = MIN (self->n_attempts + ROWS_AT_A_TIME, self->n_wanted);
  g_autoptr (GPtrArray) latest = ht_records_list (self->records, HT_RESULTS_LATEST, NULL, end + 1);

  for (; self->n_attempts < MIN (end, latest->len); self->n_attempts++)
    add_attempt (self, latest->pdata[self->n_attempts]);
  gtk_widget_set_visible (GTK_WIDGET (self->list), latest->len > 0);
  gtk_widget_set_visible (self->older, latest->len > self->n_wanted);
  if (latest->len > end && end < self->n_wanted)
    return G_SOURCE_CONTINUE;
  g_clear_handle_id (&self->adding, g_source_remove);
  return G_SOURCE_REMOVE;
}

static void
add_rows (HtPastGamesView *self, guint n_rows)
{
  self->n_wanted = self->n_attempts + n_rows;
  if (self->adding == 0)
    self->adding =
        g_timeout_add_full (G_PRIORITY_LOW, FRAME_MILLISECONDS, add_some_rows, self, NULL);
  add_some_rows (self);
}

static void
on_older_clicked (HtPastGamesView *self)
{
  int last = (int) g_list_model_get_n_items (G_LIST_MODEL (self->shown)) - 1;

  /* The button moves out of sight, or goes. */
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, last)));
  add_rows (self, MORE_ROWS);
}

static void
start_over (HtPastGamesView *self)
{
  g_list_store_remove_all (self->shown);
  self->n_attempts = 0;
  add_rows (self, FIRST_ROWS);
}

static void
ht_past_games_view_dispose (GObject *object)
{
  g_clear_handle_id (&HT_PAST_GAMES_VIEW (object)->adding, g_source_remove);
  G_OBJECT_CLASS (ht_past_games_view_parent_class)->dispose (object);
}

static void
ht_past_games_view_finalize (GObject *object)
{
  g_object_unref (HT_PAST_GAMES_VIEW (object)->shown);
  g_object_unref (HT_PAST_GAMES_VIEW (object)->records);
  G_OBJECT_CLASS (ht_past_games_view_parent_class)->finalize (object);
}

static void
ht_past_games_view_class_init (HtPastGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_past_games_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ht_past_games_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-past-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPastGamesView, list);
  gtk_widget_class_bind_template_child (widget_class, HtPastGamesView, older);
  gtk_widget_class_bind_template_callback (widget_class, on_older_clicked);
}

static void
ht_past_games_view_init (HtPastGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = g_list_store_new (HT_TYPE_RESULT);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), create_row, self, NULL);
}

GtkWidget *
ht_past_games_view_new (HtRecords *records, const HtScoreWording *wording)
{
  HtPastGamesView *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && wording != NULL, NULL);

  self = g_object_new (HT_TYPE_PAST_GAMES_VIEW, NULL);
  self->records = g_object_ref (records);
  self->wording = wording;
  start_over (self);
  g_signal_connect_object (records, "result-added", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (start_over), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
