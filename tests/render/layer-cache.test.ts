import { expect, test } from 'vitest';
import { LayerCache } from '#render/surface/layer-cache';

function surface() {
  const layer = { drawn: [], kept: 0 };
  const store = { isFull: false, clear: () => Object.assign(store, { isFull: false }) };
  const rewindable = {
    clear: () => layer.drawn.splice(0),
    keep: () => Object.assign(layer, { kept: layer.drawn.length }),
    rewind: () => layer.drawn.splice(layer.kept),
  };
  let calls = 0;
  const draws = (name) => () => layer.drawn.push(`${name} ${++calls}`);
  return { layer, store, draws, layerCache: new LayerCache([rewindable], [store]) };
}

test('what stands still is drawn once, until it changes or a store starts afresh', () => {
  const { layer, store, draws, layerCache } = surface();
  const painting = { standing: draws('ship'), passing: draws('beam') };
  layerCache.gather(painting);
  layerCache.gather(painting);
  expect(layer.drawn).toEqual(['ship 1', 'beam 3']);
  store.isFull = true;
  layerCache.gather(painting);
  expect(layer.drawn).toEqual(['ship 5', 'beam 6']);
  layerCache.gather({ ...painting, standing: draws('wreck') });
  expect(layer.drawn).toEqual(['wreck 7', 'beam 8']);
});
