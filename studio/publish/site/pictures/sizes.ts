export const SHARE_SIZE = { w: 1200, h: 630 };

export const PICTURE_SIZES = { small: { w: 640, h: 400 }, large: { w: 1280, h: 800 } };
