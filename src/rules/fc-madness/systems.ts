/** The kinds of box on a ship sheet, apart from weapons, shields and armor. */
export const SYSTEM_FACTS = {
  leftWarp: { name: 'left warp', group: 'power' },
  centerWarp: { name: 'center warp', group: 'power' },
  rightWarp: { name: 'right warp', group: 'power' },
  impulse: { name: 'impulse', group: 'power' },
  apr: { name: 'reactor', group: 'power' },
  battery: { name: 'battery', group: 'power' },
  bridge: { name: 'bridge', group: 'control' },
  flagBridge: { name: 'flag bridge', group: 'control' },
  emergencyBridge: { name: 'emergency bridge', group: 'control' },
  auxControl: { name: 'auxiliary control', group: 'control' },
  tractor: { name: 'tractor', group: 'system' },
  transporter: { name: 'transporter', group: 'system' },
  lab: { name: 'lab', group: 'system' },
  shuttle: { name: 'shuttle', group: 'system' },
  probe: { name: 'probe', group: 'system' },
  forwardHull: { name: 'forward hull', group: 'hull' },
  centerHull: { name: 'center hull', group: 'hull' },
  aftHull: { name: 'aft hull', group: 'hull' },
  cargo: { name: 'cargo', group: 'hull' },
  repair: { name: 'repair', group: 'hull' },
  damageControl: { name: 'damage control', group: 'frame' },
  excess: { name: 'frame', group: 'frame' },
} as const;

export type System = keyof typeof SYSTEM_FACTS;
export type SystemGroup = (typeof SYSTEM_FACTS)[System]['group'];
export type Boxes = Record<System, number>;

export const SYSTEMS = Object.keys(SYSTEM_FACTS) as System[];
export const WARP: readonly System[] = ['leftWarp', 'centerWarp', 'rightWarp'];
export const ENGINES = ['leftWarp', 'centerWarp', 'rightWarp', 'impulse'] as const;
export type Engine = (typeof ENGINES)[number];
export const GENERATORS: readonly System[] = [...ENGINES, 'apr'];
export const CONTROLS = systemsIn('control');

function systemsIn(group: SystemGroup): System[] {
  return SYSTEMS.filter((system) => SYSTEM_FACTS[system].group === group);
}

export function countBoxes(boxes: Boxes, systems: readonly System[]): number {
  return systems.reduce((count, system) => count + boxes[system], 0);
}
