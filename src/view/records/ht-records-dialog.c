#include "view/records/ht-records-dialog.h"

#include "view/records/ht-past-games-view.h"
#include "view/records/ht-scores-view.h"
#include "view/records/ht-statistics-view.h"

struct _HtRecordsDialog
{
  HtDialog parent_instance;

  GtkLabel *game;
  AdwViewStack *pages;

  HtRecords *records;
  char *table;
  char *attempt;
  const HtScoreWording *wording;
};

G_DEFINE_FINAL_TYPE (HtRecordsDialog, ht_records_dialog, HT_TYPE_DIALOG)

/* Each page is built when it is first shown. */
static void
fill_page (HtRecordsDialog *self)
{
  AdwBin *page = ADW_BIN (adw_view_stack_get_visible_child (self->pages));
  const char *name = adw_view_stack_get_visible_child_name (self->pages);

  if (page == NULL || adw_bin_get_child (page) != NULL)
    return;
  if (g_str_equal (name, "scores"))
    adw_bin_set_child (
        page, ht_scores_view_new (self->records, self->table, self->attempt, self->wording));
  else if (g_str_equal (name, "past-games"))
    adw_bin_set_child (page, ht_past_games_view_new (self->records, self->wording));
  else
    adw_bin_set_child (page, ht_statistics_view_new (self->records, self->table, self->wording));
}

static void
ht_records_dialog_finalize (GObject *object)
{
  g_object_unref (HT_RECORDS_DIALOG (object)->records);
  g_free (HT_RECORDS_DIALOG (object)->table);
  g_free (HT_RECORDS_DIALOG (object)->attempt);
  G_OBJECT_CLASS (ht_records_dialog_parent_class)->finalize (object);
}

static void
ht_records_dialog_class_init (HtRecordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_records_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-records-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, game);
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, pages);
}

static void
ht_records_dialog_init (HtRecordsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
dup_last_table (HtRecords *records)
{
  g_autoptr (HtResult) last = ht_records_dup_first (records, HT_RESULTS_LATEST, NULL);

  return last != NULL ? g_strdup (ht_result_get_outcome (last)->table) : NULL;
}

HtDialog *
ht_records_dialog_new (const char *game,
                       HtRecords *records,
                       HtGameModel *model,
                       const HtScoreWording *wording,
                       const char *page)
{
  HtRecordsDialog *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && (model == NULL || HT_IS_GAME_MODEL (model)),
                        NULL);
  g_return_val_if_fail (game != NULL && wording != NULL && page != NULL, NULL);

  self = g_object_new (HT_TYPE_RECORDS_DIALOG, NULL);
  self->records = g_object_ref (records);
  self->table = model != NULL ? ht_game_model_dup_table (model) : dup_last_table (records);
  self->attempt = model != NULL ? g_strdup (ht_game_model_get_id (model)) : NULL;
  self->wording = wording;
  g_object_set (self->game, "label", game, "visible", model == NULL, NULL);
  adw_view_stack_set_visible_child_name (self->pages, page);
  fill_page (self);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (fill_page), self,
                           G_CONNECT_SWAPPED);
  return HT_DIALOG (self);
}
