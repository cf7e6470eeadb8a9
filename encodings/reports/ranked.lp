% What writing out a formula needs.

#defined writing/0.

% Written as a formula, the K-th largest of some quantities needs none of the steps that lead to it.
ranked(top(M, Node, N, K), K, I, of(M, Child)) :- writing, ranking(M, Node, K), width(Node, N), turn(Node, I, Child).
