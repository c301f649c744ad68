// The line at the bottom, with its list of suggestions.

import { element } from "./messages.js";

const [form, line, list] = ["composer", "line", "suggestions"].map((id) => document.getElementById(id));

// Returns a function that empties the line.
export function startComposer(suggest, send) {
  let offered = [], chosen = -1, asked = 0, clearings = 0;

  function show(suggestions, index = -1) {
    [offered, chosen] = [suggestions, index];
    list.replaceChildren(...offered.map((each, number) =>
      element("li", { id: `suggestion-${number}`, role: "option", ariaSelected: number === chosen, onclick: () => take(each) },
        each.label, each.note && element("small", {}, each.note))));
    list.hidden = !offered.length;
    line.ariaExpanded = !list.hidden;
    line.setAttribute("aria-activedescendant", chosen < 0 ? "" : `suggestion-${chosen}`);
    list.children[chosen]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    asked += 1;
    show([]);
  }

  async function update() {
    const number = ++asked;
    await new Promise((resolve) => setTimeout(resolve, 80));
    if (number !== asked) return;
    const found = line.value.startsWith("/") ? await suggest(line.value).catch(() => []) : [];
    if (number === asked) show(found);
  }

  function take(suggestion) {
    line.value = suggestion.line;
    line.scrollLeft = line.scrollWidth;
    show([]);
    update();
  }

  line.addEventListener("input", update);
  line.addEventListener("focus", update);
  line.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The line keeps the focus.
  line.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!offered.length || event.isComposing) return; // Japanese is typed with these keys too.
    if (step) show(offered, (Math.max(chosen, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
    else if (event.key === "Escape") close();
    else if (event.key === "Tab" && !event.shiftKey) take(offered[Math.max(chosen, 0)]);
    else if (event.key === "Enter" && chosen >= 0) take(offered[chosen]);
    else return;
    event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = line.value, before = clearings;
    close();
    if (!typed.trim()) return;
    line.value = "";
    if (!(await send(typed)) && before === clearings) line.value ||= typed; // To be put right.
  });

  return () => {
    clearings += 1;
    line.value = "";
    close();
  };
}
