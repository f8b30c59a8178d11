import './no-eval';
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import { createRoot } from 'react-dom/client';
import { passKeysAfterClicks } from '#kit/ui/input/keys-after-clicks';
import { guardPresses } from '#kit/ui/input/press-guard';
import { required } from '#support/lookup';
import { App } from './app';
import { keepForOffline } from './offline/install';
import { keepDiskCopy } from './storage/disk-copy';

if (import.meta.env.DEV) await import('./inspect');

guardPresses();
passKeysAfterClicks();
keepDiskCopy();
createRoot(required(document.getElementById('app'), 'element for the app')).render(<App />);

// Without it the app only needs its server, and the start page does not promise otherwise.
keepForOffline().catch(() => {});
