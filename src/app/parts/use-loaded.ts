import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** Runs `load` once, on mounting. A failure goes to the nearest error boundary. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [firstLoad] = useState(() => load);
  const [value, setValue] = useState<Value>();
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    firstLoad().then(setValue, showBoundary);
  }, [firstLoad, showBoundary]);
  return value;
}
