// Where the board, the stack, the listing, its values and the tree stand, in pixels.
//
// The stack stands against the board, each call level with its row, and where there is room the
// tree's levels continue those rows. Style sheets cannot say that for every n, so it is worked out.

/** @import { Size } from "../../core/state.js" */

/** @typedef {Size & {x: number, y: number}} Box */
/** @typedef {"wide" | "presented" | "upright" | "low"} Screen */
/**
 * @typedef {object} Needs
 * @property {Screen} screen
 * @property {number} n
 * @property {number} rem
 * @property {number} characterEm The width of a character of code, over the font's size.
 * @property {number} leastCodeSize The font's.
 * @property {{lines: number, columns: number}} [listingSize]
 * @property {number} valueRows
 * @property {boolean} hasTree
 * @property {boolean} hasLongTexts Whether the caption and the status may each take one more line.
 */
/**
 * @typedef {object} Boxes
 * @property {Box} board Without its labels.
 * @property {Box} [chooser] The lists and buttons over the listing.
 * @property {Box} [listing]
 * @property {Box} [values]
 * @property {Box} [tree] With its heading.
 * @property {number} [treePitch] The board's, if the tree's levels are level with its rows.
 */
/** @typedef {ReturnType<typeof measures>} Measures */
/** @typedef {Boxes & Measures} Layout */

export const LINE_HEIGHT = 1.2;
export const VALUE_HEIGHT = 1.45;
/** The columns that a line's number takes, with the space after it. */
export const NUMBER_COLUMNS = 3.4;
/** The least that shows a line with the statements round it. */
const FEWEST_LINES = 8;
/** With room to spare, the lines of a listing stand further apart, by up to this factor. */
const MOST_STRETCH = 1.25;
/** Enough for a program's output beside the right one, at n = 4. */
const VALUE_COLUMNS = 30;

/**
 * The font grows on a large screen, as far as the listing still fits.
 * @param {Size} room
 * @param {Needs} needs
 */
function codeSize(room, { screen, listingSize, hasTree, characterEm, leastCodeSize }) {
  if (!listingSize || screen === "low") return leastCodeSize;
  const share = { wide: hasTree ? 0.25 : 0.36, presented: hasTree ? 0.33 : 0.42, upright: 0.6 };
  const byWidth =
    (share[screen] * room.width) / ((listingSize.columns + NUMBER_COLUMNS) * characterEm);
  const byHeight = (0.85 * room.height) / ((listingSize.lines + 5) * LINE_HEIGHT);
  return Math.max(leastCodeSize, Math.floor(Math.min(byWidth, byHeight, 1.35 * leastCodeSize)));
}

/**
 * @param {Size} room
 * @param {Needs} needs
 */
function measures(room, needs) {
  const { screen, rem, listingSize, leastCodeSize } = needs;
  const fontSize = codeSize(room, needs);
  const character = fontSize * needs.characterEm;
  const columns = listingSize ? listingSize.columns + NUMBER_COLUMNS : VALUE_COLUMNS;
  const isPhone = screen === "upright" || screen === "low";
  return {
    ...needs,
    fontSize,
    character,
    codeWidth: Math.ceil(columns * character) + 2,
    listingHeight: listingSize ? Math.ceil(listingSize.lines * LINE_HEIGHT * fontSize) + 2 : 0,
    valuesHeight: Math.ceil(needs.valueRows * VALUE_HEIGHT * fontSize) + 1,
    stackWidth: Math.round(Math.max(7.6 * leastCodeSize, 7.6 * rem)),
    /** Above the board and the tree, for labels and headings. */
    top: Math.round((isPhone ? 1.5 : 1.9) * rem),
    /** To the left of the board, for its labels. */
    margin: Math.round((screen === "presented" ? 1.9 : 1.6) * rem),
    /** Below the board, for its key and the call of the base case. */
    base: Math.round(2.5 * Math.max(rem, leastCodeSize)),
    gap: Math.round((isPhone ? 0.3 : 0.8) * rem),
  };
}

/**
 * The largest board that fits with its labels, key and stack.
 * @param {Measures} sizes
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
function boardWithin({ top, margin, base, stackWidth, rem }, width, height, x = 0) {
  const fits = Math.min(width - margin - stackWidth, height - top - base);
  const side = Math.floor(Math.max(fits, 7 * rem));
  return { x: x + margin, y: top, width: side, height: side };
}

/**
 * @param {Measures} sizes
 * @param {Box} board
 */
const rightOfStack = ({ stackWidth }, board) => board.x + board.width + stackWidth;

/**
 * @param {Measures} sizes
 * @param {Box} board
 */
const belowKey = ({ base, gap }, board) => board.y + board.height + base + gap;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} right
 * @param {number} bottom
 * @returns {Box}
 */
const between = (x, y, right, bottom) => ({ x, y, width: right - x, height: bottom - y });

/**
 * Shares a box out from the top down: the listing, its values, and the tree.
 * @param {Measures} sizes
 * @param {Box} box
 * @param {{values?: boolean, tree?: boolean}} [wanted] False for a part that stands elsewhere.
 * @returns {Omit<Boxes, "board">}
 */
function column(sizes, box, { values = true, tree = true } = {}) {
  const { fontSize, codeWidth, listingHeight, gap, top } = sizes;
  const hasTree = tree && sizes.hasTree;
  const valuesHeight = values && sizes.valueRows > 0 ? sizes.valuesHeight : 0;
  if (!listingHeight && !valuesHeight) return hasTree ? { tree: box } : {};

  const right = box.x + box.width;
  const bottom = box.y + box.height;
  const hasChooser = sizes.screen === "wide" && listingHeight > 0;
  const chooser = hasChooser ? { ...box, height: top } : undefined;
  const y = box.y + (hasChooser ? top + gap / 4 : 0);
  const room = bottom - y - (hasTree ? 0.29 * box.height : 0);
  const valuesWidth = box.width - codeWidth - gap;
  const isBeside = listingHeight > 0 && valuesHeight > 0 && valuesWidth >= 24 * sizes.character;

  let listing;
  let valuesBox;
  if (isBeside) {
    listing = { x: box.x, y, width: codeWidth, height: Math.min(listingHeight, room) };
    const height = Math.min(Math.max(valuesHeight, listing.height), room);
    valuesBox = between(right - valuesWidth, y, right, y + height);
  } else {
    const leastListing = Math.min(listingHeight, FEWEST_LINES * LINE_HEIGHT * fontSize, 0.7 * room);
    const height = Math.min(valuesHeight, room - leastListing - gap / 2);
    const space = height > 0 && listingHeight > 0 ? gap / 2 : 0;
    const tallest = hasTree ? listingHeight : MOST_STRETCH * listingHeight;
    listing = { ...box, y, height: Math.min(tallest, room - height - space) };
    valuesBox = { ...box, y: y + listing.height + space, height };
  }
  const end = valuesBox.y + valuesBox.height + gap / 2;
  return {
    chooser,
    listing: listingHeight > 0 ? listing : undefined,
    values: valuesHeight > 0 ? valuesBox : undefined,
    tree: hasTree ? between(box.x, end, right, bottom) : undefined,
  };
}

/**
 * The tree, with each level beside its row of the board.
 * @param {Measures} sizes
 * @param {Box} board
 * @param {number} right
 * @param {number} bottom
 */
function treeBesideRows(sizes, board, right, bottom) {
  const treePitch = board.height / sizes.n;
  const end = Math.min(board.y + board.height + Math.max(treePitch, sizes.base), bottom);
  return { tree: between(rightOfStack(sizes, board), 0, right, end), treePitch };
}

/**
 * The height for a board whose tree needs one more row below it.
 * @param {Measures} sizes
 * @param {number} height
 */
function lessLastLevel({ n, top, base }, height) {
  return height - Math.max((height - top) / (Math.max(n, 4) + 1) - base, 0);
}

/**
 * The narrowest that the tree may be. At n = 5 it has the most nodes that are numbered.
 * @param {Measures} sizes
 */
const leastTreeWidth = ({ n, rem }) => (n === 5 ? 26 : 17) * rem;

/**
 * A laptop. The caption and the transport are under the board, and the tools under the rest.
 * @param {Measures} sizes
 * @param {Size} room
 * @returns {Boxes}
 */
function wide(sizes, { width, height }) {
  const { rem, gap, hasTree, codeWidth, margin, stackWidth } = sizes;
  const hasCode = Boolean(sizes.listingSize) || sizes.valueRows > 0;
  const extraLine = sizes.hasLongTexts ? 1.35 * rem : 0;
  // Under a small board the same caption takes more lines.
  const boardRoom = height - 9.2 * rem - (height < 42 * rem ? extraLine : 0);
  const bottom = height - 4.2 * rem - extraLine;
  const sideWidth = Math.min(Math.max(hasCode ? codeWidth : 0, 22 * rem), 0.47 * width);
  // Up to 30rem the board comes first; beyond that it shares with the tree.
  const share = hasCode ? 0.34 : 0.42;
  const largest = hasTree ? Math.max(30 * rem, share * width) + margin + stackWidth : width;
  const boardWidth = Math.min(width - sideWidth - gap, largest);
  const board = boardWithin(sizes, boardWidth, Math.min(boardRoom, lessLastLevel(sizes, bottom)));
  const left = rightOfStack(sizes, board);
  if (hasTree && !hasCode) return { board, ...treeBesideRows(sizes, board, width, bottom) };

  const codeLeft = width - sideWidth;
  if (hasTree && sizes.listingSize && codeLeft - gap - left >= leastTreeWidth(sizes)) {
    const code = column(sizes, between(codeLeft, 0, width, bottom), { tree: false });
    return { board, ...code, ...treeBesideRows(sizes, board, codeLeft - gap, bottom) };
  }
  return { board, ...column(sizes, between(left + gap, 0, width, bottom)) };
}

/**
 * The height in which values may stand apart from their listing. A matrix makes do with six rows.
 * @param {Measures} sizes
 */
function leastValuesHeight({ valuesHeight, fontSize }) {
  return Math.min(valuesHeight, Math.ceil(6 * VALUE_HEIGHT * fontSize));
}

/**
 * @param {Measures} sizes
 * @param {Box} code
 */
function holdsAll({ listingHeight, valuesHeight, gap }, code) {
  return listingHeight + gap / 2 + valuesHeight <= code.height;
}

/**
 * The listing down the right, and its values in the spare room by the board if that will do. Less
 * will do if they would otherwise cost the listing some lines.
 * @param {Measures} sizes
 * @param {Box} code
 * @param {Box} spare
 */
function codeWithValuesIn(sizes, code, spare) {
  const leastWidth = (holdsAll(sizes, code) ? 28 : 18) * sizes.character;
  const fits = spare.height >= leastValuesHeight(sizes) && spare.width >= leastWidth;
  if (!fits || !sizes.listingSize) return column(sizes, code, { tree: false });
  return { ...column(sizes, code, { values: false, tree: false }), values: spare };
}

/**
 * Presented with no listing: the board alone or beside the tree, and under it any output.
 * @param {Measures} sizes
 * @param {Size} room
 * @returns {Boxes}
 */
function presentedWithoutListing(sizes, { width, height }) {
  const { n, gap, hasTree, margin, stackWidth, codeWidth } = sizes;
  if (sizes.valueRows === 0 && hasTree) {
    const share = n >= 5 && n <= 8 ? 0.51 : 0.54;
    const board = boardWithin(sizes, share * width, lessLastLevel(sizes, height));
    const beside = treeBesideRows(sizes, board, width, height);
    if (beside.tree.height >= 0.72 * height) return { board, ...beside };
    // Level with a small board's rows, the subject would leave much of the screen empty.
    return { board, tree: between(beside.tree.x + gap, 0, width, height) };
  }
  if (sizes.valueRows === 0) {
    const alone = boardWithin(sizes, width, height);
    return { board: { ...alone, x: Math.max(margin, (width - alone.width - stackWidth) / 2) } };
  }
  if (!hasTree) {
    const board = boardWithin(sizes, width - codeWidth - 2 * gap, height);
    return { board, values: between(rightOfStack(sizes, board) + 2 * gap, 0, width, height) };
  }
  const board = boardWithin(sizes, 0.46 * width, height - sizes.valuesHeight - gap);
  const right = Math.max(rightOfStack(sizes, board), margin + codeWidth);
  const values = between(margin, belowKey(sizes, board), right, height);
  return { board, values, tree: between(right + gap, 0, width, height) };
}

/**
 * A projector, or a slide. The caption and the transport are outside this room; the status takes
 * the left of its last line, or all of it if it is long.
 * @param {Measures} sizes
 * @param {Size} room
 * @returns {Boxes}
 */
function presented(sizes, room) {
  const { rem, gap, hasTree, margin, stackWidth } = sizes;
  const { width } = room;
  const height = room.height - 1.5 * rem;
  if (!sizes.listingSize) return presentedWithoutListing(sizes, { width, height });

  const codeLeft = Math.max(width - sizes.codeWidth, 0.44 * width);
  const code = between(codeLeft, 0, width, sizes.hasLongTexts ? height : room.height);
  const right = code.x - gap;
  if (!hasTree) {
    // The board gives up some of its size, if that lets the listing be whole.
    const smaller = boardWithin(sizes, right, height - leastValuesHeight(sizes) - gap - 1);
    const givesWay = !holdsAll(sizes, code) && smaller.width >= 21 * rem;
    const board = givesWay ? smaller : boardWithin(sizes, right, height);
    const spare = between(margin, belowKey(sizes, board), right, height);
    return { board, ...codeWithValuesIn(sizes, code, spare) };
  }
  const treeWidth = Math.max(leastTreeWidth(sizes), (right - margin - stackWidth) / 2);
  if (right - treeWidth - margin - stackWidth >= 15 * rem) {
    const board = boardWithin(sizes, right - treeWidth, lessLastLevel(sizes, height));
    const beside = treeBesideRows(sizes, board, right, height);
    const spare = between(margin, beside.tree.height + gap, right, height);
    return { board, ...codeWithValuesIn(sizes, code, spare), ...beside };
  }
  const board = boardWithin(sizes, right, 0.56 * height);
  const treeTop = belowKey(sizes, board) - gap;
  const spare = between(rightOfStack(sizes, board) + gap, 0, right, treeTop);
  const tree = between(0, treeTop, right, height);
  return { board, ...codeWithValuesIn(sizes, code, spare), tree };
}

/**
 * A phone held upright: the board and its stack, over one panel.
 * @param {Measures} sizes
 * @param {Size} room
 * @returns {Boxes}
 */
function upright(sizes, { width, height }) {
  const hasPanel = sizes.listingSize || sizes.hasTree || sizes.valueRows > 0;
  const fitted = boardWithin(sizes, width, hasPanel ? 0.48 * height : height);
  const board = { ...fitted, x: fitted.x + (width - rightOfStack(sizes, fitted)) / 2 };
  return { board, ...column(sizes, between(0, belowKey(sizes, board), width, height)) };
}

/**
 * A phone on its side: one panel beside the board, over the caption and the controls.
 * @param {Measures} sizes
 * @param {Size} room
 * @returns {Boxes}
 */
function low(sizes, { width, height }) {
  const { rem, gap } = sizes;
  const tools = (sizes.hasLongTexts ? 4.9 : 2.3) * rem;
  const board = boardWithin(sizes, Math.max(width - 24 * rem, 0.42 * width), height - tools);
  const foot = (sizes.hasLongTexts ? 10.2 : 8.9) * rem;
  const side = between(rightOfStack(sizes, board) + gap, 0, width, height - foot);
  return { board, ...column(sizes, side) };
}

/**
 * @param {Size} room
 * @param {Needs} needs
 * @returns {Layout}
 */
export function arrangePanels(room, needs) {
  const sizes = measures(room, needs);
  const arrange = { wide, presented, upright, low }[needs.screen];
  return { ...sizes, ...arrange(sizes, room) };
}

/**
 * The style that puts an element in its box.
 * @param {Box} box
 */
export function boxStyle({ x, y, width, height }) {
  return `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
}
