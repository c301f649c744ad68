// Draws a message. Only `html` from the server, which escapes users' text, is ever read as markup.

// The page's own words, in the member's language. The server sends them with each screen.
export const words = {};

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  brief: { weekday: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function timeText(at, style, now) {
  const { lang } = document.documentElement, locale = navigator.language.startsWith(lang) ? undefined : lang;
  if (style !== "R") return new Date(at * 1000).toLocaleString(locale, FORMATS[style]);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(at - now) >= size * 0.99) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(lang).format(Math.round((at - now) / size), unit);
}

const sheet = document.getElementById("sheet");
sheet.addEventListener("click", () => sheet.close());

function openSheet(kind, label, ...children) {
  sheet.className = kind;
  sheet.ariaLabel = label;
  sheet.replaceChildren(...children, element("button", { className: "close" }, words.close));
  sheet.showModal();
}

function attachment({ name, address, alt, size }) {
  if (!size) return element("a", { className: "file", href: address, download: name }, `📄 ${name}`);
  const image = () => element("img", { src: address, alt: alt ?? "", width: size[0], height: size[1] });
  const enlarge = () =>
    openSheet("enlarged", words.picture, element("div", { tabIndex: 0 }, image()), element("p", {}, alt));
  const button = element("button", { className: "picture", title: words.enlarge, onclick: enlarge }, image());
  button.style.setProperty("--shape", size[0] / size[1]);
  return button;
}

function control(part, press) {
  if (!part.options) {
    const label = [part.emoji?.name, part.label].filter(Boolean).join(" ");
    const onclick = () => press(part.custom_id);
    return element("button", { className: `style-${part.style}`, disabled: part.disabled, onclick }, label);
  }
  const entry = ({ label, description, value }) =>
    element("button", { onclick: () => press(part.custom_id, value) }, label,
      description && element("small", {}, description));
  const open = () =>
    openSheet("entries", part.placeholder, element("h2", {}, part.placeholder), ...part.options.map(entry));
  return element("button", { className: "menu", ariaHasPopup: "dialog", onclick: open }, part.placeholder);
}

const text = (html) => html && element("div", { className: "text", innerHTML: html });

export function draw(message, press, dismiss) {
  const time = element("time");
  Object.assign(time.dataset, { at: message.at, style: "brief" });
  const notes = [message.silent && words.silent, message.edited && words.edited].filter(Boolean).join(" · ");
  return element(
    "article",
    { className: `${message.private ? "private" : ""} ${message.pings ? "pings" : ""}` },
    element("header", {},
      message.bot && element("img", { src: "icon.svg", alt: "", width: 20, height: 20 }),
      element("b", {}, message.author), time, notes && element("span", {}, notes)),
    text(message.html),
    ...message.embeds.map(({ html, picture }) =>
      element("div", { className: "embed" }, text(html), picture && attachment(picture))),
    ...message.files.map(attachment),
    ...message.rows.map((row) => element("div", { className: "row" }, ...row.map((part) => control(part, press)))),
    message.thread && element("a", { className: "file", href: `#${message.id}` }, `🧵 ${message.thread} ›`),
    message.private && element("footer", {}, `${words.private} · `,
      element("button", { onclick: dismiss }, words.dismiss)),
  );
}
