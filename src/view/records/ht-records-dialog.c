#include "view/records/ht-records-dialog.h"

#include "view/records/ht-scores-view.h"
#include "view/records/ht-statistics-view.h"

struct _HtRecordsDialog
{
  HtDialog parent_instance;

  GtkSpinner *spinner;
  GtkStack *pages;
  AdwBin *scores;
  AdwBin *statistics;
};

G_DEFINE_FINAL_TYPE (HtRecordsDialog, ht_records_dialog, HT_TYPE_DIALOG)

static void
ht_records_dialog_class_init (HtRecordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-records-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, scores);
  gtk_widget_class_bind_template_child (widget_class, HtRecordsDialog, statistics);
}

static void
ht_records_dialog_init (HtRecordsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_records_dialog_new (HtRecords *records,
                       HtGameModel *model,
                       const HtScoreWording *wording,
                       const char *page)
{
  g_autoptr (HtStatistics) statistics = NULL;
  HtRecordsDialog *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && page != NULL, NULL);

  self = g_object_new (HT_TYPE_RECORDS_DIALOG, NULL);
  statistics = ht_statistics_new (records);
  adw_bin_set_child (self->scores, ht_scores_view_new (records, model, wording));
  adw_bin_set_child (self->statistics, ht_statistics_view_new (statistics, wording));
  gtk_stack_set_visible_child_name (self->pages, page);
  g_object_bind_property (records, "loaded", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return HT_DIALOG (self);
}
