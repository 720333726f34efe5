// The overlay's values lie over the squares, so only the page's geometry says whose they are.

/** Runs in the page: what is wrong with the values that the eye finds on the squares of `board`. */
export function misplacedValues(board) {
  const faults = [];
  for (const block of board.children) {
    const [texts, seen] = [document.createTreeWalker(block.firstChild, NodeFilter.SHOW_TEXT), []];
    block.scrollIntoView();
    while (texts.nextNode()) {
      for (const { 0: value, index } of texts.currentNode.data.matchAll(/\S+/g)) {
        const range = document.createRange();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + value.length);
        const ringed = texts.currentNode.parentNode !== block.firstChild;
        seen.push({ text: ringed ? `(${value})` : value, box: range.getBoundingClientRect() });
      }
    }
    for (const square of block.querySelectorAll("[data-after], [data-winning]")) {
      const { after = "★", winning, square: number } = square.dataset;
      const [{ x, y, width }, { text, box }] = [square.getBoundingClientRect(), seen.shift() ?? {}];
      const off =
        box &&
        Math.hypot(box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - width / 2);
      if (text !== (winning === undefined ? after : `(${after})`) || off > width / 6)
        faults.push(`square ${number} leaves ${after}, and has ${text} ${off} px from its centre`);
    }
    faults.push(...seen.map(({ text }) => `${text} is on no square`));
  }
  return faults;
}
