% Which leaves can ever be pruned?
%
%     clingo encodings/prunable.lp game.lp --enum-mode=brave --heuristic=Domain [-c ties=true]
%
% Each answer set is a family of situations, and shows the leaves that are pruned in all of them. Brave
% reasoning collects the leaves that some answer set shows. To prune a leaf, one comparison of its alpha with
% its beta is enough, so the two cuts that lib/levels.lp lays by default lose nothing.
%
% in:  as for alphabeta.lp, without chance nodes; a leaf with no utility is unknown (see lib/unknowns.lp)
% out: prunable(Leaf)

#include "lib/shape.lp".
#include "lib/ends.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/bounds.lp".
#include "lib/windows.lp".
#include "lib/keep_move.lp".
#include "lib/unknowns.lp".
#include "lib/orderings.lp".
#include "lib/cuts.lp".
#include "lib/levels.lp".
#include "lib/checks.lp".

#const ties = false.     % or true
#const distinct = true.  % false means the same as ties = true
option("ties", ties, (false; true)).
option("distinct", distinct, (false; true)).

#defined condition/2.
#defined steered/0.

game(unknowns).

% Unless ties are allowed, the unknowns are distinct.
distinct :- ties = false, distinct = true.

% A distinct unknown on one leaf ties with nothing, unless a bound, a kept move or a condition brings in more.
% Keeping it off the sharp levels spares the solver from finding that out for each pair of leaves.
more_can_tie :- bounded.
more_can_tie :- keep = move.
more_can_tie :- condition(_, Form), Form != all.
lone(X) :- distinct, not more_can_tie, unknown(X), #count { Leaf : holder(Leaf, X) } = 1.
:- lone(X), on(unknown(X), Level), sharp(Level).

% The question is about every leaf.
watched(Leaf) :- leaf(Leaf).

% A leaf is prunable if this answer set skips it.
prunable(Leaf) :- skipped(Leaf), leaf(Leaf).

% Trying to prune as many as possible makes a few answer sets cover them all.
% Python steers the search itself, towards the leaves that are not yet covered.
#heuristic prunable(Leaf) : leaf(Leaf), not steered. [1, true]

% An ordering cannot tell where a mean lies.
error(chance_needs_extremes_encoding(Node)) :- node(Node, chance).

#show prunable/1.
