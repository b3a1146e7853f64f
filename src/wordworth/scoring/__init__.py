"""The worth of letters and texts:

choice, schemes          the scheme that a user asked for, and its file
value_tables, equipment  a scheme saved as a table; a tile set's bag and board
scorer                   a scheme under an alphabet, which values letters
worths                   a text's worth, its working, and its worth by other schemes
ranges, kinds            a wanted worth, such as 90..110 or prime
catalogue                what `schemes` says of each
"""
