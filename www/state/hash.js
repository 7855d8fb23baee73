/** A whole number below 2³² that is always the same for a text. Stored ids and students' tasks depend on it. @param {string} text */
export function hashOf(text) {
  let hash = 0;
  for (const character of text) hash = (hash * 31 + character.charCodeAt(0)) >>> 0;
  return hash;
}
