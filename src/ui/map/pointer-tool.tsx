import { Pointer } from 'lucide-react';
import { useContext, useEffect, useMemo } from 'react';
import type { Stage } from '../../render/stage';
import type { Overlay } from '../../scene/scene';
import { IconButton } from '../parts/controls';
import { useKey } from '../parts/keys';
import { MapContext, useMapHover, useOverlays } from '../parts/map-channel';
import { useStore } from '../parts/store';

/** A presenter's dot that follows the mouse, here and on the projector. While it is on, a click pings. */
export function PointerTool({ stage }: { stage: Stage }) {
  const map = useContext(MapContext);
  const [isOn, pinged, hovered] = [useStore(map.isPointing), useStore(map.pinged), useMapHover()];
  const at = isOn ? hovered?.at : undefined;
  const toggle = () => map.isPointing.set(!isOn);
  useOverlays(useMemo((): Overlay[] => (at ? [{ kind: 'pointer', at }] : []), [at]));
  useEffect(() => pinged && stage.ping(pinged), [stage, pinged]);
  useKey('i', toggle);
  useKey('escape', toggle, isOn);
  return <IconButton icon={Pointer} label="Point and ping (I)" aria-pressed={isOn} onPress={toggle} />;
}
