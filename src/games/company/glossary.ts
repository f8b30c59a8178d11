import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  AP: 'Action points. A side has two each turn, and then rolls for more.',
};
