type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const NAMES: Record<string, string> = { ' ': 'space', ',': 'comma', '.': 'period', '+': 'plus', '-': 'minus' };

/** Such as `e`, `4`, `shift+a`, `mod+z` or `left`. It goes by the character typed, wherever the layout puts it. */
export function nameOfKey({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyPress): string {
  // A Cyrillic or Greek keyboard types no Latin letters, but has them printed on the same keys.
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith('Key');
  const typed = (isOtherScript ? code.slice('Key'.length) : key).toLowerCase();
  // Shift or AltGr may be what it takes to type a digit or a sign.
  const isSign = /^[^\p{L} ]$/u.test(typed);
  const isAltGr = isSign && ctrlKey && altKey;
  const held = [(ctrlKey || metaKey) && !isAltGr && 'mod', altKey && !isAltGr && 'alt', shiftKey && !isSign && 'shift'];
  return [...held.filter(Boolean), NAMES[typed] ?? typed.replace(/^arrow/, '')].join('+');
}
