% Names what is wrong with hand-written facts. Where there is an error/1, the other atoms mean nothing.
% Python checks a tree as it reads it, and leaves this file out.
%
% in:   the facts of a tree; game(numbers), game(unknowns) or game(payoffs): the leaves that the encoding takes
% out:  error(Cause)
% with: shape.lp

#defined payoff/3.
#defined weight/3.
#defined lower/2.
#defined upper/2.
#defined option/3.
#defined game/1.

#show error/1.

% --- The shape ---

% Anything that is mentioned is part of the tree.
is_child(Child) :- child(_, _, Child).
part_of_tree(Node) :- is_child(Node).
part_of_tree(Node) :- inner(Node).
part_of_tree(Node) :- leaf(Node).
part_of_tree(Node) :- utility(Node, _).

% It is outer if it has no kind, and a top if it is no node's child.
outer(Node) :- part_of_tree(Node), not inner(Node).
is_top(Node) :- part_of_tree(Node), not is_child(Node).

% A tree has exactly one top.
error(no_tree) :- #count { Node : part_of_tree(Node) } = 0.
error(two_roots(First, Other)) :- First = #min { Node : is_top(Node) }, is_top(Other), First < Other.

% A node has one parent.
shared(Child) :- is_child(Child), 2 <= #count { Node, I : child(Node, I, Child) }.
error(two_parents(Child)) :- shared(Child), not descends(Child, Child).

% A cycle has a node with two parents, or else cannot be reached from a top.
under_top(Node) :- is_top(Node).
under_top(Child) :- under_top(Node), child(Node, _, Child).
suspect(Node) :- shared(Node).
suspect(Node) :- is_child(Node), not under_top(Node).

% Such a node is on a cycle if it descends from itself.
descends(Node, Child) :- suspect(Node), child(Node, _, Child).
descends(Node, Child) :- descends(Node, Parent), child(Parent, _, Child).
error(cycle(Node)) :- descends(Node, Node).

% A node's children stand at the positions 1 to N, one at each.
error(no_children(Node)) :- inner(Node), width(Node, 0).
error(gap_in_positions(Node, I)) :-
    inner(Node), width(Node, N), I = 1..N, #count { Child : child(Node, I, Child) } = 0.
error(position_used_twice(Node, I)) :- child(Node, I, _), 2 <= #count { Child : child(Node, I, Child) }.

% --- The kinds ---

% A node with children has one kind.
error(no_kind(Node)) :- child(Node, _, _), not inner(Node).
error(two_kinds(Node)) :- inner(Node), 2 <= #count { Kind : node(Node, Kind) }.

% A kind is understood if it has a rank, or is chance, or is a player.
understood(Node) :- rank(Node, _).
understood(Node) :- node(Node, (chance; player(_))).
error(unknown_kind(Node, Kind)) :- node(Node, Kind), not understood(Node).

% A rank picks one of the children.
error(bad_rank(Node, K)) :- rank(Node, K), width(Node, N), N > 0, #count { 1 : 1 <= K, K <= N } = 0.
error(two_ranks(Node)) :- inner(Node), 2 <= #count { K : rank(Node, K) }.
error(even_median(Node)) :- node(Node, median), width(Node, N), N \ 2 = 0.

% Players go with payoffs, and ranks with numbers.
error(needs_payoff_encoding(Node)) :- not game(payoffs), node(Node, player(_)).
error(needs_number_encoding(Node)) :- game(payoffs), rank(Node, _).

% --- The numbers ---

% Only a leaf has a utility, and only one. Some encodings need every leaf to have one.
error(no_utility(Leaf)) :- game(numbers), outer(Leaf), #count { V : utility(Leaf, V) } = 0.
error(utility_on_inner_node(Node)) :- utility(Node, _), inner(Node).
error(two_utilities(Leaf)) :- outer(Leaf), 2 <= #count { V : utility(Leaf, V) }.

% Every number is an integer, or an infinity. Terms above the largest integer are neither.
stated(Node, V) :- utility(Node, V).
stated(Node, V) :- payoff(Node, _, V).
stated(Node, V) :- weight(Node, _, V).
stated(Node, V) :- lower(Node, V).
stated(Node, V) :- upper(Node, V).
error(not_an_integer(Node, V)) :- stated(Node, V), 2147483647 < V, V < #sup.

% A weight is not negative, belongs to a child of a chance node, and is the only one there.
error(bad_weight(Node, I)) :- weight(Node, I, W), W < 0.
error(bad_weight(Node, I)) :- weight(Node, I, _), #count { Child : child(Node, I, Child), node(Node, chance) } = 0.
error(bad_weight(Node, I)) :- weight(Node, I, _), 2 <= #count { W : weight(Node, I, W) }.

% No infinity lies below a chance node.
under_chance(Node) :- node(Node, chance).
under_chance(Child) :- under_chance(Node), child(Node, _, Child).
error(infinity_under_chance(Leaf)) :- under_chance(Leaf), utility(Leaf, (#inf; #sup)).

% Each leaf has one payoff for every player.
is_player(Player) :- payoff(_, Player, _).
is_player(Player) :- node(_, player(Player)).
error(needs_one_payoff(Leaf, Player)) :-
    game(payoffs), outer(Leaf), is_player(Player), #count { V : payoff(Leaf, Player, V) } != 1.

% --- The bounds ---

% A bound is declared on a node of the tree, and holds for everything below.
error(bound_on_no_node(Node)) :- stated(Node, _), not part_of_tree(Node).
holds_bound(Node, lower, V) :- lower(Node, V).
holds_bound(Node, upper, V) :- upper(Node, V).
holds_bound(Child, End, V) :- holds_bound(Node, End, V), child(Node, _, Child).

% A leaf lies within its bounds, which leave it some room.
error(outside_bounds(Leaf)) :- utility(Leaf, V), holds_bound(Leaf, lower, Bound), V < Bound.
error(outside_bounds(Leaf)) :- utility(Leaf, V), holds_bound(Leaf, upper, Bound), V > Bound.
error(empty_bounds(Leaf)) :- outer(Leaf), holds_bound(Leaf, lower, V), holds_bound(Leaf, upper, W), V > W.

% A median's children have equal bounds: none may be declared below it.
under_median(Child) :- rank(Node, K), width(Node, N), 1 < K, K < N, child(Node, _, Child).
under_median(Child) :- under_median(Node), child(Node, _, Child).
error(bound_below_median(Node)) :- under_median(Node), lower(Node, _).
error(bound_below_median(Node)) :- under_median(Node), upper(Node, _).

% --- The options ---

% option(Name, Given, Allowed) lists the values that an option may have.
option("direction", direction, (ltr; rtl)).
error(bad_option(Name, Given)) :- option(Name, Given, _), not option(Name, Given, Given).
