// Tells the app what a frame's `sandbox` keeps from it, of which browsers say nothing to the person.

/** @param {string} token What the frame needs, such as `allow-popups`. */
function mayLack(token) {
  if (parent === window) return false;
  if (frameElement?.sandbox)
    return frameElement.hasAttribute("sandbox") && !frameElement.sandbox.contains(token);
  // Another origin's frame cannot be read. But whatever a sandbox allows, it forbids this.
  try {
    document.domain = `${document.domain}`;
    return false;
  } catch {
    return true;
  }
}

/** @param {MouseEvent} event */
function openOrTell(event) {
  const link = event.target.closest?.("#app a[target]");
  if (!link) return;
  event.preventDefault();
  if (open(link.href)) return;
  document.documentElement.dataset.unopened = link.href;
  dispatchEvent(new Event("treblecross:news"));
}

if (mayLack("allow-downloads")) document.documentElement.dataset.sandboxed = "";
if (mayLack("allow-popups")) addEventListener("click", openOrTell);
