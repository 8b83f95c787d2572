// Steps through the frames that overhand/play/replay.py lists for each view.

const byId = (id) => document.getElementById(id);
const viewButtons = [...byId("views").children];
const percent = (share) => `${Math.round(100 * share)}%`;
const teamClass = (player) => (player === null ? "" : `team${data.teams[player] % 2}`);
const STEP_MILLISECONDS = 900;
const TIGHTEST = 3;

let viewNumber = 0;
let frames = [];
let at = 0;
let step = 0; // The place in the whole game, which a change of view keeps.
let timer = null;
let tightness = 0;
let seatHeights = [];

function goTo(number) {
  at = Math.max(0, Math.min(frames.length - 1, number));
  step = frames[at].step;
  show();
}

function chooseView(number) {
  viewNumber = number % data.views.length;
  frames = data.views[viewNumber].frames;
  at = frames.findLastIndex((frame) => frame.step <= step);
  viewButtons.forEach((button, i) => button.setAttribute("aria-pressed", i === viewNumber));
  byId("slider").max = frames.length - 1;
  byId("log").replaceChildren(
    ...frames.map((frame, i) => {
      const entry = element("li", "", frame.lines.map(([text, actor]) => element("span", teamClass(actor), `${text} `)));
      const loss = frames[i - 1]?.decision?.loss;
      if (loss) entry.children[0]?.after(element("b", "loss", `(\u2212${loss}) `));
      entry.onclick = () => goTo(i);
      return entry;
    }),
  );
  drawChart();
  showAfresh();
}

function showAfresh() {
  tightness = 0;
  seatHeights = [];
  show();
}

// Seats only grow and the layout only tightens, so that the board stays still from step to step.
function fitTable() {
  const table = byId("table");
  const seats = [...table.querySelectorAll(".seat")];
  const overflows = () => {
    table.dataset.tight = tightness;
    seats.forEach((seat, i) => (seat.style.minHeight = `${seatHeights[i] ?? 0}px`));
    return table.scrollHeight > table.clientHeight;
  };
  if (overflows()) seatHeights = [];
  while (overflows() && tightness < TIGHTEST) tightness += 1;
  seatHeights = seats.map((seat) => seat.offsetHeight);
}

function show() {
  const last = frames.length - 1;
  byId("close-up").hidden = true;
  byId("table").replaceChildren(drawNode(frames[at].table));
  fitTable();
  byId("decision").replaceChildren(...describeDecision(frames[at]));
  byId("slider").value = at;
  byId("counter").textContent = `${at} / ${last}`;
  byId("first").disabled = byId("back").disabled = at === 0;
  byId("next").disabled = byId("last").disabled = at === last;
  byId("cursor").setAttribute("d", `M${across(at)} 0V100`);
  [...byId("log").children].forEach((entry, i) => (entry.className = i > at ? "later" : i === at ? "now" : ""));
  byId("log").scrollTop = byId("log").scrollHeight;
}

function describeDecision({ decision, table }) {
  if (at === frames.length - 1) return [element("h2", "", data.result || "The record ends here, with the game unfinished.")];
  if (!decision) return [element("span", "faint", "Waiting for another player.")];
  const who = element("span", teamClass(decision.player), `Player ${decision.player}`);
  const glosses = new Map(decision.glosses);
  const named = (name) => (glosses.has(name) ? `${name} (${glosses.get(name)})` : name);
  const parts = [element("div", "faint", "Next move"), element("h2", "", who, `: ${named(decision.action)}`)];
  if (decision.loss) parts.push(element("p", "loss", `With all hands open, this costs ${decision.loss} points of lead.`));
  if (typeof decision.value === "number") {
    parts.push(element("p", "", `Their ${data.nodes[table].outlook}: `, element("b", "", percent((decision.value + 1) / 2))));
  }
  if (decision.moves?.length) parts.push(element("p", "faint", "The search preferred:"));
  for (const [name, share] of decision.moves ?? []) {
    const bar = element("div", `bar${name === decision.action ? " taken" : ""}`, element("span", "", named(name)), percent(share));
    bar.style.setProperty("--share", percent(share));
    parts.push(bar);
  }
  return parts;
}

const across = (number) => (1000 * number) / Math.max(1, frames.length - 1);

// Every recorded value, as the viewer's team sees it.
function drawChart() {
  const viewer = data.views[viewNumber].viewer ?? 0;
  const points = frames.flatMap(({ decision }, i) => {
    if (typeof decision?.value !== "number") return [];
    const ours = data.teams[decision.player] === data.teams[viewer];
    return [`${across(i)} ${50 - 48 * (ours ? decision.value : -decision.value)}`];
  });
  byId("chart").hidden = points.length < 2;
  byId("curve").setAttribute("d", points.length ? `M${points.join("L")}` : "");
  byId("curve").setAttribute("class", teamClass(viewer));
  byId("chart").firstElementChild.textContent = `Player ${viewer}'s ${data.nodes[frames[0].table].outlook}`;
}

function playOrPause() {
  if (timer === null && at === frames.length - 1) goTo(0);
  const advance = () => {
    goTo(at + 1);
    if (at === frames.length - 1) playOrPause();
  };
  clearInterval(timer);
  timer = timer === null ? setInterval(advance, STEP_MILLISECONDS) : null;
  byId("run").textContent = timer === null ? "Play" : "Pause";
}

const keys = {
  ArrowLeft: () => goTo(at - 1),
  ArrowRight: () => goTo(at + 1),
  PageUp: () => goTo(at - 10),
  PageDown: () => goTo(at + 10),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  " ": playOrPause,
  v: () => chooseView(viewNumber + 1),
  V: () => chooseView(viewNumber + 1),
};

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});
for (const [id, key] of Object.entries({ first: "Home", back: "ArrowLeft", run: " ", next: "ArrowRight", last: "End" })) {
  byId(id).onclick = keys[key];
}
viewButtons.forEach((button, number) => (button.onclick = () => chooseView(number)));
byId("slider").oninput = (event) => goTo(Number(event.target.value));
addEventListener("resize", showAfresh);
chooseView(0);
