export const TEAMS = { Concord: ['North', 'East', 'South'], Talon: ['Port', 'Helm', 'Keel'] };

/** Seats three a side in the lobby of a scenario of Concord against Talon. */
export async function seatSix(page) {
  for (const [side, names] of Object.entries(TEAMS)) {
    await page.getByLabel(`Add a player to ${side}`).click();
    for (const name of names) {
      await page.keyboard.insertText(name);
      await page.keyboard.press('Enter');
    }
  }
}
