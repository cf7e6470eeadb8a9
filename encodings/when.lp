% In which complete orderings of the unknowns does a condition hold?
%
%     clingo encodings/when.lp game.lp condition.lp 0
%
% Each answer set is one ordering. Python asks this program, under assumptions, which comparisons matter.
%
% in:  as for find.lp
% out: above(A, B), for each two items unknown(X) or number(V) of which A is the larger

#include "lib/shape.lp".
#include "lib/ends.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/bounds.lp".
#include "lib/windows.lp".
#include "lib/keep_move.lp".
#include "lib/unknowns.lp".
#include "lib/conditions.lp".
#include "lib/orderings.lp".
#include "lib/cuts.lp".
#include "lib/anchors.lp".
#include "lib/checks.lp".

game(unknowns).

% An ordering cannot tell where a mean lies, and has no room for the infinitesimals that keep a move.
error(chance_needs_values_encoding(Node)) :- node(Node, chance).
error(cannot_keep_move(when)) :- keep = move.

#show.
#show above(A, B) : linked(A, B), high(A, B).
