#include "view/widgets/ht-picture-choice.h"

#include "view/a11y/ht-speech.h"
#include "view/widgets/ht-pair.h"

static GtkWidget *
create_label (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
ht_picture_choice_new (GtkWidget *picture,
                       const char *name,
                       const char *caption,
                       const char *action,
                       guint index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "card", "picture-choice", NULL }, NULL);

  gtk_box_append (box, picture);
  gtk_box_append (box, create_label (name, "heading"));
  gtk_box_append (box, create_label (caption, "footnote"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ht_speech_describe (button, caption);
  return button;
}

HtDialog *
ht_picture_choice_dialog_new (const char *title,
                              const char *cause,
                              GtkWidget *first,
                              GtkWidget *second)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  gtk_box_append (content, create_label (cause, "body"));
  if (first != NULL && second != NULL)
    gtk_box_append (content, ht_pair_new (first, second, TRUE));
  else
    gtk_box_append (content, first != NULL ? first : second);
  return g_object_new (HT_TYPE_DIALOG, "title", title, "content", content, NULL);
}
