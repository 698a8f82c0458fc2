// The list of reviews: unpack, filter and draw.

const PAGE_SIZE = 25;
const EXCERPT_CHARS = 500;
const LEAD_CHARS = 160;
const [form, list, found, more] = ["filters", "list", "found", "more"].map(byId);
const reviews = [];
let matches = [];
let filter = {};
let isLoaded = false;

function toReview(fields) {
  const [row, text, verdict, score, mentions, marks, mixed, error, rating, day, isRough, groups, columns, language, against] = fields;
  const label = verdict ?? (error ? "failed" : "unscored");
  const isScored = verdict !== null;
  return { row, text, label, isScored, score, mentions, marks, mixed, error, rating, day, isRough, groups, columns, language, against };
}

async function unpack(block) {
  const binary = atob(block.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  block.remove();
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json()).map(toReview);
}

const formFields = () => Object.fromEntries(new FormData(form));

function readFilter() {
  const fields = formFields();
  const groups = data.comparisons.map((comparison, i) => groupTest(fields[`by${i}`], comparison));
  return { ...fields, groups, theme: Number(fields.theme), terms: parseSearch(fields.search) };
}

// A whole value selects its group. Anything else selects the values that hold it.
function groupTest(typed, comparison) {
  if (!typed) return null;
  if (comparison.groups.some(([value]) => value === typed)) return (value) => value === typed;
  const part = fold(typed.trim());
  return (value) => fold(value ?? "").includes(part);
}

function hasVerdict(review, verdict) {
  if (verdict === "scored") return review.isScored;
  if (verdict === "rated") return review.isScored && review.rating !== null;
  if (verdict === "mixed") return review.isScored && review.mixed;
  return verdict === review.label || verdict === `against${review.against}`;
}

const isChosen = ([subject]) => subject === filter.theme;

function passes(review) {
  return (
    (!filter.row || review.row === Number(filter.row)) &&
    (!filter.label || hasVerdict(review, filter.label)) &&
    (!filter.language || review.language === filter.language) &&
    (!filter.among || appliesTo(filter.among, review.language ?? "")) &&
    (!filter.from || (review.day && review.day >= filter.from)) &&
    (!filter.to || (review.day && review.day <= filter.to)) &&
    (!filter.theme || review.mentions.some(isChosen)) &&
    filter.groups.every((test, i) => !test || test(review.groups[i]) !== Boolean(filter.others)) &&
    hasAll(review, filter.terms)
  );
}

const ORDERS = {
  negative: (a, b) => a.score - b.score,
  positive: (a, b) => b.score - a.score,
  newest: (a, b) => ((a.day ?? "") < (b.day ?? "")) - ((a.day ?? "") > (b.day ?? "")),
};

function sortMatches() {
  const name = filter.order || filter.label;
  if (filter.theme && !filter.order) {
    for (const review of matches) {
      review.typicality = Math.max(...review.mentions.filter(isChosen).map((mention) => mention[3]));
    }
    matches.sort((a, b) => b.typicality - a.typicality);
  } else if (Object.hasOwn(ORDERS, name)) matches.sort(ORDERS[name]);
}

// Offsets from Python count code points, and JavaScript's count UTF-16 units.
function offsetsIn(text) {
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1) + character.length);
  return offsets;
}

// Each character's classes. A chosen theme is the only thing marked, so that it cannot be missed.
function stylesOf(review, at) {
  const styles = Array(review.text.length).fill("");
  if (!filter.theme) {
    for (const [start, end, weight] of review.marks) styles.fill(weight > 0 ? "up" : "down", at[start], at[end]);
  }
  for (const [subject, start, end] of filter.theme ? review.mentions.filter(isChosen) : review.mentions) {
    styles.fill(`mention ${subjectKind(subject)}`, at[start], at[end]);
  }
  for (const [start, end] of hitsIn(review, filter.terms)) {
    for (let i = start; i < end; i++) styles[i] = styles[i].includes("mention") ? `${styles[i]} hit` : "hit";
  }
  return styles;
}

// The parts of a long review that the filter is about, cut between words.
function excerpts(text, styles) {
  if (text.length < EXCERPT_CHARS * 1.3) return [[0, text.length]];
  const nextSpace = (at) => Math.min(at + Math.max(text.slice(at, at + 30).indexOf(" "), 0), text.length);
  const firsts = ["hit", filter.theme && "mention"].map((name) => styles.findIndex((x) => name && x.includes(name)));
  const focuses = firsts.filter((at) => at >= 0).sort((a, b) => a - b);
  const parts = [];
  for (const focus of focuses.length ? focuses : [0]) {
    const start = focus > 1.5 * LEAD_CHARS ? nextSpace(focus - LEAD_CHARS) : 0;
    if (parts.length && start <= parts.at(-1)[1]) parts.at(-1)[1] = nextSpace(start + EXCERPT_CHARS);
    else parts.push([start, nextSpace(start + EXCERPT_CHARS)]);
  }
  return parts;
}

function drawText(review, { whole = false } = {}) {
  const { text } = review;
  const at = offsetsIn(text);
  const styles = stylesOf(review, at);
  const names = new Map(review.columns.map(([name, start]) => [at[start], name]));
  const parts = whole ? [[0, text.length]] : excerpts(text, styles);
  const paragraph = element("p", "text");
  if (review.language) paragraph.lang = review.language;
  for (const [first, last] of parts) {
    if (first) paragraph.append(" …");
    for (let start = first, end = first + 1; start < last; end++) {
      if (end < last && styles[end] === styles[start] && !names.has(end)) continue;
      if (names.has(start)) paragraph.append(element("small", "column", names.get(start)));
      const [style, piece] = [styles[start], text.slice(start, end)];
      paragraph.append(style ? element(/mention|hit/.test(style) ? "mark" : "span", style, piece) : piece);
      start = end;
    }
  }
  const isCut = parts.at(-1)[1] < text.length;
  if (isCut || parts[0][0] || parts.length > 1) {
    const button = element("button", "", "Show all");
    button.onclick = () => {
      const all = drawText(review, { whole: true });
      paragraph.replaceWith(all);
      focusOn(all);
    };
    paragraph.append(isCut ? " …" : "", button);
  }
  return paragraph;
}

function ratingText(rating) {
  const [low, high] = data.scale;
  if (low === 0 && high === 1) return `rated ${["no", "in between", "yes"][Math.round(2 * rating)]}`;
  return `rated ${Number(rating.toFixed(2))} of ${high}`;
}

function drawReview(review) {
  const facts = [
    review.mixed && "mixed",
    review.rating !== null && ratingText(review.rating),
    review.isRough ? `about ${review.day}` : review.day,
    ...review.groups,
    data.languages[review.language],
    `row ${review.row}`,
    review.error,
  ];
  const details = facts.filter(Boolean).map((fact) => ` · ${fact}`);
  const heading = element("p", "note", element("span", "verdict", review.label), ...details);
  const themes = [...new Set(review.mentions.map(([subject]) => subject))].map((theme) =>
    linkTo({ theme }, `chip ${subjectKind(theme)}${theme === filter.theme ? " chosen" : ""}`, subjectName(theme)),
  );
  return element("li", "", heading, drawText(review), element("p", "chips", ...themes));
}

function showMore() {
  const shown = list.children.length;
  const items = matches.slice(shown, shown + PAGE_SIZE).map(drawReview);
  list.append(...items);
  more.hidden = list.children.length === matches.length;
  return items[0];
}

// Says what the form's fields do not show.
function describeMatches() {
  const count = `${formatted(matches.length)} review${matches.length === 1 ? "" : "s"}`;
  if (!isLoaded) return [`${count} so far. Loading…`];
  const parts = [count];
  if (filter.theme) parts.push(": ", element("mark", `mention ${subjectKind(filter.theme)}`, subjectName(filter.theme)));
  const among = data.subjects[filter.among]?.[3].map((code) => data.languages[code]).filter(Boolean);
  if (among?.length) parts.push(` in ${among.join(" or ")}`);
  if (filter.others) parts.push(`, outside ${data.comparisons.map((_, i) => filter[`by${i}`]).join("")}`);
  if (filter.row && filter.theme) parts.push(". ", linkTo({ theme: filter.theme }, "", "See all with this theme"));
  if (filter.terms.length === 1 && /^[a-z]{3,}$/i.test(filter.search.trim())) {
    const search = `${filter.search.trim()}*`;
    parts.push(". ", linkTo({ ...formFields(), search }, "", `Include longer words: ${search}`));
  }
  return parts;
}

function refresh() {
  filter = readFilter();
  matches = reviews.filter(passes);
  sortMatches();
  found.replaceChildren(...describeMatches());
  byId("legend").hidden = Boolean(filter.theme);
  list.replaceChildren();
  showMore();
}

more.addEventListener("click", () => focusOn(showMore()));

document.addEventListener("DOMContentLoaded", async () => {
  for (const block of document.querySelectorAll('script[type="application/gzip"]')) {
    const isFirst = reviews.length === 0;
    reviews.push(...(await unpack(block)));
    if (isFirst) refresh();
  }
  isLoaded = true;
  refresh();
});
