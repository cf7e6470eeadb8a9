% The limits that a median's earlier children set. Unlike max and min, a median can limit both ends.
%
% in:   passes_on/3     out: limit/5, no_limit/3 (see alpha_beta.lp)

% Here a median is any node whose rank K lies strictly between 1 and its width N.
median(Node, K, N) :- passes_on(Node, K, N), 1 < K, K < N.

% After K children it is worth at least the K-th largest of them, however low the rest are.
limit(alpha, Node, Child, I - 1, K) :- median(Node, K, _), turn(Node, I, Child), I > K.

% Until then they set no lower limit.
no_limit(alpha, Node, Child) :- median(Node, K, _), turn(Node, I, Child), I <= K.

% However high this child and the rest are, they fill only N - I + 1 of the top K places. If that leaves
% places for the earlier children, the node is worth at most the last of those.
limit(beta, Node, Child, I - 1, K - (N - I + 1)) :- median(Node, K, N), turn(Node, I, Child), K > N - I + 1.

% If it leaves none, they set no upper limit.
no_limit(beta, Node, Child) :- median(Node, K, N), turn(Node, I, Child), K <= N - I + 1.
