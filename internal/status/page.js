// The address says what the page shows: #LANGUAGE/ENTRY?show=FILTER&q=WORDS.
// Without this script the page shows every language, one after another.
"use strict";
const form = document.querySelector("form");
const notice = document.getElementById("notice");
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
    const parts = [...entry.querySelectorAll("h3 code, .text, .advice")];
    searchable.set(entry, fold(parts.map((part) => part.textContent).join(" ")));
  }
  return searchable.get(entry);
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

function addressOfForm() {
  const settings = new URLSearchParams(["show", "q"].map((key) => [key, form[key].value]).filter(([, value]) => value !== ""));
  return "#" + form.language.value + (String(settings) === "" ? "" : "?" + settings);
}

// The parser's messages are counted apart, so the states leave them out.
function isInFilter(entry, show) {
  if (["messages", "findings", "suggestions"].includes(show)) return entry.classList.contains(show);
  return !entry.classList.contains("messages") && (show === "" || entry.classList.contains(show));
}

function isWanted(entry) {
  return isInFilter(entry, form.show.value) && fold(form.q.value).split(/\s+/).every((word) => textOf(entry).includes(word));
}

function filter() {
  const shown = sections[form.language.selectedIndex];
  for (const section of sections) section.hidden = section !== shown;
  const entries = [...shown.querySelectorAll("article")];
  for (const entry of entries) entry.hidden = !isWanted(entry);
  shown.querySelector(".file-findings").hidden = !["", "findings"].includes(form.show.value);
  const counted = form.show.value === "findings" ? ["finding", "findings"] : ["text", "texts"];
  const count = shown.querySelectorAll(form.show.value === "findings" ? ":is(.file-findings, article:not([hidden])) .finding" : "article:not([hidden])").length;
  form.count.value = count + " " + counted[count === 1 ? 0 : 1];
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
  if (target && !isWanted(target)) {
    form.show.value = target.classList.contains("messages") ? "messages" : "";
    form.q.value = "";
  }
  filter();
  mark(target);
  if (address.language !== "" && !section) tell(`This page has no language “${address.language}”.`);
  else if (address.name !== "" && !target) tell(`There is no entry named “${address.name}”.`);
  else tell("");
  if (address.language !== "") (target ?? document.getElementById("results")).scrollIntoView();
}

function followForm(event) {
  // Each letter of a search would be a step for Back to undo.
  if (event.target === form.q) history.replaceState(null, "", addressOfForm());
  else history.pushState(null, "", addressOfForm());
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
  addEventListener("hashchange", showAddress);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== form.q) {
      event.preventDefault();
      form.q.focus();
    }
  });
  showAddress();
  // The browser would scroll to a section by itself, and leave the filter above it.
  addEventListener("load", showAddress);
}
