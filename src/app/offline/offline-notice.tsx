import { useStore } from '#kit/ui/store';
import { offlineState } from './install';

const NOTICES = {
  unknown: '',
  ready: 'Ready to play with no network.',
  'update-waiting': 'A new version is ready. It starts once every Holotable window has been closed.',
};

export function OfflineNotice() {
  return (
    <p className="quiet" role="status">
      {NOTICES[useStore(offlineState)]}
    </p>
  );
}
