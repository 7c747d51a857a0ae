#include "view/core/ht-stage.h"

#include "view/board/ht-grid-view.h"
#include "view/colors/ht-palette.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-growth.h"

#define GAP 10
#define SIDE_GAP 24
#define SIDE_WIDTH 296
/* Enough for an ending, or for a notice over two rows of colors. */
#define DOCK_HEIGHT 208
/* The same where the window is not narrow, and has larger text. */
#define BROAD_DOCK_HEIGHT 252
#define NOTICE_HEIGHT 72
#define STATUS_HEIGHT 44
#define MAX_DOCK_WIDTH 460
#define MAX_PANEL_HEIGHT 420
#define MIN_COLUMN 300
#define MIN_BOARD 110
#define ROOMY_BOARD (240 + 2 * HT_BOARD_MARGIN)
#define SHIFT_MS 250

typedef enum
{
  SLOT_STATUS,
  SLOT_BOARD,
  SLOT_NOTICE,
  SLOT_PALETTE,
  SLOT_PANEL,
  N_SLOTS
} Slot;

/* A place for each child. One of no width is not shown. */
typedef struct
{
  GdkRectangle at[N_SLOTS];
} Plan;

struct _HtStage
{
  GtkWidget parent_instance;

  GtkWidget *slots[N_SLOTS];
  AdwAnimation *shift; /* from `before`, when a child comes or goes */
  Plan before;
  Plan shown;
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtStage,
                               ht_stage,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static gboolean
has (HtStage *self, Slot slot)
{
  return self->slots[slot] != NULL && gtk_widget_get_visible (self->slots[slot]);
}

static int
min_width (HtStage *self, Slot slot)
{
  return has (self, slot) ? ht_get_min_width (self->slots[slot]) : 0;
}

/* The height of a child with its gap, or 0. */
static int
room_for (HtStage *self, Slot slot, int width)
{
  return has (self, slot) ? ht_get_height (self->slots[slot], width) + GAP : 0;
}

static void
fit_board (HtStage *self, GdkRectangle *board, int width, int height)
{
  GtkWidget *view = self->slots[SLOT_BOARD];

  if (GTK_IS_OVERLAY (view))
    view = gtk_overlay_get_child (GTK_OVERLAY (view));
  board->width = MAX (width, MIN_BOARD);
  board->height = MAX (height, MIN_BOARD);
  if (!gtk_widget_get_hexpand (view))
    ht_grid_view_fit (HT_GRID_VIEW (view), &board->width, &board->height);
}

/* Puts the child in @slot at @y, if it is there. Returns what it takes with its gap. */
static int
put (HtStage *self, Plan *plan, Slot slot, const GdkRectangle *column, int y)
{
  int room = room_for (self, slot, column->width);

  if (room > 0)
    plan->at[slot] = (GdkRectangle){ column->x, y, column->width, room - GAP };
  return room;
}

/* The height of the palette with its gap, or 0. It keeps within @room if it can. */
static int
room_for_palette (HtStage *self, int width, int room)
{
  return has (self, SLOT_PALETTE)
             ? ht_palette_get_height (HT_PALETTE (self->slots[SLOT_PALETTE]), width, room - GAP)
                   + GAP
             : 0;
}

/* All but the board is in a column beside it, which the panel has to itself. */
static void
plan_wide (HtStage *self, Plan *plan, const GdkRectangle *area)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRectangle *board = &plan->at[SLOT_BOARD];
  GdkRectangle side = { 0, area->y,
                        MAX (ht_grow (widget, SIDE_WIDTH), min_width (self, SLOT_PANEL)),
                        area->height };
  int gap = ht_grow (widget, SIDE_GAP);
  int dock = ht_grow (widget, DOCK_HEIGHT);
  int status = room_for (self, SLOT_STATUS, side.width) + GAP;
  int palette = room_for_palette (self, side.width, dock);
  int need = palette + room_for (self, SLOT_NOTICE, side.width);
  int y = area->y + MAX (MIN ((area->height - status - dock) / 2, area->height - status - need), 0);

  fit_board (self, board, area->width - side.width - gap, area->height);
  side.x = area->x + (area->width - side.width - gap - board->width) / 2;
  board->x = side.x + side.width + gap;
  board->y = area->y + (area->height - board->height) / 2;
  if (has (self, SLOT_PANEL))
    {
      plan->at[SLOT_PANEL] = side;
      return;
    }

  y += put (self, plan, SLOT_STATUS, &side, y) + GAP;

  if (palette > 0)
    plan->at[SLOT_PALETTE] = (GdkRectangle){ side.x, y, side.width, palette - GAP };
  put (self, plan, SLOT_NOTICE, &side, y + palette + (palette > 0 ? GAP / 2 : 0));
}

/* Stacks the status, the board and @dock pixels in the middle of @area. Returns the column that is
 * left below the board. */
static GdkRectangle
plan_column (HtStage *self, Plan *plan, const GdkRectangle *area, int dock, gboolean with_status)
{
  GdkRectangle *board = &plan->at[SLOT_BOARD];
  GdkRectangle column = *area;
  int above = 0;

  /* Text wraps to the width of the board, which depends on the height of the text. */
  for (int pass = 0; pass < 3; pass++)
    {
      above = with_status ? room_for (self, SLOT_STATUS, column.width - 2 * HT_BOARD_MARGIN) : 0;
      fit_board (self, board, area->width, area->height - above - dock);
      column.width = CLAMP (board->width, MIN (MIN_COLUMN, area->width), column.width);
    }

  column.width -= 2 * HT_BOARD_MARGIN;
  column.x += (area->width - column.width) / 2;
  board->x = area->x + (area->width - board->width) / 2;
  board->y = area->y + above + (area->height - above - board->height - dock) / 2;
  plan->at[SLOT_STATUS] = (GdkRectangle){ 0 };
  if (with_status)
    put (self, plan, SLOT_STATUS, &column, board->y - above);
  column.y = board->y + board->height;
  column.height = area->y + area->height - column.y;
  return column;
}

/* A panel under a board that expands has more to show than any dock holds. */
static int
share_with_board (HtStage *self, const GdkRectangle *area)
{
  return gtk_widget_get_hexpand (self->slots[SLOT_BOARD])
             ? MIN (MIN (area->height / 2, area->height - ROOMY_BOARD), MAX_PANEL_HEIGHT)
             : 0;
}

/* Where there is room, a dock below the board is kept free for whatever may come. */
static void
plan_narrow (HtStage *self, Plan *plan, const GdkRectangle *area)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int kept = ht_grow (widget, gtk_widget_get_width (widget) < HT_NARROW_BELOW ? DOCK_HEIGHT
                                                                              : BROAD_DOCK_HEIGHT);
  gboolean roomy = area->height - STATUS_HEIGHT - kept >= ROOMY_BOARD;
  int widest = MIN (area->width, ht_grow (widget, MAX_DOCK_WIDTH)) - 2 * HT_BOARD_MARGIN;
  GdkRectangle dock =
      plan_column (self, plan, area, roomy ? kept : room_for_palette (self, widest, 0), TRUE);
  int width = roomy ? MAX (MIN (widest, dock.width), min_width (self, SLOT_PANEL)) : widest;
  int notice = MAX (room_for (self, SLOT_NOTICE, width),
                    roomy && has (self, SLOT_PALETTE) ? ht_grow (widget, NOTICE_HEIGHT) : 0);
  int palette = room_for_palette (self, width, roomy ? kept - notice : 0);
  int panel = room_for (self, SLOT_PANEL, width);
  int need = panel > 0 ? MAX (panel, share_with_board (self, area)) : notice + palette;
  /* From the margin, rather than from a board that is small already. */
  int borrowed = CLAMP (need + ROOMY_BOARD - area->height, 0, GAP - 1);

  /* The panel says all that the status would. */
  if (need > dock.height)
    dock = plan_column (self, plan, area, need - borrowed, panel == 0);

  dock = (GdkRectangle){ area->x + (area->width - width) / 2, dock.y + GAP, width,
                         MAX (panel, MIN (dock.height, MAX_PANEL_HEIGHT)) - GAP };
  if (panel > 0)
    plan->at[SLOT_PANEL] = dock;
  else
    put (self, plan, SLOT_NOTICE, &dock, dock.y);
  if (panel == 0 && palette > 0)
    plan->at[SLOT_PALETTE] = (GdkRectangle){ dock.x, dock.y + notice, width, palette - GAP };
}

/* Whichever leaves a square board more room. */
static gboolean
is_wide (GtkWidget *widget, const GdkRectangle *area)
{
  int beside = MIN (area->width - ht_grow (widget, SIDE_WIDTH + SIDE_GAP), area->height);

  return beside >= ROOMY_BOARD
         && beside > MIN (area->width,
                          area->height - ht_grow (widget, BROAD_DOCK_HEIGHT + STATUS_HEIGHT));
}

static GdkRectangle
blend (const GdkRectangle *from, const GdkRectangle *to, double t)
{
  return (GdkRectangle){
    (int) adw_lerp (from->x, to->x, t),
    (int) adw_lerp (from->y, to->y, t),
    (int) adw_lerp (from->width, to->width, t),
    (int) adw_lerp (from->height, to->height, t),
  };
}

static void
ht_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtStage *self = HT_STAGE (widget);
  int margin = CLAMP (MIN (width, height) / 30, 10, 24);
  GdkRectangle area = { margin, margin / 3, width - 2 * margin, height - margin - margin / 3 };
  double t = adw_animation_get_value (self->shift);
  Plan plan = { 0 };

  if (is_wide (widget, &area))
    plan_wide (self, &plan, &area);
  else
    plan_narrow (self, &plan, &area);

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    {
      GdkRectangle place = plan.at[slot];

      if (self->slots[slot] == NULL)
        continue;
      gtk_widget_set_child_visible (self->slots[slot], place.width > 0);
      if (t < 1 && place.width > 0 && self->before.at[slot].width > 0 && slot <= SLOT_BOARD)
        place = blend (&self->before.at[slot], &place, t);
      self->shown.at[slot] = place;
      if (place.width == 0)
        continue;

      place.width = MAX (place.width, min_width (self, slot));
      if (slot == SLOT_STATUS || slot == SLOT_NOTICE)
        place.height = room_for (self, slot, place.width) - GAP;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        place.x = width - place.x - place.width;
      gtk_widget_size_allocate (self->slots[slot], &place, -1);
    }
}

static void
ht_stage_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  HtStage *self = HT_STAGE (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (min_width (self, SLOT_STATUS), min_width (self, SLOT_PANEL)) + 2 * GAP;
  else
    *minimum = MIN_BOARD + room_for (self, SLOT_PANEL, SIDE_WIDTH + 3 * GAP) + GAP;
  *natural = *minimum;
}

/* Tab goes from the board to what is played with, wherever the layout has put that. */
static gboolean
ht_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HtStage *self = HT_STAGE (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ht_stage_parent_class)->focus (widget, direction);

  for (Slot i = 0; i < N_SLOTS; i++)
    {
      GtkWidget *child = self->slots[direction == GTK_DIR_TAB_FORWARD ? i : N_SLOTS - 1 - i];

      if (child == current)
        current = NULL;
      if (child != NULL && current == NULL && gtk_widget_get_mapped (child)
          && gtk_widget_child_focus (child, direction))
        return TRUE;
    }
  return FALSE;
}

static void
on_shift (double value, gpointer data)
{
  HtStage *self = data;

  /* A click meant for what was there before must not land on the newcomer. */
  for (Slot slot = SLOT_NOTICE; slot < N_SLOTS; slot++)
    if (self->slots[slot] != NULL)
      {
        gboolean arriving = self->before.at[slot].width == 0;

        gtk_widget_set_opacity (self->slots[slot], arriving ? value * value : 1);
        gtk_widget_set_can_target (self->slots[slot],
                                   !arriving || value == 1 || slot == SLOT_PALETTE);
      }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_child_shown_or_hidden (HtStage *self)
{
  self->before = self->shown;
  adw_animation_play (self->shift);
}

static void
ht_stage_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const types[N_SLOTS] = { "status", "board", "notice", "palette", "panel" };
  HtStage *self = HT_STAGE (buildable);

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (g_strcmp0 (type, types[slot]) == 0)
      self->slots[slot] = GTK_WIDGET (child);
  gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
  g_signal_connect_object (child, "notify::visible", G_CALLBACK (on_child_shown_or_hidden), self,
                           G_CONNECT_SWAPPED);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = ht_stage_add_child;
}

static void
ht_stage_dispose (GObject *object)
{
  HtStage *self = HT_STAGE (object);

  g_clear_object (&self->shift);
  for (Slot slot = 0; slot < N_SLOTS; slot++)
    g_clear_pointer (&self->slots[slot], gtk_widget_unparent);
  G_OBJECT_CLASS (ht_stage_parent_class)->dispose (object);
}

static void
ht_stage_class_init (HtStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_stage_dispose;
  widget_class->focus = ht_stage_focus;
  widget_class->measure = ht_stage_measure;
  widget_class->size_allocate = ht_stage_size_allocate;
}

static void
ht_stage_init (HtStage *self)
{
  self->shift = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SHIFT_MS,
                                         adw_callback_animation_target_new (on_shift, self, NULL));
  adw_animation_skip (self->shift);
}
