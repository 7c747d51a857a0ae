/* Every difference between the versions of GTK and libadwaita that Huetide builds with. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} HtResponse;

/* Shows @content, which brings its own header bar, as a dialog over @parent's window. It is
 * @height pixels tall if there is room. */
void ht_compat_present_dialog (GtkWidget *parent,
                               GtkWidget *content,
                               const char *title,
                               GtkWidget *focus,
                               int height);
int ht_compat_get_dialog_width (GtkWidget *parent);
void ht_compat_close_dialog (GtkWidget *content);
void ht_compat_close_all_dialogs (GtkWindow *window);

/* Shows plain text with buttons; the first response is the safe one. The result, which its window
 * owns, has the signal "response::ID". */
GObject *ht_compat_alert (GtkWidget *parent,
                          const char *heading,
                          const char *body,
                          const HtResponse *responses,
                          guint n_responses);

/* Shows an about dialog with the properties that AdwAboutDialog and AdwAboutWindow share. */
void
ht_compat_show_about (GtkWidget *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;

typedef void (*HtFileFunc) (gpointer data, GFile *file);

/* Asks for a file to open or, given @save_name, to save to. @done takes the file, which is NULL if
 * the player cancels. */
void ht_compat_choose_file (GtkWindow *window,
                            const char *title,
                            const char *save_name,
                            HtFileFunc done,
                            gpointer data);

GtkWidget *ht_compat_shortcut_label_new (const char *accelerator);

/* Announcements came with GTK 4.14, and need an accessibility bus. */
gboolean ht_compat_can_announce (GtkWidget *widget);
void ht_compat_announce (GtkWidget *widget, const char *text);

/* Tells screen readers again where the focus is. They lose it when @window or its screen is new;
 * with GTK 4.8 only the @first time for each screen. */
void ht_compat_report_focus (GtkWindow *window, gboolean first);

/* Has animations off while the desktop asks for reduced motion, so that adw_get_enable_animations()
 * answers for both settings. Every AdwAnimation asks that, and style sheets go by the same. */
void ht_compat_follow_reduced_motion (void);

/* With GTK 4.8, a list or a menu that is open when its dialog goes would keep all keys and clicks
 * for good. Call this once, and each is closed. */
void ht_compat_close_stray_popovers (void);

/* Shows @toast, whose custom title says @text. Returns whether libadwaita has announced that. */
gboolean ht_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, const char *text);

/* Whether libadwaita crashes when a toast is dismissed while it is still sliding in. */
gboolean ht_compat_toasts_must_settle (void);

/* The color of text. */
GdkRGBA ht_compat_get_color (GtkWidget *widget);

/* Device pixels for each logical one. */
double ht_compat_get_scale (GtkWidget *widget);

/* @label without the mark of its mnemonic, which a reader would say. The caller owns it. */
char *ht_compat_dup_unmarked (const char *label);

/* Before GTK 4.12, an item does that by itself. */
void ht_compat_pass_focus_to_child (GtkListItem *item);
