import { Crosshair, Map as MapIcon, ScrollText, Shield } from 'lucide-react';
import { useState } from 'react';
import { Choice } from '#kit/ui/controls/controls.tsx';

const PANES = [
  { value: 'orders', name: 'Orders', Icon: Crosshair },
  { value: 'sheets', name: 'Sheets', Icon: Shield },
  { value: 'log', name: 'Log', Icon: ScrollText },
  { value: 'map', name: 'Map', Icon: MapIcon },
].map(({ value, name, Icon }) => ({
  value,
  label: (
    <>
      <Icon size={17} aria-hidden /> {name}
    </>
  ),
}));

/** A narrow screen has room for one pane under the map, which the stylesheet reads from here. A new question brings the orders back. */
export function PaneTabs({ question }: { question: string | undefined }) {
  const [chosen, setChosen] = useState({ pane: 'orders', question });
  if (question !== undefined && question !== chosen.question) setChosen({ pane: 'orders', question });
  return (
    <nav className="pane-tabs" data-pane={chosen.pane}>
      <Choice label="Pane" options={PANES} value={chosen.pane} onChange={(pane) => setChosen({ ...chosen, pane })} />
    </nav>
  );
}
