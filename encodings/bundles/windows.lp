% The window that each kind of node passes on. It goes with tree.lp.

#include "../game/root_and_leaves.lp".
#include "../game/alpha_beta.lp".
#include "../game/median_windows.lp".
#include "../game/declared_bounds.lp".
#include "../game/bounds.lp".
#include "../game/star1.lp".
#include "../game/keep_move.lp".
