/* Where a snake lives: the player's choices, the walls, and how cells follow each other.
 * The values of the enums are stored in the settings, in saved games and in the names of tables. */

#pragma once

#include <glib.h>

#define HT_SNAKE_MAX_CELLS (20 * 20)

typedef enum
{
  HT_SNAKE_SMALL,
  HT_SNAKE_MEDIUM,
  HT_SNAKE_LARGE
} HtSnakeSize;

typedef enum
{
  HT_SNAKE_GENTLE,
  HT_SNAKE_BRISK,
  HT_SNAKE_FAST,
  HT_SNAKE_RISING
} HtSnakeSpeed;

typedef enum
{
  HT_EDGES_SOLID,
  HT_EDGES_WRAPPING
} HtEdges;

typedef enum
{
  HT_MAZE_NONE,
  HT_MAZE_PILLARS,
  HT_MAZE_CROSSROADS,
  HT_MAZE_COURTYARD,
  HT_MAZE_LANES,
  HT_MAZE_SWITCHBACK,
} HtMaze;

/* Clockwise, so that the opposite is two on. */
typedef enum
{
  HT_RIGHT,
  HT_DOWN,
  HT_LEFT,
  HT_UP
} HtHeading;

#define HT_SNAKE_N_SIZES (HT_SNAKE_LARGE + 1)
#define HT_SNAKE_N_SPEEDS (HT_SNAKE_RISING + 1)
#define HT_N_MAZES (HT_MAZE_SWITCHBACK + 1)
#define HT_N_HEADINGS (HT_UP + 1)

/* All zeros is the classic game. */
typedef struct
{
  HtSnakeSize size;
  HtSnakeSpeed speed;
  HtEdges edges;
  HtMaze maze;
} HtSnakeField;

gboolean ht_snake_field_is_valid (const HtSnakeField *self);
guint ht_snake_field_get_side (const HtSnakeField *self);
gboolean ht_snake_field_is_wall (const HtSnakeField *self, guint cell);

/* Whether there is such a cell, and it is no wall. */
gboolean ht_snake_field_is_ground (const HtSnakeField *self, guint cell);

/* Returns FALSE if a wall or a solid edge is in the way. */
gboolean ht_snake_field_move (const HtSnakeField *self, guint cell, HtHeading heading, guint *next);

/* The way from one cell to the next. Returns FALSE if they are not neighbors. */
gboolean
ht_snake_field_find_heading (const HtSnakeField *self, guint from, guint to, HtHeading *heading);

/* The time between the steps of a snake of @length. */
GTimeSpan ht_snake_field_get_interval (const HtSnakeField *self, guint length);

static inline HtHeading
ht_heading_reverse (HtHeading heading)
{
  return (heading + 2) % HT_N_HEADINGS;
}

static inline int
ht_heading_dx (HtHeading heading)
{
  return (heading == HT_RIGHT) - (heading == HT_LEFT);
}

static inline int
ht_heading_dy (HtHeading heading)
{
  return (heading == HT_DOWN) - (heading == HT_UP);
}
