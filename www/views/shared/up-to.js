/** The whole numbers from 0 to n − 1. @param {number} n */
export const upTo = (n) => Array.from({ length: n }, (_, i) => i);
