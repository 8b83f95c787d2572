// Draws the parts that overhand/engine/drawing.py describes. Text only ever enters as text nodes.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

const optional = (classes, text) => text && element("span", classes, text);

function drawStats(stats = []) {
  return stats.map(([label, value]) => element("span", "stat", `${label} `, element("b", "", value)));
}

function drawFace(face, look) {
  const flags = ["hidden", "spent", "active"].filter((flag) => face[flag]).map((flag) => `is-${flag}`);
  const card = element("div", ["face", face.colour, ...flags].join(" "));
  const copies = optional("copies", face.copies > 1 && `×${face.copies}`);
  if (face.hidden) {
    card.append(element("div", "name", face.name, copies));
  } else if (look === "pips") {
    const words = face.name.split(" ");
    card.append(element("b", "", words.pop()), element("small", "", words.join(" ")));
  } else {
    card.append(element("div", "name", optional("tag", face.tag), face.name, copies));
    if (look !== "names") {
      const badges = (face.badges ?? []).map((badge) => optional("badge", badge));
      card.append(element("div", "details", look === "cards" && optional("kind", face.kind), drawStats(face.stats), badges));
      card.append(element("div", "text", face.text));
    }
    if (face.text || face.stats) offerCloseUp(card, face);
  }
  return card;
}

// The whole card, beside the one that is pointed at or has the focus.
function offerCloseUp(card, face) {
  const closeUp = document.getElementById("close-up");
  card.tabIndex = 0;
  card.onmouseleave = card.onblur = () => (closeUp.hidden = true);
  card.onmouseenter = card.onfocus = () => {
    closeUp.replaceChildren(drawFace({ ...face, spent: false, active: false }, "cards"));
    closeUp.hidden = false;
    const { left, top, bottom } = card.getBoundingClientRect();
    const below = bottom + closeUp.offsetHeight + 8 < innerHeight;
    closeUp.style.left = `${Math.max(0, Math.min(left, innerWidth - closeUp.offsetWidth - 8))}px`;
    closeUp.style.top = `${below ? bottom + 4 : Math.max(0, top - closeUp.offsetHeight - 4)}px`;
  };
}

const draw = {
  Zone(zone) {
    const faces = (zone.faces ?? []).map((number) => drawFace(data.nodes[number], zone.look));
    const head = (zone.label || zone.note) && element("div", "head", optional("label", zone.label), optional("note", zone.note));
    return element("div", `zone ${zone.colour}`, head, element("div", `faces ${zone.look}`, faces));
  },

  Grid(grid) {
    const columns = grid.rows[0].length;
    const made = element("div", grid.ruled ? `grid ruled ${grid.rows.length > 2 ? "tiles" : "areas"}` : "grid open");
    made.style.gridTemplateColumns = `${grid.row_labels ? "auto " : ""}repeat(${columns}, minmax(0, 1fr))`;
    if (grid.column_labels) {
      const labels = [...(grid.row_labels ? [""] : []), ...grid.column_labels];
      made.append(...labels.map((label) => element("div", "column-label", label)));
    }
    grid.rows.forEach((row, number) => {
      if (grid.row_labels) made.append(element("div", "row-label", grid.row_labels[number]));
      made.append(...row.map((cell) => (cell === null ? element("div", "") : drawNode(cell))));
    });
    return made;
  },

  Seat(seat) {
    const zones = (seat.zones ?? []).map((number) => data.nodes[number]).filter((zone) => zone.faces);
    const drawn = (full) => zones.filter((zone) => (zone.look === "cards") === full).map(draw.Zone);
    const head = element("div", "counters", element("b", "who", seat.name), drawStats(seat.stats), drawn(false));
    return element("div", `seat ${seat.colour}`, head, element("div", "shelf", drawn(true)));
  },

  Drawing(drawing) {
    const notes = element("div", "notes", (drawing.notes ?? []).map((note) => element("span", "", note)));
    const top = element("div", "heading", element("h2", "", drawing.heading), notes);
    const plain = drawing.plain && element("pre", "panel", drawing.plain);
    return element("div", "drawing", top, (drawing.parts ?? []).map(drawNode), plain);
  },
};

function drawNode(number) {
  const node = data.nodes[number];
  return draw[node.is](node);
}
