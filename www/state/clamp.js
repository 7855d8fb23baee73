/** The nearest number to `value` from `min` to `max`; `min` where they cross. @param {number} min @param {number} value @param {number} max */
export const clamp = (min, value, max) => Math.max(min, Math.min(max, value));
