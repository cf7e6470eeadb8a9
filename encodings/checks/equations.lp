% Names a mistake in the rules themselves, such as an added rule that clashes with one of ours.

% A quantity has one definition. With two it would have two values, and a node could be both visited and skipped.
error(defined_twice(Quantity)) :- define(Quantity, One), define(Quantity, Other), One < Other.
