#include "config.h"

#include "view/colors/ht-readings-dialog.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-picture.h"
#include "view/board/ht-size-text.h"
#include "view/colors/ht-flood-view.h"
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

static GtkWidget *
create_choice (const HtBoard *board, guint index, const char *name, const char *detail)
{
  g_autofree char *size = ht_size_text (board->width, board->height);
  g_autoptr (GString) caption = g_string_new (detail);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "card", "reading", NULL }, NULL);

  g_string_replace (caption, "%s", size, 1);
  g_object_set (picture, "position", board, "bare", TRUE, NULL);
  gtk_box_append (box, picture);
  gtk_box_append (box, create_label (name, "heading"));
  gtk_box_append (box, create_label (caption->str, "footnote"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.choose-reading");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ht_speech_describe (button, caption->str);
  return button;
}

HtDialog *
ht_readings_dialog_new (const char *cause, const HtBoard *const boards[2], gboolean without_label)
{
  /* Translators: a line of the text is taken as a part of the board, or as a heading or a remark.
   */
  const char *label_names[] = { _ ("As Cells"), _ ("Left Out") };
  const char *split_names[] = { _ ("One Board"), _ ("Several Boards") };
  GtkWidget *choices[2] = { NULL };
  GtkBox *content;

  g_return_val_if_fail (cause != NULL && (boards[0] != NULL || boards[1] != NULL), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (boards[i] != NULL)
      choices[i] = create_choice (boards[i], i, (without_label ? label_names : split_names)[i],
                                  /* Translators: %s is the size of the first of several boards. */
                                  i == 1 && !without_label ? _ ("The first is %s") : "%s");

  content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  gtk_box_append (content, create_label (cause, "body"));
  gtk_box_append (content, choices[0] != NULL && choices[1] != NULL
                               ? ht_pair_new (choices[0], choices[1], TRUE)
                               : choices[choices[0] == NULL]);
  return g_object_new (HT_TYPE_DIALOG, "title", _ ("Which Board?"), "content", content, NULL);
}
