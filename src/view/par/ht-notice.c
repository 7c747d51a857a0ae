#include "config.h"

#include "view/par/ht-notice.h"

#include <glib/gi18n.h>

struct _HtNotice
{
  GtkBox parent_instance;

  GtkWidget *card;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (HtNotice, ht_notice, GTK_TYPE_BOX)

static void
show_card (HtNotice *self, const char *title, const char *detail, const char *style)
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
ht_notice_show_tip (HtNotice *self, const char *detail, const char *lesson)
{
  g_return_if_fail (HT_IS_NOTICE (self));

  g_object_set (self->button, "action-name", NULL, "action-target",
                lesson != NULL ? g_variant_new_string (lesson) : NULL, NULL);
  g_object_set (self->button, "label", _ ("Take a Lesson"), "action-name",
                lesson != NULL ? "win.go" : NULL, "visible", lesson != NULL, NULL);
  show_card (self, /* Translators: the aim of the game, in few words. "It" is the board. */
             _ ("Make it one color"), detail, "tip");
}

void
ht_notice_show (HtNotice *self,
                const HtAdvice *advice,
                const char *title,
                const char *detail,
                gboolean can_go_back)
{
  gboolean costly;

  g_return_if_fail (HT_IS_NOTICE (self));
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

  g_object_set (self->button, "action-name", NULL, "action-target", NULL, NULL);
  g_object_set (self->button, "label", costly ? _ ("Undo") : _ ("Rewind to Win"), "action-name",
                costly ? "screen.undo" : "screen.rewind", "visible", costly || can_go_back, NULL);
  show_card (self, title, detail, advice->kind == HT_ADVICE_ONLY_BEST ? "quiet" : NULL);
}

static void
ht_notice_class_init (HtNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, HtNotice, card);
  gtk_widget_class_bind_template_child (widget_class, HtNotice, title);
  gtk_widget_class_bind_template_child (widget_class, HtNotice, detail);
  gtk_widget_class_bind_template_child (widget_class, HtNotice, button);
}

static void
ht_notice_init (HtNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
