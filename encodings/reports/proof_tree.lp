% The child that each node searches first.

#include "../proof_tree.lp".

#show first/2.
