% The equations and the ground rules of a search on unknown leaves. They are read, and not solved.

#include "../bundles/situations.lp".
#include "../methods/algebra.lp".

% Written as a formula, the K-th largest of some quantities needs none of the steps that lead to it.
ranked(top(M, Node, N, K), K, I, of(M, Child)) :- writing, ranking(M, Node, K), width(Node, N), turn(Node, I, Child).

#defined writing/0.
