/* The letters are those of the paper "Example of the Glicko-2 system". */

#include "rules/flood/train/ht-glicko.h"

#include <math.h>

#define SCALE (400 / G_LN10)
#define EPSILON 1e-6

typedef struct
{
  double delta_squared;
  double variance; /* of the player and of the games together */
  double a;
  double tau;
} Equation;

static double
f (const Equation *e, double x)
{
  const double power = exp (x);
  const double sum = e->variance + power;

  return power * (e->delta_squared - sum) / (2 * sum * sum) - (x - e->a) / (e->tau * e->tau);
}

/* The root of f(), by the Illinois method. */
static double
find_volatility (const Equation *e)
{
  double a = e->a, b = a - e->tau, f_a = f (e, a), f_b;

  if (e->delta_squared > e->variance)
    b = log (e->delta_squared - e->variance);
  else
    while (f (e, b) < 0)
      b -= e->tau;

  f_b = f (e, b);
  while (fabs (b - a) > EPSILON)
    {
      const double c = a + (a - b) * f_a / (f_b - f_a);
      const double f_c = f (e, c);

      if (f_c * f_b <= 0)
        {
          a = b;
          f_a = f_b;
        }
      else
        {
          f_a /= 2;
        }
      b = c;
      f_b = f_c;
    }
  return exp (a / 2);
}

HtGlicko
ht_glicko_update (HtGlicko player, const HtGlickoGame *games, guint n_games, double tau)
{
  const double phi = player.deviation / SCALE;
  double information = 0, surprise = 0, sigma, variance;

  for (guint i = 0; i < n_games; i++)
    {
      const double g = 1 / sqrt (1 + 3 * pow (games[i].deviation / SCALE / G_PI, 2));
      const double expected = 1 / (1 + exp (g * (games[i].rating - player.rating) / SCALE));

      information += g * g * expected * (1 - expected);
      surprise += g * (games[i].score - expected);
    }
  sigma =
      find_volatility (&(Equation){ pow (surprise / information, 2), phi * phi + 1 / information,
                                    2 * log (player.volatility), tau });
  variance = 1 / (1 / (phi * phi + sigma * sigma) + information);
  return (HtGlicko){ player.rating + SCALE * variance * surprise, SCALE * sqrt (variance), sigma };
}
