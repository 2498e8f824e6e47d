/** The results page's state. */

import { updateFrom } from "../../ui/actions.js";

/** @typedef {PageState & {game: Game, chat: boolean, problem: string}} ResultsState */

/** @type {Actions<ResultsState>} */
const actions = {
  chat: (state) => ({ ...state, chat: true }),
  close: (state) => ({ ...state, chat: false }),
  rematch: (state) => ({ ...state, request: { type: "rematch" } }),
  refused: (state, problem) => ({ ...state, problem }),
};

export const update = updateFrom(actions, (state) => state.chat);
