/** The screen is worked with a finger, so nothing hovers. `touch.css` asks the same. */
export const IS_TOUCH = globalThis.matchMedia?.('(pointer: coarse)').matches === true;

/** What a hint tells the player to do on the map. */
export const CLICK = IS_TOUCH ? 'Tap' : 'Click';
