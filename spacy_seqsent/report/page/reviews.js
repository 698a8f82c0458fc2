// The list of reviews: unpack, filter and draw. Text enters the page only as text nodes.
"use strict";

const PAGE_SIZE = 25;
const EXCERPT_CHARS = 500;
const STRONG_WEIGHT = 0.5;
const [form, list, found, more] = ["filters", "list", "found", "more"].map((id) =>
  document.getElementById(id),
);
const reviews = [];
let matches = [];
let filter = {};
let loaded = false;

function toReview([fields, disagree]) {
  const [row, text, verdict, score, remarks, marks, mixed, error, rating, date, groups] = fields;
  const label = verdict ?? (error ? "failed" : "unscored");
  const lower = text.toLowerCase();
  return { row, text, lower, label, score, remarks, marks, mixed, error, rating, date, groups, disagree };
}

async function unpack(block) {
  const binary = atob(block.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  block.remove();
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json()).map(toReview);
}

function readFilter() {
  const values = Object.fromEntries(new FormData(form));
  return {
    ...values,
    topic: values.topic.trim().toLowerCase(),
    groups: [...form.querySelectorAll("[name^=group]")].map((field) => field.value),
    words: values.search.toLowerCase().split(/\s+/).filter(Boolean),
  };
}

const isScored = (review) => review.label !== "unscored" && review.label !== "failed";

function isChosen([topic, side]) {
  if (!filter.topic && !filter.side) return false;
  return (
    (!filter.topic || topic.toLowerCase() === filter.topic) &&
    (!filter.side || side === Number(filter.side))
  );
}

function hasVerdict(review, verdict) {
  if (verdict === "scored") return isScored(review);
  if (verdict === "mixed") return review.mixed;
  return verdict === review.label || verdict === `disagree${review.disagree}`;
}

function passes(review) {
  return (
    (!filter.label || hasVerdict(review, filter.label)) &&
    (!filter.from || (review.date && review.date >= filter.from)) &&
    (!filter.to || (review.date && review.date <= filter.to)) &&
    filter.groups.every((value, i) => !value || value === review.groups[i]) &&
    (!(filter.topic || filter.side) || (isScored(review) && review.remarks.some(isChosen))) &&
    filter.words.every((word) => review.lower.includes(word))
  );
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

// The part of a long review that the filter is about, cut between words.
function excerpt(review) {
  const text = review.lower;
  if (text.length < EXCERPT_CHARS * 1.3) return [0, Infinity];
  const focus = review.remarks.find(isChosen)?.[5][0] ?? text.indexOf(filter.words[0] ?? "");
  const nextSpace = (at) => at + Math.max(text.slice(at, at + 30).indexOf(" "), 0);
  const start = focus > EXCERPT_CHARS / 2 ? nextSpace(focus - EXCERPT_CHARS / 2) : 0;
  return [start, nextSpace(start + EXCERPT_CHARS)];
}

// Pairs of a piece of text and its classes. Offsets count code points, as Python's do.
function pieces(review) {
  const characters = [...review.text];
  const styles = characters.map(() => "");
  const paint = ([start, end], style) => {
    for (let i = start; i < end; i++) if (!styles[i].includes(style)) styles[i] += ` ${style}`;
  };
  for (const [start, end, weight] of review.marks) {
    paint([start, end], weight > 0 ? "up" : "down");
    if (Math.abs(weight) >= STRONG_WEIGHT) paint([start, end], "strong");
  }
  for (const remark of review.remarks) paint(remark[4] ?? [0, 0], "topic");
  const runs = [];
  characters.forEach((character, i) => {
    if (styles[i] === styles[i - 1]) runs.at(-1)[0] += character;
    else runs.push([character, styles[i]]);
  });
  return runs;
}

function drawText(review, [start, end]) {
  const paragraph = element("p", "text", start ? "…" : "");
  let at = 0;
  for (const [piece, style] of pieces(review)) {
    const shown = piece.slice(Math.max(start - at, 0), Math.max(end - at, 0));
    if (shown) paragraph.append(style ? element("span", style, shown) : shown);
    at += piece.length;
  }
  if (start || end < at) {
    const button = element("button", "", "Show all");
    button.onclick = () => {
      const whole = drawText(review, [0, Infinity]);
      paragraph.replaceWith(whole);
      focusOn(whole);
    };
    paragraph.append(end < at ? " …" : "", button);
  }
  return paragraph;
}

function drawReview(review) {
  const score = `${review.score < 0 ? "−" : "+"}${Math.abs(review.score).toFixed(2)}`;
  const verdict = isScored(review) ? `${review.label} ${score}` : review.label;
  const rating = review.rating === null ? "" : `rated ${review.rating}`;
  const facts = [review.mixed && "mixed", rating, review.date, ...review.groups, `row ${review.row}`];
  const details = [...facts, review.error].filter(Boolean).map((fact) => ` · ${fact}`);
  const remarks = element("p", "");
  for (const remark of review.remarks) {
    remarks.append(element("span", isChosen(remark) ? "remark chosen" : "remark", remark[3]));
  }
  const heading = element("p", "note", element("span", "verdict", verdict), ...details);
  return element("li", "", heading, drawText(review, excerpt(review)), remarks);
}

function focusOn(node) {
  node.tabIndex = -1;
  node.focus();
}

function showMore() {
  const shown = list.children.length;
  const items = matches.slice(shown, shown + PAGE_SIZE).map(drawReview);
  list.append(...items);
  more.hidden = list.children.length === matches.length;
  return items[0];
}

function refresh() {
  filter = readFilter();
  matches = reviews.filter(passes);
  if (filter.order) matches.sort((a, b) => (a.score - b.score) * filter.order);
  const count = `${matches.length.toLocaleString("en")} review${matches.length === 1 ? "" : "s"}`;
  found.textContent = loaded ? count : `${count} so far. Loading…`;
  list.replaceChildren();
  showMore();
}

form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields still hold their old values while this event runs.
form.addEventListener("reset", () => setTimeout(refresh));
more.addEventListener("click", () => focusOn(showMore()));

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-filter]");
  if (!link) return;
  const wanted = JSON.parse(link.dataset.filter);
  const side = wanted.side ?? { negative: -1, positive: 1 }[wanted.label];
  wanted.order = side ? -side : "";
  for (const field of form.querySelectorAll("[name]")) field.value = wanted[field.name] ?? "";
  refresh();
});

document.addEventListener("DOMContentLoaded", async () => {
  for (const block of document.querySelectorAll('script[type="application/gzip"]')) {
    const first = reviews.length === 0;
    reviews.push(...(await unpack(block)));
    if (first) refresh();
  }
  loaded = true;
  refresh();
});
