% A tree of payoff vectors, and the rule of max^n.

#include "../bundles/tree.lp".
#include "../game/root_and_leaves.lp".
#include "../game/argmax.lp".
#include "../game/players.lp".
