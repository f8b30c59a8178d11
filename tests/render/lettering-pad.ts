import { vi } from 'vitest';
import { USUAL_LOOK } from '#render/look';
import { Painter } from '#render/paint/painter';

const ignore = () => {};
const ignoring = (known) => new Proxy(known, { get: (own, key) => own[key] ?? ignore });

// There is no canvas here, so each letter is taken to be six tenths of its size across, as Inter's are on average.
const gauge = {
  font: '',
  measureText: (text) => ({ width: text.length * 0.6 * Number(gauge.font.match(/(\d+)px/)[1]) }),
};
vi.stubGlobal('document', { createElement: () => ({ getContext: () => gauge }) });
vi.stubGlobal('Path2D', class {});

/** Paints a frame at rest, and gives each piece of lettering with the place of its label's middle. */
export function letteringOf(layout, camera) {
  const written = [];
  const decal = ({ paint }, at) => paint(ignoring({ fillText: (text) => written.push({ text, at }) }));
  const surface = {
    ground: ignoring({}),
    air: ignoring({}),
    words: ignoring({ decal }),
    solid: ignore,
    draw: (_board, _camera, _look, { standing }) => standing(),
  };
  const screen = camera.viewport;
  new Painter(surface).paint({ camera, screen, look: USUAL_LOOK, layout, overlays: [], acts: [], time: 0, pings: [] });
  return written;
}
