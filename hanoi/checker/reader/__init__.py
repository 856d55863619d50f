"""Finding the list of moves in a text. Nothing here knows whether a move is legal.

A list is a template, repeated. `reading` takes a text through four stages, in `chunks`:

1. Tokens. The `lexer` makes a `span` of each line, by the tables in `vocabulary`. Rules are patterns over `shapes`.
2. Clauses. `lines` cuts a line into pieces of one move each: by known `phrases`, `brackets`, or `repeats`. Rows under
   a header are read by `tables`. `remarks` says what any other line is.
3. Items. Clauses of one shape share one of the `templates`, and `layouts` says from its `columns` which value is
   which. `names` finds words that are pegs, and `prompts` and `context` what only its neighbours give away.
4. The list. Moves that follow each other are `runs`, of which `bulk` takes the long ones quickly. `attempts` groups
   them and chooses one, and `doubts` refuses what a careful person would hesitate over.
"""
