// Keeps a translated page true. A translator puts nodes of its own in the place of ours: <font>s in
// Chrome, plain text in Safari. Leptos would go on writing to the nodes that were taken out. So when
// it touches one, their parent gets its own nodes back, for the translator to translate anew.

/** @typedef {{ before: Node[], removed: Node[], added: Node[] }} Swap */

const MOST_SWAPS = 50;

/** @type {WeakMap<Node, Swap[]>} What a translator has done to each parent, in order. */
const swaps = new WeakMap();
/** @type {WeakMap<Node, Node>} The parent that each node was taken from. */
const takenFrom = new WeakMap();
/** @type {WeakSet<Node>} */
const removedByApp = new WeakSet();

const { parentNode, nodeValue } = Object.getOwnPropertyDescriptors(Node.prototype);

/** @param {Node} node */
const isWords = (node) => node instanceof Text || node.nodeName === "FONT";

/** @param {MutationRecord} record */
const takenOut = ({ removedNodes }) =>
  [...removedNodes].filter((node) => isWords(node) && !removedByApp.has(node));

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  const parents = new Set(records.filter((it) => takenOut(it).length).map((it) => it.target));
  for (const parent of parents) {
    const own = records.filter(({ target }) => target === parent);
    let before = [...parent.childNodes];
    for (const { addedNodes, removedNodes, previousSibling } of [...own].reverse()) {
      before = before.filter((node) => ![...addedNodes].includes(node));
      before.splice(before.indexOf(previousSibling) + 1, 0, ...removedNodes);
    }
    const removed = own.flatMap(takenOut);
    const added = own.flatMap(({ addedNodes }) => [...addedNodes].filter(isWords));
    // A paragraph that the app writes whole would otherwise gather one for each of its texts.
    const earlier = (swaps.get(parent) ?? []).slice(-MOST_SWAPS);
    swaps.set(parent, [...earlier, { before, removed, added }]);
    for (const node of removed) takenFrom.set(node, parent);
  }
}

const swapObserver = new MutationObserver(noteSwaps);
swapObserver.observe(document.getElementById("app"), { subtree: true, childList: true });

/** @param {Text} text */
function bringBack(text) {
  if (parentNode.get.call(text) || !takenFrom.has(text)) return;
  const parent = takenFrom.get(text);
  noteSwaps(swapObserver.takeRecords());
  for (const { before, removed, added } of (swaps.get(parent) ?? []).reverse()) {
    const isThere = (node) => parentNode.get.call(node) === parent;
    for (const node of added.filter(isThere)) parent.removeChild(node);
    let next = null;
    for (const node of [...before].reverse()) {
      if (removed.includes(node) && !removedByApp.has(node)) parent.insertBefore(node, next);
      if (isThere(node)) next = node;
    }
    for (const node of removed) takenFrom.delete(node);
  }
  swaps.delete(parent);
  // These changes are our own.
  swapObserver.takeRecords();
}

// All that Leptos does with a text node that it has made.
Object.defineProperties(Text.prototype, {
  nodeValue: {
    get: nodeValue.get,
    set(words) {
      bringBack(this);
      nodeValue.set.call(this, words);
    },
  },
  parentNode: {
    get() {
      bringBack(this);
      return parentNode.get.call(this);
    },
  },
  remove: {
    value() {
      this.parentNode?.removeChild(this);
      removedByApp.add(this);
    },
  },
});
