/** An id made from a name, such as `heavy-cruiser`. */
export function idFrom(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const id = words.join('-');
  return (/^[a-z]/.test(id) ? id : `unit-${id}`).slice(0, 36).replace(/-$/, '');
}

/** `id`, or else it with the first number after it that is free. */
export function unusedId(id: string, taken: readonly unknown[]): string {
  let [free, number] = [id, 1];
  while (taken.includes(free) || free in Object.prototype) free = `${id.slice(0, 36)}-${++number}`;
  return free;
}

/** "Raider 1", or the first after it that is not taken. */
export function numberedName(stem: string, taken: readonly unknown[], first = 1): string {
  let number = first;
  while (taken.includes(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}
