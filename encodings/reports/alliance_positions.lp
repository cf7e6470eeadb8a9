% How many positions the game of alliances has. That is quickly found, and tells whether it is too large to solve.

#include "../game/shape.lp".
#include "../game/root_and_leaves.lp".
#include "../game/alliance_moves.lp".

#show positions(N) : N = #count { Position : position(Position) }.
