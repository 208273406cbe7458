// The viewports that layouts are tested on: about what is left inside a browser's bars.

export const PROJECTORS = ["1024x768", "1280x720", "1920x1080"];
export const LAPTOPS = ["1024x768", "1366x650", "1280x720", "1920x950"];
export const PHONES = ["390x664", "375x553", "664x340"];
/** Screens on which nothing is promised but that all can be read. */
export const ODD_SCREENS = ["320x640", "820x1180", "900x600"];

export const viewportOf = (screen) => {
  const [width, height] = screen.split("x").map(Number);
  return { width, height };
};

/** What `open` takes for a phone. */
export const phone = (screen = PHONES[0]) => ({ viewport: viewportOf(screen), hasTouch: true });
