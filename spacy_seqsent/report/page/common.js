// What the page's scripts share. Text enters the page only as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const NEGATIVE = 0;
const subjectName = (number) => data.subjects[number][0];
const subjectKind = (number) => data.subjects[number][1] ?? "complaint";
// As `Subject.applies_to`. The language of text with no letters is "".
function appliesTo(number, language) {
  const languages = data.subjects[number]?.[3];
  return !languages?.length || languages.includes(language);
}
const formatted = (count) => count.toLocaleString("en");

// As `percent` in wording.py, which rounds a half to the even digit.
function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share >= 0.995 && share < 1) return ">99%";
  const minimumFractionDigits = share > 0 && share < 0.0995 ? 1 : 0;
  const style = { style: "percent", roundingMode: "halfEven", minimumFractionDigits };
  return share.toLocaleString("en", style);
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function addressOf(fields) {
  return `#reviews?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

function linkTo(fields, className, ...children) {
  return Object.assign(element("a", className, ...children), { href: addressOf(fields) });
}

// Some tools that work a list of options fire only "change".
function onEdit(form, listener) {
  for (const type of ["input", "change"]) {
    form.addEventListener(type, (event) => event.target.matches("select") === (type === "change") && listener(event));
  }
}

function focusOn(node) {
  node.tabIndex = -1;
  node.focus();
}
