/** Opens the browser's print dialog when a sheet's address ends in #print. */

addEventListener("load", () => {
  if (location.hash === "#print") print();
});
