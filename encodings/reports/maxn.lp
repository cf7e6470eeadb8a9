% The payoffs of each node, and its best moves.

#include "../maxn.lp".

#show value/3.
#show best/2.
