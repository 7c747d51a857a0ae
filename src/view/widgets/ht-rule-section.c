#include "view/widgets/ht-rule-section.h"

#include "model/core/ht-object.h"
#include "view/a11y/ht-speech.h"

struct _HtRuleSection
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (HtRuleSection, ht_rule_section, GTK_TYPE_BOX)

enum
{
  PROP_HEADING = 1,
  PROP_TEXT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
ht_rule_section_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtRuleSection *self = HT_RULE_SECTION (object);

  switch (id)
    {
    case PROP_HEADING:
      g_value_set_string (value, gtk_label_get_label (self->heading));
      break;
    case PROP_TEXT:
      g_value_set_string (value, gtk_label_get_label (self->text));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_rule_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtRuleSection *self = HT_RULE_SECTION (object);

  switch (id)
    {
    case PROP_HEADING:
      gtk_label_set_label (self->heading, g_value_get_string (value));
      break;
    case PROP_TEXT:
      gtk_label_set_label (self->text, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* Text cannot take the focus, so a screen reader would pass it by. */
static void
ht_rule_section_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ht_rule_section_parent_class)->map (widget);
  ht_speech_say (widget, gtk_label_get_label (HT_RULE_SECTION (widget)->heading));
  ht_speech_say (widget, gtk_label_get_label (HT_RULE_SECTION (widget)->text));
}

static void
ht_rule_section_class_init (HtRuleSectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_rule_section_get_property;
  object_class->set_property = ht_rule_section_set_property;
  widget_class->map = ht_rule_section_map;

  props[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/widgets/ht-rule-section.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRuleSection, heading);
  gtk_widget_class_bind_template_child (widget_class, HtRuleSection, text);
}

static void
ht_rule_section_init (HtRuleSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
