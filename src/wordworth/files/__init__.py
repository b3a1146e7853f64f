"""Files:

locating              from a name to a built-in or a path
reading, writing      bytes and text
tables, workbooks     rows, from text and from a spreadsheet
settings, migrations  TOML, and what older files of it meant
"""
