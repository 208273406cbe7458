// Reading the marks on the main board.

/** The squares in which a piece of a ray starts, as "row,col". */
export async function squaresOfRays(user) {
  const starts = (await user.page.getAttribute(".drawing .lit", "d")).matchAll(/M(\d+) (\d+)/g);
  const squares = [...starts].map(([, x, y]) => `${Math.floor(y / 100)},${Math.floor(x / 100)}`);
  return [...new Set(squares)];
}

/** A string for each row: Q is a queen, x a cross on shade, and # shade alone. */
export const rowsOfMarks = (user) =>
  user.page.$$eval("[role=row]", (rows) => {
    function markOf(cell) {
      if (cell.hasAttribute("data-queen")) return "Q";
      if (!cell.hasAttribute("data-attacked")) return ".";
      return cell.ariaLabel.includes("refused") ? "x" : "#";
    }
    return rows.map((row) => [...row.children].map(markOf).join(""));
  });
