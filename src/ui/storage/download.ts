import type { Sitting } from '../../../machines/table/sitting';
import { makeSaveText } from '../../files/save-file';

export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function exportGame({ match, state }: Sitting): void {
  download(`${match.setup.scenario.id}-${today()}.json`, makeSaveText(match, state));
}
