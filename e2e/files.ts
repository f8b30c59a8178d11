import { readFile } from 'node:fs/promises';

export async function downloaded(page, button, encoding = 'utf8') {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), encoding);
}

export function chooseFile(page, name, content) {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}
