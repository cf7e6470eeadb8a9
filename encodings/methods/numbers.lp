% Works out the equations on numbers. Every rule is positive, so the grounder does all the work.
%
% in:   define/2      see game/max_min.lp
%       ask(A, B)     is quantity A below quantity B? With ask_if_below(A, B), only a yes is needed
% out:  is(Quantity, Number), and below(A, B) or not_below(A, B)
%       calculate(Quantity, Expression), which integers.lp answers with result(Quantity, Number)

#defined ask/2.
#defined ask_if_below/2.
#defined define/2.

% A number is itself.
is(Q, V) :- define(Q, number(V)).

% A quantity that is the same as another has that one's number.
is(Q, V) :- define(Q, same(A)), is(A, V).

% A maximum is the larger of two numbers.
is(Q, X) :- define(Q, max(A, B)), is(A, X), is(B, Y), X >= Y.
is(Q, Y) :- define(Q, max(A, B)), is(A, X), is(B, Y), X < Y.

% A minimum is the smaller.
is(Q, X) :- define(Q, min(A, B)), is(A, X), is(B, Y), X <= Y.
is(Q, Y) :- define(Q, min(A, B)), is(A, X), is(B, Y), X > Y.

% Arithmetic may nest: an operand that is arithmetic is a quantity that equals itself.
define((A, Op, B), (A, Op, B)) :- define(_, ((A, Op, B), _, _)).
define((A, Op, B), (A, Op, B)) :- define(_, (_, _, (A, Op, B))).

% Arithmetic is handed on, with numbers in place of its operands.
calculate(Q, (X, Op, Y)) :- define(Q, (A, Op, B)), is(A, X), is(B, Y).

% So is a plain integer, which must be written as the other numbers are.
calculate(Q, integer(N)) :- define(Q, integer(N)).

% So is a step by an infinitesimal.
calculate(Q, just_above(X)) :- define(Q, just_above(A)), is(A, X).
calculate(Q, just_below(X)) :- define(Q, just_below(A)), is(A, X).

% What comes back is the quantity's number.
is(Q, V) :- result(Q, V).

% A question is answered by comparing the two numbers.
below(A, B) :- ask(A, B), is(A, X), is(B, Y), X < Y.
below(A, B) :- ask_if_below(A, B), is(A, X), is(B, Y), X < Y.
not_below(A, B) :- ask(A, B), is(A, X), is(B, Y), X >= Y.
