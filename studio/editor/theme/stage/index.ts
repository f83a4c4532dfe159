export { RecipeStage } from './RecipeStage';
