// Where this page's files came from: the server's own, or a version of the app that needs none.

const [, base, stored] =
  import.meta.url.match(/^(.*?\/)(?:app\/([0-9a-f]{12})\/)?static\/js\/lib\/app\.js$/) ?? [];

/** The site's address, which for an export may have a path. */
export const root = base;
/** Empty in the server's own pages. */
export const version = stored ?? "";
export const exported = globalThis.document?.documentElement.hasAttribute("data-exported");
