% A tree, its values and its windows: all the rules of a search.

#include "../bundles/values.lp".
#include "../bundles/windows.lp".
