#include "view/records/ht-table-chooser.h"

struct _HtTableChooser
{
  AdwBin parent_instance;

  GtkDropDown *choice;
  GtkStringList *titles;

  const HtScoreWording *wording;
  GtkStringList *tables; /* the names behind the titles */
  char *chosen;
  GStrv all_tables; /* until the list has them */
  guint listing;
};

G_DEFINE_FINAL_TYPE (HtTableChooser, ht_table_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

/* The titles are no GtkMapListModel: in GTK 4.8 that repeats an item when others go before it. */
static void
splice_tables (HtTableChooser *self, guint position, guint n_removals, const char *const *tables)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; tables[i] != NULL; i++)
    g_ptr_array_add (titles, self->wording->name_table (tables[i]));
  gtk_string_list_splice (self->tables, position, n_removals, tables);
  gtk_string_list_splice (self->titles, position, n_removals, (const char *const *) titles->pdata);
}

static void
on_selected (HtTableChooser *self)
{
  const char *table =
      gtk_string_list_get_string (self->tables, gtk_drop_down_get_selected (self->choice));

  if (table == NULL || g_strcmp0 (table, self->chosen) == 0)
    return;
  g_free (self->chosen);
  self->chosen = g_strdup (table);
  g_signal_emit (self, chosen_signal, 0, table);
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
  HtTableChooser *self = data;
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

void
ht_table_chooser_set_tables (HtTableChooser *self,
                             const char *const *tables,
                             const char *preferred,
                             const HtScoreWording *wording)
{
  g_autofree char *first = NULL;

  g_return_if_fail (HT_IS_TABLE_CHOOSER (self) && tables != NULL && wording != NULL);

  self->wording = wording;
  g_strfreev (self->all_tables);
  self->all_tables = g_strdupv ((GStrv) tables);
  qsort (self->all_tables, g_strv_length (self->all_tables), sizeof (char *), compare_naturally);

  if (self->chosen != NULL && g_strv_contains (tables, self->chosen))
    first = g_strdup (self->chosen);
  else
    first = g_strdup (
        preferred != NULL && g_strv_contains (tables, preferred) ? preferred : self->all_tables[0]);
  splice_tables (self, 0, g_list_model_get_n_items (G_LIST_MODEL (self->tables)),
                 (const char *[]){ first, NULL });
  on_selected (self);

  g_clear_handle_id (&self->listing, g_source_remove);
  if (g_strv_length (self->all_tables) > 1)
    self->listing = g_idle_add_full (G_PRIORITY_LOW, list_other_tables, self, NULL);
}

static void
ht_table_chooser_dispose (GObject *object)
{
  g_clear_handle_id (&HT_TABLE_CHOOSER (object)->listing, g_source_remove);
  G_OBJECT_CLASS (ht_table_chooser_parent_class)->dispose (object);
}

static void
ht_table_chooser_finalize (GObject *object)
{
  HtTableChooser *self = HT_TABLE_CHOOSER (object);

  g_strfreev (self->all_tables);
  g_free (self->chosen);
  g_object_unref (self->tables);
  G_OBJECT_CLASS (ht_table_chooser_parent_class)->finalize (object);
}

static void
ht_table_chooser_class_init (HtTableChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ht_table_chooser_dispose;
  object_class->finalize = ht_table_chooser_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-table-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, HtTableChooser, choice);
  gtk_widget_class_bind_template_child (widget_class, HtTableChooser, titles);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
ht_table_chooser_init (HtTableChooser *self)
{
  self->tables = gtk_string_list_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
