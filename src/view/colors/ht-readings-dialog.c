#include "config.h"

#include "view/colors/ht-readings-dialog.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/board/ht-size-text.h"
#include "view/colors/ht-flood-view.h"
#include "view/widgets/ht-picture-choice.h"

static GtkWidget *
create_choice (const HtBoard *board, guint index, const char *name, const char *detail)
{
  g_autofree char *size = ht_size_text (board->width, board->height);
  g_autoptr (GString) caption = g_string_new (detail);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  g_string_replace (caption, "%s", size, 1);
  g_object_set (picture, "position", board, "bare", TRUE, NULL);
  return ht_picture_choice_new (picture, name, caption->str, "win.choose-reading", index);
}

HtDialog *
ht_readings_dialog_new (const char *cause, const HtBoard *const boards[2], gboolean without_label)
{
  /* Translators: a line of the text is taken as a part of the board, or as a heading or a remark.
   */
  const char *label_names[] = { _ ("As Cells"), _ ("Left Out") };
  const char *split_names[] = { _ ("One Board"), _ ("Several Boards") };
  GtkWidget *choices[2] = { NULL };

  g_return_val_if_fail (cause != NULL && (boards[0] != NULL || boards[1] != NULL), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (boards[i] != NULL)
      choices[i] = create_choice (boards[i], i, (without_label ? label_names : split_names)[i],
                                  /* Translators: %s is the size of the first of several boards. */
                                  i == 1 && !without_label ? _ ("The first is %s") : "%s");

  return ht_picture_choice_dialog_new (_ ("Which Board?"), cause, choices[0], choices[1]);
}
