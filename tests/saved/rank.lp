field(1, "value").
takes_rank("second", nth(2)).
node(0, max). child(0, 1, 1). child(0, 2, 2).
utility(1, 1).
node(2, "second"). child(2, 1, 3). child(2, 2, 4). child(2, 3, 5).
utility(3, 2).
name(4, "x").
utility(5, 4).
