// Version 1 of the storage knew an answer by a checksum of its question, and a goal by its place.
// version_1_keys.json has today's key for each as it was then. Never change that file.
import { DRILL, GOALS, RENAMED } from "./version_1_keys.js";

/** The [key, value] pairs that take the place of an old item. `read` gives today's values. */
export function migrated(key, value, read) {
  if (key === "drill/place") {
    const { number, kind, answers, work: _work } = value;
    const traits = Object.entries({ number, kind, answers, _work });
    return traits.map(([trait, each]) => [`${DRILL}/${trait}`, each]);
  }
  if (Object.hasOwn(GOALS, key) && Array.isArray(value)) {
    const shared = key.slice(0, key.lastIndexOf("/")); // One widget may serve several lessons.
    const ids = value.map((place) => GOALS[key][place]).filter(Boolean);
    return [[shared, [...new Set([...(read(shared, Array.isArray) ?? []), ...ids])]]];
  }
  if (key.startsWith("verdict/")) {
    return Object.entries(value).map(([part, text]) => [`${key}/${part}`, text]);
  }
  return (RENAMED[key] ?? [key]).map((renamed) => [renamed, value]);
}
