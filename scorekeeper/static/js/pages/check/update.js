/** The checker's state: setting a sheet up, and what is done with its report. */

import { withDefaults } from "../../game/house.js";
import { clean } from "../../game/names.js";
import { onPaper, schedule } from "../../game/rules.js";
import { laidOut, pasteBlock, withTricks } from "../../game/written.js";
import { resting, updateFrom } from "../../ui/actions.js";
import { listProblem, rulesFrom, seatWords } from "../../ui/values.js";
import { say } from "../../ui/words.js";
import { typing } from "./update/typing.js";

/** @type {Cursor} */
const FIRST_CELL = { row: 0, seat: 0, field: "bids" };

/** @param {Checking | null} work @param {FormValues} values @param {Rules} rules @returns {CheckState} */
export const initial = (work, values, rules) => ({
  work: /** @type {Checking} */ (work),
  settingUp: !work,
  values,
  rules,
  report: null,
  typed: null,
  afterBid: false,
  problem: null,
});

/** @param {CheckState} state @param {Checking} work */
const opened = (state, work) => initial(work, state.values, state.rules);

/** @param {CheckState} state @param {Rules} rules */
function underRules(state, rules) {
  const { work } = state;
  const sheet = { ...work.sheet, rules };
  if (`${Object.values(rules)}` === `${Object.values(work.sheet.rules)}`) return state;
  const isResized = rules.length !== work.sheet.rules.length && sheet.players.length > 1;
  return opened(
    state,
    isResized ? laidOut(sheet, schedule(sheet).slice(onPaper(sheet))) : { ...work, sheet },
  );
}

/** @param {FormValues} values @returns {string[]} */
const namesIn = (values) => values.player.split(",").map(clean).filter(Boolean);

/** @type {Actions<CheckState>} */
const actions = {
  typed(state, values, field) {
    const { length } = namesIn(values);
    const size = field === "player" && length >= 3 && length <= 6 ? length : values.size;
    return { ...state, values: { ...values, size } };
  },
  begin(state) {
    const { values } = state;
    const [typed, columns] = [namesIn(values), values.single ? 1 : +values.size];
    const count = Math.max(columns, typed.length);
    const players = Array.from(Array(count), (_, seat) => typed[seat] ?? seatWords(seat));
    const problem = listProblem(players, columns, "player");
    if (problem) return { ...state, problem };
    const sheet = {
      players,
      variant: values.variant,
      rules: rulesFrom(values, state.rules),
      rounds: [],
    };
    const plan = schedule({ ...sheet, players: Array(+values.size) });
    return opened(state, { ...laidOut(sheet, plan), cursor: FIRST_CELL });
  },
  read: (state, body) => ({ ...state, request: { type: "read", body } }),
  loaded: (state, sheet, plan) =>
    opened(state, laidOut({ ...sheet, rules: withDefaults(sheet.rules) }, plan)),
  paste(state, text) {
    const hasHeadings = text.trim().includes("\n") && /\p{L}{2}/u.test(text);
    if (state.settingUp || hasHeadings) return actions.read(state, text);
    const { work, wrong } = pasteBlock(state.work, state.work.cursor ?? FIRST_CELL, text);
    if (work) return { ...state, work, problem: null };
    const why = wrong
      ? say("“{text}” is not a whole number, so nothing was pasted.", { text: wrong })
      : say("That does not fit from the selected cell on, so nothing was pasted.");
    return { ...state, problem: { text: why } };
  },
  checked: (state, report, text) => ({ ...state, report, problem: text ? { text } : null }),
  refused: (state, text) => ({ ...state, problem: text ? { text } : null }),
  answer(state, tricks) {
    const question = state.report?.question;
    if (!question) return state;
    const [row, seat] = [question.round - 1 - onPaper(state.work.sheet), question.player];
    const work = withTricks(state.work, row, seat, tricks);
    return resting({ ...state, work: { ...work, answered: [...work.answered, [row, seat]] } });
  },
  forgetAnswers(state) {
    const work = state.work.answered.reduce(
      (each, [row, seat]) => withTricks(each, row, seat, null),
      state.work,
    );
    return { ...state, work: { ...work, answered: [] } };
  },
  typedRules: (state, values) => underRules(state, rulesFrom(values, state.work.sheet.rules)),
  useRules: (state) =>
    underRules(state, { ...state.work.sheet.rules, ...state.report?.fits_rules }),
  save: (state) =>
    state.report?.game
      ? {
          ...state,
          request: { type: "start", game: { ...state.report.game, date: state.work.sheet.date } },
        }
      : state,
  dated: (state, { date }) => ({
    ...state,
    work: { ...state.work, sheet: { ...state.work.sheet, date: date || undefined } },
  }),
  print: (state) => ({ ...state, request: { type: "print" } }),
  another: (state) => ({ ...state, settingUp: true }),
  back: (state) => ({ ...state, settingUp: false, problem: null }),
};

export const update = updateFrom({ ...actions, ...typing }, (state) => state.settingUp);
