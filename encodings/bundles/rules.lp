% A tree under rules of the user's, and the fields of each of its nodes.

#include "../bundles/tree.lp".
#include "../game/root_and_leaves.lp".
#include "../game/argmax.lp".
#include "../rules/kinds.lp".
#include "../rules/formulas.lp".
#include "../rules/lists.lp".
#include "../rules/leaves.lp".
#include "../checks/rules.lp".
