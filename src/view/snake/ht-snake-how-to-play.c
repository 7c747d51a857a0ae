#include "view/snake/ht-snake-how-to-play.h"

#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-rule-section.h"

struct _HtSnakeHowToPlay
{
  HtDialog parent_instance;

  HtSnakeView *picture;
};

G_DEFINE_FINAL_TYPE (HtSnakeHowToPlay, ht_snake_how_to_play, HT_TYPE_DIALOG)

static void
ht_snake_how_to_play_class_init (HtSnakeHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_RULE_SECTION);
  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakeHowToPlay, picture);
}

static void
ht_snake_how_to_play_init (HtSnakeHowToPlay *self)
{
  static const HtSnakeGame game = {
    .lineup.people = 1,
    .arena = { .n_snakes = 1,
               .food = { 27 },
               .snakes = { { .heading = HT_UP,
                             .length = 12,
                             .body = { 47, 57, 67, 66, 65, 64, 54, 44, 43, 42, 52, 62 } } } },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->picture, "position", &game, NULL);
}

HtDialog *
ht_snake_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_SNAKE_HOW_TO_PLAY, NULL);
}
