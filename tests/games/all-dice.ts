import { Recorder } from '#engine/recorder';

class NeedsDie extends Error {}

/**
 * Runs a rule on every way that its dice can fall, and gives each outcome with its chance.
 * Rolls for which `fixed` gives a face, such as those on a damage chart, always show that face.
 */
export function overAllDice({ game, resolve, fixed = () => undefined }, faces = []) {
  const unused = [...faces];
  const next = () => {
    if (unused.length === 0) throw new NeedsDie();
    return unused.shift();
  };
  const cup = {
    roll: (request) => ({ ...request, faces: Array.from({ length: request.count }, () => fixed(request) ?? next()) }),
  };
  try {
    return [{ outcome: resolve(new Recorder(game, cup)), chance: 6 ** -faces.length }];
  } catch (error) {
    if (!(error instanceof NeedsDie)) throw error;
    return [1, 2, 3, 4, 5, 6].flatMap((face) => overAllDice({ game, resolve, fixed }, [...faces, face]));
  }
}
