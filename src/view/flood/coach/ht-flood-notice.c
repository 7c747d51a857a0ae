#include "config.h"

#include "view/flood/coach/ht-flood-notice.h"

#include <glib/gi18n.h>

#include "model/flood/coach/ht-topic.h"
#include "view/flood/coach/ht-flood-advice-text.h"

struct _HtFloodNotice
{
  GtkBox parent_instance;

  GtkWidget *card;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (HtFloodNotice, ht_flood_notice, GTK_TYPE_BOX)

static void
show_card (HtFloodNotice *self, const char *title, const char *detail, const char *style)
{
  gtk_widget_set_css_classes (self->card, (const char *[]){ "advice", style, NULL });
  gtk_label_set_label (self->title, title);
  g_object_set (self->detail, "label", detail, "visible", *detail != '\0', NULL);
  gtk_widget_set_visible (self->card, TRUE);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_set_size_request (GTK_WIDGET (self), -1, -1);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
ht_flood_notice_show_tip (HtFloodNotice *self)
{
  g_return_if_fail (HT_IS_FLOOD_NOTICE (self));

  g_object_set (self->button, "action-name", NULL, "action-target",
                g_variant_new_take_string (ht_topic_dup_place (HT_TOPIC_FLOOD)), NULL);
  g_object_set (self->button, "label", _ ("Take a Lesson"), "action-name", "win.go", "visible",
                TRUE, NULL);
  show_card (self, /* Translators: the aim of the game, in few words. "It" is the board. */
             _ ("Make it one color"),
             /* Translators: the drop of water that marks the first cell. */
             _ ("Pick a color that touches the drop."), "tip");
}

void
ht_flood_notice_show (HtFloodNotice *self, const HtAdvice *advice, gboolean can_go_back)
{
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;
  gboolean costly;

  g_return_if_fail (HT_IS_FLOOD_NOTICE (self));
  g_return_if_fail (advice != NULL);

  /* Advice leaves its room for the next, but the tip comes only once. */
  if (gtk_widget_has_css_class (self->card, "tip"))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  else if (gtk_widget_get_visible (self->card))
    gtk_widget_set_size_request (GTK_WIDGET (self), -1, gtk_widget_get_height (GTK_WIDGET (self)));
  gtk_widget_set_visible (self->card, advice->kind != HT_ADVICE_NONE);
  if (advice->kind == HT_ADVICE_NONE)
    return;

  costly = advice->kind == HT_ADVICE_COSTLY_MOVE;
  title = ht_advice_text_title (advice);
  detail = ht_advice_text_detail (advice);
  g_object_set (self->button, "action-name", NULL, "action-target", NULL, NULL);
  g_object_set (self->button, "label", costly ? _ ("Undo") : _ ("Rewind to Win"), "action-name",
                costly ? "screen.undo" : "screen.rewind", "visible", costly || can_go_back, NULL);
  show_card (self, title, detail, advice->kind == HT_ADVICE_ONLY_BEST ? "quiet" : NULL);
}

static void
ht_flood_notice_class_init (HtFloodNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/coach/ht-flood-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodNotice, card);
  gtk_widget_class_bind_template_child (widget_class, HtFloodNotice, title);
  gtk_widget_class_bind_template_child (widget_class, HtFloodNotice, detail);
  gtk_widget_class_bind_template_child (widget_class, HtFloodNotice, button);
}

static void
ht_flood_notice_init (HtFloodNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
