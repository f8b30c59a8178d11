import { test as base } from './server';
import { expect, Table } from './table';

/** One player's phone: a browser context of its own, on an origin that is not a secure context. */
class Phone extends Table {
  /** Closes the page's socket under it, as a network does. */
  dropSocket() {
    return this.page.evaluate(() => window.lastSocket.close());
  }
}

function keepLastSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.lastSocket = this;
    }
  };
}

export const test = base.extend({
  /** Presses "Invite phones", and gives a phone for each seat that has scanned its code. */
  invitePhones: async ({ browser, page, server }, use) => {
    const [phones, errors] = [[], []];
    async function scan(link) {
      const screen = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
      const phone = new Phone(await browser.newPage(screen));
      phones.push(phone);
      phone.page.on('pageerror', (error) => errors.push(error.message));
      await phone.page.addInitScript(keepLastSocket);
      await phone.page.goto(link.replace('127.0.0.1', 'table.test'));
      await phone.page.locator('.phone').waitFor();
      expect(await phone.page.evaluate(() => window.isSecureContext)).toBe(false);
      return phone;
    }
    await use(async () => {
      await page.getByRole('button', { name: 'Invite phones' }).click();
      const codes = page.locator('a[data-seat]');
      await codes.first().waitFor();
      const links = await codes.evaluateAll((all) => all.map(({ href }) => href));
      server.phonesPort = new URL(links[0]).port;
      await page.keyboard.press('Escape');
      return Promise.all(links.map(scan));
    });
    await Promise.all(phones.map((phone) => phone.page.close()));
    expect(errors).toEqual([]);
  },
});
