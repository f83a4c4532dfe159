export const period = {
  type: 'number',
  default: 2.4,
  minimum: 0.1,
  maximum: 120,
  unit: 's',
  description: 'The length of one cycle.',
} as const;

export const phase = {
  type: 'number',
  default: 0,
  minimum: -1,
  maximum: 1,
  description: 'How far through its cycle it starts: 0.5 is halfway.',
} as const;
