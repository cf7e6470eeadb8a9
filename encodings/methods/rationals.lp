% Arithmetic under Python, in place of integers.lp: exact rationals of any size.
%
% A number is a term that sorts as the number does, so <, #inf and #sup work unchanged. Only sums and
% products need the way back to Python.
%
% in:   calculate(Quantity, Expression)     out: result(Quantity, Number)

#defined calculate/2.

% Each different expression is worked out once.
expression(E) :- calculate(_, E).
evaluated(E, @calculate(E)) :- expression(E).

% Every quantity that asked for it gets the result.
result(Q, V) :- calculate(Q, E), evaluated(E, V).
