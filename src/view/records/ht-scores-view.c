#include "config.h"

#include "view/records/ht-scores-view.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"

struct _HtScoresView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkDropDown *chooser;
  GtkListBox *list;
  GtkStringList *tables; /* their names */
  GtkStringList *titles;
  GtkFilterListModel *table;
  GtkCustomFilter *filter;
  GtkSortListModel *ranking;

  HtGameModel *model;
  const HtScoreWording *wording;
  GListModel *scores;
  char *shown;      /* the name of the table, owned by the filter */
  GStrv all_tables; /* until the chooser has them */
  guint listing;
};

G_DEFINE_FINAL_TYPE (HtScoresView, ht_scores_view, ADW_TYPE_BIN)

static guint
find_place (HtScoresView *self, HtResult *score)
{
  for (guint i = 0;; i++)
    {
      g_autoptr (HtResult) entry = g_list_model_get_item (G_LIST_MODEL (self->ranking), i);

      if (entry == score || entry == NULL)
        return i + 1;
    }
}

static GtkWidget *
create_row (gpointer score, gpointer data)
{
  HtScoresView *self = data;
  g_autofree char *headline = self->wording->headline (score);
  g_autofree char *remarks = ht_remarks_dup_line (score, self->wording);
  g_autofree char *number = g_strdup_printf ("%u", find_place (self, score));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", headline,
                                    "subtitle", remarks, NULL);
  GtkWidget *place_label = gtk_label_new (number);

  gtk_widget_add_css_class (place_label, "score-place");
  adw_action_row_add_prefix (row, place_label);

  if (g_str_equal (ht_result_get_outcome (score)->id, ht_game_model_get_id (self->model)))
    {
      /* Translators: marks the high score that was just made. */
      GtkWidget *badge = g_object_new (GTK_TYPE_LABEL, "label", C_ ("score", "New"), "valign",
                                       GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (badge, "badge");
      gtk_widget_add_css_class (GTK_WIDGET (row), "highlighted");
      adw_action_row_add_suffix (row, badge);
    }
  return GTK_WIDGET (row);
}

/* The titles are no GtkMapListModel: in GTK 4.8 that repeats an item when others go before it. */
static void
splice_tables (HtScoresView *self, guint position, guint n_removals, const char *const *tables)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; tables[i] != NULL; i++)
    g_ptr_array_add (titles, self->wording->name_table (tables[i]));
  gtk_string_list_splice (self->tables, position, n_removals, tables);
  gtk_string_list_splice (self->titles, position, n_removals, (const char *const *) titles->pdata);
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  return ht_result_compare ((HtResult *) a, (HtResult *) b);
}

static gboolean
is_in_table (gpointer score, gpointer table)
{
  return g_strcmp0 (ht_result_get_outcome (score)->table, table) == 0;
}

static void
on_table_chosen (HtScoresView *self)
{
  const char *table =
      gtk_string_list_get_string (self->tables, gtk_drop_down_get_selected (self->chooser));

  if (table == NULL || g_strcmp0 (table, self->shown) == 0)
    return;
  self->shown = g_strdup (table);
  gtk_custom_filter_set_filter_func (self->filter, is_in_table, self->shown, g_free);
}

/* Sorts "8x8" before "12x12". */
static int
compare_naturally (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(char *const *) a, *(char *const *) b);
}

/* The chooser makes a widget for each of up to 200 tables, which would hold back the first frame.
 */
static gboolean
list_other_tables (gpointer data)
{
  HtScoresView *self = data;
  g_auto (GStrv) tables = g_steal_pointer (&self->all_tables);
  g_autofree char *shown = NULL;
  guint n_before = 0;

  while (!g_str_equal (tables[n_before], gtk_string_list_get_string (self->tables, 0)))
    n_before++;
  splice_tables (self, 1, 0, (const char *const *) tables + n_before + 1);
  shown = g_steal_pointer (&tables[n_before]);
  splice_tables (self, 0, 0, (const char *const *) tables);
  tables[n_before] = g_steal_pointer (&shown);
  self->listing = 0;
  return G_SOURCE_REMOVE;
}

/* The scores come table by table. */
static void
list_tables (HtScoresView *self)
{
  GListModel *scores = self->scores;
  g_autoptr (GPtrArray) tables = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *current = ht_game_model_dup_table (self->model);
  guint selected = 0;

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (HtResult) score = g_list_model_get_item (scores, i);
      const char *table = ht_result_get_outcome (score)->table;

      if (tables->len == 0 || !g_str_equal (tables->pdata[tables->len - 1], table))
        g_ptr_array_add (tables, (gpointer) table);
    }
  g_ptr_array_sort (tables, compare_naturally);
  if (current != NULL)
    g_ptr_array_find_with_equal_func (tables, current, g_str_equal, &selected);

  g_strfreev (self->all_tables);
  self->all_tables = g_strdupv ((GStrv) tables->pdata);
  splice_tables (self, 0, g_list_model_get_n_items (G_LIST_MODEL (self->tables)),
                 (const char *[]){ tables->pdata[selected], NULL });
  on_table_chosen (self);
  g_clear_handle_id (&self->listing, g_source_remove);
  if (tables->len > 1)
    self->listing = g_idle_add_full (G_PRIORITY_LOW, list_other_tables, self, NULL);
  gtk_stack_set_visible_child_name (self->stack, tables->len > 0 ? "scores" : "empty");
}

static void
on_clear_confirmed (HtScoresView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.clear-scores", NULL);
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
ht_scores_view_dispose (GObject *object)
{
  g_clear_handle_id (&HT_SCORES_VIEW (object)->listing, g_source_remove);
  G_OBJECT_CLASS (ht_scores_view_parent_class)->dispose (object);
}

static void
ht_scores_view_finalize (GObject *object)
{
  g_strfreev (HT_SCORES_VIEW (object)->all_tables);
  g_object_unref (HT_SCORES_VIEW (object)->scores);
  g_object_unref (HT_SCORES_VIEW (object)->model);
  G_OBJECT_CLASS (ht_scores_view_parent_class)->finalize (object);
}

static void
ht_scores_view_class_init (HtScoresViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ht_scores_view_dispose;
  object_class->finalize = ht_scores_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-scores-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, stack);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, chooser);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, list);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, tables);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, titles);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, table);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, ranking);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
ht_scores_view_init (HtScoresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_scores_view_new (HtRecords *records, HtGameModel *model, const HtScoreWording *wording)
{
  g_autoptr (GtkSorter) sorter = NULL;
  HtScoresView *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && HT_IS_GAME_MODEL (model) && wording != NULL,
                        NULL);

  self = g_object_new (HT_TYPE_SCORES_VIEW, NULL);
  self->model = g_object_ref (model);
  self->wording = wording;
  sorter = GTK_SORTER (gtk_custom_sorter_new (compare_scores, NULL, NULL));
  gtk_sort_list_model_set_sorter (self->ranking, sorter);
  self->scores = g_object_ref (ht_records_get_scores (records));
  gtk_custom_filter_set_filter_func (self->filter, is_in_table, NULL, NULL);
  list_tables (self);
  gtk_filter_list_model_set_model (self->table, self->scores);
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_table_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->ranking), create_row, self, NULL);
  g_signal_connect_object (self->scores, "items-changed", G_CALLBACK (list_tables), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
