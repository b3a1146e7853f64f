"""Measures `score` for a class of thirty, on an idle server and beside four long searches.

Usage: uv run benchmarks/load.py
It starts its own server on loopback. Each pupil scores a word every fifth of a second.
"""

import http.client
import json
import random
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

PUPILS, PAUSE, SECONDS, TARGET_MS = 30, 0.2, 10, 100
LONG_SEARCH = {
    "text": "the quick brown fox jumps over the lazy dog again and again",
    "count": True,
    "seconds": SECONDS + 4,
}


def post(connection: http.client.HTTPConnection, command: str, options: dict[str, object]) -> bool:
    headers = {"Content-Type": "application/json"}
    connection.request("POST", f"/api/v1/{command}", json.dumps(options), headers)
    with connection.getresponse() as response:
        return "results" in json.load(response) and response.status == 200


def pupil(address: str, number: int) -> list[tuple[float, bool]]:
    connection, chance = http.client.HTTPConnection(address, timeout=30), random.Random(number)
    requests = []
    for _ in range(round(SECONDS / PAUSE)):
        time.sleep(chance.uniform(0, 2 * PAUSE))
        started = time.perf_counter()
        answered = post(connection, "score", {"text": f"pupil {number}", "explain": True})
        requests.append((1000 * (time.perf_counter() - started), answered))
    return requests


def lesson(address: str, searches: int) -> bool:
    with ThreadPoolExecutor(PUPILS + searches) as pool:
        connections = (http.client.HTTPConnection(address, timeout=90) for _ in range(searches))
        running = [pool.submit(post, one, "anagram", LONG_SEARCH) for one in connections]
        requests = [
            one for some in pool.map(pupil, [address] * PUPILS, range(PUPILS)) for one in some
        ]
        outlasted = not any(search.done() for search in running)
    failed = sum(not answered for _, answered in requests) + sum(
        not one.result() for one in running
    )
    times = statistics.quantiles([milliseconds for milliseconds, _ in requests], n=100)
    print(
        f"{searches} long searches: {len(requests)} scores, median {times[49]:.1f} ms, "
        f"95th percentile {times[94]:.1f} ms (target {TARGET_MS}), {failed} failed"
    )
    return outlasted and not failed and times[94] <= TARGET_MS


def main() -> int:
    command = [sys.executable, "-m", "wordworth", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.findall(r"http://([^/]+)", server.stdout.readline())[0]
            return 0 if all([lesson(address, 0), lesson(address, 4)]) else 1
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
