// Count: how many are there, and why does it get so hard?

/** @import { Context, View } from "../view.js" */
import { enable, html, icon, onClicks, part, range, setText } from "../../dom.js";
import { MAX_COUNTED } from "../../limits.js";
import { counted, duration, grouped } from "../../numbers.js";
import { published, SOURCES } from "../../published.js";
import { CountRun } from "../../workers/count-run.js";
import { Lane } from "../../workers/lane.js";
import { drawGrowth, drawLevels } from "./growth.js";

export { default as markup } from "./view.html";

/** Up to this n a count starts by itself. */
const MAX_AUTOMATIC = 17;
/** A long count is estimated from the time of this one, and how much longer each n takes than it. */
const SAMPLE_N = 16;
/** @type {Record<number, number>} */
const TIMES_THE_SAMPLE = { 18: 26, 19: 130, 20: 1350, 21: 8500, 22: 65_000 };
/** Drawing takes its time from the cores that count. */
const REDRAW_MS = 250;
const CORES = navigator.hardwareConcurrency || 2;

let workers = CORES;
/** How long one worker takes over the sample. @type {number | undefined} */
let sampleMs;
/** By n. Leaving the view pauses a count, and coming back finds it. @type {Map<number, CountRun>} */
const runs = new Map();

/** @param {Context} context @returns {View} */
export function open(context) {
  const { n, root, signal } = context;
  setText(part(root, "title"), `${counted(n, "queen")} on a board of ${n} × ${n}`);
  new Lane(context).queue((ask) => drawGrowth(ask, root, n));
  new Lane(context).queue((ask) => drawLevels(ask, root, n));
  const follow = () => context.publish({});
  if (n > MAX_COUNTED) {
    showPublished(root, n);
    return { follow };
  }

  let run = runs.get(n) ?? new CountRun(n);
  /** @type {CountRun | undefined} */
  let sampling;
  let lastDrawn = 0;

  function watchRun() {
    runs.set(n, run);
    run.onChange = () => {
      if (signal.aborted) return;
      if (run.state === "failed") context.complain("The workers keep stopping. Try fewer of them, then resume.");
      if (run.state !== "running" || performance.now() > lastDrawn + REDRAW_MS) draw();
    };
    draw();
  }

  function draw() {
    lastDrawn = performance.now();
    drawFigures(root, run);
    const labels = { ready: "Start", running: "Pause", paused: "Resume", failed: "Resume", done: "Count again" };
    setText(part(root, "start"), labels[run.state]);
    enable(part(root, "cancel"), run.state !== "ready" && run.state !== "done");
    part(root, "bar", "progress").value = run.progress;
    setText(part(root, "status"), status(run));
  }

  function cancel() {
    run.pause();
    run = new CountRun(n);
    watchRun();
  }

  function toggle() {
    sampling?.pause();
    if (run.state === "running") return run.pause();
    if (run.state === "done") cancel();
    run.start(workers);
    draw();
  }

  async function takeSample() {
    // The first run only warms the worker up.
    for (let i = 0; i < 2; i++) {
      sampling = new CountRun(SAMPLE_N);
      await sampling.start(1);
      if (sampling.state !== "done") return;
      if (i === 1) sampleMs = sampling.ms;
    }
    draw();
  }

  const list = part(root, "workers", "select");
  list.append(...range(CORES).map((i) => html("option", {}, `${i + 1}`)));
  list.selectedIndex = workers - 1;
  list.addEventListener("change", () => {
    workers = list.selectedIndex + 1;
    if (run.state === "running") run.start(workers);
    draw();
  });
  onClicks(root, { start: toggle, cancel });
  signal.addEventListener("abort", () => {
    sampling?.pause();
    run.pause();
  });

  watchRun();
  if (n <= MAX_AUTOMATIC && run.state !== "done") toggle();
  else if (run.state === "ready" && !sampleMs) takeSample();
  return { follow, keys: { " ": toggle, Escape: () => run.pause() } };
}

/** @param {CountRun} run */
function status({ n, state, ms, progress }) {
  if (state === "done") return `Counted here in ${duration(ms)}.`;
  const estimate = sampleMs && (sampleMs * TIMES_THE_SAMPLE[n]) / workers;
  if (state === "ready") {
    return estimate ? `This will take about ${duration(estimate)}.` : "Not counted yet.";
  }
  // Early progress says little, so the estimate gives way to it gradually.
  const measured = progress > 0 ? ms / progress : undefined;
  const trust = Math.min(1, 5 * progress);
  const whole = estimate && measured ? trust * measured + (1 - trust) * estimate : (measured ?? estimate);
  const left = whole ? `, about ${duration(whole * (1 - progress))} left` : "";
  return `${state === "running" ? "" : "Paused: "}${Math.floor(100 * progress)}% done${left}.`;
}

/** @param {HTMLElement} root @param {CountRun} run */
function drawFigures(root, run) {
  const done = run.state === "done";
  for (const name of /** @type {const} */ (["solutions", "fundamental"])) {
    const soFar = name === "solutions" && run.solutions > 0 ? `≥ ${grouped(run.solutions)}` : "?";
    setText(part(root, name), done ? grouped(run[name]) : soFar);
    part(root, name).classList.toggle("quiet", !done);
    const expected = published(run.n)[name] ?? 0n;
    const agrees = BigInt(Math.floor(run[name])) === expected;
    const note = part(root, `${name}-note`);
    const text = agrees ? `Agrees with published ${SOURCES[name]}` : `Differs from the published ${grouped(expected)}`;
    note.className = `check-line ${agrees ? "success" : "conflict"}`;
    note.replaceChildren(...(done ? [icon(agrees ? "success" : "conflict"), text] : []));
  }
  setText(
    part(root, "announcement"),
    done ? `${counted(run.solutions, "solution")}, ${grouped(run.fundamental)} distinct.` : "",
  );
}

/** @param {HTMLElement} root @param {number} n */
function showPublished(root, n) {
  root.classList.add("published-only");
  for (const name of /** @type {const} */ (["solutions", "fundamental"])) {
    const figure = published(n)[name];
    setText(part(root, name), figure === undefined ? "Unknown" : grouped(figure));
    setText(
      part(root, `${name}-note`),
      figure === undefined
        ? "No figure is published for this n."
        : `As published (${SOURCES[name]}); not counted here.`,
    );
  }
  part(root, "run").replaceChildren(
    html(
      "p",
      { class: "quiet" },
      `This page counts n from 1 to ${MAX_COUNTED}. Beyond that it would take days, then years.`,
    ),
  );
}
