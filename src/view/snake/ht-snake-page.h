/* Snake's page. Its model must have a game. */

#pragma once

#include "view/core/ht-game-page.h"

#define HT_TYPE_SNAKE_PAGE (ht_snake_page_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakePage, ht_snake_page, HT, SNAKE_PAGE, HtGamePage)
