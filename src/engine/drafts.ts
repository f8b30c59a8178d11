import { create } from 'mutative';

/** What plain data would be after the recipe's writes. The original stays as it is. */
export function revise<Value extends object>(original: Value, recipe: (draft: Value) => void): { value: Value } {
  return { value: create(original, (draft) => void recipe(draft as Value)) };
}
