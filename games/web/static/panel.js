// What the two games share on the page: the status lines, the options, and the match itself.
import { element, rebuild, setText } from "./dom.js";
import { RemoteMatch } from "./engine.js";
import { recall, remember } from "./storage.js";

export class Panel {
  #match = new RemoteMatch();
  #working = false;
  #changes = Promise.resolve();
  snapshot;

  constructor(game) {
    this.game = game;
    this.root = document.getElementById(game);
    for (const button of this.root.querySelectorAll("[data-send]")) {
      button.addEventListener("click", () => this.send(button.dataset.send));
    }
    this.part("again").addEventListener("click", async () => {
      await this.#ask({ do: "next" });
      this.focusBoard();
    });
    this.part("controls").addEventListener("change", ({ target }) => {
      const values = { [target.name]: target.type === "checkbox" ? target.checked : target.value };
      this.inTurn(() => this.change(values));
    });
  }

  /** Each change of options builds on the last, so it has to wait for that one's answer. */
  inTurn(change) {
    this.#changes = this.#changes.then(change);
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  /** Carry on the saved game if there is one that still opens, else start with `form`. */
  async start(form, upload) {
    const saved = recall(this.game);
    if (!saved || !(await this.open(saved.form, upload, saved.record))) await this.open(form);
  }

  /** A new match. Options that are refused leave the old one in place, and give false. */
  async open(form, upload, saved) {
    const opened = await this.#ask({ do: "open", game: this.game, form, saved }, upload);
    if (!opened && this.snapshot) this.#drawControls(this.snapshot);
    return opened;
  }

  change(values) {
    return this.open({ ...this.snapshot.form, ...values });
  }

  async send(line) {
    if (this.snapshot) await this.#ask({ do: "send", line });
  }

  async #ask(request, upload) {
    const reply = await this.#match.ask(request, upload);
    if (reply.error || request.do === "open") setText(this.part("problem"), reply.error ?? "");
    if (reply.error) return false;
    this.snapshot = reply;
    remember(this.game, { form: reply.form, record: reply.record });
    this.#draw(reply);
    this.#work();
    return true;
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    while (this.snapshot.job && !(await this.#match.ask({ do: "work" })).error) {
      await this.#ask({ do: "finish" });
    }
    this.#working = false;
  }

  #draw(snapshot) {
    const { view, notes, job } = snapshot;
    const again = this.part("again");
    const justEnded = view.over && again.hidden && this.root.dataset.ready;
    this.root.dataset.ready = "true";
    this.root.classList.toggle("thinking", job === "move" || job === "advice");
    for (const fieldset of this.root.querySelectorAll("fieldset")) fieldset.disabled = false;
    setText(this.part("subtitle"), view.subtitle);
    setText(this.part("score"), view.score);
    setText(this.part("how-to-play"), snapshot.rules);
    for (const name of ["status", "message"]) {
      setText(this.part(name), view[name].text);
      this.part(name).dataset.tone = view[name].tone;
    }
    const lines = [...view.epilogue, ...notes];
    rebuild(this.part("notes"), lines.join(), () => lines.map((line) => element("p", {}, line)));
    setText(again, snapshot.replay);
    again.hidden = !view.over;
    this.#drawControls(snapshot);
    this.drawBoard(view.board, view);
    if (justEnded) again.focus({ preventScroll: true });
  }

  #drawControls({ controls, form }) {
    const holder = this.part("controls");
    const focused = holder.contains(document.activeElement) && document.activeElement.name;
    rebuild(holder, JSON.stringify(controls), () => controls.map(control));
    for (const input of holder.querySelectorAll("[name]")) {
      if (input.type === "checkbox") input.checked = form[input.name];
      else input.value = form[input.name] ?? "";
      if (input.name === focused) input.focus();
    }
  }
}

function control({ name, label, help, choices }) {
  if (!choices.length) {
    const box = element("input", { type: "checkbox", name });
    return element("label", { class: "tick", title: help }, box, label);
  }
  const options = choices.map(([value, text]) => element("option", { value }, text));
  return element("label", { title: help }, label, element("select", { name }, ...options));
}
