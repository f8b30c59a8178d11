import { makeSaveText } from '#files/save-file';
import { download, today } from '../storage/download';
import type { Table } from './table-context';

export function exportGame({ actor, host }: Table): void {
  host.disclose('export');
  actor.send({ type: 'REFRESH' });
  download(`${host.match.setup.scenario.id}-${today()}.json`, makeSaveText(host.match, host.state));
}
