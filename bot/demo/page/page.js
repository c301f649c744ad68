// Shows one channel as one member sees it, and asks each second whether anything has changed.

import { startComposer } from "./composer.js";
import { draw, element, timeText, words } from "./messages.js";

const [list, channels, member, menu, problem, title, clock] =
  ["messages", "channels", "member", "menu", "problem", "title", "clock"].map((id) => document.getElementById(id));
const switches = document.querySelectorAll(".languages select");
const ICONS = { dm: "✉", text: "#", thread: "↳" };

// What this tab has read and dismissed. It outlasts a reload, but not the demo.
let kept = JSON.parse(sessionStorage.getItem("demo")) ?? { member: 0, read: {}, dismissed: [] };
const keep = () => sessionStorage.setItem("demo", JSON.stringify(kept));

const shown = new Map();
let version = -1, looking = Promise.resolve(), opened = "";
const underWay = new Set(); // The fields of each action that has not been answered and shown yet.

const viewing = () => `${kept.member}${location.hash}`;

async function ask(verb, fields) {
  const body = JSON.stringify({ member: kept.member, channel: location.hash.slice(1), ...fields });
  const signal = AbortSignal.timeout(verb === "look" ? 10_000 : 180_000);
  const response = await fetch(verb, { method: "POST", body, signal }).catch(() => null);
  const answer = (await response?.json().catch(() => null)) ?? { error: words.offline };
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

// One at a time, so that when a look is over the page shows all that came before it.
const look = () => (looking = looking.then(lookNow));

async function lookNow() {
  const viewer = viewing();
  try {
    const screen = await ask("look", { version });
    if (viewer !== viewing()) return;
    if (problem.textContent === words.offline) problem.textContent = "";
    version = screen.version;
    if (screen.messages) show(screen);
    clock.textContent = timeText(screen.now, "brief");
    for (const time of list.querySelectorAll("time")) {
      const text = timeText(+time.dataset.at, time.dataset.style, screen.now);
      if (time.textContent !== text) time.textContent = text;
    }
    reveal();
  } catch (error) {
    [problem.textContent, version] = [error.message, -1];
  }
}

// Each action is sent at once, even while another is under way. The server takes them in order.
async function act(verb, fields) {
  underWay.add(fields);
  [list.ariaBusy, problem.textContent] = [true, ""];
  const done = await ask(verb, fields).then(() => true, (error) => !(problem.textContent = error.message));
  await look();
  underWay.delete(fields);
  list.ariaBusy = underWay.size > 0;
  return done;
}

function show(screen) {
  if (kept.server !== screen.server) kept = { ...kept, server: screen.server, read: {}, dismissed: [] };
  const place = `${screen.server}/${kept.member}/${screen.channel}/${screen.language}`;
  const arriving = place !== opened;
  opened = place;
  showLanguages(screen);
  showChannels(screen);
  showMessages(screen.messages.filter(({ id }) => !kept.dismissed.includes(id)), arriving, screen.channel === "dm");
  keep();
}

function showLanguages(screen) {
  Object.assign(words, screen.words);
  document.documentElement.lang = screen.language.replace("_", "-");
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = words[node.dataset.text];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
  [list.dataset.empty, document.getElementById("line").placeholder] = [words.empty, words.hint];
  for (const select of switches) {
    if (!select.length) select.append(...Object.entries(screen.languages).map(([code, name]) => new Option(name, code)));
    select.value = screen[select.id];
  }
}

function showChannels(screen) {
  screen.members.forEach(({ label }, index) => {
    if (member[index]?.text !== label) member[index] = new Option(label, index);
  });
  member.value = kept.member;
  const focused = channels.contains(document.activeElement) && document.activeElement.hash;
  channels.replaceChildren(...screen.channels.map(({ key, name, kind, ids }) => {
    const mark = `${kept.member}/${key}`, here = key === screen.channel;
    if (here) [kept.read[mark], title.textContent] = [ids.at(-1), `${ICONS[kind]} ${name}`];
    const unread = ids.filter((id) => BigInt(id) > BigInt(kept.read[mark] ?? 0)).length;
    return element("a", { href: `#${key}`, className: kind, ariaCurrent: here ? "page" : null },
      element("span", { ariaHidden: true }, ICONS[kind]), name,
      unread && element("b", { className: "unread", ariaLabel: words.unread.replace("{count}", unread) }, unread));
  }));
  menu.classList.toggle("news", Boolean(channels.querySelector(".unread")));
  if (focused) channels.querySelector(`[href="${focused}"]`)?.focus();
}

let toReveal = null, revealed = null, pressed = null;

function showMessages(messages, arriving, inDm) {
  const following = underWay.size || !shown.size || [list.lastElementChild, shown.get(revealed)?.node].some(inView);
  const focus = list.contains(document.activeElement) || underWay.size ? document.activeElement : null;
  const wanted = new Set(arriving ? [] : messages.map(({ id }) => id));
  for (const [id, { node }] of shown) if (!wanted.has(id)) node.remove(), shown.delete(id);
  const added = messages.filter(({ id }) => !shown.has(id)), touched = messages.filter(place);
  // Of several, the first that is for this member alone comes before the one they pressed, and then the rest.
  const target = arriving
    ? touched.findLast(({ rows }) => rows.length) ?? touched.at(-1)
    : added.find((message) => message.private || inDm) ?? touched.find(({ id }) => id === pressed) ??
      added[0] ?? touched.at(-1);
  if (target && (arriving || following)) toReveal = { id: target.id, last: touched.at(-1).id, focus };
}

function inView(node) {
  const box = node?.getBoundingClientRect(), frame = list.getBoundingClientRect();
  return box && box.bottom > frame.top && box.top < frame.bottom;
}

// Puts a message on the page. False if it is there already, just as it is.
function place(message) {
  const json = JSON.stringify(message), old = shown.get(message.id);
  if (old?.json === json) return false;
  const node = draw(
    message,
    (control, value) => act("press", { message: (pressed = message.id), control, value }),
    () => (kept.dismissed.push(message.id), lookAfresh()),
  );
  old ? old.node.replaceWith(node) : list.append(node);
  shown.set(message.id, { json, node });
  return true;
}

// The message's top must be in view. Below it goes as much of what is new as fits.
function reveal() {
  if (!toReveal) return;
  const { id, last, focus } = toReveal, { node } = shown.get(id), buttons = [...node.querySelectorAll(".row button")];
  [toReveal, revealed] = [null, id];
  shown.get(last).node.scrollIntoView({ block: "end" });
  if (node.getBoundingClientRect().top < list.getBoundingClientRect().top) node.scrollIntoView({ block: "start" });
  if (focus && (!focus.isConnected || focus.matches(".row button"))) {
    const again = buttons.find((button) => button.textContent === focus.textContent);
    (again ?? buttons[0] ?? list).focus({ preventScroll: true });
  }
}

function lookAfresh() {
  looking = looking.then(() => (version = -1));
  look();
}

function showSidebar(open) {
  document.body.classList.toggle("browsing", open);
  menu.ariaExpanded = open;
}

menu.onclick = () => showSidebar(menu.ariaExpanded !== "true");
channels.onclick = () => showSidebar(false);
member.onchange = () => {
  [kept.member, problem.textContent] = [+member.value, ""];
  clearComposer();
  lookAfresh();
};
for (const select of switches) select.onchange = () => act("language", { [select.id]: select.value });
for (const button of document.querySelectorAll("[data-hours]")) {
  button.onclick = () => (showSidebar(false), act("skip", { seconds: button.dataset.hours * 3600 }));
}
addEventListener("hashchange", () => ((problem.textContent = ""), lookAfresh()));
addEventListener("keydown", (event) => event.key === "Escape" && showSidebar(false));
const clearComposer = startComposer((text) => ask("suggest", { text }), (text) => act("send", { text }));

(async function poll() {
  if (!underWay.size) await look();
  setTimeout(poll, 1000);
})();
