% Which leaves can ever be pruned, in a tree of max, min and chance nodes whose unknowns are independent?
%
%     clingo encodings/extremes.lp game.lp -c aim=raise_alpha      (then lower_beta, then widen)
%
% Each end of a window is monotone in each earlier sibling, so only their extremes matter. A window first closes where
% a node's new limit meets the other end, which was handed down. If any situation closes it there, then so does the
% one that raises alpha as far as can be, or else the one that lowers beta as far as can be.
% So a leaf can be pruned exactly if raise_alpha or lower_beta prunes it. With widen each window
% is the union of all that are possible, so a leaf that it prunes is always pruned.
%
% in:  as for alphabeta.lp; span(Leaf, Least, Most) for a blank leaf, if that is not its floor and ceiling
% out: pruned(Leaf); not shown: sees(End, Node, Extreme), how Node's earlier children are pushed

#include "bundles/search.lp".
#include "bundles/numbers.lp".

#const aim = raise_alpha.
option("aim", aim, (raise_alpha; lower_beta; widen)).

#defined span/3.

% A leaf holds a number, or is blank (see checks/).
input(unknowns).

% The search expands each inner node that it visits.
expands(Node) :- visited(Node), inner(Node).

% --- The least and the most that a node can be worth ---

% A leaf with a number has no other.
define(of((least; most), Leaf), number(V)) :- utility(Leaf, V).

% A blank leaf ranges over its span.
spanned(Leaf) :- span(Leaf, _, _).
define(of(least, Leaf), number(V)) :- span(Leaf, V, _).
define(of(most, Leaf), number(V)) :- span(Leaf, _, V).

% Without one, it ranges over its bounds, which must then be finite.
define(of(least, Leaf), same(of(floor, Leaf))) :- blank(Leaf), not spanned(Leaf), bounded.
define(of(most, Leaf), same(of(ceiling, Leaf))) :- blank(Leaf), not spanned(Leaf), bounded.
error(needs_bounds(Leaf)) :- blank(Leaf), not spanned(Leaf), not bounded.
error(needs_bounds(Leaf)) :- blank(Leaf), is(of((least; most), Leaf), (#inf; #sup)).

% An inner node's extremes follow from its children's.
measure((least; most), Node) :- inner(Node).

% --- Pushing the earlier siblings ---

% The search sees extremes in place of values.
% A max node's earlier children close its window by being high, a min node's by being low.
push(max, (raise_alpha; lower_beta), (alpha; beta), most).
push(min, (raise_alpha; lower_beta), (alpha; beta), least).

% Under chance, low earlier children raise both ends, and high ones lower both.
push(chance, raise_alpha, (alpha; beta), least).
push(chance, lower_beta, (alpha; beta), most).

% Under a root that keeps its move, high earlier children raise both ends, and low ones lower both.
push(move, raise_alpha, (alpha; beta), most).
push(move, lower_beta, (alpha; beta), least).

% The widest window has the lowest alpha and the highest beta.
push((max; min; move), widen, alpha, least).
push((max; min; move), widen, beta, most).
push(chance, widen, alpha, most).
push(chance, widen, beta, least).

% Each node is pushed as its kind and the aim require.
sees(End, Node, Extreme) :- expands(Node), node(Node, Kind), keeps(Node, value), push(Kind, aim, End, Extreme).
sees(End, Node, Extreme) :- expands(Node), keeps(Node, move), push(move, aim, End, Extreme).

% A median's earlier children move both ends at once, so this argument does not cover it.
error(median_needs_values(Node)) :- node(Node, Kind), rank(Node, _), Kind != max, Kind != min.

#show pruned/1.
