// The page's one inline script: what must happen before any other file has come, or if none does.
{
  // Some hosts serve /folder without adding the slash, which every address in the page needs.
  if (!/\/(index|.*\.html?)?$/.test(location.pathname))
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);

  // A hint, so that the linked page's pieces arrive beside the main module. The app reads the link.
  const { content, dataset } = document.querySelector("meta[name=pieces]");
  for (const [page, files] of new URLSearchParams(content)) {
    if (!location.hash.toLowerCase().startsWith(`#/${page}`)) continue;
    for (const file of files.split(",")) {
      const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous" };
      link.href = `${dataset.folder}/${file}.wasm`;
      document.head.append(Object.assign(document.createElement("link"), link));
    }
  }

  const find = (selector) => document.querySelector(selector);
  setTimeout(() => find("#slow")?.removeAttribute("hidden"), 15_000);
  // The loader has run by then, unless it is lost.
  addEventListener("DOMContentLoaded", () => {
    if (!find("#notice:not([data-started])")) return;
    find("#failure").append(find("#not-loaded").content.cloneNode(true));
    find("#loading").hidden = true;
  });

  addEventListener("click", async (event) => {
    const link = event.target.closest?.("#notice a:not([target])");
    if (!link) return;
    event.preventDefault();
    if (link.hash) history.replaceState(null, "", link.href);
    // A reload alone would take a bad file from the browser's cache again.
    const files = [...document.querySelectorAll("script[src], link[rel*=load], link[rel*=sheet]")];
    const renewed = files.map((file) => fetch(file.src ?? file.href, { cache: "reload" }));
    await Promise.race([Promise.allSettled(renewed), new Promise((go) => setTimeout(go, 1000))]);
    location.reload();
  });
}
