import { defineMechanic } from 'playproof/plugin';
import { schemeLook } from '../looks/scheme';

export const scheme = defineMechanic({
  name: 'scheme',
  title: 'Colour scheme',
  description: 'Exists only in this colour scheme. The "scheme" lever lets the player switch.',
  hint: 'Some things exist only in the light, and others only in the dark.',
  params: { type: 'string', enum: ['light', 'dark'] },
  passesToGoal: true,
  reach: 'unchanged',
  exists: (levelWindow, only) => levelWindow.scheme === only,
  look: schemeLook,
});
