export function RecipeStage() {
  return <section className="stage" />;
}
