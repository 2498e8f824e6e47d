/** A sheet as a page of its own: a way back, and the print dialog if its address ends in #print. */

addEventListener("load", () => {
  document.querySelector("nav")?.toggleAttribute("hidden", window !== top);
  if (location.hash === "#print") print();
});
