from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.core.errors import InputError
from wordworth.scoring.ranges import parse_whole


def parser() -> Parser:
    made = Parser(
        "serve",
        "Serve the web page and its JSON API, until Ctrl-C.",
        "\n--host 0.0.0.0 --list year-4.txt --scheme class-values.csv",
        formats=(),
    )
    made.add_option("--port", default="8026", metavar="N", help="default 8026; 0 takes a free one")
    made.add_option(
        "--host",
        default="127.0.0.1",
        metavar="HOST",
        help="default loopback; 0.0.0.0 serves a whole class",
    )
    for flags, kind in ((["-l", "--list"], "list"), (["-s", "--scheme"], "scheme")):
        about_it = f"offer this {kind} under its file's name (repeatable)"
        made.add_option(*flags, dest=f"{kind}s", action="append", metavar="FILE", help=about_it)
    return made


def run(call: Call) -> int:
    from wordworth.web.offers import offered_files
    from wordworth.web.server import Server

    if (port := parse_whole(call.own["port"])) is None or not 0 <= port <= 65535:
        raise InputError("--port must be a number from 0 to 65535")
    offers = offered_files(call.own.get("lists", []), call.own.get("schemes", []))
    server = Server(call.own["host"], port, offers)
    streams.write(f"wordworth is at {server.url} (Ctrl-C stops it)\n")
    if not server.is_loopback:
        streams.say("anyone who can reach this machine can use it, at its name or address")
    server.run()
    return 0
