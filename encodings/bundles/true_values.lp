% The true value of each node, even if some leaves are blank. It goes with one_search.lp.

#include "../game/values.lp".
#include "../game/moves.lp".
#include "../game/stand_ins.lp".
