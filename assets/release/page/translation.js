// Keeps a translated page true. A translator puts <font> elements in the place of text nodes, and
// the app would go on writing to those nodes. So each goes back in, emptied. When the app changes
// or removes one, its parent gets its own words back, for the translator to translate anew.

/** @type {WeakMap<Node, Map<Text, string>>} For each parent, its emptied nodes and their words. */
const emptied = new WeakMap();

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/**
 * Puts back the text nodes that a translator has taken out.
 * @param {MutationRecord} record
 */
function putBack({ target, addedNodes, removedNodes, previousSibling, nextSibling }) {
  for (const node of removedNodes) {
    if (!(node instanceof Text) || !node.data || node.parentNode) continue;
    if (!emptied.has(target)) emptied.set(target, new Map());
    emptied.get(target).set(node, node.data);
    node.data = "";
    const before = previousSibling && isTranslation(previousSibling) && previousSibling;
    const places = [addedNodes[0], before, nextSibling];
    target.insertBefore(node, places.find((place) => place?.parentNode === target) ?? null);
  }
}

/** @param {Node} parent */
function restoreWords(parent) {
  for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  for (const [node, words] of emptied.get(parent)) {
    node.data = words;
    // A translator looks for nodes that are added.
    if (node.parentNode === parent) parent.insertBefore(node, node.nextSibling);
  }
  emptied.delete(parent);
}

const textObserver = new MutationObserver((records) => {
  const gainsTranslation = ({ target, addedNodes }) =>
    !isTranslation(target) && Array.prototype.some.call(addedNodes, isTranslation);
  const translated = new Set(records.filter(gainsTranslation).map(({ target }) => target));
  const written = records
    .filter(({ type }) => type === "characterData")
    .map(({ target }) => target);

  for (const node of written) {
    const words = emptied.get(node.parentNode);
    if (words?.has(node)) words.set(node, node.data);
  }
  const stale = new Set();
  for (const record of records) {
    const { target, addedNodes, removedNodes } = record;
    if (translated.has(target)) putBack(record);
    else if (emptied.has(target) && removedNodes.length) {
      // "Show original" leaves the words twice: in the translator's copy, and in our node.
      if ([...removedNodes].every(isTranslation))
        for (const copy of [...addedNodes]) if (!emptied.get(target).has(copy)) copy.remove();
      stale.add(target);
    }
  }
  for (const node of written)
    if (emptied.get(node.parentNode)?.has(node)) stale.add(node.parentNode);
  stale.forEach(restoreWords);
  // These changes are our own.
  textObserver.takeRecords();
});
textObserver.observe(document.getElementById("app"), {
  subtree: true,
  childList: true,
  characterData: true,
});
