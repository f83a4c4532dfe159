import type { SkinDocument } from '../../engine/theme/document';

export default Object.values(
  import.meta.glob<SkinDocument>('../../../recipes/skins/*.json', { import: 'default', eager: true }),
);
