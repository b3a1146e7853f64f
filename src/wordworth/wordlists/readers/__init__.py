"""Word lists as people save them: a module for each shape of file.

`shapes` tries them in turn. Each returns a file's entries, or None if the file has another shape.
Those that find rows and cells hand them to `columns`, which knows `headers` and `counts`.
"""
