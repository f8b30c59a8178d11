import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  capacitor: 'Stored energy that only phasers can use. They draw on it before the ship’s other energy.',
  'turn mode': 'How many hexes a ship must go straight before it may turn again. It grows with speed.',
};
