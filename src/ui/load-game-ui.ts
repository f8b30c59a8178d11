import { required } from '../engine/lookup';
import type { GameUi } from './parts/game-ui';

const GAME_UIS = import.meta.glob<GameUi>('../games/*/ui/index.tsx', { import: 'ui' });

export function loadGameUi(ruleset: string): Promise<GameUi> {
  return required(GAME_UIS[`../games/${ruleset}/ui/index.tsx`], `interface for ${ruleset}`)();
}
