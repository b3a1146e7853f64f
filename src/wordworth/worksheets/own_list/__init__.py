"""A teacher's own list, read as teachers write one.

The notation is found from the whole list, each line is cut once, and every line is accounted for:

    Week 3 Spellings                      the title: it stands above the list
    Name: ________                        set aside
    1. island (noun) - land with          a word and its clue, in a list of dashes
       sea all round it                   more of that clue
    2. fruit - for example: apple, pear   the colon and the comma belong to the clue

A line that has two likely readings is refused.

    source      from a paste or a file to the text of a list, and to its words
    lines       the lines, without their numbers and bullets
    signs       where one line's word ends and its clue starts
    notation    how the whole list is written, and so what each line holds
    columns     tables: their cells, their header, and the column of words
    survey      what most of the list is like, by which a stranger stands out
    wrapping    whether a line goes on from the clue above it
    headings    whether a line is a title, a heading or a remark
    reader      the walk down the lines, which gives each its part
    vocabulary  what is known of a heading's or a header's words
    fitness     whether the words can go in a puzzle as they are typed
"""
