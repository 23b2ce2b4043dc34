// Asks `graph serve --http`, if that is what serves the page.

/** @type {{version: string, project: string} | undefined} */
export const live = JSON.parse(document.getElementById("live")?.textContent ?? "null") ?? undefined;

/**
 * An address on the server, with the token of the page's own.
 * @param {string} path
 * @param {Record<string, string>} params
 */
export function addressOf(path, params = {}) {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  return `${path}?${new URLSearchParams({ ...params, token })}`;
}

/**
 * @param {string} name
 * @param {Record<string, string>} [params]
 */
export async function ask(name, params) {
  const response = await fetch(addressOf(`/api/${name}`, params));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Loads the page again after an edit. The address keeps the view. */
export async function followEdits() {
  const isTyping = document.activeElement instanceof HTMLInputElement && document.activeElement.value !== "";
  const version = document.hidden || isTyping ? undefined : await ask("version").catch(() => undefined);
  if (version && version !== live?.version) location.reload();
  else setTimeout(followEdits, 1000);
}
