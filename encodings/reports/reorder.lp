% The order in which each node searches its children.

#include "../reorder.lp".

#show order/3.
