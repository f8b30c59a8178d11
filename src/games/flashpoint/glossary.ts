import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  UCR: 'Universal Combat Rating. Against a higher rating, damage is cut to the ratio of the two, and rounded down.',
  AP: 'Action points, which a unit spends on moving and acting. Each new round restores them.',
  'Bank|shield bank|Raise a bank':
    'The shield that is up, which takes damage first. A spare bank can be raised only once this one is empty.',
  Armor: 'Takes what passes the shield, except from ions. A ship with none is critical.',
  Hull: 'Takes what passes the armor. A ship with none is destroyed.',
  Systems: 'Takes what ions do beyond the shield. A ship with none is disabled.',
  Durability: 'All the damage that the unit can take. It fights at full strength until that is gone.',
  Critical: 'It cannot move until it has a whole hull and 1 armor. It still fires, launches and recovers.',
  Disabled: 'It cannot move or fire until all its systems are mended, and can be towed and boarded.',
  Mend: 'Damage control: AP spent on hull, armor or systems. Armor waits until the hull is whole.',
  Warhead: 'They strike before all other fire. Small craft have one shot, and reload aboard their mothership.',
  Ion: 'They strike last, and drain systems once the shield is down. They leave armor and hull alone.',
  Grid: 'One space of the map. Range is counted in grids.',
  'Home grid': 'Where the defender sets up, next to the planet.',
  'Deep space': 'X, where all arrive. Nothing there attacks or is attacked, and it touches every edge grid.',
  Heading: 'A capital ship flies straight ahead, and pays AP for each sixth of a turn.',
  'ComScan|scanned': 'The attacker’s opening sweep, which shows where the defenders are and what holds the surface.',
  'Patrol|End patrol':
    'Small craft on patrol stop enemy craft that enter their grid, and must be engaged before its ships can be attacked by them.',
  'Engage|engaging': 'In a dogfight with a patrol, and held until that patrol is called off or destroyed.',
  Launch: 'The mothership pays AP to send small craft out into its own grid.',
  Recover: 'Small craft go back aboard, and cannot launch again before the next turn.',
  'Tractor|tow|towed|lock':
    'A beam that holds a disabled capital ship, for AP in each turn, so that it can be boarded.',
  Board: 'Troops fight the ship’s troops and crew. When those are dead, the ship changes sides.',
  'Gravity field':
    'Stops enemy ships nearby from jumping, until this ship’s next turn. It has no effect in deep space.',
  'Jump|hyperspace': 'Leaves the system at once, for AP that are not restored on arrival.',
  'Troop slot': 'Room for ground units aboard.',
  'Land|Take off': 'Between the orbit grid and the surface. A landed ship has no shields and cannot fire.',
  'Load|Unload': 'A landed transport pays AP to take on and set down troops, which cannot attack in that turn.',
  Garrison: 'The troops that hold the surface. They are secret until the ComScan.',
  Reinforcement: 'Can be called from a player’s second turn in a contested system, and arrive from the third.',
};
