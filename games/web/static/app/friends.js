// @ts-check
// What a game by link has besides its board: whose side this is, and the link to send.
import { element, setText } from "../draw/dom.js";
import { tr } from "../draw/words.js";
import { agrees, button, tell } from "./dialogs.js";
import { root } from "./first.js";
import { follow } from "./pages.js";
import { copy, showLink, whoCannotOpen } from "./share.js";

const NOTES = [
  tr("The whole game is in the link, so no server sees it. Your friend sends one back."),
];

/** @param {import("./panel.js").Panel} panel */
export function offerSending(panel) {
  const link = () => root.href + panel.snapshot.address;
  const otherSide = () => panel.snapshot.links[0];
  const about = element("p", { dir: "auto" });
  const told = element("span", { class: "unseen", role: "status" });
  const sending = button("", send, { class: "primary" });
  const showing = button("QR", show, { "aria-label": tr("Show the link and its QR code") });
  const changing = button("", () => follow(panel, { press: otherSide().name }));
  panel.root.prepend(element("div", { class: "friend" }, about, told, changing, sending, showing));
  const warning = whoCannotOpen();
  if (warning) panel.part("drawing").append(element("p", { class: "problem" }, warning));
  let before = {};

  // Nothing can be taken back here.
  panel.part("buttons").parentElement.addEventListener("click", askBeforeResigning, true);

  async function askBeforeResigning(event) {
    if (!event.target.matches('[value="/resign"][aria-disabled="false"]')) return;
    event.stopPropagation();
    if (await agrees(tr("Resign"), tr("Give this game up?")))
      panel.ask({ do: "send", line: "/resign" });
  }

  async function send() {
    if (warning) tell(warning);
    try {
      if (navigator.share) return await navigator.share({ url: link() });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
    if (!copy(link())) return show();
    for (const each of [sending, told]) setText(each, tr("Copied"));
  }

  async function show() {
    const { qr } = await panel.ask({ do: "share", link: link() }, { retry: show });
    if (qr !== undefined) showLink(tr("Send this link"), { link: link(), qr, notes: NOTES });
  }

  panel.addEventListener("drawn", () => {
    const { address, friend, is_word, visit, view } = panel.snapshot;
    setText(
      about,
      [friend && tr("With {name}.", { name: friend }), panel.snapshot.about].join(" "),
    );
    setText(changing, otherSide().label);
    if (address !== before.address) {
      setText(sending, "share" in navigator ? tr("Send link") : tr("Copy link"));
      setText(told, "");
    }
    sending.hidden = showing.hidden = !address;
    changing.hidden = Boolean(address);
    // So that a link which is copied from the address bar is the right one too.
    if (address && !panel.root.hidden) history.replaceState(null, "", address);
    const isJustSet = is_word && before.view?.typing && !view.typing;
    before = panel.snapshot;
    if (visit) location.hash = visit;
    else if (isJustSet) show();
  });
}
