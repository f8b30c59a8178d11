import { DATA_ROUTE, type DataListing } from '#files/data-folder';

async function request(name: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`.${DATA_ROUTE}${name}`, { cache: 'no-store', ...init });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Undefined where the app is not served by `holotable serve` on this computer. */
export function listFiles(): Promise<DataListing | undefined> {
  return request('')
    .then((response) => response.json())
    .catch(() => undefined);
}

export const readFile = async (name: string): Promise<string> => (await request(name)).text();

/** Fails unless the file is still at `version`, or is missing if there is none. Returns its new version. */
export async function writeFile(name: string, text: string, version: string | undefined): Promise<string> {
  const headers = version ? { 'If-Match': version } : undefined;
  return (await request(name, { method: 'PUT', body: text, headers })).text();
}

export async function deleteFile(name: string): Promise<void> {
  await request(name, { method: 'DELETE' });
}
