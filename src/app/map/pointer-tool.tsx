import { Pointer } from 'lucide-react';
import { useContext, useEffect, useMemo } from 'react';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey } from '#kit/ui/input/keys';
import { MapContext, useMapHover, useOverlays } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import type { Stage } from '#render/stage';
import type { Overlay } from '#scene/scene';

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
