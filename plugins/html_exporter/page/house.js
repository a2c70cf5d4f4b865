
// The room that the detective stands in, and the plan of the house.

/** @typedef {"north" | "south" | "west" | "east"} Side */

/** @param {number} next @returns {Side} */
function sideOfDoorTo(next) {
  const here = house.rooms[game.room], across = house.rooms[next].column - here.column, down = house.rooms[next].row - here.row;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "west" : "east";
  return down < 0 ? "north" : "south";
}

/** @param {Side} side @returns {number[]} */
function doorsOn(side) {
  return house.rooms[game.room].doors.filter((/** @type {number} */ next) => sideOfDoorTo(next) === side);
}

/** @param {number} person */
function figure(person) {
  const chosen = button("figure", () => approach(person), face(person), element("span.tag", game.nameOf(person)));
  chosen.ariaPressed = String(person === listener);
  return chosen;
}

/** @param {number} container */
function furniture(container) {
  const searched = game.log.some(({action}) => action.container === container), {title, icon: emoji} = house.containers[container];
  return button("furniture", () => act({do: "search", container}),
    element("span.cabinet", icon(emoji || "📦")), element("span.tag", title, searched && " ✓"));
}

function drawRoom() {
  const room = house.rooms[game.room];
  const doors = (/** @type {Side} */ side) => doorsOn(side).map(next =>
    button("door", () => act({do: "walk", room: next}), element("span.leaf"), element("span.tag", house.rooms[next].title)));
  const corpse = people[mystery.victim].room === game.room &&
    button("figure.corpse", () => act({do: "examine"}), face(mystery.victim), element("span.tag", words.examine));
  const pieces = room.containers.map(furniture), half = Math.ceil(pieces.length / 2);

  const drawn = element(".room", element(".floor"), element(".wall"), element("h2", icon(room.icon), room.title),
    element(".back", element(".run", pieces.slice(0, half)), doors("north"), element(".run", pieces.slice(half))),
    element(".west", doors("west")), element(".east", doors("east")),
    element(".crowd", game.suspects().filter(person => people[person].room === game.room).map(figure)),
    element(".south", doors("south")), corpse);
  drawn.dataset.tags = room.tags.join(" ");
  return withVariables(drawn, {ownHue: game.room * 67 % 360});
}

/** @param {(room: number) => HTMLElement} drawCell */
function drawPlan(drawCell) {
  /** @type {any[]} */
  const rooms = house.rooms;
  const [columns, rows] = ["column", "row"].map(axis => 1 + Math.max(...rooms.map(room => room[axis])));
  const passages = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = passages.appendChild(document.createElementNS(passages.namespaceURI, "path"));
  passages.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  passages.setAttribute("preserveAspectRatio", "none");
  path.setAttribute("d", rooms.flatMap(room => room.doors.map((/** @type {number} */ next) =>
    `M${room.column} ${room.row}L${rooms[next].column} ${rooms[next].row}`)).join(""));
  const cells = rooms.map(({column, row}, room) => withVariables(drawCell(room), {column, row}));
  return withVariables(element(".plan", passages, cells), {columns, rows});
}

/** Goes door by door, by a shortest way. @param {number} goal */
function walkTo(goal) {
  const onward = new Map([[goal, goal]]);
  for (const room of onward.keys())
    for (const next of house.rooms[room].doors) if (!onward.has(next)) onward.set(next, room);
  while (game.room !== goal && onward.has(game.room)) act({do: "walk", room: onward.get(game.room)});
}

/** Shows people only where the detective has been. @param {number} room */
function mapCell(room) {
  const seen = game.visited.has(room) ? [...people.keys()].filter(person => people[person].room === room) : [];
  return button(`cell.${room === game.room ? "here" : game.visited.has(room) ? "" : "unseen"}`, () => walkTo(room),
    element("span", house.rooms[room].title),
    element("span", seen.map(person => icon(people[person].alive ? people[person].portrait || "👤" : "💀"))));
}

function drawScene() {
  document.getElementById("scene").replaceChildren(...(house ? [drawRoom(), drawPlan(mapCell)] : [
    element(".room.parlour", element(".floor"), element(".wall"), element("h2", words.suspects),
      element(".crowd", game.suspects().map(figure)))]));
}
