// One page of thumbnails, which follows the board on show.

/** @import { Board } from "../../library.js" */
/** @import { Context } from "../view.js" */
/** @import { Route, Stop } from "./route.js" */
import { squaresOf } from "../../components/shapes.js";
import { drawThumbnail, thumbnail } from "../../components/thumbnail.js";
import { enable, html, mirror, onClicks, part, setText } from "../../dom.js";
import { capitalised } from "../../notation.js";
import { counted, grouped } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";

/** "11 × 8 + 1 × 4". @param {number[]} sizes */
function asSum(sizes) {
  const term = (/** @type {number} */ size) => `${sizes.filter((other) => other === size).length} × ${size}`;
  return [...new Set(sizes)]
    .sort((a, b) => b - a)
    .map(term)
    .join(" + ");
}

export class Gallery {
  #root;
  #route;
  #lane;
  #pageSize;
  /** @type {Board[]} */
  #boards = [];
  /** The number of the first board, if it is known. @type {bigint | null} */
  #first = null;
  #distinct = false;
  /** Which numbered page is shown or on its way. */
  #wanted = "";
  /** @type {Stop | undefined} */
  #stop;

  /** @param {Context} context @param {Route} route @param {(board: Board, number: bigint | null) => void} open */
  constructor(context, route, open) {
    this.#root = context.root;
    this.#route = route;
    this.#lane = new Lane(context);
    this.#pageSize = route.n <= 8 ? 96 : route.n <= 12 ? 40 : 24;
    onClicks(this.#root, { "page-back": () => this.#turn(false), "page-on": () => this.#turn(true) });
    const list = part(this.#root, "gallery");
    const indexOf = (/** @type {Event} */ { target }) =>
      [...list.children].findIndex((button) => button.contains(/** @type {Node} */ (target)));
    list.addEventListener("click", (event) => {
      const i = indexOf(event);
      if (i >= 0) open(this.#boards[i], this.#first && this.#first + BigInt(i));
    });
    // The gallery is one stop for the Tab key; ↑ and ↓ move within it.
    list.addEventListener("keydown", (event) => {
      const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      /** @type {HTMLElement | undefined} */ (list.children[indexOf(event) + move])?.focus();
    });
  }

  /** @param {Stop} stop @param {boolean} distinct */
  follow(stop, distinct) {
    const changedKind = distinct !== this.#distinct;
    this.#stop = stop;
    this.#distinct = distinct;
    const board = distinct ? stop.fundamental : stop.board;
    const index = distinct ? stop.classIndex : stop.index;
    if (index !== null) {
      this.#loadNumbered(index - (index % this.#pageSize));
    } else if (!this.#route.indexed && (changedKind || !this.#boards.some((other) => `${other}` === `${board}`))) {
      const forward = !stop.number || stop.number !== this.#route.total;
      this.#loadBeside(board, distinct ? null : stop.number, forward, true);
    }
    this.#mark();
  }

  /** @param {boolean} forward */
  #turn(forward) {
    const edge = forward ? this.#boards.length - 1 : 0;
    if (this.#route.indexed) this.#loadNumbered(Number(this.#first) - 1 + (forward ? 1 : -1) * this.#pageSize);
    else this.#loadBeside(this.#boards[edge], this.#first && this.#first + BigInt(edge), forward, false);
  }

  /** @param {number} start */
  #loadNumbered(start) {
    const distinct = this.#distinct;
    if (this.#wanted === `${start} ${distinct}`) return;
    this.#wanted = `${start} ${distinct}`;
    this.#lane.replace(async (ask) => {
      const totals = await this.#route.count(ask);
      const total = distinct ? totals.distinct : totals.all;
      const end = Math.min(start + this.#pageSize, total);
      const boards = await ask("numbered", [this.#route.n, start, end, distinct]);
      const sum = distinct && boards.length === total ? asSum(await ask("classSizes", [boards])) : "";
      this.#draw(boards, BigInt(start + 1), BigInt(total), sum && `: ${sum} = ${totals.all}`);
    });
  }

  /**
   * Where solutions have no index, a page is the ones that come next to a board.
   * @param {Board} from @param {bigint | null} number @param {boolean} forward @param {boolean} included
   */
  #loadBeside(from, number, forward, included) {
    this.#lane.replace(async (ask) => {
      const route = { from, forward, distinct: this.#distinct, take: this.#pageSize - Number(included) };
      const beyond = await ask("walk", [this.#route.n, route]);
      const boards = included ? [from, ...beyond] : beyond;
      const first = number && number + BigInt(forward ? Number(!included) : -beyond.length);
      if (boards.length > 0) this.#draw(forward ? boards : boards.reverse(), first, this.#route.total);
    });
  }

  /** @param {Board[]} boards @param {bigint | null} first @param {bigint | undefined} total */
  #draw(boards, first, total, afterTitle = "") {
    this.#boards = boards;
    this.#first = first;
    const { n } = this.#route;
    const noun = this.#distinct ? "distinct solution" : "solution";
    const last = first && first + BigInt(boards.length - 1);
    const isWhole = first === 1n && last === total;
    const span = first && last ? `${noun}s ${grouped(first)} to ${grouped(last)}` : `neighbouring ${noun}s`;
    const title = isWhole ? counted(boards.length, noun) + afterTitle : capitalised(span);
    setText(part(this.#root, "gallery-title"), title);
    part(this.#root, "pager").hidden = isWhole;
    enable(part(this.#root, "page-back"), first !== 1n);
    enable(part(this.#root, "page-on"), last !== total);

    const list = part(this.#root, "gallery");
    const most = isWhole ? boards.length : this.#pageSize;
    list.style.setProperty("--columns", `${most > 48 ? 12 : most > 24 ? 8 : most > 12 ? 6 : 5}`);
    list.classList.toggle("roomy", most <= 12);
    mirror(
      list,
      boards,
      () => html("button", { type: "button" }, thumbnail(n)),
      (button, board, i) => {
        const number = first ? grouped(first + BigInt(i)) : "";
        button.dataset.number = number;
        button.title = first ? `Open ${noun} ${number}` : `Open the solution ${board.join(", ")}`;
        drawThumbnail(button, squaresOf(board), { crowns: most <= 12 });
      },
    );
    this.#mark();
  }

  /** Marks the board on show, and the others of its class. */
  #mark() {
    const shown = `${this.#distinct ? this.#stop?.fundamental : this.#stop?.board}`;
    const related = new Set(this.#stop?.images.map(({ board }) => `${board}`));
    const keys = this.#boards.map((board) => `${board}`);
    const tabStop = Math.max(keys.indexOf(shown), 0);
    part(this.#root, "gallery")
      .querySelectorAll("button")
      .forEach((button, i) => {
        button.setAttribute("aria-current", `${keys[i] === shown}`);
        button.classList.toggle("related", related.has(keys[i]));
        button.tabIndex = i === tabStop ? 0 : -1;
      });
  }
}
