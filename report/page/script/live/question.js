// Puts a question to `graph query`.
import { placeWithId } from "../data/places.js";
import { ask } from "./server.js";

/**
 * The ids anywhere in an answer, in its order.
 * @param {unknown} value
 * @returns {string[]}
 */
function idsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === "id" ? [String(inner)] : idsIn(inner)));
}

/**
 * @param {string} question
 * @returns {Promise<Place[]>} the best first
 */
export async function answersTo(question) {
  const { exact, matches } = await ask("query", { q: question }).catch(() => ({}));
  return [...new Set(idsIn([exact, matches]))].flatMap((id) => placeWithId(id) ?? []);
}
