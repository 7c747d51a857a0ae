#include "view/widgets/ht-review-frame.h"

#include "view/a11y/ht-speech.h"

struct _HtReviewFrame
{
  AdwBin parent_instance;

  GtkWidget *clamp;
  GtkWidget *words_clamp;
  GtkBox *column;
  GtkBox *lower;
  GtkBox *line;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (HtReviewFrame, ht_review_frame, ADW_TYPE_BIN)

enum
{
  PROP_PICTURE = 1,
  PROP_BUTTONS,
  PROP_CONTROLS,
  PROP_WIDTH,
  PROP_WORDS_WIDTH,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

void
ht_review_frame_set_words (HtReviewFrame *self, const char *title, const char *detail)
{
  g_return_if_fail (HT_IS_REVIEW_FRAME (self));

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);
}

const char *
ht_review_frame_get_title (HtReviewFrame *self)
{
  g_return_val_if_fail (HT_IS_REVIEW_FRAME (self), NULL);

  return gtk_label_get_label (self->title);
}

void
ht_review_frame_say (HtReviewFrame *self)
{
  ht_speech_say (GTK_WIDGET (self), ht_review_frame_get_title (self));
  ht_speech_say (GTK_WIDGET (self), gtk_label_get_label (self->detail));
}

static void
limit (GtkWidget *clamp, int width)
{
  g_object_set (clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

static void
ht_review_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtReviewFrame *self = HT_REVIEW_FRAME (object);

  switch (id)
    {
    case PROP_PICTURE:
      gtk_box_prepend (self->column, g_value_get_object (value));
      break;
    case PROP_BUTTONS:
      gtk_box_append (self->line, g_value_get_object (value));
      break;
    case PROP_CONTROLS:
      gtk_box_append (self->lower, g_value_get_object (value));
      break;
    case PROP_WIDTH:
      limit (self->clamp, g_value_get_int (value));
      break;
    case PROP_WORDS_WIDTH:
      limit (self->words_clamp, g_value_get_int (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_frame_class_init (HtReviewFrameClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ht_review_frame_set_property;

  props[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_BUTTONS] = g_param_spec_object ("buttons", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_CONTROLS] = g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_WIDTH] = g_param_spec_int ("width", NULL, NULL, 0, 1400, 1400, flags);
  props[PROP_WORDS_WIDTH] = g_param_spec_int ("words-width", NULL, NULL, 0, 1400, 1400, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/widgets/ht-review-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, clamp);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, words_clamp);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, column);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, lower);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, line);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, title);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, detail);
}

static void
ht_review_frame_init (HtReviewFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
