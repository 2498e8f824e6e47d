/** A classic script that any browser can read: it tells one that cannot run the others. */

if (!("at" in [] && window.HTMLDialogElement && window.BroadcastChannel && Intl.ListFormat)) {
  document.documentElement.className = "too-old";
}
