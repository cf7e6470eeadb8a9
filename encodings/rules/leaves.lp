% The fields of the leaves, and what is known of them.
%
% in:   utility(Leaf, V), one number for all fields, or payoff(Leaf, F, V), one for each
%       known(K, C)        the K-th thing that the searcher knows: the condition C holds at every leaf
%       vets(W, Leaf)      is Leaf as it is known to be, in the world W?
% out:  of(field(actual, F), Leaf); breaks(W, Leaf, K); allowed(W, Leaf)

#defined payoff/3.
#defined known/2.

% Whatever has payoffs is a leaf, and the tree is one of vectors.
leaf(Leaf) :- payoff(Leaf, _, _).

% A leaf with payoffs has one for each field.
define(of(field(actual, F), Leaf), number(V)) :- payoff(Leaf, F, V).

% A leaf with a utility gives it to every field.
define(of(field(actual, F), Leaf), number(V)) :- utility(Leaf, V), field(F, _).

% To vet a leaf is to ask each known condition of it.
in_use(C) :- known(_, C).
needs((W, Leaf), C, 1) :- vets(W, Leaf), known(_, C).

% It is allowed if it breaks none.
breaks(W, Leaf, K) :- truth((W, Leaf), C, 1, no), known(K, C).
allowed(W, Leaf) :- vets(W, Leaf), not breaks(W, Leaf, _).
