/* How an attempt at Snake ended. */

#pragma once

#include "model/core/ht-result.h"

typedef struct
{
  /* Alone. */
  guint length;
  guint steps;

  /* In Rivals. */
  guint rounds;
  guint wins; /* of the person who had more */
} HtSnakeFigures;

#define HT_TYPE_SNAKE_RESULT (ht_snake_result_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeResult, ht_snake_result, HT, SNAKE_RESULT, HtResult)

/* Copies its arguments. */
HtResult *ht_snake_result_new (const HtOutcome *outcome, const HtSnakeFigures *figures);

/* @result is an HtSnakeResult, which owns these. */
const HtSnakeFigures *ht_snake_result_get_figures (HtResult *result);
