"""The command, and the only code that prints:

main, dispatch              the exit status, and choosing the command
arguments, completion       a command's parser and help
commands/                   a module for each, with its examples and how it shows its answers
output, lines, streaming    an answer in the format asked for
terminal, boards, progress  drawing on a terminal
streams, saving             standard input and output; `-o`
"""
