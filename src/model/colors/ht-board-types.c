#include "model/colors/ht-board-types.h"

G_DEFINE_BOXED_TYPE (HtBoard, ht_board, ht_board_copy, ht_board_free)
G_DEFINE_BOXED_TYPE (HtFill, ht_fill, ht_fill_copy, ht_fill_free)
