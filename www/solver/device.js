/** How much of this machine a count may take. */

const { hardwareConcurrency = 2, deviceMemory = 2 } = /** @type {Navigator & { deviceMemory?: number }} */ (
  globalThis.navigator ?? {}
);

/** Safari and Firefox don't tell their memory, so they get a modest phone's. */
export const device = { cores: hardwareConcurrency, megabytes: deviceMemory * 1024 };

/** One worker for each core, as far as an eighth of the memory holds their tables. @param {number} n */
export function defaultWorkers(n) {
  const megabytesEach = n >= 20 ? 80 : 16;
  return Math.max(1, Math.min(device.cores, 16, Math.floor(device.megabytes / 8 / megabytesEach)));
}
