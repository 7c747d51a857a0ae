#include "config.h"

#include "view/records/ht-scores-view.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"

struct _HtScoresView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkDropDown *chooser;
  GtkStringList *titles;
  GtkListBox *list;

  HtGameModel *model;
  const HtScoreWording *wording;
  GPtrArray *tables; /* their names, in the order of the titles */
};

G_DEFINE_FINAL_TYPE (HtScoresView, ht_scores_view, ADW_TYPE_BIN)

static guint clear_confirmed_signal;

void
ht_remarks_add (GStrvBuilder *remarks, const char *format, ...)
{
  g_autofree char *remark = NULL;
  va_list args;

  va_start (args, format);
  remark = g_strdup_vprintf (format, args);
  va_end (args);
  g_strv_builder_add (remarks, remark);
}

const char *
ht_remark_on_help (const HtRecord *score)
{
  return score != NULL && ht_fields_get_boolean (score->fields, "hinted")
             ? C_ ("score", "With hints")
             : NULL;
}

void
ht_remarks_add_aids (GStrvBuilder *remarks, const HtRecord *score)
{
  guint undos = ht_fields_get_uint (score->fields, "undos");

  if (ht_remark_on_help (score) != NULL)
    g_strv_builder_add (remarks, ht_remark_on_help (score));
  if (ht_fields_get_boolean (score->fields, "retry"))
    g_strv_builder_add (remarks, C_ ("score", "Not the first try"));
  if (undos > 0)
    ht_remarks_add (remarks, ngettext ("%u undo", "%u undos", undos), undos);
}

static char *
dup_remarks (HtScoresView *self, const HtRecord *score)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time / G_USEC_PER_SEC);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : NULL;
  guint seconds = ht_fields_get_uint (score->fields, "milliseconds") / 1000;
  g_auto (GStrv) remarks = NULL;

  self->wording->remark (score, builder);
  /* Translators: minutes and seconds. */
  ht_remarks_add (builder, C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);
  if (date != NULL)
    g_strv_builder_add (builder, date);
  remarks = g_strv_builder_end (builder);
  return g_strjoinv (" · ", remarks);
}

static GtkWidget *
create_row (HtScoresView *self, const HtRecord *score, guint place)
{
  g_autofree char *headline = self->wording->headline (score);
  g_autofree char *remarks = dup_remarks (self, score);
  g_autofree char *number = g_strdup_printf ("%u", place);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", headline,
                                    "subtitle", remarks, NULL);
  GtkWidget *place_label = gtk_label_new (number);

  gtk_widget_add_css_class (place_label, "score-place");
  adw_action_row_add_prefix (row, place_label);

  if (g_str_equal (score->id, ht_game_model_get_attempt_id (self->model)))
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

static void
show_table (HtScoresView *self)
{
  guint selected = gtk_drop_down_get_selected (self->chooser);
  const GPtrArray *scores = ht_store_get_scores (ht_game_model_get_store (self->model));
  GtkListBoxRow *row;
  guint place = 0;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < scores->len && selected < self->tables->len; i++)
    {
      const HtRecord *score = scores->pdata[i];

      if (g_str_equal (score->game, ht_game_model_get_name (self->model))
          && g_str_equal (score->table, self->tables->pdata[selected]))
        gtk_list_box_append (self->list, create_row (self, score, ++place));
    }
}

/* Sorts "8x8" before "12x12". */
static int
compare_naturally (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(char *const *) a, *(char *const *) b);
}

static void
update (HtScoresView *self)
{
  const GPtrArray *scores = ht_store_get_scores (ht_game_model_get_store (self->model));
  g_autofree char *current = ht_game_model_dup_table (self->model);
  guint selected = 0;

  g_ptr_array_set_size (self->tables, 0);
  gtk_string_list_splice (self->titles, 0, g_list_model_get_n_items (G_LIST_MODEL (self->titles)),
                          NULL);
  for (guint i = 0; i < scores->len; i++)
    {
      const HtRecord *score = scores->pdata[i];

      if (g_str_equal (score->game, ht_game_model_get_name (self->model))
          && !g_ptr_array_find_with_equal_func (self->tables, score->table, g_str_equal, NULL))
        g_ptr_array_add (self->tables, g_strdup (score->table));
    }

  g_ptr_array_sort (self->tables, compare_naturally);
  for (guint i = 0; i < self->tables->len; i++)
    {
      gtk_string_list_take (self->titles, self->wording->name_table (self->tables->pdata[i]));
      if (g_strcmp0 (self->tables->pdata[i], current) == 0)
        selected = i;
    }
  gtk_drop_down_set_selected (self->chooser, selected);
  gtk_stack_set_visible_child_name (self->stack, self->tables->len > 0 ? "scores" : "empty");
  show_table (self);
}

static void
on_clear_confirmed (HtScoresView *self)
{
  g_signal_emit (self, clear_confirmed_signal, 0);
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

  g_object_unref (self->model);
  g_ptr_array_unref (self->tables);
  G_OBJECT_CLASS (ht_scores_view_parent_class)->finalize (object);
}

static void
ht_scores_view_class_init (HtScoresViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_scores_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-scores-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, stack);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, chooser);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, titles);
  gtk_widget_class_bind_template_child (widget_class, HtScoresView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);

  clear_confirmed_signal = g_signal_new ("clear-confirmed", HT_TYPE_SCORES_VIEW, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_scores_view_init (HtScoresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tables = g_ptr_array_new_with_free_func (g_free);
}

GtkWidget *
ht_scores_view_new (HtGameModel *model, const HtScoreWording *wording)
{
  HtScoresView *self = g_object_new (HT_TYPE_SCORES_VIEW, NULL);

  self->model = g_object_ref (model);
  self->wording = wording;
  update (self);
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_game_model_get_store (model), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
