#include "view/duel/ht-duel-how-to-play.h"

#include "view/duel/ht-duel-view.h"
#include "view/widgets/ht-rule-section.h"

struct _HtDuelHowToPlay
{
  HtDialog parent_instance;

  HtDuelView *picture;
};

G_DEFINE_FINAL_TYPE (HtDuelHowToPlay, ht_duel_how_to_play, HT_TYPE_DIALOG)

#define N_MOVES 10

static void
ht_duel_how_to_play_class_init (HtDuelHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_DUEL_VIEW);
  g_type_ensure (HT_TYPE_RULE_SECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelHowToPlay, picture);
}

static void
ht_duel_how_to_play_init (HtDuelHowToPlay *self)
{
  g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &(HtRandom){ 1 });
  g_autoptr (HtDuel) position = ht_duel_new (board);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < N_MOVES; i++)
    ht_duel_play (position, __builtin_ctzll (ht_duel_find_moves (position)));
  ht_duel_view_show (self->picture, position, (HtMatch){ HT_OPPONENT_PERSON });
}

HtDialog *
ht_duel_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_DUEL_HOW_TO_PLAY, NULL);
}
