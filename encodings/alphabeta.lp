% Which leaves does alpha-beta prune? The rule itself is in lib/windows.lp.
%
%     clingo encodings/alphabeta.lp game.lp [-c direction=rtl] [-c cutoff=strict] [-c keep=move]
%
% in:  as for minimax.lp; lower/2 and upper/2 (see lib/bounds.lp)
% out: pruned(Leaf); not shown: visited(Node), skipped(Node)

#include "lib/shape.lp".
#include "lib/ends.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/bounds.lp".
#include "lib/windows.lp".
#include "lib/keep_move.lp".
#include "lib/numbers.lp".
#include "lib/integers.lp".
#include "lib/checks.lp".

game(unknowns).

% The search starts at the root, and expands each inner node that it visits.
start(Root) :- root(Root).
expands(Node) :- visited(Node), inner(Node).

% The pruned leaves are those that it skips.
pruned(Leaf) :- skipped(Leaf), leaf(Leaf).

% A leaf that is never read may be blank. Any number within its bounds can stand in for it.
define(zero, integer(0)) :- blank(_).
define(stand_in(Leaf), max(zero, of(floor, Leaf))) :- blank(Leaf), bounded.
define(of(value, Leaf), min(stand_in(Leaf), of(ceiling, Leaf))) :- blank(Leaf), bounded.
define(of(value, Leaf), same(zero)) :- blank(Leaf), not bounded.

% A leaf that is read may not.
error(no_utility(Leaf)) :- blank(Leaf), visited(Leaf).

#show pruned/1.
