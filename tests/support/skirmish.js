// Drives Skirmish.

export async function start(app, scenario, units, seed) {
  await app.choose("Scenario", scenario);
  await app.press("Set-up");
  for (const [label, value] of [["Units", units], ["Seed", seed]]) await app.page.getByLabel(label, { exact: true }).fill(String(value));
  await app.press("Start");
}

/** Goes to a tick, which may be past the timeline's present end, and waits until it is shown. */
export async function seek(app, tick) {
  do {
    const end = await app.slider.getAttribute("max");
    if (end === (await app.slider.inputValue()) && end < tick) throw new Error(`the game ends at tick ${end}`);
    await app.slider.fill(String(Math.min(tick, end)));
    await app.recorded();
  } while (Number(await app.slider.inputValue()) < tick);
}

/** The middle of the pixels of one colour, on the page. */
export async function find(app, [red, green, blue]) {
  await app.settled();
  return app.canvas.evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const box = canvas.getBoundingClientRect();
    const own = [...Array(data.length / 4).keys()].filter((index) => colour.every((part, channel) => data[index * 4 + channel] === part));
    const mean = (of) => (own.reduce((sum, index) => sum + of(index), 0) / own.length) * (box.width / canvas.width);
    return [box.left + mean((index) => index % canvas.width), box.top + mean((index) => index / canvas.width)];
  }, [red, green, blue]);
}
