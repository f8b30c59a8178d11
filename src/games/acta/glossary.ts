import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  'AD|attack dice': 'Attack dice: how many dice the weapon rolls to hit.',
};
