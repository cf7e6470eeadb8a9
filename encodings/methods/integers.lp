% Arithmetic in a plain clingo: 32-bit integers, #inf and #sup. What would not be exact is an error.
% Python runs rationals.lp in place of this file.
%
% in:   calculate(Quantity, Expression)     out: result(Quantity, Number), error/1

#const largest = 2147483647.

#defined calculate/2.

% The two infinities, each beside its negation.
infinity(#inf, #sup; #sup, #inf).

% An integer is itself.
result(Q, N) :- calculate(Q, integer(N)).

% An operation is finite if both its operands are.
finite(Q, X, Op, Y) :- calculate(Q, (X, Op, Y)), #inf < X, X <= largest, #inf < Y, Y <= largest.

% Subtracting is adding the negation.
addition(Q, X, Y) :- finite(Q, X, plus, Y).
addition(Q, X, -Y) :- finite(Q, X, minus, Y).

% A sum is safe if its terms have opposite signs, or if their sizes together fit.
result(Q, X + Y) :- addition(Q, X, Y), |X| <= largest - |Y|.
result(Q, X + Y) :- addition(Q, X, Y), X < 0, Y > 0.
result(Q, X + Y) :- addition(Q, X, Y), X > 0, Y < 0.

% A product is safe if one factor is 0, even beside an infinity, or if it fits.
result(Q, 0) :- calculate(Q, (0, times, _; _, times, 0)).
product(Q, X, Y) :- finite(Q, X, times, Y), Y != 0.
result(Q, X * Y) :- product(Q, X, Y), |X| <= largest / |Y|.

% A quotient is exact if nothing remains. A divisor that is not positive is reported as inexact.
quotient(Q, X, Y) :- finite(Q, X, over, Y), Y > 0.
result(Q, X / Y) :- quotient(Q, X, Y), X >= 0, X \ Y = 0.
result(Q, -(-X / Y)) :- quotient(Q, X, Y), X < 0, -X \ Y = 0.

% An infinity swallows what is added to it.
result(Q, X) :- calculate(Q, (X, plus, _; _, plus, X)), infinity(X, _).

% Taking an infinity away leaves its negation, and taking a number from an infinity leaves the infinity.
result(Q, Negation) :- calculate(Q, (_, minus, Y)), infinity(Y, Negation).
result(Q, X) :- calculate(Q, (X, minus, Y)), infinity(X, _), #inf < Y, Y < #sup.

% An infinity stays what it is when scaled by a weight.
result(Q, X) :- calculate(Q, (X, times, W; W, times, X; X, over, W)), infinity(X, _), W > 0.

% Among integers, the next one is as good as an infinitesimal step.
result(Q, X + 1) :- calculate(Q, just_above(X)), #inf < X, X < largest.
result(Q, X - 1) :- calculate(Q, just_below(X)), -largest < X, X < #sup.

% A step inwards from an infinity leads to the last integer, and a step outwards leads nowhere.
result(Q, -largest) :- calculate(Q, just_above(#inf)).
result(Q, largest) :- calculate(Q, just_below(#sup)).
result(Q, #sup) :- calculate(Q, just_above(#sup)).
result(Q, #inf) :- calculate(Q, just_below(#inf)).

% A calculation with a result is done.
done(Q) :- result(Q, _).

% A division that is not done was inexact.
error(inexact_division(X, Y)) :- calculate(Q, (X, over, Y)), not done(Q).

% Anything else that is not done would have overflowed.
error(overflow(X, Op, Y)) :- calculate(Q, (X, Op, Y)), Op != over, not done(Q).
error(overflow(X)) :- calculate(Q, (just_above(X); just_below(X))), not done(Q).

% A whole step is not infinitesimal once a chance node has scaled it.
error(keep_move_needs_rationals(Node)) :- calculate(_, just_above(_)), node(Node, chance).
