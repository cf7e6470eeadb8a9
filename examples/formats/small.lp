% Max takes 3 at once, or lets Min choose between 2 and 9.
node(a, max).  child(a, 1, x).  child(a, 2, b).
node(b, min).  child(b, 1, y).  child(b, 2, z).
utility(x, 3).  utility(y, 2).  utility(z, 9).
