/** The list of corrections. A watcher is also told of each new one as it comes. */

import { call } from "../../sync/exchange.js";
import { $, $$, dialog, make, write } from "../../ui/dom.js";
import { say, unreachable } from "../../ui/words.js";
import { toast } from "./status.js";

/** @param {import("./main.js").Table} table */
export function watchCorrections(table) {
  const box = dialog("changes");
  const [bar] = $$("open-changes", $("panel"));
  /** @type {number | null} */
  let known = null;

  /** @returns {Promise<{at: string, message: string}[]>} */
  async function load() {
    const { changes } = (await call(`api/games/${table.key}/changes`)).body;
    const time = (/** @type {string} */ at) =>
      new Date(at).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
    const items = [...(changes ?? [])]
      .reverse()
      .map(({ at, message }) => make("li", {}, make("b", {}, time(at)), ` ${message}`));
    const none = make("li", {}, changes ? say("noCorrections") : unreachable());
    $("items", box).replaceChildren(...(items.length ? items : [none]));
    return changes ?? [];
  }

  for (const button of $$("open-changes")) {
    button.onclick = () => {
      box.showModal();
      load();
    };
  }

  /** @param {number} count */
  return async (count) => {
    bar.hidden = !table.watching || !count;
    write(bar, say("corrections", { n: count }));
    const isNews = known !== null && count > known && table.watching;
    known = count;
    if (isNews) toast((await load()).at(-1)?.message ?? "");
  };
}
