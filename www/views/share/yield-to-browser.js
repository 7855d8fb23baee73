/** Work on the main thread lets the page draw and answer at least this often. */
const SLICE_MS = 12;

let restedAt = 0;

/** Awaited between small pieces of work. It pauses now and then, and throws once the work is not wanted. @param {AbortSignal} signal */
export async function yieldToBrowser(signal) {
  if (performance.now() - restedAt > SLICE_MS) {
    await new Promise((resume) => setTimeout(resume));
    restedAt = performance.now();
  }
  signal.throwIfAborted();
}
