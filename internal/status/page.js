// Without this script the page shows every language, one after another.
"use strict";
const form = document.querySelector("form");
if (form) {
  const { language, state, search, count } = form.elements;
  const sections = [...document.querySelectorAll("section")];
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searchable = (entry) => fold([...entry.querySelectorAll("h3 code, .text")].map((part) => part.textContent).join(" "));

  const filter = () => {
    sections.forEach((section) => { section.hidden = section.id !== language.value; });
    const entries = [...sections[language.selectedIndex].querySelectorAll("article")];
    const words = fold(search.value).split(/\s+/);
    for (const entry of entries) {
      const text = searchable(entry);
      entry.hidden = state.value !== "" && !entry.classList.contains(state.value) || !words.every((word) => text.includes(word));
    }
    count.value = `${entries.filter((entry) => !entry.hidden).length} of ${entries.length} entries`;
  };

  const followLink = () => {
    const id = decodeURIComponent(location.hash.slice(1));
    const target = sections.includes(document.getElementById(id.split("/")[0])) && document.getElementById(id);
    if (target) language.value = target.closest("section").id;
    filter();
    if (target) target.scrollIntoView();
  };

  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  language.addEventListener("change", () => history.replaceState(null, "", "#" + language.value));
  addEventListener("hashchange", followLink);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  });
  followLink();
}
