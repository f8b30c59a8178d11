import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  DM: 'Dice modifier: a number added to a 2D6 roll.',
};
