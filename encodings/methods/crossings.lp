% Every pair of numbers that the equations compare. As one unknown moves, nothing changes until a pair crosses.
%
% in:   define/2, ask/2, is/2     out: compared(X, Y)

% A maximum, a minimum and a question each compare two quantities.
compares(A, B) :- define(_, (max(A, B); min(A, B))).
compares(A, B) :- ask(A, B).

% So they compare those quantities' numbers.
compared(X, Y) :- compares(A, B), is(A, X), is(B, Y).
