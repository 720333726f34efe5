// The overlay's values lie over the squares, so only the page's geometry says whose they are.

/**
 * Runs in the page: the squares of `board` on which the eye finds something other than their value.
 * With a `move`, plays it and looks at the rows in view, before the page has painted.
 */
export async function misplacedValues(board, move) {
  const centre = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const written = (holder) => {
    const [texts, values] = [document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), []];
    for (let node; (node = texts.nextNode());) {
      for (const { 0: value, index } of node.data.matchAll(/\S+/g)) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + value.length);
        values.push({ text: node.parentNode === holder ? value : `(${value})`, ...centre(range) });
      }
    }
    return values;
  };

  if (move) {
    board.querySelector(`[data-square="${move}"]`).click();
    for (let i = 0; i < 100; i++) await null;
  }
  const faults = [];
  for (const block of board.children) {
    const [values, view] = [written(block.firstChild), board.getBoundingClientRect()];
    for (const square of block.querySelectorAll("[data-square]")) {
      const [{ x, y, width }, { after, winning }] = [centre(square), square.dataset];
      if (move && (y + width / 2 < view.top || y - width / 2 > view.bottom)) continue;
      const near = values.filter((value) => Math.hypot(value.x - x, value.y - y) < width / 6);
      const found = near.map(({ text }) => text).join();
      const wanted = winning === undefined ? (after ?? "") : `(${after ?? "★"})`;
      if (found !== wanted) faults.push(`${square.dataset.square}: "${found}" for "${wanted}"`);
    }
  }
  return faults;
}
