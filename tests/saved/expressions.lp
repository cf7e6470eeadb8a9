node(0, max). child(0, 1, 1). child(0, 2, 4). child(0, 3, 8). child(0, 4, 9).
node(1, chance). child(1, 1, 2). child(1, 2, 3). weight(1, 1, "p"). weight(1, 2, "1 - p").
utility(2, 10).
name(3, "x").
node(4, chance). child(4, 1, 5). child(4, 2, 6). child(4, 3, 7). weight(4, 1, "?"). weight(4, 2, "1/4"). weight(4, 3, "?").
utility(5, 1).
utility(6, 2).
utility(7, 3).
utility(8, "2*x + 1"). name(8, "B").
utility(9, "(\"a b\" - c)/2").
