/**
 * Binds an element to where it lives, when it is first connected.
 * @typedef {(store: import("../state/store.js").Store, element: import("lit").LitElement) => Hosting} Host
 */

/**
 * @typedef {object} Hosting
 * @property {import("./device-keeper.js").DeviceKeeper} [keeper] Where the student's work lives. A preview has none.
 * @property {boolean} [isOurs] Whether this is our own page, which offers to share what it shows.
 */

/**
 * A course site, by whatever protocol it is reached.
 * @typedef {object} CourseSite
 * @property {(hear: (answer: SiteAnswer) => void) => boolean} ask Asks for the work that it has, and gives whether the
 *   answer is still to come. It may come late, or never.
 * @property {(report: Report) => boolean | undefined} send Gives whether the site accepted it, where the protocol tells.
 * @property {number} pauseMs The least time between two reports of judged work with no better score.
 */

/** @typedef {{ score: number, state: import("../element-type.js").Saved }} Report */

/**
 * @typedef {object} SiteAnswer
 * @property {string | null} student The site's name for them, if it gives one.
 * @property {unknown} saved Their saved work, or null.
 * @property {number} [score] Where the site keeps one apart from the work.
 * @property {boolean} [isNewAttempt]
 */

export {};
