% A tree, the rule of each kind of node, and the checks of the input.

#include "../game/shape.lp".
#include "../game/max_min.lp".
#include "../game/median.lp".
#include "../game/chance.lp".
#include "../checks/shape.lp".
#include "../checks/kinds.lp".
#include "../checks/numbers.lp".
#include "../checks/bounds.lp".
#include "../checks/options.lp".
#include "../checks/equations.lp".
