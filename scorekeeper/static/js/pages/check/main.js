/** The checker's page: the sheet in hand, kept across reloads, and checked after every entry. */

import { withDefaults } from "../../game/house.js";
import { writtenPart } from "../../game/written.js";
import { call, isUnanswered } from "../../sync/exchange.js";
import { ROOT } from "../../sync/site.js";
import { startGame, today } from "../../sync/start.js";
import { $, find, reveal } from "../../ui/dom.js";
import { fillForm, readForm, showProblem, watchForm } from "../../ui/forms.js";
import { run } from "../../ui/loop.js";
import { failureWords, unreachable } from "../../ui/words.js";
import { followCursor, renderGrid } from "./grid.js";
import { renderPad } from "./pad.js";
import { renderReport } from "./report.js";
import { initial, update } from "./update.js";
import { takesKey } from "./update/typing.js";

const STORED = `scorekeeper${ROOT} sheet`;
const RETRY_MS = 3000;
const [form, rulesForm] = ["form", "rules-form"].map((name) =>
  find(document, `[data-${name}]`, HTMLFormElement),
);
const picker = find(document, "[data-file]", HTMLInputElement);

/** @param {CheckState} state @param {Partial<CheckState>} before */
function render(state, before) {
  const { work, report, values, settingUp, typed } = state;
  reveal({ setup: settingUp, checking: !settingUp, "back-to-sheet": work });
  if (state.problem !== before.problem) showProblem(state.problem);
  if (settingUp) {
    fillForm(form, values);
    return $("blank").setAttribute(
      "href",
      `${ROOT}sheet.xlsx?players=${values.size}&variant=${values.variant}`,
    );
  }
  if (work.sheet.rules !== before.work?.sheet.rules) fillForm(rulesForm, work.sheet.rules);
  renderGrid(work, report?.rules_explain_it ? null : report, typed);
  renderReport(work, report);
  renderPad(state);
  $("when").hidden = $("save").hidden;
  if (!$("when").contains(document.activeElement))
    fillForm($("when"), { date: work.sheet.date ?? today() });
  if (before.settingUp !== false) followCursor(true);
  else if (work.cursor && work.cursor !== before.work?.cursor) followCursor();
  else if (!work.cursor && before.work?.cursor) {
    $("report").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** Ask for a report. The answer counts only while its sheet is still the one in hand. @param {WrittenSheet} sheet */
async function check(sheet) {
  const { status, body } = await call("api/check", {
    method: "POST",
    body: JSON.stringify(writtenPart(sheet)),
  });
  if (sheet !== now().work.sheet) return;
  if (status === 200) send("checked", body);
  else send("checked", null, body.error?.message ?? unreachable());
  if (isUnanswered(status)) setTimeout(() => check(now().work.sheet), RETRY_MS);
}

/** @type {Record<string, (request: any) => unknown>} */
const requests = {
  async read({ body: file }) {
    const { status, body } = await call("check/file", { method: "POST", body: file }, 30_000);
    picker.value = "";
    if (status === 200) send("loaded", body.sheet, body.plan);
    else send("refused", body.error?.message ?? unreachable());
  },
  start: async ({ game }) =>
    send("refused", failureWords(await startGame({ ...game, date: game.date ?? today() }))),
  print: () => print(),
};

/** @param {CheckState} state @param {Partial<CheckState>} before */
function watch({ work, request }, before) {
  if (request && request !== before.request) requests[request.type](request);
  if (!work || work === before.work) return;
  if (work.sheet !== before.work?.sheet) check(work.sheet);
  localStorage.setItem(STORED, JSON.stringify(work));
}

const stored = JSON.parse(localStorage.getItem(STORED) ?? "null");
if (stored) stored.sheet.rules = withDefaults(stored.sheet.rules);
const { send, now } = run(initial(stored, readForm(form), withDefaults()), update, render, watch);
watchForm(form, send);
watchForm($("when"), send, "dated");
rulesForm.onchange = () => rulesForm.reportValidity() && send("typedRules", readForm(rulesForm));
picker.onchange = () => picker.files?.length && send("read", picker.files[0]);

document.onpaste = (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (event.target instanceof HTMLInputElement && !text.trim().includes("\n")) return;
  event.preventDefault();
  send("paste", text);
};

$("grid").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !takesKey(now(), event.key)) return;
  event.preventDefault();
  send("press", event.key, event.shiftKey);
};
