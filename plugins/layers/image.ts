import { defineLayer } from 'playproof/plugin';
import { angle, number } from './params';

const HILLS =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAADAAAAAwCAMAAABg3Am1AAAAElBMVEV7w+egy8353o5eqLIvfVs6h2+KbrXgAAAAoklEQVRIx+2SwQ6DMAxD29j5/18erMDaqYFYaIdJ+Mp7SpxSypN/SLUlFWnetlSRNxP2UUbYDSG30+8FubR81s+I7MMtyurUEx7536bxpGY46SIvGd6EtAFuSdY4eFIoIMzo+aG4z21wENB/wCXfLYVgQ3Ju4KsTQr6dKrq0zwQfFsVpgb15cLiAj85Q4DnhMLL8buT5Zij825D41RAFPkImL1m2DiRaL6RKAAAAAElFTkSuQmCC';

export const image = defineLayer({
  name: 'image',
  title: 'Image',
  description: 'A PNG, JPEG or WebP, embedded in the document.',
  params: {
    src: {
      type: 'image',
      title: 'Image',
      description: 'As "data:image/png;base64,…", at most 4,096 px a side.',
    },
    at: { type: 'point', default: [320, 320], description: 'Its centre.' },
    size: number('Of its longer side.', 320, 4, 1920, 'px'),
    angle: angle(0),
  },
  example: { src: HILLS, size: 380 },
  draw: ({ src, at: [x, y], size, angle }) => [{ type: 'bitmap', src, x, y, size, angle }],
});
