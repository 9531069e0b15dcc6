// The address says what the page shows: #LANGUAGE/ENTRY?show=FILTER&q=WORDS.
// Without this script the page shows every language, one after another.
"use strict";
const form = document.querySelector("form");
const notice = document.getElementById("notice");
const nothing = document.getElementById("nothing");
const sections = [...document.querySelectorAll("section")];

// Upper case first makes ß equal ss, and a dotless ı equal i.
const lookAlikes = { "‘": "'", "’": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"', "ø": "o", "đ": "d", "ł": "l", "ς": "σ", "ß": "ss" };
function fold(text) {
  return text.toUpperCase().toLowerCase().normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad\u200b]/g, "")
    .replace(/./g, (character) => lookAlikes[character] ?? character);
}

const searchable = new Map();
function textOf(entry) {
  if (!searchable.has(entry)) {
    const parts = [...entry.querySelectorAll("h3, .text, .advice, .finding")];
    const text = parts.map((part) => part.textContent).join(" ");
    searchable.set(entry, fold(text.replace(/--\[no-\](\S+)/g, "--$1 --no-$1")));
  }
  return searchable.get(entry);
}

// isTyped reports whether a search is an entry's option as users type it, such as -O2 or --output out.txt.
function isTyped(entry, query) {
  const [first] = query.trim().replace(/^--param[=\s]\s*/, "").split(/\s+/);
  const listed = (words) => words?.split(" ") ?? [];
  return listed(entry.dataset.flags).includes(first.replace(/=.*/, "")) || listed(entry.dataset.starts).some((start) => first.startsWith(start));
}

// Texts mention an option without "--param", and without a value after "=".
function wordsOf(query) {
  return fold(query).split(/\s+/).map((word) => word.replace(/^--param(=|$)/, "").replace(/(.)=.*/, "$1"));
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readAddress() {
  const [place, ...query] = location.hash.slice(1).split("?");
  const [language, ...name] = decoded(place).split("/");
  const settings = new URLSearchParams(query.join("?"));
  return { language, name: name.join("/"), show: settings.get("show") ?? "", q: settings.get("q") ?? "" };
}

function addressOfForm(place = form.language.value) {
  const settings = new URLSearchParams(["show", "q"].map((key) => [key, form[key].value]).filter(([, value]) => value !== ""));
  return "#" + place.split("/").map(encodeURIComponent).join("/") + (String(settings) === "" ? "" : "?" + settings);
}

function isWanted(entry, words) {
  const isFound = isTyped(entry, form.q.value) || words.every((word) => textOf(entry).includes(word));
  return isFound && (form.show.value === "" || entry.classList.contains(form.show.value));
}

function counted(section, selector, noun) {
  const count = section.querySelectorAll(selector).length;
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
}

// The parser's messages are counted apart, as in the table.
function countsOf(section) {
  if (form.show.value === "findings") return counted(section, ":is(.file-findings, article:not([hidden])) .finding", "finding");
  return [...counted(section, "article:not([hidden], .messages)", "text"), ...counted(section, "article.messages:not([hidden])", "parser’s message")];
}

function adviceForNothing() {
  if (form.q.value.trim() === "") return "There is none in this language. Try another filter or language.";
  if (form.show.value !== "") return "Nothing matches under this filter. Try “All texts”, or fewer words.";
  return "Nothing matches. Try fewer words, or a part of one.";
}

function filter() {
  const shown = sections[form.language.selectedIndex];
  const words = wordsOf(form.q.value);
  for (const section of sections) section.hidden = section !== shown;
  for (const entry of shown.querySelectorAll("article")) entry.hidden = !isWanted(entry, words);
  shown.querySelector(".file-findings").hidden = !["", "findings"].includes(form.show.value);
  const counts = countsOf(shown);
  form.count.value = counts.join(" and ") || "none";
  nothing.hidden = counts.length > 0;
  nothing.textContent = adviceForNothing();
}

function mark(target) {
  document.querySelector(".target")?.classList.remove("target");
  target?.classList.add("target");
}

function tell(message) {
  notice.textContent = message;
  notice.hidden = message === "";
}

function showAddress() {
  const address = readAddress();
  const section = sections.find((candidate) => candidate.id === address.language);
  const target = address.name === "" ? null : document.getElementById(address.language + "/" + address.name);
  form.language.value = (section ?? sections[0]).id;
  form.show.value = [...form.show.options].some((option) => option.value === address.show) ? address.show : "";
  form.q.value = address.q;
  if (target && !isWanted(target, wordsOf(form.q.value))) {
    form.show.value = "";
    form.q.value = "";
  }
  filter();
  mark(target);
  if (address.language !== "" && !section) tell(`This page has no language “${address.language}”.`);
  else if (address.name !== "" && !target) tell(`There is no entry named “${address.name}”.`);
  else tell("");
}

// Each step in the history holds the reader's place, since a browser would
// return to the entry that the address names.
function keepPlace() {
  history.replaceState({ top: scrollY }, "");
}

let isSearching = false; // the last step in the history is a search that is being typed
let timer;
function keepPlaceSoon() {
  clearTimeout(timer);
  timer = setTimeout(keepPlace, 150); // browsers limit how often the history may change
}

// arrive shows the address. At a new one, it takes the keyboard's focus along.
function arrive() {
  isSearching = false;
  showAddress();
  const target = document.querySelector(".target");
  if (history.state) {
    scrollTo(history.state);
  } else if (location.hash !== "") {
    (target ?? document.getElementById("results")).scrollIntoView();
    (target ?? sections[form.language.selectedIndex].querySelector("h2")).focus({ preventScroll: true });
  }
  keepPlace();
}

function followLink(event) {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  keepPlace();
  const entry = link.closest("article");
  if (entry) history.pushState(history.state, "", addressOfForm(entry.id));
  else history.pushState(null, "", link.hash);
  arrive();
}

function followForm(event) {
  // A whole search is one step for Back to undo, however many letters it has.
  if (event.target === form.q && isSearching) history.replaceState(history.state, "", addressOfForm());
  else history.pushState(history.state, "", addressOfForm());
  isSearching = event.target === form.q;
  filter();
  mark(null);
  tell("");
  const results = document.getElementById("results");
  if (results.getBoundingClientRect().top < 0) results.scrollIntoView();
}

if (form) {
  history.scrollRestoration = "manual";
  form.hidden = false;
  form.addEventListener("input", followForm);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("click", followLink);
  addEventListener("hashchange", arrive);
  addEventListener("scroll", keepPlaceSoon);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== form.q) {
      event.preventDefault();
      form.q.focus();
    }
  });
  showAddress();
  // The browser would scroll to a section by itself, and leave the filter above it.
  addEventListener("load", arrive);
}
