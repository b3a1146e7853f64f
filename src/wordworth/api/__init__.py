"""The commands, as the library, the command line and the server all run them.

No rule of any job lives here. A command checks its options, turns them into its job's request, and
calls the job.

table      the one table of commands
commands/  a module for each: its options, its public functions, and its answers
answers    what a front end runs, and what it gets back
options/   how an option is declared, and those that many commands share
loading    from those shared options to the parts of a request
composing  the same for the generators' options, and `coding` for those of the codes
library/   from the commands to the names in `wordworth`
"""
