import { useEffect, useState } from 'react';
import { useStore } from '#kit/ui/store';
import { projectorSettings } from './settings';
import { isResized, windowPixels } from './true-scale';

/** A touchpad's pinch arrives as a wheel with Ctrl, or in Safari as a gesture. */
const PINCHES = ['wheel', 'gesturestart'];

/** At true scale nothing may change the picture's size unnoticed. */
export function ScaleGuard() {
  const { calibration, isCalibrating } = useStore(projectorSettings);
  const [pixels, setPixels] = useState(windowPixels);
  useEffect(() => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal, passive: false };
    for (const type of PINCHES) window.addEventListener(type, (event) => event.preventDefault(), options);
    window.addEventListener('resize', () => setPixels(windowPixels()), options);
    return () => leaving.abort();
  }, []);
  if (isCalibrating || !isResized(calibration, pixels)) return null;
  return (
    <p className="scale-warning" role="alert">
      Not to scale: this window has changed size since it was calibrated. Restore its size, or calibrate again.
    </p>
  );
}
