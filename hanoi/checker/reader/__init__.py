"""Finding the list of moves in a text. Nothing here knows whether a move is legal.

The text passes through these modules in turn:

    text        where to look, a window at a time
    tokens      a line as numbers, names, arrows and words, by the tables in `vocabulary`
    clauses     a line cut into pieces of one move each, by the phrases that it knows
    remarks     what a line without a move is: a state, a plan, a heading
    templates   which clauses are moves, and which value is which, from the clauses around them;
                `columns` has the arithmetic, `tables` reads headers, and `names` finds words that are pegs
    context     prompts, stacks, plans and echoes, which only their neighbours give away
    runs        moves that follow each other, and what stands in the gaps; `bulk` takes a long run quickly
    attempts    which runs are the list

`reading` drives them.
"""
