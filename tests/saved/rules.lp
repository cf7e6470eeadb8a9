field(1, "x").
field(2, "y").
choice("p2", argmax(minus(field("y"), field("x")))).
formula("w", "x", minus(sum(times(prob, field("x"))), parameter("c"))).
formula("w", "y", over(index(field("y"), argmin(field("x"))), integer(2))).
known(1, at_most(abs(plus(own("x"), own("y"))), integer(10))).
node(0, player(1)). child(0, 1, 1). child(0, 2, 4).
node(1, "p2"). child(1, 1, 2). child(1, 2, 3).
payoff(2, 1, 1). payoff(2, 2, 2).
payoff(3, 1, "a"). payoff(3, 2, 3).
node(4, "w"). child(4, 1, 5). child(4, 2, 6). weight(4, 1, 1). weight(4, 2, 3).
payoff(5, 1, 0). payoff(5, 2, 0).
