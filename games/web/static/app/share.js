// @ts-check
// Handing a link to someone: by the device's own way of sharing, by copying, or as a QR code.
import { element, setText } from "../draw/dom.js";
import { tr } from "../draw/words.js";
import { button, dialog } from "./dialogs.js";
import { root } from "./first.js";

const THIS_MACHINE = /(^|\.)localhost$|^(127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_NUMBER =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$|^\[f[c-e]/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa|fritz\.box)$/;

/** Who cannot open a link to this page, or "" if anyone can. */
export function whoCannotOpen(host = root.hostname) {
  const only = THIS_MACHINE.test(host)
    ? tr("This page's address works only on this computer.")
    : (PRIVATE_NUMBER.test(host) || PRIVATE_NAME.test(host)) &&
      tr("This page's address works only on this network.");
  if (!only) return "";
  const remedy = tr(
    "A friend elsewhere cannot open its links: for that, put the page on a public web host.",
  );
  return `${only} ${remedy}`;
}

/**
 * Unlike the clipboard's own interface, this also works on a classroom's plain HTTP.
 * @param {string} link
 */
export function copy(link) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", link);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * @param {string} title
 * @param {{link: string, qr: string, notes: string[]}} shared
 */
export function showLink(title, { link, qr, notes }) {
  const box = element("input", {
    type: "text",
    value: link,
    readonly: "",
    "aria-label": tr("The link"),
  });
  const press = () => {
    box.select();
    if (copy(link)) setText(copying, tr("Copied"));
  };
  const copying = button(tr("Copy"), press, { class: "primary" });
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  dialog(
    title,
    element("p", { class: "problem" }, ...[whoCannotOpen()].filter(Boolean)),
    ...(qr ? [element("img", { class: "qr", alt: tr("The link as a QR code"), src })] : []),
    element("div", { class: "link" }, box, copying),
    ...notes.map((note) => element("p", {}, note)),
  );
}
