"""Each refusal in words, once, for the pages, the API and the command line."""

from scorekeeper.i18n import N_, _
from scorekeeper.rules.errors import Refusal

WORDS = {
    # The rules.
    "too_few_players": N_("Whist needs 3 to 6 players, not {count}. Add a player."),
    "too_many_players": N_(
        "Whist needs 3 to 6 players, not {count}. Split up: seven make tables of 3 and 4."
    ),
    "too_many_names": N_("There are more names ({count}) than players ({players})."),
    "empty_name": N_("Player {number} has no name. Type one."),
    "text_too_long": N_("“{text}” is too long. The most characters allowed is {limit}."),
    "control_character": N_("“{text}” holds an invisible control character. Type it again."),
    "repeated_name": N_("“{name}” and “{other}” count as one name. Add an initial to one of them."),
    "bad_choice": N_("“{value}” is not a choice for {field}. Choose from: {choices}."),
    "too_many_rounds": N_("There is no round {round}: the last one is round {count}."),
    "wrong_cards": N_("Round {round}: the number of cards is {cards}, not {written}."),
    "wrong_entry_count": N_("Round {round} needs one entry for each player, {count} in all."),
    "bid_out_of_range": N_("Round {round}: {name} cannot bid {bid}. Bid from 0 to {cards}."),
    "forbidden_bid": N_(
        "Round {round}: {name} bids last and cannot bid {bid}, "
        "because the bids would add up to {cards}."
    ),
    "tricks_out_of_range": N_(
        "Round {round}: {name} cannot have taken {tricks}. Tricks go from 0 to {cards}."
    ),
    "wrong_trick_total": N_(
        "Round {round}: the tricks add up to {taken}. Change them to add up to {cards}."
    ),
    "tricks_before_bids": N_("Round {round}: {name} has yet to bid, so tricks cannot go in."),
    "incomplete_round": N_("Round {round} lacks an entry for {name}, yet another round follows."),
    "zero_not_allowed": N_(
        "Round {round}: {name} cannot play for zero, because the house rules do not allow it."
    ),
    "late_zero": N_(
        "Round {round}: it is too late for {name} to announce zero. "
        "Round {last} was the last chance."
    ),
    "repeated_zero": N_("Round {round}: {name} has already announced zero."),
    "bad_plan": N_(
        "A plan has 1 to {count} rounds, each of 1 to 8 cards. Write it like 8 7 6 4 2 1."
    ),
    "bad_opening_round": N_(
        "“{written}” rounds cannot be on paper. Give a number from 0 to {count}."
    ),
    "bad_opening": N_(
        "Give each of the {count} players a whole total of up to four digits, "
        "and a streak from −{longest} to {longest}."
    ),
    "too_few_playing": N_("Round {round}: at least 3 must play, not {count}. Bring someone back."),
    "player_is_out": N_(
        "Round {round}: {name} sits out, and so cannot bid. Bring them back first."
    ),
    "bad_adjustment": N_(
        "Round {round}: give or take a whole number of up to {limit} points, at most {count} times."
    ),
    "no_such_round": N_(
        "Round {written} cannot take points. Choose one from {first} to the current one."
    ),
    "round_under_way": N_("Round {round} is under way. Score it or redo it first."),
    "already_there": N_("That notebook has this game already, perhaps among its deleted games."),
    "sat_together": N_("{name} and {other} have played in one game, so they are two people."),
    "game_over": N_("The game is over."),
    # Files.
    "malformed_json": N_("This is not valid JSON. The mistake is near line {line}."),
    "nested_too_deep": N_("The JSON is nested deeper than the limit of {limit}."),
    "unknown_field": N_("The field “{field}” is unknown. Remove it, or check its spelling."),
    "missing_field": N_("The field “{field}” is missing."),
    "wrong_type": N_("“{field}” holds the wrong kind of value ({detail})."),
    "newer_format": N_("This file is in format {format}, from a newer release. Update first."),
    "file_too_large": N_("This is larger than the limit of {limit} KB."),
    "too_many_games": N_("An upload can hold {limit} games. Import this file on the host."),
    "workbook_too_large": N_("This spreadsheet holds far more than any score sheet."),
    "empty_file": N_("The file is empty."),
    "unknown_file_type": N_(
        "This file cannot be read. Save it as XLSX, ODS, CSV, TSV or UTF-8 JSON."
    ),
    "cannot_open": N_("{path} cannot be opened: {reason}."),
    "no_headings": N_(
        "No score table was found. Put each name above two columns: the bid, then the total."
    ),
    "missing_name": N_("Cell {cell}: this column needs a player's name above it."),
    "missing_column": N_(
        "Cell {cell}: a player's columns here differ from the others'. Give everyone the same ones."
    ),
    "not_a_number": N_("Cell {cell}: “{text}” is not a whole number that a score sheet can hold."),
    "formula_without_value": N_(
        "Cell {cell} has a formula with no stored value. Open the file in Excel and save it again."
    ),
    "several_tables": N_("This file holds more than one game. Keep one in each file."),
    "unknown_variant": N_(
        "The sheet does not show whether the game began with 1 card or with 8. "
        "Add a column with the cards."
    ),
    "sheet_not_a_game": N_(
        "This sheet has faults or gaps, so it is not a game yet. Use “Check a sheet” first."
    ),
    "needs_host": N_(
        "This file holds a whole installation. Import it on the host, with “scorekeeper import”."
    ),
    "key_taken": N_("Its link already belongs to something else here."),
    "link_replaced": N_(
        "A link that works here was replaced or erased there. Import into an empty database."
    ),
    "broken_record": N_("Its record of changes does not lead to the game."),
    # Storage.
    "not_found": N_("Nothing is here. The link may be incomplete, or from another server."),
    "gone": N_("This link no longer works. Ask for the new one."),
    "deleted": N_("This game was deleted. It can be restored from its notebook."),
    "read_only": N_("This link is for watching. It cannot change the game."),
    "stale": N_("The game has changed on another device."),
    "too_many_changes": N_(
        "This game has reached its limit of changes ({limit}). Go on in a copy."
    ),
    "database_unavailable": N_("The database is down or locked. Try again soon."),
    "disk_full": N_("The server's disk is full. Nothing was changed; free some space."),
    "temporary_file": N_("A temporary file could not be written: {reason}. Free some space."),
    "database_read_only": N_("The database is read-only. Nothing was changed."),
    "newer_database": N_("This database is from a newer release, and was left as it is."),
    "not_a_database": N_("{path} is not a scorekeeper database, and was left as it is."),
    "bad_database_url": N_("Give the database as a file's path or a postgresql:// URL."),
    "needs_psycopg": N_("PostgreSQL needs a driver: pip install 'scorekeeper[postgresql]'"),
    "backup_needs_sqlite": N_("Back PostgreSQL up with pg_dump, or with “export --all”."),
    "file_is_database": N_("{path} is the database itself. Choose another name."),
    "folder_in_use": N_("{path} holds another site. Choose a new or empty folder."),
    # Printing.
    "needs_pango": N_(
        "PDFs need the Pango library. Debian or Ubuntu: sudo apt install libpango-1.0-0 "
        "libpangoft2-1.0-0 libharfbuzz-subset0. macOS: brew install weasyprint. Windows: install "
        "MSYS2, then run pacman -S mingw-w64-ucrt-x86_64-pango. Until then, print from the browser."
    ),
    "printer_busy": N_("Many sheets are being made just now. Try again in a moment."),
    "render_failed": N_("The PDF could not be made. Try again, or print from the browser."),
    # Photos.
    "needs_photo": N_(
        "Reading photos needs an extra on the host. In the project's folder, run: "
        "pip install '.[photo]'"
    ),
    "too_many_pixels": N_("This photo has more than the limit of {limit} megapixels."),
    "photo_damaged": N_("This photo is damaged or incomplete. Take it again."),
    "photo_dark": N_("The photo is too dark. Put on more light, and take it again."),
    "photo_blurred": N_(
        "The photo is blurred. Hold the phone still, tap the sheet to focus, and take it again."
    ),
    "photo_cut_off": N_("The sheet is cut off. Get all four corners of the table in the photo."),
    "photo_too_small": N_("The sheet is too small to read. Come closer, so it fills the photo."),
    "photo_no_sheet": N_(
        "No score sheet was found in this photo. Lay the sheet flat, and let it fill the photo."
    ),
    "photo_other_table": N_(
        "This table was not recognised as a Whist sheet. It needs a column of cards, then two "
        "columns for each player. If it has them, lay it flat with nothing on it."
    ),
    "photo_part_missing": N_(
        "This is only part of a game. Lay both pages side by side in one photo, or type it in."
    ),
    "photo_blank": N_("Nothing is written on this sheet."),
    "photo_unreadable": N_(
        "Too much is hard to read. Check the house rules, and take the photo from straight "
        "above in even light, or type the sheet in."
    ),
    "reader_busy": N_("Other photos are being read just now. Try again in a moment."),
    "reading_failed": N_("The photo could not be read. Try again, or type the sheet in."),
    # Serving.
    "port_in_use": N_("Port {port} is in use. Stop the other program, or add --port {other}."),
    "cannot_listen": N_("The server cannot listen on {host}:{port}: {reason}."),
    "condition_required": N_("Send If-Match with the game's ETag, or If-None-Match: * to create."),
    "unknown_host": N_("This server does not answer to that name. See --allow-host."),
    "cross_site": N_("This request came from another site, and was refused."),
    "too_many_requests": N_("That was too many requests in a minute. Wait a little."),
    "bad_request": N_("This request cannot be understood."),
    "method_not_allowed": N_("This address does not take that kind of request."),
}


def explain(refusal: Refusal) -> str:
    """Return a refusal in the current language, with the game or the cell that it is about."""
    facts = refusal.facts
    message = _(WORDS[refusal.code], **facts)
    if "cell" in facts and "{cell}" not in WORDS[refusal.code]:
        message = _("Cell {cell}: {message}", cell=facts["cell"], message=message)
    if "game" in facts:
        message = _("Game {game}: {message}", game=facts["game"], message=message)
    return message
