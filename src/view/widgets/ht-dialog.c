#include "view/widgets/ht-dialog.h"

#include "view/ht-compat.h"
#include "view/input/ht-repeat-guard.h"

/* What a window's frame takes where there is no compositor. */
#define FRAME 10

typedef struct
{
  AdwHeaderBar *header;
  GtkLabel *title;
  AdwBin *title_widget;
  GtkWidget *confirm_button;
  GtkWidget *scroller;
  AdwClamp *body;
} HtDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (HtDialog, ht_dialog, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_TITLE_WIDGET,
  PROP_CONTENT,
  PROP_CONFIRM_LABEL,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint confirmed_signal;

static HtDialogPrivate *
get_private (HtDialog *self)
{
  return ht_dialog_get_instance_private (self);
}

static void
on_cancel (HtDialog *self)
{
  ht_compat_close_dialog (GTK_WIDGET (self));
}

static void
on_confirm (HtDialog *self)
{
  /* A spin button takes in what was typed only when the focus leaves it. */
  gtk_widget_grab_focus (get_private (self)->confirm_button);
  g_signal_emit (self, confirmed_signal, 0);
  ht_compat_close_dialog (GTK_WIDGET (self));
}

/* Not a class binding, as it must come before the field that has the focus. */
static gboolean
on_key_pressed (HtDialog *self, guint keyval)
{
  GtkWidget *confirm_button = get_private (self)->confirm_button;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !gtk_widget_get_visible (confirm_button)
      || !(GTK_IS_TEXT (focus) || focus == confirm_button))
    return GDK_EVENT_PROPAGATE;
  on_confirm (self);
  return GDK_EVENT_STOP;
}

/* A scrolled window does not pass its width on when it measures, and so cuts off wrapped text. */
static int
measure_height (HtDialog *self, GtkWindow *window)
{
  const HtDialogPrivate *priv = get_private (self);
  int width, header, body;

  gtk_widget_measure (GTK_WIDGET (priv->body), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  width = MAX (width, ht_compat_get_dialog_width (GTK_WIDGET (window)) - FRAME);
  gtk_widget_measure (GTK_WIDGET (priv->header), GTK_ORIENTATION_VERTICAL, -1, NULL, &header, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (priv->body), GTK_ORIENTATION_VERTICAL, width, NULL, &body, NULL,
                      NULL);
  return header + body + FRAME;
}

static GtkWidget *
find_first_focus (HtDialog *self)
{
  const HtDialogPrivate *priv = get_private (self);

  if (HT_DIALOG_GET_CLASS (self)->directs_focus)
    return GTK_WIDGET (self);
  return gtk_widget_get_visible (priv->confirm_button) ? priv->confirm_button : priv->scroller;
}

void
ht_dialog_present (HtDialog *self, GtkWindow *window)
{
  const char *title;

  g_return_if_fail (HT_IS_DIALOG (self));
  g_return_if_fail (GTK_IS_APPLICATION_WINDOW (window));

  title = gtk_label_get_label (get_private (self)->title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_private (self)->scroller),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  ht_compat_close_all_dialogs (window);
  ht_compat_present_dialog (GTK_WIDGET (window), GTK_WIDGET (self), title, find_first_focus (self),
                            measure_height (self, window));
}

static void
ht_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtDialogPrivate *priv = get_private (HT_DIALOG (object));

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, gtk_label_get_label (priv->title));
      break;
    case PROP_TITLE_WIDGET:
      g_value_set_object (value, adw_bin_get_child (priv->title_widget));
      break;
    case PROP_CONTENT:
      g_value_set_object (value, adw_clamp_get_child (priv->body));
      break;
    case PROP_CONFIRM_LABEL:
      g_value_set_string (value, gtk_button_get_label (GTK_BUTTON (priv->confirm_button)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtDialogPrivate *priv = get_private (HT_DIALOG (object));

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (priv->title, g_value_get_string (value));
      break;
    case PROP_TITLE_WIDGET:
      adw_bin_set_child (priv->title_widget, g_value_get_object (value));
      gtk_widget_set_visible (GTK_WIDGET (priv->title), FALSE);
      break;
    case PROP_CONTENT:
      adw_clamp_set_child (priv->body, g_value_get_object (value));
      break;
    case PROP_CONFIRM_LABEL:
      g_object_set (priv->confirm_button, "label", g_value_get_string (value), "visible", TRUE,
                    NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_dialog_class_init (HtDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_dialog_get_property;
  object_class->set_property = ht_dialog_set_property;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_TITLE_WIDGET] =
      g_param_spec_object ("title-widget", NULL, NULL, GTK_TYPE_WIDGET, HT_PARAM_PLAIN);
  props[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, HT_PARAM_PLAIN);
  props[PROP_CONFIRM_LABEL] =
      g_param_spec_string ("confirm-label", NULL, NULL, NULL, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  confirmed_signal = g_signal_new ("confirmed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/widgets/ht-dialog.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, header);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, title);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, title_widget);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, confirm_button);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, HtDialog, body);
}

static void
ht_dialog_init (HtDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_controller (GTK_WIDGET (self), ht_repeat_guard_new ());
}
