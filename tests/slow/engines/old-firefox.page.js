// Runs in the old Firefox: asks the library and the real page, and posts what they answer.

/** Browsers start a wasm module unoptimised, and swap in the optimised code as it gets used. */
const WARM_UP_ROUNDS = 40;

const { sizes, listedSizes, views, patienceMs } = await (await fetch("/questions")).json();

/** A call's result or, since miscompiled code can trap, its error. */
async function resultOf(call) {
  try {
    return await call();
  } catch (error) {
    return String(error);
  }
}

async function askLibrary() {
  const queens = await import("./nqueens.js");
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    await resultOf(() => queens.totalNQueens(12 + (round % 2)));
  }

  const forEach = (sizes, call) => Promise.all(sizes.map((n) => resultOf(() => call(n))));
  const listed = (n) => [...queens.solutions(n)];
  const byIndex = (n) => listed(n).map((_, index) => queens.solutionAt(n, index));
  const byFirstQueen = (n) =>
    Array.from({ length: n }, (_, col) => queens.countCompletions(n, [[0, col]]));
  const isPassed = (n) => queens.checkAnswer(JSON.stringify(queens.solveNQueens(n))).passed;
  return {
    totals: await forEach(sizes, queens.totalNQueens),
    fundamental: await forEach(sizes, queens.countFundamental),
    lastByIndex: await forEach(sizes, (n) => queens.solutionAt(n, queens.totalNQueens(n) - 1)),
    listed: await forEach(listedSizes, listed),
    byIndex: await forEach(listedSizes, byIndex),
    byFirstQueen: await forEach(listedSizes, byFirstQueen),
    passed: await forEach(listedSizes, isPassed),
  };
}

/** The text of a part of the page, once it starts as expected, or the page shows an error. */
async function readPart(frame, { link, part, start }) {
  frame.src = `/index.html${link}`;
  const textOf = (name) => {
    const element = frame.contentDocument.querySelector(`[data-part="${name}"]`);
    return element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  };
  const deadline = performance.now() + patienceMs;
  while (!textOf(part).startsWith(start) && !textOf("alert") && performance.now() < deadline) {
    await new Promise(requestAnimationFrame);
  }
  return textOf("alert") || textOf(part);
}

async function askPage() {
  const frame = Object.assign(document.createElement("iframe"), { width: 1024, height: 768 });
  document.body.append(frame);
  const texts = [];
  for (const view of views) {
    const text = await readPart(frame, view);
    texts.push(text);
    if (!text.startsWith(view.start)) break;
  }
  return texts;
}

const answers = { library: await resultOf(askLibrary), page: await resultOf(askPage) };
await fetch("/answers", { method: "POST", body: JSON.stringify(answers) });
