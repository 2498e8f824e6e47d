/** The print page's options, and the sheet that they ask for. */

import { clean } from "../../game/names.js";
import { updateFrom } from "../../ui/actions.js";
import { listProblem, rulesFrom, seatWords } from "../../ui/values.js";

/** `invalid` is the browser's own complaint about a number. @typedef {PageState & {values: FormValues, rules: Rules, invalid: string}} PrintState */

const USUAL = { names: "", first_bidder: "0", paper: "a4", ink: "colour" };

/** @param {PrintState} state */
export function sheetFrom({ values, rules, invalid }) {
  const seats = Number(values.players) || 6;
  const typed = values.names.replace(/[, ]+$/, "");
  const names = typed ? typed.split(",").map(clean) : [];
  const first_bidder = values.first_bidder < seats ? values.first_bidder : "0";
  /** @type {FormValues} */
  const usual = { ...USUAL, ...rules };
  const options = Object.entries({ ...values, first_bidder, ...rulesFrom(values, rules) });
  return {
    labels: Array.from(Array(seats), (_, seat) => names[seat] || seatWords(seat)),
    first_bidder,
    problem: invalid || (listProblem(names, seats, "names")?.text ?? ""),
    // The shortest query that gives this sheet.
    query: options
      .filter(([name, value]) => value !== usual[name])
      .map(([name, value]) => [name, `${value}`]),
  };
}

/** @type {Actions<PrintState>} */
const actions = { typed: (state, values, invalid) => ({ ...state, values, invalid }) };

export const update = updateFrom(actions);
