// The lesson's steps and moments, as the page must show them.

import { readLesson } from "../../scripts/build/lesson.js";

export const STEPS = readLesson();
export const MOMENTS = STEPS.flatMap(({ title, text, moments }, step) =>
  moments.map((moment, i) => ({
    ...moment,
    said: `${title}. ${moment.text || text}`.replaceAll("`", ""),
    place: `lesson=${step + 1}${i > 0 ? `&moment=${i + 1}` : ""}`,
  })),
);
