% One search on one tree of numbers.

#include "../bundles/tree.lp".
#include "../bundles/windows.lp".
#include "../bundles/numbers.lp".
#include "../game/one_search.lp".
