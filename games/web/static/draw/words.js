// @ts-check
// The scripts' own words, in the visitor's language. Python words everything else.
import { LANGUAGES } from "./languages.js";

const CHOICE = "games interface";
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
  const wanted = [parts.slice(0, 2).join("_"), parts[0]];
  const codes = wanted.map((key) => Object.keys(LANGUAGES).find((c) => c.toLowerCase() === key));
  return codes.find(Boolean);
}

/** The code of the language in use: the visitor's choice, or else the browser's. */
export const language = [chosen() ?? "", ...navigator.languages].map(known).find(Boolean) ?? "en";

/** @returns {Promise<Record<string, string>>} Empty, for English, if it cannot be had. */
async function fetchCatalogue() {
  if (language === "en") return {};
  const reply = fetch(new URL(`locales/${language}.json`, import.meta.url));
  return reply.then((response) => response.json()).catch(() => ({}));
}

const catalogue = await fetchCatalogue();
document.documentElement.lang = language.replace("_", "-");

/**
 * A whole sentence, with each {name} in it filled in.
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
export function tr(template, values = {}) {
  return (catalogue[template] ?? template).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/**
 * Word the texts and labels of markup that holds nothing of a user's yet.
 * @param {Element} root
 */
export function translate(root) {
  /** @param {string} text */
  const worded = (text) => text.replace(/\S.*\S/s, (all) => catalogue[all.replace(/\s+/g, " ")] ?? all);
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
    menu.add(Object.assign(new Option(name, code, false, code === language), { lang: code }));
  }
  menu.addEventListener("change", () => {
    localStorage.setItem(CHOICE, menu.value);
    location.reload();
  });
  return menu;
}
