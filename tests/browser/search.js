// Reading Backtracking's page, and going to a step of it.

export const atStep = (user, step) =>
  user.sees("position", new RegExp(`^Step ${step.toLocaleString("en")}( |$)`));

export const CURRENT_LINE = '[data-part="listing"] [aria-current="step"]';

/** What each frame of the stack says. */
export const calls = (user) =>
  user.page.$$eval("[data-frame]", (frames) => frames.map((frame) => frame.ariaLabel));

export async function go(user, place, step) {
  await user.follow(`#view=search&step=${step}&${place}`);
  await user.settles();
  await atStep(user, step);
}
