import './projector-button.css';
import { Projector } from 'lucide-react';
import { useContext } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { Choice, IconButton, Toggle } from '#kit/ui/controls/controls.tsx';
import { MapContext } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import { addressOf, useQuery } from '../address';
import { useTable } from '../table/table-context';
import { cameraIn, changeSettings, type ProjectorSettings, projectorSettings } from './settings';

/** A projector that is open already answers a claim within this time. */
const ANSWER_MS = 250;

const CAMERAS = [
  { value: 'follow', label: 'Follows the action' },
  { value: 'mirror', label: 'Mirrors mine' },
  { value: 'locked', label: 'Locked to this view' },
  { value: 'true-scale', label: 'True scale on the table' },
] as const;

const THEMES = [
  { value: 'standard', label: 'Standard' },
  { value: 'dark', label: 'High contrast, dark' },
  { value: 'light', label: 'High contrast, light' },
] as const;

function Controls() {
  const settings = useStore(projectorSettings);
  const { theme, isBare } = settings;
  const address = useQuery();
  const camera = cameraIn(settings, address);
  const { shot } = useContext(MapContext);
  const aim = (camera: ProjectorSettings['camera']) =>
    changeSettings({ camera, lockedShot: shot.get(), lockedIn: address, isCalibrating: false });
  return (
    <Dialog className="projector-controls" aria-label="Projector">
      <Choice label="The projector’s camera" options={CAMERAS} value={camera} onChange={aim} />
      <Choice label="Theme" options={THEMES} value={theme} onChange={(theme) => changeSettings({ theme })} />
      <Toggle isOn={isBare} onChange={(isBare) => changeSettings({ isBare })} hint="For projecting under miniatures.">
        Only grid, overlays and base rings
      </Toggle>
      <Button
        className="button"
        slot="close"
        onPress={() => changeSettings({ camera: 'true-scale', isCalibrating: true })}
      >
        Calibrate to the table
      </Button>
    </Dialog>
  );
}

/** Opens the projector's window, and once it is open, its controls. */
export function ProjectorButton() {
  const { broadcaster } = useTable();
  async function openWindow() {
    broadcaster.claim();
    await new Promise((waited) => setTimeout(waited, ANSWER_MS));
    if (broadcaster.connection.get()) return;
    // With no opener it has a process of its own, and outlives a crash of this tab.
    window.open(addressOf({ view: 'projector' }), '_blank', 'noopener,popup,width=1024,height=640');
  }
  if (!useStore(broadcaster.connection))
    return <IconButton icon={Projector} label="Open the projector window" onPress={openWindow} />;
  return (
    <DialogTrigger>
      <Button className="button icon live" aria-label="Projector controls">
        <Projector size={16} />
      </Button>
      <Popover className="popover" placement="bottom end">
        <Controls />
      </Popover>
    </DialogTrigger>
  );
}
