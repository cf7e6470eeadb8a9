% One search on one tree of numbers.
%
% out:  expands/1 (see alpha_beta.lp)

% A leaf holds a number, or is blank (see checks/).
input(unknowns).

% The search expands each inner node that it visits.
expands(Node) :- visited(Node), inner(Node).

% A leaf may be blank only if it is not read.
error(no_utility(Leaf)) :- blank(Leaf), visited(Leaf).
