% Names what is wrong with utilities, payoffs and weights.

#defined payoff/3.

% Only a leaf has a utility, and only one. Some encodings need every leaf to have one.
error(no_utility(Leaf)) :- input(numbers), outer(Leaf), #count { V : utility(Leaf, V) } = 0.
error(utility_on_inner_node(Node)) :- utility(Node, _), inner(Node).
error(two_utilities(Leaf)) :- outer(Leaf), 2 <= #count { V : utility(Leaf, V) }.

% Every number is an integer, or an infinity. Terms above the largest integer are neither.
stated(Node, V) :- utility(Node, V).
stated(Node, V) :- payoff(Node, _, V).
stated(Node, V) :- weight(Node, _, V).
stated(Node, V) :- lower(Node, V).
stated(Node, V) :- upper(Node, V).
error(not_an_integer(Node, V)) :- stated(Node, V), 2147483647 < V, V < #sup.

% A chance node may have odds, and so may a kind of the user's.
has_odds(Node) :- node(Node, chance).
has_odds(Node) :- input(rules), inner(Node), not rank(Node, _).

% A weight is not negative, belongs to a child of such a node, and is the only one there.
error(bad_weight(Node, I)) :- weight(Node, I, W), W < 0.
error(bad_weight(Node, I)) :- weight(Node, I, _), #count { Child : child(Node, I, Child), has_odds(Node) } = 0.
error(bad_weight(Node, I)) :- weight(Node, I, _), 2 <= #count { W : weight(Node, I, W) }.

% No infinity lies below a chance node.
under_chance(Node) :- node(Node, chance).
under_chance(Child) :- under_chance(Node), child(Node, _, Child).
error(infinity_under_chance(Leaf)) :- under_chance(Leaf), utility(Leaf, (#inf; #sup)).

% Each leaf has one payoff for every player.
is_player(Player) :- payoff(_, Player, _).
is_player(Player) :- node(_, player(Player)).
error(needs_one_payoff(Leaf, Player)) :-
    input(payoffs), outer(Leaf), is_player(Player), #count { V : payoff(Leaf, Player, V) } != 1.
