// For each compared column, a table in which any value can be found, sorted and compared.

const FIRST_GROUPS = 12;
const MORE_GROUPS = 100;
const FIRST_CHIPS = 3;
const FEW_REVIEWS = 20;
const byName = new Intl.Collator("en", { numeric: true }).compare;

function toGroup([value, reviews, rating, adjustedRating, counts, byLanguage, unusual]) {
  return { value, folded: fold(value), reviews, rating, adjustedRating, counts, byLanguage, unusual };
}

function setUpComparison(comparison, position) {
  const section = byId(`by-${position}`);
  const groups = comparison.groups.map(toGroup);
  const values = groups.map((group) => group.value).sort(byName);
  for (const value of values) byId(`values-${position}`).append(new Option("", value));
  if (!section) return;
  const [controls, body, heading, status, button] = ["form", "tbody", "th.compared", "[role=status]", ":scope > button"].map(
    (selector) => section.querySelector(selector),
  );
  const hasRatings = groups.some((group) => group.rating);
  let sorted, subject, widest;

  const countOf = (group, number = subject) => group.counts[number] ?? 0;
  const sizeOf = (group, number = subject) =>
    Object.entries(group.byLanguage).reduce((sum, [code, count]) => sum + count * appliesTo(number, code), 0);
  const shareOf = (group, number = subject) => countOf(group, number) / sizeOf(group, number);
  const within = (group, fields) => ({ ...fields, [`by${position}`]: group.value });
  const about = (number) => (number === NEGATIVE ? { label: "negative" } : { theme: number });

  function adjusted(group) {
    const prior = comparison.priors[subject];
    return (countOf(group) + prior * data.subjects[subject][2]) / (sizeOf(group) + prior);
  }

  const keys = {
    highest: (group) => -adjusted(group),
    lowest: adjusted,
    worst: (group) => group.adjustedRating ?? Number.MAX_VALUE,
    best: (group) => -(group.adjustedRating ?? -Number.MAX_VALUE),
    largest: (group) => -sizeOf(group),
    name: () => 0,
  };

  // Complaints come before praise, each with the clearest first.
  function drawUnusual(group) {
    const isPraise = (number) => subjectKind(number) === "praise";
    const themes = group.unusual.filter((number) => number !== NEGATIVE).sort((a, b) => isPraise(a) - isPraise(b));
    const chips = themes.map((number) =>
      linkTo(within(group, about(number)), `chip ${subjectKind(number)}`, `${subjectName(number)} `, element("b", "", percent(shareOf(group, number)))),
    );
    const cell = element("td", "unusual", ...chips.slice(0, FIRST_CHIPS));
    if (chips.length > FIRST_CHIPS) {
      const rest = element("button", "", `${chips.length - FIRST_CHIPS} more`);
      rest.onclick = () => {
        rest.replaceWith(...chips.slice(FIRST_CHIPS));
        chips[FIRST_CHIPS].focus();
      };
      cell.append(rest);
    }
    return cell;
  }

  function drawGroup(group) {
    const fill = element("i", "");
    fill.style.width = `${Math.min(shareOf(group) / widest, 1) * 100}%`;
    const share = linkTo(within(group, about(subject)), subjectKind(subject), element("b", "", percent(shareOf(group))), element("span", "bar", fill));
    share.title = `${formatted(countOf(group))} of ${formatted(sizeOf(group))}`;
    const rating = group.rating ? linkTo(within(group, { label: "rated" }), "", group.rating) : "";
    return element(
      "tr",
      "",
      Object.assign(element("th", "", group.value), { scope: "row" }),
      element("td", "count", linkTo(within(group, { label: "scored", among: subject }), "", formatted(sizeOf(group)))),
      element("td", "compared", share),
      ...(hasRatings ? [element("td", "count", rating)] : []),
      drawUnusual(group),
    );
  }

  function extend(count) {
    const rows = sorted.slice(body.rows.length, body.rows.length + count).map(drawGroup);
    body.append(...rows);
    button.hidden = body.rows.length === sorted.length;
    status.textContent = `Showing ${formatted(body.rows.length)} of ${formatted(sorted.length)}.`;
    return rows[0];
  }

  function redraw() {
    const fields = Object.fromEntries(new FormData(controls));
    const [key, words] = [keys[fields.order], fold(fields.find).split(/\s+/)];
    subject = Number(fields.subject);
    sorted = groups.filter((group) => sizeOf(group) && words.every((word) => group.folded.includes(word)));
    sorted.sort((a, b) => key(a) - key(b) || byName(a.value, b.value));
    widest = Math.max(...groups.map((group) => (sizeOf(group) < FEW_REVIEWS ? adjusted(group) : shareOf(group)))) || 1;
    heading.textContent = subject === NEGATIVE ? "Negative" : subjectName(subject);
    body.replaceChildren();
    extend(FIRST_GROUPS);
  }

  onEdit(controls, redraw);
  button.addEventListener("click", () => focusOn(extend(MORE_GROUPS)));
  redraw();
  // A browser may refill the fields on reload, after this script has run.
  window.addEventListener("load", redraw);
}

data.comparisons.forEach(setUpComparison);
