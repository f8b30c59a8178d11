import type { Design, Kind, Look } from '#rules/flashpoint/design';
import { GUNNER, RIFLEMAN } from '#scene/figures';
import { type Model, placeModel } from '#scene/model';
import { GROUND_MODELS } from './ground';
import { AUXILIARIES, FIGHTERS, SHIPS } from './ships';

const VEE = [
  { x: 0, y: -0.22 },
  { x: -0.27, y: 0.22 },
  { x: 0.27, y: 0.22 },
];

const inVee = (model: Model, scale: number): Model => VEE.flatMap((at) => placeModel(model, { ...at, scale }));

function assembleModels<Name extends string>(
  kits: Record<Name, Model[]>,
  arrange = (model: Model) => model,
): Record<Name, Model> {
  const entries = Object.entries<Model[]>(kits).map(([name, parts]) => [name, arrange(parts.flat())]);
  return Object.fromEntries(entries);
}

const MODELS: Record<Look, Model> = {
  ...assembleModels({ ...SHIPS, ...AUXILIARIES, ...GROUND_MODELS }),
  ...assembleModels(FIGHTERS, (model) => inVee(model, 0.52)),
  soldier: inVee(RIFLEMAN, 0.75),
  gunner: inVee(GUNNER, 0.75),
};

const KINDS: Record<Kind, { look: Look; size: number }> = {
  light: { look: 'frigate', size: 1.45 },
  heavy: { look: 'cruiser', size: 1.8 },
  fighter: { look: 'strike', size: 1.25 },
  auxiliary: { look: 'transport', size: 1.1 },
  infantry: { look: 'soldier', size: 1.2 },
  vehicle: { look: 'tank', size: 1.2 },
  facility: { look: 'bunker', size: 1.4 },
};

export const modelOf = ({ look, kind }: Design): Model => MODELS[look ?? KINDS[kind].look];

export const sizeOf = ({ kind }: Design): number => KINDS[kind].size;
