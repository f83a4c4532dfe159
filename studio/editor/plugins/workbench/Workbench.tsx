export default function Workbench(): null {
  return null;
}
