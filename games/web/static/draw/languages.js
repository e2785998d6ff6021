// @ts-check
// Each language's own name, by its code. Serving a page puts every catalogue's here.
/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English" };
