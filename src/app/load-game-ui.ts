import type { GameUi } from '#kit/ui/game-ui';
import { required } from '#support/lookup';

const GAME_UIS = import.meta.glob<GameUi>('../games/*/ui/index.tsx', { import: 'ui' });

export function loadGameUi(ruleset: string): Promise<GameUi> {
  return required(GAME_UIS[`../games/${ruleset}/ui/index.tsx`], `interface for ${ruleset}`)();
}
