"""Trees in the forms in which people keep them. Each reader makes a `Sketch`, and one builder makes the tree of it.

| Form | Read by |
| --- | --- |
| brackets of any language, and JSON | `literals`, then `nesting` and `objects`; `latex` |
| edges | `tables` for those in brackets; `arrows` and `dot` |
| outlines | `outlines` |

`forms` tells them apart, and `captions` reads the text on a node of a drawing.
"""
