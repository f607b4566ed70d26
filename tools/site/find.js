// Answers the query in the page's address, from the entries that index.awk wrote.
"use strict";

// "alpha-beta", "alpha beta" and "Alpha_Beta" are one query.
function wordsOf(query) {
  return query.toLowerCase().split(/[^\p{L}\p{N}*]+/u).filter((word) => word !== "");
}

// Every word must stand in the entry. A word in the title outweighs any number in the text.
function scoreOf(entry, words) {
  const scores = words.map((word) => {
    const inText = entry.text.toLowerCase().split(word).length - 1;
    const inTitle = entry.title.toLowerCase().includes(word) ? word.length / entry.title.length : 0;
    return 100 * inTitle + Math.log(1 + inText);
  });
  return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function excerptOf(text, word) {
  const start = text.toLowerCase().indexOf(word);
  if (start < 0) {
    return element("dd", text.slice(0, 200));
  }
  const end = start + word.length;
  const before = text.slice(Math.max(0, start - 80), start);
  return element("dd", "…", before, element("mark", text.slice(start, end)), text.slice(end, end + 120), "…");
}

function showResults(query, place) {
  const words = wordsOf(query);
  const found = searchEntries
    .map((entry) => ({ ...entry, score: scoreOf(entry, words) }))
    .filter((entry) => entry.score > 0)
    .sort((first, second) => second.score - first.score);
  const list = element("dl");
  for (const entry of found) {
    const link = element("a", entry.title);
    link.href = entry.address;
    list.append(element("dt", link), excerptOf(entry.text, words[0]));
  }
  const summary = words.length === 0
    ? "Type some words into the search box, and press Enter."
    : `Found for “${query}”: ${found.length}`;
  place.replaceChildren(element("p", summary), list);
}

showResults(new URLSearchParams(location.search).get("query") ?? "", document.getElementById("found"));
