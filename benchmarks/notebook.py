"""Home and the all-time table as a notebook grows."""

from functools import partial

from benchmarks.common import in_turns, ms, report, scratch_server, seconds
from benchmarks.filling import fill
from scorekeeper.web.keyring import COOKIE


def main() -> None:
    with scratch_server("--checks-per-minute", "99999") as server:
        keys = {count: fill(server.database, count) for count in (5, 500, 5000)}

        def fetch(path: str, count: int) -> None:
            headers = {"Cookie": f"{COOKIE}={keys[count]}"}
            page = server.request("GET", path.format(keys[count]), headers=headers)
            assert b"Ioana" in page.body

        def timed(path: str, count: int) -> float:
            return seconds(partial(fetch, path, count))

        few, many = in_turns(200, partial(timed, "/", 5), partial(timed, "/", 500))
        report("Home with 500 games / with 5", many / few, ms(many, few), most=1.5)
        few, many = in_turns(9, *(partial(timed, "/notebooks/{}/all-time", n) for n in (500, 5000)))
        report("All-time table with 5,000 games / with 500", many / few, ms(many, few), most=10)


if __name__ == "__main__":
    main()
