import { makeSaveText } from '../../files/save-file';
import { download, today } from '../storage/download';
import type { Table } from './table-context';

export function exportGame({ actor, sitting }: Table): void {
  actor.send({ type: 'DISCLOSE', kind: 'export' });
  download(`${sitting.match.setup.scenario.id}-${today()}.json`, makeSaveText(sitting.match, sitting.state));
}
