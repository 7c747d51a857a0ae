#include "config.h"

#include "view/duel/ht-duel-options.h"

#include <glib/gi18n.h>

#include "view/board/ht-size-text.h"
#include "view/duel/ht-duel-text.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtDuelOptions
{
  HtDialog parent_instance;

  HtChoiceList *opponents;
  AdwComboRow *arena_row;
};

G_DEFINE_FINAL_TYPE (HtDuelOptions, ht_duel_options, HT_TYPE_DIALOG)

/* The schema has the two kinds of friend together, and the computers after them. */
static HtOpponent
get_listed (guint position)
{
  return position == 0 ? HT_OPPONENT_PERSON : position == 1 ? HT_OPPONENT_LINK : position - 1;
}

static const char *
name_opponent (guint position)
{
  return ht_duel_text_opponent (get_listed (position));
}

static const char *
explain_opponent (guint position)
{
  return ht_duel_text_strength (get_listed (position));
}

/* A row that has no choices yet has none selected. */
static void
describe_arena (HtDuelOptions *self)
{
  HtArena arena = adw_combo_row_get_selected (self->arena_row) % HT_N_ARENAS;
  const HtBoardShape *shape = ht_arena_get_shape (arena);
  g_autofree char *size = ht_size_text (shape->width, shape->height);
  g_autofree char *subtitle =
      g_strjoin (" · ", size, arena != HT_ARENA_CLASSIC ? _ ("No review") : NULL, NULL);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->arena_row), subtitle);
}

static void
ht_duel_options_class_init (HtDuelOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_CHOICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelOptions, opponents);
  gtk_widget_class_bind_template_child (widget_class, HtDuelOptions, arena_row);
  gtk_widget_class_bind_template_callback (widget_class, describe_arena);
}

static void
ht_duel_options_init (HtDuelOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_duel_options_new (GSettings *settings)
{
  HtDuelOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_DUEL_OPTIONS, NULL);
  ht_bind_choice_list (settings, "opponent", self->opponents, name_opponent, explain_opponent);
  ht_bind_choice (settings, "board", self->arena_row, ht_duel_text_arena);
  return HT_DIALOG (self);
}
