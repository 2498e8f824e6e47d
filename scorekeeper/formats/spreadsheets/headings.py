"""What a heading may mean. Headings are hints: the figures decide what a column is."""

import re
from functools import lru_cache
from itertools import takewhile

from scorekeeper.rules.names import fold

_WORDS = {
    "bids": "bid, bids, bet, bets, call, called, licitat, licitate, licitare, licitatie, pariu, "
    "pariuri, pariat, pariate, anuntat, anuntate, cerut, cerute, maini licitate",
    "tricks": "tricks, trick, tricks taken, tricks won, taken, took, won, made, maini, levate, "
    "luat, luate, facut, facute, maini luate, maini facute",
    "totals": "total, totals, running total, total score, scor total",
    # The running total, unless the player has a column of totals too.
    "points": "score, scores, points, pts, scor, punctaj, puncte, pct",
    "cards": "cards, # cards, hand size, card, cards dealt, no of cards, "
    "number of cards, carti, nr carti, "
    "nr de carti, numar carti, numar de carti",
    # What heads the first column. Its figures tell whether they are cards.
    "round": "round, rounds, rnd, round no, round number, no, nr, nr crt, #, hand, game, deal, "
    "runda, nr runda, joc, jocul, mana, tura, "
    "name, names, player, players, nume, jucator, jucatori",
    "notes": "notes, note, comment, comments, remarks, observatii, obs",
    "other": "dealer, imparte, trump, atu, date, data, sum, suma, check, verificare, "
    "total bids, total tricks, total licitat, total maini",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split(", ")}
PER_PLAYER = ("bids", "tricks", "totals", "points")
_BETWEEN = " _-–—:/()[]"


@lru_cache(maxsize=1024)
def split_heading(text: str) -> tuple[str, str | None]:
    """Split a heading such as "Ana bid" or "Scor (Ana)" into a name and a role."""
    if (role := _role_of(text)) or len(text) > 60:
        return ("" if role else text), role
    cuts = [index for index, letter in enumerate(text) if letter in f"{_BETWEEN}.\n"]
    splits = [(text[:cut], text[cut:]) for cut in cuts]
    for name, word in splits + [(tail, head) for head, tail in reversed(splits)]:
        if (role := _role_of(word)) in PER_PLAYER:
            return bare(name), role
    return text, None


def _role_of(text: str) -> str | None:
    return _ROLES.get(" ".join(re.findall(r"\w+|#", fold(text[:40]).replace("_", " "))))


def bare(name: str) -> str:
    return re.sub(r"['’]s$", "", name.strip(f"{_BETWEEN}\r\n"))


def shared_name(texts: list[str]) -> str:
    """Return the words that some headings all start with, or else all end with."""
    pieces = [re.split(f"([{re.escape(_BETWEEN)}\n])", text) for text in texts]
    for way in (1, -1):
        columns = zip(*(each[::way] for each in pieces), strict=False)
        same = [column[0] for column in takewhile(lambda c: len(set(map(fold, c))) == 1, columns)]
        if name := bare("".join(same[::way])):
            return name
    return ""
