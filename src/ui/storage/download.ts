import type { Match } from '../../engine/match';
import { makeSaveText } from '../../files/save-file';

export function exportGame(match: Match): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([makeSaveText(match)], { type: 'application/json' }));
  link.download = `${match.setup.scenario.id}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
