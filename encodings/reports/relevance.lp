% The equations and the ground rules that say whether a leaf matters. They are read, and not solved.

#include "../bundles/rules.lp".
#include "../game/declared_bounds.lp".
#include "../rules/relevance.lp".
#include "../methods/algebra.lp".
