% The nodes that are visited, and how each pushes its earlier children.

#include "../extremes.lp".

#show visited/1.
#show sees(Node, Extreme) : sees(alpha, Node, Extreme).
