export { LayerStack } from './LayerStack';
export { RecipeInspector } from './RecipeInspector';
