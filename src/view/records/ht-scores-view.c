#include "config.h"

#include "view/records/ht-scores-view.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"
#include "view/records/ht-result-row.h"
#include "view/records/ht-table-chooser.h"
#include "view/widgets/ht-list.h"

struct _HtScoresView
{
  AdwBin parent_instance;

  GtkWidget *scores;
  HtTableChooser *chooser;
  GtkWidget *list;

  HtRecords *records;
  char *first_table;
  char *attempt;
  const HtScoreWording *wording;
  GListStore *shown;
  char *table;
};

G_DEFINE_FINAL_TYPE (HtScoresView, ht_scores_view, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer score, guint position, gpointer data)
{
  HtScoresView *self = data;

  return ht_result_row_new_score (score, self->wording, position + 1,
                                  g_strcmp0 (ht_result_get_outcome (score)->id, self->attempt)
                                      == 0);
}

static void
show_table (HtScoresView *self)
{
  g_autoptr (GPtrArray) table = NULL;

  g_list_store_remove_all (self->shown);
  if (self->table == NULL)
    return;
  table = ht_records_list (self->records, HT_RESULTS_SCORES, self->table, G_MAXUINT);
  g_list_store_splice (self->shown, 0, 0, table->pdata, table->len);
}

static void
on_chosen (HtScoresView *self, const char *table)
{
  g_free (self->table);
  self->table = g_strdup (table);
  show_table (self);
}

static void
list_tables (HtScoresView *self)
{
  g_auto (GStrv) tables = ht_records_list_keys (self->records, HT_RESULTS_SCORES, "");

  show_table (self);
  ht_table_chooser_set_tables (self->chooser, (const char *const *) tables, self->first_table,
                               self->wording);
  gtk_widget_set_visible (self->scores, tables[0] != NULL);
}

static void
on_clear_confirmed (HtScoresView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.clear-scores", NULL);
}

static void
on_clear_clicked (HtScoresView *self)
{
  const HtResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "clear", _ ("C_lear"), ADW_RESPONSE_DESTRUCTIVE },
  };
  GObject *alert =
      ht_compat_alert (GTK_WIDGET (self), _ ("Clear High Scores?"),
                       _ ("Every table of this game will be emptied. This cannot be undone."),
                       responses, G_N_ELEMENTS (responses));

  g_signal_connect_object (alert, "response::clear", G_CALLBACK (on_clear_confirmed), self,
                           G_CONNECT_SWAPPED);
}

static void
ht_scores_view_finalize (GObject *object)
{
  HtScoresView *self = HT_SCORES_VIEW (object);

  g_free (self->table);
  g_free (self->first_table);
  g_free (self->attempt);
  g_object_unref (self->shown);
  g_object_unref (self->records);
  G_OBJECT_CLASS (ht_scores_view_parent_class)->finalize (object);
}

static void
ht_scores_view_class_init (HtScoresViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_scores_view_finalize;
  g_type_ensure (HT_TYPE_TABLE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-scores-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, scores);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, chooser);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
ht_scores_view_init (HtScoresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = g_list_store_new (HT_TYPE_RESULT);
  ht_list_bind (self->list, G_LIST_MODEL (g_object_ref (self->shown)), create_row, self);
}

GtkWidget *
ht_scores_view_new (HtRecords *records,
                    const char *table,
                    const char *attempt,
                    const HtScoreWording *wording)
{
  HtScoresView *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && wording != NULL, NULL);

  self = g_object_new (HT_TYPE_SCORES_VIEW, NULL);
  self->records = g_object_ref (records);
  self->first_table = g_strdup (table);
  self->attempt = g_strdup (attempt);
  self->wording = wording;
  list_tables (self);
  g_signal_connect_object (records, "result-added", G_CALLBACK (list_tables), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (list_tables), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
