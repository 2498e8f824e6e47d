"""The audit's findings in a player's words."""

from scorekeeper.audit.report import Fault, Question, Report, Unchecked
from scorekeeper.i18n import N_, _, ngettext, number, signed
from scorekeeper.i18n.house import names, rules_changed
from scorekeeper.rules.scoring import round_points

SLIPS = {
    "adding_mistake": N_("an adding mistake"),
    "five_forgotten": N_("the {n} for a hit was forgotten"),
    "miss_added": N_("a miss was added instead of taken off"),
    "bonus_forgotten": N_("the bonus was forgotten"),
    "penalty_forgotten": N_("the penalty was forgotten"),
    "bonus_not_earned": N_("a bonus that was not earned, or a mistake in adding"),
    "penalty_not_earned": N_("a penalty that was not due, or a mistake in adding"),
    "hit_scored_as_miss": N_("a hit was scored as a miss"),
    "miss_scored_as_hit": N_("a miss was scored as a hit"),
    "tricks_do_not_add_up": N_("as written, the tricks cannot add up to the cards"),
    "miswritten_total": N_("a miswritten total, which the next row ignores"),
}
OTHER_FAULTS = {
    "bid_out_of_range": N_("Round {round}: {name} bid {written}, but bids go from 0 to {cards}."),
    "tricks_out_of_range": N_(
        "Round {round}: {name} cannot have taken {written}. Tricks go from 0 to {cards}."
    ),
    "bids_add_up": N_("Round {round}: the bids add up to the cards ({cards}), which is forbidden."),
    "wrong_trick_total": N_("Round {round}: the tricks add up to {written} instead of {cards}."),
    "wrong_cards": N_("Round {round}: the number of cards is {correct}, not {written}."),
    "round_skipped": N_("A round of {cards} was skipped before row {round}."),
    "round_repeated": N_("Row {round} is a round written twice. It is left out of the totals."),
    "round_extra": N_("Row {round} comes after the last round. It is left out of the totals."),
}
UNCHECKED = {
    "search_bound": N_(
        "The search stopped at its limit: too much is wrong or empty. "
        "Each column was read on its own, and the corrections are a rough guide."
    ),
    "other_players": N_("With one column, the sums of the bids and the tricks cannot be checked."),
    "empty_cell": N_("Round {round}: {name} has an empty cell, so that step is only inferred."),
    "column_stops": N_("{name} has no totals from round {round} on."),
    "total_row": N_(
        "The total row differs from the last round for {name}. The rounds are what count."
    ),
    "unfinished": N_("The game is unfinished: nothing is scored from round {round} on."),
}


def fault_message(report: Report, fault: Fault) -> str:
    """Say what is wrong and, for a slip, how sure that is."""
    players = report.sheet.players
    facts = {
        **fault.facts,
        "round": fault.round,
        "name": "" if fault.player is None else players[fault.player],
        "written": number(fault.written or 0),
        "correct": number(fault.correct or 0),
    }
    if fault.kind in OTHER_FAULTS:
        return _(OTHER_FAULTS[fault.kind], **facts)
    facts |= {
        "cause": _(SLIPS[fault.kind], n=round_points(0, 0, report.sheet.rules)),
        "gain": signed(fault.facts["gain"]),
    }
    slip = _(
        "Round {round}, {name}: {cause}. The round gives {gain}, "
        "so the total is {correct}, not {written}.",
        **facts,
    )
    others = [seat for seat in fault.suspects if seat != fault.player]
    if not others:
        return slip
    if fault.likely:
        return f"{slip} " + _("Less likely suspects: {names}.", names=names(players, others))
    doubt = _(
        "Paper cannot tell whose cell is wrong. Suspects: {names}. The likeliest reading follows.",
        names=names(players, fault.suspects),
    )
    return f"{doubt} {slip}"


def unchecked_message(report: Report, note: Unchecked) -> str:
    name = "" if note.player is None else report.sheet.players[note.player]
    return _(UNCHECKED[note.kind], round=note.round, name=name)


def question_message(report: Report, question: Question) -> str:
    name = report.sheet.players[question.player]
    return _("How many tricks did {name} take in round {round}?", name=name, round=question.round)


def rules_explain_it(report: Report) -> bool:
    """Tell whether other house rules are a better story than the faults. One slip is likelier."""
    return report.fits_rules is not None and len(report.faults) > 1


def summary(report: Report) -> list[str]:
    """Return what to say before the faults, the most wanted first."""
    if not report.faults:
        if not report.rounds:
            return [_("There are no totals to check.")]
        if any(note.kind in ("search_bound", "empty_cell") for note in report.unchecked):
            return [_("No fault was found, but the gaps leave some totals unchecked.")]
        return [_("Everything adds up.")]
    rules = rules_changed(report.fits_rules or {})
    if rules_explain_it(report):
        return [_("The sheet adds up under other house rules: {rules}.", rules=rules)]
    said = [*_winner(report), ngettext("{n} fault found.", "{n} faults found.", len(report.faults))]
    if report.question:
        said.append(_("The corrected totals are the likeliest, but paper allows others."))
    if report.fits_rules:
        said.append(_("It would also add up under other house rules: {rules}.", rules=rules))
    return said


def _winner(report: Report) -> list[str]:
    players = report.sheet.players
    if report.sheet.single or not report.rounds or None in report.rounds[-1].totals:
        return []
    who = {"now": names(players, report.leaders), "before": names(players, report.written_leaders)}
    if report.winner_changes is None:
        return [_("First place is in doubt. The likeliest reading gives it to {now}.", **who)]
    if not report.finished:
        if report.winner_changes:
            return [_("The lead changes: {now}, not {before}.", **who)]
        return [_("The lead does not change: {now}.", **who)]
    if report.winner_changes:
        return [_("The winner changes: {now}, not {before}.", **who)]
    return [_("The winner does not change: {now}.", **who)]
