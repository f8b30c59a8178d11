import { useEffect } from 'react';

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise leave the app to show. */
export function useFileDrop(onDrop: (file: File) => void): void {
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener(
      'drop',
      (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        onDrop(file);
      },
      { signal },
    );
    return () => stop.abort();
  }, [onDrop]);
}
