// Text that outlasts a reload of this tab. A frame may forbid storage, and it holds about 5 MB.

/**
 * Says whether the text was kept.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    // If the new text does not fit, the old one must not stand for it.
    sessionStorage.removeItem(`n-queens ${key}`);
    sessionStorage.setItem(`n-queens ${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`n-queens ${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * Undefined if nothing is kept, or if it is no JSON.
 * @param {string} key
 * @returns {any}
 */
export function recallJson(key) {
  try {
    return JSON.parse(recall(key));
  } catch {
    return undefined;
  }
}

/**
 * Calls back at each moment that may be the page's last: a hidden tab is discarded without notice.
 * @param {() => void} store
 */
export function beforeUnloading(store) {
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
