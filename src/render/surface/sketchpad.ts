export const FONT = '"Inter Variable", system-ui, sans-serif';

/** A canvas off the page. What is painted on one survives the loss of a WebGL context. */
export function sketchpad(width: number, height: number, options?: CanvasRenderingContext2DSettings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', options);
  if (!context) throw new Error('The browser gave no canvas to draw on.');
  return context;
}
