// Is added to the end of a replay, with the grids to expect; uses it, and writes down what it sees.
const seen = [];
const press = (...keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
const note = (name, value) => seen.push(`${name}: ${value}`);

function noteGrid(name) {
  const rows = new TextDecoder().decode(grid).match(new RegExp(`.{${width}}`, "g"));
  const text = rows.reverse().join("\n");
  note(name, ["start", "two", "end"].filter((id) => byId(id).textContent === text));
}

press("ArrowLeft");
noteGrid("before the start");
press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
noteGrid("three on and one back");
press("End");
noteGrid("end");
note("score agrees", byId("score").textContent === String(verdict.score));
byId("slider").value = 2;
byId("slider").dispatchEvent(new Event("input"));
noteGrid("slider");
byId("first").click();
noteGrid("home");
press("ArrowUp");
note("speed", byId("speed").textContent);

const drawn = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
note("robot is drawn", drawn.includes(new Uint32Array(Uint8Array.of(0x56, 0xb4, 0xe9, 0xff).buffer)[0]));
note("overview", byId("overview").hidden ? "hidden" : "shown");
press("+");
note("zoomed in", byId("overview").hidden ? "hidden" : "shown");

press(" ");
setTimeout(() => {
  noteGrid("played");
  note("title", byId("heading").textContent);
  note("fetched", performance.getEntriesByType("resource").length);
  document.body.textContent = "\n" + seen.join("\n") + "\n";
}, 10000);
