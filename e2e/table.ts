import { test as base, expect } from '@playwright/test';
import { SLIP_MS } from '#kit/ui/input/press-guard';
import { Camera } from '#render/camera';

/** The table as a player meets it, in any game. */
export class Table {
  constructor(page) {
    this.page = page;
    this.orders = page.getByRole('region', { name: 'Orders' });
    this.curtain = page.getByRole('region', { name: 'Curtain' });
    this.result = page.getByRole('region', { name: 'Result' });
    this.log = page.getByRole('log', { name: 'What has happened' });
  }

  async open(query) {
    await this.page.goto(`?${new URLSearchParams(query)}`);
    await this.ready();
  }

  /** Opens a scenario's text as a file, and leaves the set-up page to `choose`. */
  async openScenario(text, choose = async () => {}) {
    await this.page.goto('.');
    await this.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'test.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
    await this.page.getByLabel('Seed for the dice').fill('1');
    await choose();
    await this.page.getByRole('button', { name: 'Begin' }).click();
    await this.ready();
  }

  async ready() {
    await this.page.locator('canvas[data-camera]').waitFor();
    await this.waitingFor();
  }

  /** Waits until the table wants something: a kind of decision, `curtain` or `result`. */
  async waitingFor() {
    const found = await this.page.waitForFunction(() => {
      const waiting = document.querySelector('[data-decision], .curtain, .outcome');
      return (
        waiting && { kind: waiting.dataset.decision ?? waiting.ariaLabel.toLowerCase(), seat: waiting.dataset.seat }
      );
    });
    return found.jsonValue();
  }

  button(name) {
    return this.orders.getByRole('button', { name });
  }

  choice(group, name) {
    return this.orders.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true });
  }

  /** Does something that answers the pending decision, and waits for the next. */
  async answering(act) {
    const asked = await this.page.locator('[data-decision], .curtain').elementHandle();
    await act();
    await this.page.waitForFunction((element) => !element.isConnected, asked);
    return this.waitingFor();
  }

  press(name) {
    return this.answering(() => this.button(name).click());
  }

  /** Waits out the moment in which a key that ended one person's visit cannot answer for the next. */
  changeHands() {
    return this.page.waitForTimeout(SLIP_MS.otherHands);
  }

  /** Takes the obvious next step. */
  goOn() {
    return this.answering(() => this.page.locator(':is([data-decision], .curtain) .primary').click());
  }

  /** Does what the captain suggests. */
  async takeAdvice() {
    await this.button('Suggest a move').click();
    return this.press('Do that');
  }

  async camera() {
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const { state, viewport } = JSON.parse(await this.page.locator('canvas').getAttribute('data-camera'));
    return new Camera(state, viewport);
  }

  async clickBoard(point) {
    await this.page.locator('.click-shield').waitFor({ state: 'detached' });
    const { x, y } = (await this.camera()).project(point);
    await this.page.mouse.click(x, y);
  }

  /** Every click and key press that the page has had. */
  inputs() {
    return this.page.evaluate(() => window.inputsCounted);
  }
}

export const test = base.extend({
  table: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
    await page.addInitScript(() => {
      window.inputsCounted = 0;
      for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, () => window.inputsCounted++, true);
    });
    await use(new Table(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
