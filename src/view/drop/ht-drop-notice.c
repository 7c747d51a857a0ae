#include "config.h"

#include "view/drop/ht-drop-notice.h"

#include <glib/gi18n.h>

#include "view/drop/ht-drop-text.h"

typedef enum
{
  NEWS_NONE,
  NEWS_LEVEL,
  NEWS_HINT,
  NEWS_WAY_BACK,
} News;

struct _HtDropNotice
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *worth;
  GtkWidget *button;
  HtDrop position;
  News news;
  guint hint; /* its cell */
};

G_DEFINE_FINAL_TYPE (HtDropNotice, ht_drop_notice, GTK_TYPE_BOX)

static void
show (HtDropNotice *self, News news, const char *title, const char *detail)
{
  const char *styles[] = { "advice", NULL, NULL };
  gboolean with_worth = news == NEWS_LEVEL || news == NEWS_HINT;

  self->news = news;
  if (news == NEWS_NONE || news == NEWS_LEVEL)
    styles[1] = news == NEWS_LEVEL ? "festive" : "quiet";
  gtk_widget_set_css_classes (GTK_WIDGET (self), styles);
  g_object_set (self->title, "label", title, "xalign", news == NEWS_NONE ? 0.5 : 0.0, "hexpand",
                !with_worth, NULL);
  g_object_set (self->detail, "label", detail, "visible", detail != NULL, NULL);
  g_object_set (self->worth, "label", "", "visible", with_worth, NULL);
  gtk_widget_set_visible (self->button, news == NEWS_WAY_BACK);
}

void
ht_drop_notice_set_position (HtDropNotice *self, const HtDrop *position)
{
  g_return_if_fail (HT_IS_DROP_NOTICE (self) && position != NULL);

  self->position = *position;
  /* Each play scores, so a level without points has only just begun. */
  if (position->level > 1 && position->points == 0)
    {
      g_autofree char *title = ht_drop_text_level_cleared (position);
      g_autofree char *detail = ht_drop_text_level_ahead (position);

      show (self, NEWS_LEVEL, title, detail);
    }
  else
    {
      show (self, NEWS_NONE, "", NULL);
    }
}

void
ht_drop_notice_set_pointed (HtDropNotice *self, const guint *cell)
{
  const HtDrop *game;
  g_autofree char *text = NULL;
  HtDropGroup group = { 0 };

  g_return_if_fail (HT_IS_DROP_NOTICE (self));

  game = &self->position;
  if (cell != NULL)
    ht_drop_grid_find_group (&game->grid, *cell, &group);
  if (group.size > 0
      && (self->news != NEWS_HINT || memchr (group.cells, (int) self->hint, group.size) == NULL))
    text = ht_drop_text_worth (game, *cell);

  if (self->news != NEWS_NONE)
    gtk_label_set_label (self->worth, text);
  else if (text != NULL)
    gtk_label_set_label (self->title, text);
  else
    gtk_label_set_label (self->title, game->setup.mode == HT_DROP_CLEAR
                                          ? _ ("Empty the board, group by group")
                                          : _ ("Choose a large group of one color"));
}

void
ht_drop_notice_show_hint (HtDropNotice *self, guint cell)
{
  g_autofree char *worth = NULL;
  g_autofree char *title = NULL;

  g_return_if_fail (HT_IS_DROP_NOTICE (self));

  self->hint = cell;
  worth = ht_drop_text_worth (&self->position, cell);
  title = ht_drop_text_hint (worth);
  show (self, NEWS_HINT, title,
        self->position.setup.mode == HT_DROP_CLEAR ? _ ("After this, the board can be emptied.")
                                                   : NULL);
}

void
ht_drop_notice_show_way_back (HtDropNotice *self, guint n_back)
{
  g_autofree char *detail = g_strdup_printf (
      /* Translators: follows "No way found". */
      ngettext ("The board could still be emptied %u play ago.",
                "The board could still be emptied %u plays ago.", n_back),
      n_back);

  g_return_if_fail (HT_IS_DROP_NOTICE (self));

  /* Translators: the hint has found no way to empty the board. Keep it short. */
  show (self, NEWS_WAY_BACK, _ ("No way found"), detail);
}

char *
ht_drop_notice_dup_news (HtDropNotice *self)
{
  g_return_val_if_fail (HT_IS_DROP_NOTICE (self), NULL);

  return g_strjoin ("\n", gtk_label_get_label (self->title), gtk_label_get_label (self->detail),
                    NULL);
}

static void
ht_drop_notice_class_init (HtDropNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropNotice, title);
  gtk_widget_class_bind_template_child (widget_class, HtDropNotice, detail);
  gtk_widget_class_bind_template_child (widget_class, HtDropNotice, worth);
  gtk_widget_class_bind_template_child (widget_class, HtDropNotice, button);
}

static void
ht_drop_notice_init (HtDropNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
