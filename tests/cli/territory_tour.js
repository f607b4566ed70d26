// Is added to the end of a replay of cases 3 to 5, with the transcript of case 4; uses the page,
// and writes down what it sees.
const seen = [];
const press = (...keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
const note = (name, value) => seen.push(`${name}: ${value}`);
const tiles = () => [...byId("gallery").children];
const tileNumbers = () => tiles().map((tile) => tile.querySelector("b").textContent).join(" ");

// Follows the transcript's letters, which the page has never seen, for so many turns.
function follow(turns) {
  const lines = byId("transcript").textContent.trim().split("\n");
  const readPlaces = () => lines.splice(0, Number(lines.shift())).map((line) => line.split(" ").map(Number));
  const [pets, people, walls] = [readPlaces(), readPlaces(), []];
  const beside = ([row, column], letter) =>
    [row + (letter === "D") - (letter === "U"), column + (letter === "R") - (letter === "L")];
  lines.shift();
  for (let played = 0; played < turns; played++) {
    [...lines.shift()].forEach((letter, i) => {
      if ("udlr".includes(letter)) walls.push(beside(people[i], letter.toUpperCase()));
      people[i] = beside(people[i], letter);
    });
    lines.shift().split(" ").forEach((steps, i) => (pets[i] = [...steps].reduce(beside, pets[i])));
  }
  const cellsOf = (places) => places.filter((place) => place[0] % 31 && place[1] % 31)
    .map(([row, column]) => (row - 1) * 30 + column - 1);
  return { pieces: cellsOf([...pets, ...people]), walls: new Set(cellsOf(walls)) };
}

function noteBoard(name) {
  const { pieces, walls } = follow(turn);
  const board = byId("board");
  const pixels = board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
  const middle = (index) => Math.floor((index + 0.5) * board.width / 30);
  const redAt = (cell) => pixels[4 * (middle(Math.floor(cell / 30)) * board.width + middle(cell % 30))];
  const looksLikeWall = (cell) => redAt(cell) === 0x4a;
  const wrong = [...Array(900).keys()].filter((cell) =>
    !pieces.includes(cell) && looksLikeWall(cell) !== walls.has(cell));
  const misplaced = pieces.filter((cell, piece) => cellsNow(enlarged)[piece] !== cell);
  note(name, `${byId("turn").textContent}, ${wrong.length} wrong walls, ${misplaced.length} misplaced`);
}

note("tiles", tileNumbers());
press("End", "s");
note("worst first", tileNumbers());
note("mean", byId("score").textContent);
press("s", "s", "Home");
tiles()[1].click();
note("enlarged", `${byId("subject").textContent}, gallery hidden ${byId("gallery").hidden}`);
press("ArrowLeft");
noteBoard("before the start");
press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
noteBoard("three on and one back");
press("End");
noteBoard("end");
note("score", byId("score").textContent);
byId("slider").value = 40;
byId("slider").dispatchEvent(new Event("input"));
noteBoard("slider");
press("Escape");
note("after Escape", `gallery hidden ${byId("gallery").hidden}`);
press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", " ");
setTimeout(() => {
  note("played", `${byId("turn").textContent} at ${byId("speed").textContent}`);
  note("fetched", performance.getEntriesByType("resource").length);
  document.body.textContent = "\n" + seen.join("\n") + "\n";
}, 2000);
