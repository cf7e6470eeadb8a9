% The nodes that a search visits.

#include "../alphabeta.lp".

#show visited/1.
