/** Opens the projector from the table's button. Its page keeps every message that it is sent, as JSON. */
export async function openProjector(page, size = { width: 1280, height: 720 }) {
  await page.context().addInitScript(() => {
    window.heard = [];
    window.listener ??= new BroadcastChannel('holotable.projector');
    window.listener.onmessage = ({ data }) => window.heard.push(JSON.stringify(data));
  });
  const [projector] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('button', { name: 'Open the projector window' }).click(),
  ]);
  await projector.setViewportSize(size);
  await projector.locator('canvas[data-camera]').waitFor();
  return projector;
}

export const heardBy = async (projector) =>
  (await projector.evaluate(() => window.heard)).map((text) => JSON.parse(text));

export const cameraOf = async (page) =>
  JSON.parse(await page.locator('canvas[data-camera]').getAttribute('data-camera')).state;

export async function setProjector(page, name) {
  await page.getByRole('button', { name: 'Projector controls' }).click();
  await page.getByRole('dialog', { name: 'Projector' }).getByText(name).click();
  await page.keyboard.press('Escape');
}
