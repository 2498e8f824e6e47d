"""The least that a Flask server can do, on the same waitress and with the same durability."""

import sys
from pathlib import Path

import sqlalchemy as sa
from flask import Flask, Response, request

from scorekeeper.storage.database import open_database
from scorekeeper.web.serving import server
from scorekeeper.web.settings import Settings

COMMAND = (sys.executable, "-m", "benchmarks.baseline")


def main() -> None:
    flags = dict(zip(sys.argv[2::2], sys.argv[3::2], strict=True))
    app, database = Flask(__name__), open_database(Path(flags["--database"]))
    rows = sa.Table(
        "rows",
        sa.MetaData(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("body", sa.Text),
    )
    rows.create(database.engine)
    insert = rows.insert()

    @app.get("/")
    @app.get("/api/games/<_key>")
    def poll(_key: str = "") -> Response:
        return Response(status=304, headers={"ETag": '"1"'})

    @app.put("/")
    @app.put("/api/games/<_key>")
    def save(_key: str = "") -> Response:
        body = request.get_data(as_text=True)
        with database.writing() as connection:
            connection.execute(insert, {"body": body})
        return Response("{}", headers={"ETag": '"1"'})

    server.log_without_keys()
    server.make_server(app, server.listen(flags["--host"], int(flags["--port"])), Settings()).run()


if __name__ == "__main__":
    main()
