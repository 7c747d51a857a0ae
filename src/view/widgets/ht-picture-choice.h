/* A dialog that asks which of two things is meant, and shows each as a picture. */

#pragma once

#include "view/widgets/ht-dialog.h"

/* A button that activates @action with @index. */
GtkWidget *ht_picture_choice_new (GtkWidget *picture,
                                  const char *name,
                                  const char *caption,
                                  const char *action,
                                  guint index);

/* One of the two choices may be NULL. */
HtDialog *ht_picture_choice_dialog_new (const char *title,
                                        const char *cause,
                                        GtkWidget *first,
                                        GtkWidget *second);
