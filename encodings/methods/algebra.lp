% Leaves the equations to be worked out by a solver for arithmetic, for all values of the unknowns at once.
%
% The program is only grounded. Each define/2 is then a term of arithmetic, and each below/2 a comparison of two
% terms. No atom depends on itself, so any other atom is true exactly if the body of one of its ground rules is.
%
% in:   define/2, ask/2, ask_if_equal/2     out: below(A, B) or not_below(A, B); equal(A, B)

#defined ask/2.
#defined ask_if_equal/2.

% Each question that is asked may have either answer.
{ below(A, B) } :- ask(A, B).
{ equal(A, B) } :- ask_if_equal(A, B).
not_below(A, B) :- ask(A, B), not below(A, B).
