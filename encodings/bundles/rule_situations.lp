% A tree with unknown leaves under rules of the user's, and conditions on it.

#include "../bundles/rules.lp".
#include "../game/unknowns.lp".
#include "../game/conditions.lp".
#include "../rules/situations.lp".
