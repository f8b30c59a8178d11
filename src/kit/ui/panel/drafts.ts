import { createContext, type Dispatch, type SetStateAction, useContext, useEffect, useState } from 'react';

/** Keeps the parts of a half-made order, by name, for as long as its question is open. */
export interface Drafts {
  read(name: string): { value: unknown } | undefined;
  write(name: string, value: unknown): void;
}

export const DraftsContext = createContext<Drafts | undefined>(undefined);

/**
 * `useState` for what a player has chosen on a panel, which a phone gets back after a reload.
 * The value must be plain JSON data, and the name must be the only one of its kind on that panel.
 */
export function useDraft<Value>(name: string, initial: Value | (() => Value)): [Value, Dispatch<SetStateAction<Value>>];
export function useDraft<Value>(name: string): [Value | undefined, Dispatch<SetStateAction<Value | undefined>>];
export function useDraft(name: string, initial?: unknown) {
  const drafts = useContext(DraftsContext);
  const [kept] = useState(() => drafts?.read(name));
  const state = useState(kept ? kept.value : initial);
  const [value] = state;
  useEffect(() => drafts?.write(name, value), [drafts, name, value]);
  return state;
}
