// @ts-check
// The scripts' own words, in the visitor's language. Python words everything else.
import { LANGUAGES } from "./languages.js";

// index.html reads it too.
const CHOICE = "games interface";
const PATIENCE_MS = 10_000;
const ATTRIBUTES = ["aria-label", "placeholder", "title", "alt"];

function chosen() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** @param {string} tag Such as es-MX. */
function known(tag) {
  const parts = tag.toLowerCase().split(/[-_]/);
  const keys = [parts.slice(0, 2).join("_"), parts[0]];
  const codes = keys.map((key) => Object.keys(LANGUAGES).find((c) => c.toLowerCase() === key));
  return codes.find(Boolean);
}

/** @param {string} code */
function fetchCatalogue(code) {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const reply = fetch(new URL(`locales/${code}.json`, import.meta.url), { signal });
  return reply.then((response) => response.json()).catch(() => null);
}

// A host's page is marked with the language that the host asked for.
const wishes = [chosen(), document.documentElement.dataset.interface, ...navigator.languages];
const wanted = wishes.map((tag) => known(tag ?? "")).find(Boolean) ?? "en";
const fetched = wanted !== "en" && (await fetchCatalogue(wanted));
const catalogue = new Map(Object.entries(fetched || {}));

/** The code of the language in use: the visitor's choice, or else the browser's, if it can be had. */
export const language = fetched ? wanted : "en";
document.documentElement.lang = language.replace("_", "-");

/**
 * A whole sentence, with each {name} in it filled in.
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
export function tr(template, values = {}) {
  return (catalogue.get(template) ?? template).replace(
    /\{(\w+)\}/g,
    (_, name) => `${values[name]}`,
  );
}

/**
 * Word the texts and labels of markup that holds nothing of a user's yet.
 * @param {Element} root
 */
export function translate(root) {
  /** @param {string} text */
  const worded = (text) =>
    text.replace(/\S.*\S/s, (all) => catalogue.get(all.replace(/\s+/g, " ")) ?? all);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = worded(texts.currentNode.nodeValue);
  for (const name of ATTRIBUTES) {
    for (const node of root.querySelectorAll(`[${name}]`)) {
      node.setAttribute(name, worded(node.getAttribute(name)));
    }
  }
}

/** A menu of the languages, each by its own name. Choosing one loads the page again. */
export function languageMenu() {
  const menu = document.createElement("select");
  menu.name = "interface";
  menu.setAttribute("aria-label", tr("Language"));
  for (const [code, name] of Object.entries(LANGUAGES)) {
    const option = new Option(name, code, false, code === language);
    menu.add(Object.assign(option, { lang: code.replace("_", "-") }));
  }
  menu.addEventListener("change", () => {
    try {
      localStorage.setItem(CHOICE, menu.value);
      location.reload();
    } catch {
      // A browser that stores nothing would lose its game as well as the choice.
      menu.value = language;
    }
  });
  return menu;
}
