% Where each end of a window comes from in one search, and which earlier nodes a window rests on.
%
% in:   moved/3 (see sources.lp), is/2
%       explain(Leaf)                  a leaf about which the user asks why
% out:  source(End, Node, Cause, At)   that end was last moved by Cause, on the way into At
%       explained(Node)                such a leaf if it is read, or else the topmost pruned node above it
%       set_by(Node, Setter)           a node that sets an end of an explained node's window
%       rests_on(Node, Sibling)        an earlier node from which it has that end
%       rests_on_earlier(Node, At)     all of At's earlier siblings are such nodes

#defined explain/1.

% --- The source of each end ---

% A node narrows its window to its bounds after it has been passed one, so the bounds have the last word.
moved_last(End, Node, bounds) :- moved(End, Node, bounds).
moved_last(End, Node, Cause) :- moved(End, Node, Cause), not moved(End, Node, bounds).

% An end that moved on the way into a node has its source there.
source(End, Node, Cause, Node) :- moved_last(End, Node, Cause).

% Any other end has the source of the parent's.
source(End, Child, Cause, At) :-
    source(End, Node, Cause, At), expands(Node), turn(Node, _, Child), not moved_last(End, Child, _).

% --- The siblings that hold a limit ---

% Under max and min, each child but the first is limited after the one before it has been searched.
searched_after(End, Child, Previous) :-
    explain(_), limit(End, Node, Child, I, _), not median(Node, _, _), turn(Node, I, Previous).

% If the limit has just moved, that one holds it.
new_limit(End, Child) :-
    searched_after(End, Child, Previous), is(passed(End, Previous), V), is(passed(End, Child), W), V != W.
holds_limit(End, Child, Previous) :- searched_after(End, Child, Previous), new_limit(End, Child).

% If not, the holder is as before.
holds_limit(End, Child, Holder) :-
    searched_after(End, Child, Previous), not new_limit(End, Child), holds_limit(End, Previous, Holder).

% Under a median, it is held by all the earlier children that the search has seen to reach it.
earlier_sibling(End, Child, Sibling) :- cited(_, End, siblings, Child),
    limit(End, Node, Child, I, _), median(Node, _, _), turn(Node, 1..I, Sibling), visited(Sibling).
holds_limit(alpha, Child, Sibling) :-
    earlier_sibling(alpha, Child, Sibling), is(of(low, Sibling), Low), is(passed(alpha, Child), Alpha), Low >= Alpha.
holds_limit(beta, Child, Sibling) :-
    earlier_sibling(beta, Child, Sibling), is(of(high, Sibling), High), is(passed(beta, Child), Beta), High <= Beta.

% --- What a window rests on ---

% A pruned leaf is explained by the topmost pruned node above it, which is the one that the search reaches.
asked(Leaf) :- explain(Leaf).
asked(Node) :- asked(Child), child(Node, _, Child), skipped(Node).
explained(Node) :- asked(Node), reached(Node).

% The explanation cites the source of each end.
cited(Node, End, Cause, At) :- explained(Node), source(End, Node, Cause, At).

% A finite end that a chance node has set was worked out from its own, so it cites the source of that too.
worked_out(Node, End, At) :- cited(Node, End, chance, At), is(passed(End, At), V), #inf < V, V < #sup.
cited(Node, End, Cause, Higher) :- worked_out(Node, End, At), child(Parent, _, At), source(End, Parent, Cause, Higher).

% Bounds are a node's own. Whatever else is cited was done by the parent.
set_by(Node, At) :- cited(Node, _, bounds, At).
set_by(Node, Parent) :- cited(Node, _, (siblings; rivals; only_move), At), child(Parent, _, At).
set_by(Node, Parent) :- worked_out(Node, _, At), child(Parent, _, At).

% A limit rests on the siblings that hold it.
rests_on(Node, Sibling) :- cited(Node, End, siblings, At), holds_limit(End, At, Sibling).

% A mean rests on all the earlier siblings.
rests_on_earlier(Node, At) :- worked_out(Node, _, At).

% So does the finite end at which a child has won the move, as it must beat them all.
wins_at(max, beta; min, alpha).
rests_on_earlier(Node, At) :-
    cited(Node, End, rivals, At), rival(Kind, _, _, At), wins_at(Kind, End), is(passed(End, At), V), #inf < V, V < #sup.

% The other end (alpha under max, beta under min) rests on them only if it equals their best.
rests_on_earlier(Node, At) :- cited(Node, End, rivals, At), is(passed(End, At), V), is(earlier(End, At), V).
