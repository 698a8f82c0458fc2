// The filter lives in the address, so Back, reloading and a new tab all keep it.

const TYPING_PAUSE_MS = 120;
const FILTERED = "#reviews?";
const back = byId("back");
// The links that were followed. A history entry holds a place in this list.
const followed = [];
let typing;

function showFilter(address) {
  const wanted = new URLSearchParams(address.slice(FILTERED.length));
  for (const field of form.querySelectorAll("[name]")) field.value = wanted.get(field.name) ?? "";
  refresh();
}

function keepFilter() {
  typing = clearTimeout(typing);
  history.replaceState(history.state, "", addressOf(formFields()));
  refresh();
}

function goToList() {
  byId("reviews").scrollIntoView();
  byId("reviews").focus({ preventScroll: true });
}

// Shows the current history entry.
function arrive() {
  const { address, link, hasOrigin } = history.state ?? {};
  const isFiltered = location.hash.startsWith(FILTERED);
  const wanted = isFiltered ? location.hash : address;
  if (wanted && wanted !== addressOf(formFields())) showFilter(wanted);
  back.hidden = !hasOrigin;
  if (followed[link]?.isConnected) followed[link].focus({ preventScroll: true });
  else if (isFiltered) goToList();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(`a[href^="${FILTERED}"]`);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (typing) keepFilter();
  const state = { ...history.state, address: addressOf(formFields()), link: followed.push(link) - 1 };
  history.replaceState(state, "");
  history.pushState({ hasOrigin: true }, "", link.getAttribute("href"));
  arrive();
});

onEdit(form, ({ target }) => {
  // These fields cannot be seen, so they must not outlast the view that set them.
  form.elements.row.value = "";
  if (target.name.startsWith("by")) form.elements.others.value = "";
  if (target.name === "language") form.elements.among.value = "";
  clearTimeout(typing);
  typing = setTimeout(keepFilter, target.name === "search" ? TYPING_PAUSE_MS : 0);
});

byId("clear").addEventListener("click", () => {
  showFilter(FILTERED);
  keepFilter();
});

document.addEventListener("keydown", (event) => {
  const column = event.target.closest("svg a");
  const next = { ArrowLeft: column?.previousElementSibling, ArrowRight: column?.nextElementSibling }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
});

document.addEventListener("submit", (event) => event.preventDefault());
back.addEventListener("click", () => history.back());
window.addEventListener("popstate", arrive);
arrive();
