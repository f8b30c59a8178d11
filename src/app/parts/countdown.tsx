import { useEffect, useState } from 'react';

const TICK_MS = 250;

/** Minutes and seconds to a time, and after it how far over. */
export function Countdown({ deadline }: { deadline: number }) {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.ceil((deadline - Date.now()) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  const left = Math.ceil((deadline - Date.now()) / 1000);
  const [minutes, seconds] = [Math.floor(Math.abs(left) / 60), Math.abs(left) % 60];
  return (
    <span className="countdown" role="timer" aria-label="Time left this turn" data-over={left <= 0 || undefined}>
      {minutes}:{String(seconds).padStart(2, '0')}
      {left < 0 && ' over'}
    </span>
  );
}
