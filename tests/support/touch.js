// Real touch events, which Playwright's own API has only for a tap.

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Each moment lists where the fingers are. The first puts them down, and after the last they lift. */
export async function swipe(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of [...moments, []]) {
    const type = fingers.length > down ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    down = fingers.length;
    // A finger that lifts at speed flings, and the next tap would only stop that.
    if (type === "touchEnd") await page.waitForTimeout(150);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }
  await session.detach();
}
