/* What a screen reader says beyond the names of widgets.
 *
 * A reader that listens for announcements gets one. Orca before 45 does not, and GTK before 4.14
 * has none; then the text is lent to the focused widget as its description, whose changes are read
 * out. */

#pragma once

#include <gtk/gtk.h>

/* Call once, before there is a window. */
void ht_speech_follow_windows (void);

/* Call it as @window goes to another screen. A reader would miss a focus that comes with its
 * widget, so that is reported again. */
void ht_speech_begin_screen (GtkWindow *window);

/* Call for each menu, once its button has it. */
void ht_speech_follow_menu (GtkMenuButton *button);

/* Has @text said wherever the focus is, unless @source is not on screen. All that is said of one
 * event goes out together, in order. */
void ht_speech_say (GtkWidget *source, const char *text);

/* The same for a @text that a library has announced, and so only for readers that missed it. */
void ht_speech_echo (GtkWidget *source, const char *text);

/* Sets what is said after the name of @widget whenever it gets the focus. If it has the focus, the
 * change is said, unless there is something else to say of the same event. Use this for every
 * description of a widget that takes the focus, so that it comes back after a loan. */
void ht_speech_describe (GtkWidget *widget, const char *text);
