/** "1 hex", "2 hexes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const LIST_FORMATS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

export function listed(items: readonly string[], joint: keyof typeof LIST_FORMATS = 'and'): string {
  return items.length === 1 ? String(items[0]) : LIST_FORMATS[joint].format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "left warp" for `leftWarp`. */
export const wordsOfKey = (key: string): string => key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

/** "Outer League" for `outer-league`. */
export const titleOfId = (id: string): string => id.split('-').map(capitalised).join(' ');

/** Never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  const FLOAT_ERROR = 1e-12;
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > FLOAT_ERROR) return '<1%';
  return rounded === 100 && chance < 1 - FLOAT_ERROR ? '>99%' : `${rounded}%`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** With a true minus sign, or a plus. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Without a terminal's colour and cursor codes, which come along when its text is copied. */
export function withoutTerminalCodes(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: each code begins with one
  return text.replace(/(\u001b\[|\u009b)[\d;:?]*[a-z]/gi, '');
}

/** Without the characters that command a terminal, spoil a picture file or reverse the text that follows. */
export function withoutControls(text: string): string {
  return withoutTerminalCodes(text).replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '');
}

export const LONGEST_QUOTE = 40;

export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
