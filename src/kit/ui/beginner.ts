import { createContext } from 'react';

/** True in a coached first game, whose sheets and panels leave out what it has no use for. */
export const BeginnerContext = createContext(false);
