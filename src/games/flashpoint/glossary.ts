import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  UCR: 'Unit combat rating. Against a higher rating, damage is cut to the ratio of the two.',
  AP: 'Action points, which a unit spends on moving and acting in each round.',
};
