/** What the checker found, in words. */

import { $, button, find, isStale, make, write } from "../../ui/dom.js";
import { number, say, sayCount } from "../../ui/words.js";

/** @param {Checking} work @param {CheckReport | null} report */
export function renderReport(work, report) {
  const doubtRules = !!report?.rules_explain_it;
  const faults = doubtRules ? [] : (report?.faults ?? []);
  const question = doubtRules ? null : report?.question;
  const lines = (/** @type {{message: string}[]} */ found) =>
    found.map(({ message }) => make("li", {}, message));

  const summary = report?.summary ?? [];
  if ($("summary").textContent !== summary.join("")) {
    $("summary").replaceChildren(...summary.map((line) => make("p", {}, line)));
  }
  $("use-rules").hidden = !report?.fits_rules;
  $("use-rules").classList.toggle("primary", doubtRules);
  $("faults").replaceChildren(...lines(faults));
  $("unchecked").replaceChildren(...lines(report?.unchecked ?? []));

  const standings = [...(report?.rounds.length && !doubtRules ? report.totals.entries() : [])];
  standings.sort(([a], [b]) => (report ? report.places[a] - report.places[b] : 0));
  $("totals").replaceChildren(
    ...standings.map(([seat, total]) =>
      make("li", {}, `${work.sheet.players[seat]} ${number(total)}`),
    ),
  );

  $("question").hidden = !question;
  if (isStale($("question"), question ?? 0) && question) {
    write(find($("question"), "legend", HTMLElement), question.message);
    const answers = Array.from(Array(question.cards + 1), (_, tricks) => {
      const note = tricks === question.likeliest && make("small", {}, say("likeliest"));
      return button(`answer ${tricks}`, {}, `${tricks}`, note);
    });
    find($("question"), "div", HTMLElement).replaceChildren(...answers);
  }
  $("forget-answers").hidden = !work.answered.length;
  $("save").hidden = !report?.game || doubtRules || !report.rounds.length;
  write($("save"), report?.finished ? say("Save as a game") : say("Go on with it on this phone"));

  $("latest").hidden = !report?.faults.length;
  write(
    $("latest"),
    doubtRules
      ? summary[0]
      : `${sayCount("{n} fault found.", "{n} faults found.", faults.length)} ${faults.at(-1)?.message}`,
  );
}
