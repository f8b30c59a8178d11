/** A browser that means to restore a context does so well within this. */
const PATIENCE_MS = 3000;

/** Calls back if the canvas loses its WebGL context and does not get it again. Gives the function that stops watching. */
export function watchForLostContext(canvas: HTMLCanvasElement, onGone: () => void): () => void {
  let frame = 0;
  let timer: number | undefined;
  const cancel = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  // A hidden tab gets no frames, and may get its context back only once it is shown.
  const wait = () => {
    frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => (document.hidden ? wait() : onGone()), PATIENCE_MS);
    });
  };
  const watching = new AbortController();
  canvas.addEventListener('webglcontextlost', wait, { signal: watching.signal });
  canvas.addEventListener('webglcontextrestored', cancel, { signal: watching.signal });
  return () => {
    watching.abort();
    cancel();
  };
}
