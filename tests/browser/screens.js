// The screens that layouts are tested on.

export const PROJECTORS = ["1024x768", "1280x720", "1920x1080"];
export const LAPTOPS = ["1024x768", "1366x768", "1280x640", "820x1180"];
export const PHONES = ["390x844", "320x640", "740x360"];

export const viewportOf = (screen) => {
  const [width, height] = screen.split("x").map(Number);
  return { width, height };
};
