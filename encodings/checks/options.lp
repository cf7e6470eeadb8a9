% Names a constant that has a value which it may not have.

% option(Name, Given, Allowed) lists the values that an option may have.
error(bad_option(Name, Given)) :- option(Name, Given, _), not option(Name, Given, Given).
