% Names what is wrong with rules of the user's.

input(rules).

% A kind is understood if a rule defines it.
understood(Node) :- node(Node, Kind), formula(Kind, _, _).
understood(Node) :- node(Node, Kind), choice(Kind, _).

% There are fields. A kind made of formulas has one for each, and a vector a payoff for each.
error(no_fields) :- not field(1, _).
error(field_left_out(Kind, Name)) :- formula(Kind, _, _), field(_, Name), not formula(Kind, Name, _).
error(needs_one_payoff(Leaf, F)) :- payoff(Leaf, _, _), field(F, _), #count { V : payoff(Leaf, F, V) } != 1.

% A formula speaks only of those fields, of parameters that are given, and of integers.
error(no_such_field(Name)) :- in_use((field(Name); own(Name))), not field(_, Name).
error(parameter_not_given(Name)) :- in_use(parameter(Name)), not parameter(Name, _).
error(not_an_integer(rule, V)) :- in_use(number(V)), 2147483647 < V, V < #sup.

% A rank or a position lies within its list, and a median has a middle.
error(bad_rank(Node, K)) :- ranks((_, Node), _, A, K), length((_, Node), A, L), |2 * K - L - 1| >= L.
error(bad_position(Node, K)) :- (W, Node) = X, indexes(X, _, _, _, P), place(X, P, K), not child(Node, K, _).
error(bad_position(Node, K)) :- move(_, Node, K), not child(Node, K, _).
error(even_median(Node)) :- wanted((W, Node), median(A), A), length((W, Node), A, L), L \ 2 = 0.
