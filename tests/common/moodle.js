/**
 * A SCORM 1.2 API that behaves as Moodle 4.5's does. It has no imports, so that a browser test can send it to a page.
 *
 * It answers from its own copy of the values. A commit sends only those that changed, and counts them as sent before the
 * request goes. `post` is that request: it gives false for a 503, and undefined where the network is down.
 */
export function moodleApi(stored, post) {
  const values = { "cmi.core.lesson_status": "not attempted", ...stored };
  const sent = { ...values };
  function commit() {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    // Where the request cannot be made, Moodle falls back to a beacon, and says "true".
    return String(changed.length === 0 || post(Object.fromEntries(changed)) !== false);
  }
  return {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      if (typeof value !== "string" || value.length > 4096) throw new Error(`${name} cannot hold ${value}`);
      values[name] = value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return commit();
    },
  };
}
