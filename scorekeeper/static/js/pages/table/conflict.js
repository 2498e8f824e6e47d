/** Show how two versions of a game differ, for the keeper to pick one. */

import { $$, dialog, find, make } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const box = dialog("conflict");
let shown = "";

/** Everything about a game in words, by what it is about. @param {Game} game */
function describe(game) {
  const { players, rounds, rules, ...settings } = game;
  /** @type {Map<string, string>} */
  const facts = new Map();
  for (const [index, { bids, tricks, zero }] of rounds.entries()) {
    for (const [seat, name] of players.entries()) {
      const entry = [bids[seat], tricks?.[seat]].filter((n) => typeof n === "number").join(" → ");
      const said = [entry, zero?.includes(seat) && say("playsForZero")].filter(Boolean).join(", ");
      if (said) facts.set(`${say("round", { round: index + 1 })}, ${name}`, said);
    }
  }
  facts.set(say("settingsDiffer"), players.join(", "));
  facts.set(say("firstBidder"), players[settings.first_bidder]);
  facts.set(say("deals"), players[settings.fixed_dealer ?? -1] ?? say("takesTurns"));
  facts.set(say("over"), settings.ended ? say("ended") : "");
  // The settings form has a label for each of the rest.
  for (const [name, value] of Object.entries({
    ...rules,
    variant: settings.variant,
    title: settings.title,
  })) {
    const input = dialog("settings").querySelector(`[name="${name}"]`);
    const label = (
      input?.closest("fieldset")?.firstElementChild ??
      input?.nextSibling ??
      input?.previousSibling
    )?.textContent;
    const option = input?.querySelector(`[value="${value}"]`)?.textContent;
    facts.set(
      label ?? name,
      option ?? (typeof value === "boolean" ? (value ? "✓" : "") : `${value ?? ""}`),
    );
  }
  return facts;
}

/**
 * @param {{mine: string, theirs: string} | null} versions
 * @param {(shown: {mine: string, theirs: string}, side: "mine" | "theirs") => void} pick
 */
export function showConflict(versions, pick) {
  if (!versions) {
    shown = "";
    return box.close();
  }
  if (!box.open) box.showModal();
  if (shown === versions.mine + versions.theirs) return;
  shown = versions.mine + versions.theirs;
  const [mine, theirs] = [versions.mine, versions.theirs].map((text) => describe(JSON.parse(text)));
  const differences = [...new Set([...mine.keys(), ...theirs.keys()])]
    .filter((about) => mine.get(about) !== theirs.get(about))
    .map((about) => {
      const cells = [mine, theirs].map((facts) =>
        make("td", {}, facts.get(about) || say("noEntry")),
      );
      return make("tr", {}, make("th", { scope: "row" }, about), ...cells);
    });
  find(box, "tbody", HTMLElement).replaceChildren(...differences);
  for (const button of $$("pick", box)) {
    // The dialog can open under a finger that was going for the keypad.
    button.toggleAttribute("disabled", true);
    setTimeout(() => button.toggleAttribute("disabled", false), 700);
    button.onclick = () => pick(versions, button.dataset.pick === "mine" ? "mine" : "theirs");
  }
}

box.addEventListener("cancel", (event) => event.preventDefault());
