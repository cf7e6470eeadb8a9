% A tree, and the true value of each of its nodes.

#include "../bundles/tree.lp".
#include "../game/values.lp".
#include "../game/moves.lp".
