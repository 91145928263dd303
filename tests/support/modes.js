// How to do the same things in each mode, for the tests of what every mode does.

const pressed = (app, name) => app.button(name).getAttribute("aria-pressed");
const select = (app, name) => app.page.getByRole("combobox", { name, exact: true });
const newGame = (app) => app.press("New game");
const mapName = (app) => app.canvas.getAttribute("aria-label");

/**
 * `change` makes one change, which `read` tells from the opening scene. `replace` opens another
 * scene, which `scene` tells from this one. `look` changes only the view. `draw` takes up a tool
 * with which a press on the map is a change. `pick` is the key that picks something to explain.
 * `refuse` names a menu, a field in it, and a value that the field must not take.
 */
export const MODES = {
  explore: {
    change: (app) => app.choose("Algorithm", "Dijkstra"),
    read: (app) => select(app, "Algorithm").inputValue(),
    replace: (app) => app.press("Examples", "Greedy in a trap"),
    scene: mapName,
    look: (app) => app.press("Zoom in"),
    draw: () => {},
    pick: ["i", "Enter"],
    refuse: ["Settings", "Weight", "0.5"],
  },
  graph: {
    change: (app) => app.choose("Algorithm", "Dijkstra"),
    read: (app) => select(app, "Algorithm").inputValue(),
    replace: (app) => app.press("Examples", "An h that is too high"),
    scene: mapName,
    look: (app) => app.press("Zoom in"),
    draw: (app) => app.page.getByRole("radio", { name: "Node" }).check(),
    pick: ["Enter"],
    refuse: ["Settings", "Weight", "0.5"],
  },
  mesh: {
    change: (app) => app.choose("Algorithm", "Funnel"),
    read: (app) => select(app, "Algorithm").inputValue(),
    replace: (app) => app.press("New"),
    scene: mapName,
    look: (app) => app.press("Zoom in"),
    draw: (app) => app.page.getByRole("radio", { name: "Goal" }).check(),
    refuse: ["Settings", "Budget of steps", "0"],
  },
  board: {
    change: (app) => app.choose("Your side", "Light"),
    read: (app) => select(app, "Your side").inputValue(),
    replace: newGame,
    scene: mapName,
    look: (app) => app.page.getByRole("radio", { name: "Side" }).check(),
    draw: () => {},
    pick: ["n"],
    refuse: ["Set-up", "Seed", "-1"],
  },
  dungeon: {
    change: (app) => app.press("Behaviour tree"),
    read: (app) => pressed(app, "Behaviour tree"),
    replace: newGame,
    scene: mapName,
    look: (app) => app.press("Fit to view"),
    draw: (app) => app.press("Floor"),
    pick: ["n"],
    refuse: ["Set-up", "Rooms", "900"],
  },
  skirmish: {
    change: (app) => app.page.getByLabel("The computer leads my army").click(),
    read: (app) => app.page.getByLabel("The computer leads my army").isChecked(),
    replace: (app) => app.choose("Scenario", "Choke"),
    scene: (app) => select(app, "Scenario").inputValue(),
    look: (app) => app.press("Fit to view"),
    draw: (app) => app.press("Build"),
    pick: ["n"],
    refuse: ["Set-up", "Units", "0"],
  },
  check: {
    change: (app) => app.press("Off the route"),
    read: (app) => pressed(app, "Off the route"),
    replace: (app) => app.press("New map"),
    scene: async (app) => (await app.rows("This walk")).map(([, steps]) => steps).join(),
    look: (app) => app.press("Zoom in"),
    draw: () => {},
  },
  lab: {
    change: (app) => app.press("Dijkstra"),
    read: (app) => pressed(app, "Dijkstra"),
    replace: (app) => app.openFile("room.txt", "S....\n....G"),
    scene: async (app) => /\d+ × \d+ cells/.exec(await app.page.getByRole("complementary").textContent())[0],
    refuse: [null, "Queries", "0"],
  },
};
