/** The checker's page: the sheet in hand, kept across reloads, and checked after every entry. */

import { clean } from "../../game/names.js";
import { schedule } from "../../game/rules.js";
import { call, isUnanswered } from "../../sync/exchange.js";
import { ROOT } from "../../sync/site.js";
import { startGame, today } from "../../sync/start.js";
import { $, find } from "../../ui/dom.js";
import { complain, field, fillRules, namesWillDo, readRules } from "../../ui/fields.js";
import { say, unreachable } from "../../ui/words.js";
import { laidOut, pasteBlock, writtenPart } from "../../game/written.js";
import { buildGrid, followCursor, showGrid } from "./grid.js";
import { openPad } from "./pad.js";
import { showReport } from "./report.js";
import "../../ui/page.js";

const STORED = `scorekeeper${ROOT} sheet`;
const RETRY_MS = 3000;
const form = find(document, "[data-form]", HTMLFormElement);
const rulesForm = find(document, "[data-rules-form]", HTMLFormElement);
/** @type {Checking} */
let work = JSON.parse(localStorage.getItem(STORED) ?? "null");
/** @type {CheckReport | null} */
let report = null;
let asked = "";
const pad = openPad(() => work, changed);

function show() {
  showGrid(work, report?.rules_explain_it ? null : report, pad.typed());
  showReport(work, report, answer);
  pad.show();
}

function changed() {
  const wasEntering = !$("pad").hidden;
  localStorage.setItem(STORED, JSON.stringify(work));
  show();
  if (work.cursor) followCursor();
  else if (wasEntering) {
    $("report").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  check();
}

async function check() {
  const body = JSON.stringify(writtenPart(work.sheet));
  if (body === asked) return;
  asked = body;
  const reply = await call("api/check", { method: "POST", body });
  if (body !== asked) return;
  report = reply.status === 200 ? reply.body : null;
  $("problem").textContent = report ? "" : (reply.body.error?.message ?? unreachable());
  if (isUnanswered(reply.status)) {
    asked = "";
    setTimeout(check, RETRY_MS);
  }
  show();
}

/** @param {Checking} next */
function open(next) {
  [work, report, asked] = [next, null, ""];
  $("setup").hidden = true;
  $("checking").hidden = false;
  complain("");
  fillRules(rulesForm, work.sheet.rules);
  buildGrid(work, pad.goTo);
  changed();
  followCursor(true);
}

function showSetup() {
  $("setup").hidden = false;
  $("checking").hidden = true;
  $("back-to-sheet").hidden = !work;
}

/** @param {number} tricks */
function answer(tricks) {
  if (!report?.question) return;
  const { round, player } = report.question;
  (work.sheet.rounds[round - 1].tricks ??= work.sheet.players.map(() => null))[player] = tricks;
  work.answered.push([round - 1, player]);
  changed();
}

/** @param {Partial<Rules>} changes */
function changeRules(changes) {
  const sheet = { ...work.sheet, rules: { ...work.sheet.rules, ...changes } };
  const isResized = sheet.rules.length !== work.sheet.rules.length && sheet.players.length > 1;
  open(isResized ? laidOut(sheet, schedule(sheet)) : { ...work, sheet });
}

/** @param {Blob | string} body */
async function read(body) {
  const reply = await call("check/file", { method: "POST", body }, 30_000);
  if (reply.status === 200) open(laidOut(reply.body.sheet, reply.body.plan));
  else complain(reply.body.error?.message ?? unreachable());
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const size = Number(field(form, "size").value);
  const columns = field(form, "single").checked ? 1 : size;
  const input = field(form, "player");
  const typed = input.value.split(",").map(clean).filter(Boolean);
  if (typed.length > columns)
    return complain(say("nameCount", { count: typed.length, players: columns }), input);
  const players = Array.from(
    Array(columns),
    (_, seat) => typed[seat] ?? say("player", { number: seat + 1 }),
  );
  if (
    !namesWillDo(
      players,
      players.map(() => input),
    )
  )
    return;
  const sheet = {
    players,
    variant: field(form, "variant").value,
    rules: readRules(form),
    rounds: [],
  };
  const plan = schedule({ ...sheet, players: Array(size) });
  open({ ...laidOut(sheet, plan), cursor: { row: 0, seat: 0, field: "bids" } });
});

form.addEventListener("input", ({ target }) => {
  const names = field(form, "player").value.split(",").filter(clean).length;
  if (target === field(form, "player") && names >= 3 && names <= 6)
    field(form, "size").value = `${names}`;
  $("blank").setAttribute(
    "href",
    `${ROOT}sheet.xlsx?players=${field(form, "size").value}&variant=${field(form, "variant").value}`,
  );
});

const picker = find(document, "[data-file]", HTMLInputElement);
picker.onchange = async () => {
  if (picker.files?.length) await read(picker.files[0]);
  picker.value = "";
};

document.onpaste = (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isTable = text.trim().includes("\n");
  if (event.target instanceof HTMLInputElement && !isTable) return;
  event.preventDefault();
  if ($("checking").hidden || (isTable && /\p{L}{2}/u.test(text))) return read(text);
  const problem = pasteBlock(work, work.cursor ?? { row: 0, seat: 0, field: "bids" }, text);
  if (problem) complain(say(problem.word, problem.facts));
  else changed();
};

rulesForm.onchange = () => rulesForm.reportValidity() && changeRules(readRules(rulesForm));
$("use-rules").onclick = () => changeRules(report?.fits_rules ?? {});
$("forget-answers").onclick = () => {
  for (const [row, seat] of work.answered.splice(0))
    work.sheet.rounds[row].tricks?.splice(seat, 1, null);
  changed();
};
$("save").onclick = async () => {
  if (report?.game) complain((await startGame({ date: today(), ...report.game })) ?? unreachable());
};
$("print").onclick = () => print();
$("new").onclick = showSetup;
$("back-to-sheet").onclick = () => open(work);

if (work) open(work);
else showSetup();
