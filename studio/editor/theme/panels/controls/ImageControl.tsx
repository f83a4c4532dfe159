import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useStudio } from '../../../store';
import { chooseImage } from '../photo/read-image';
import { strings } from '../strings';
import { useSetter, type FieldProps } from '../../../inspector/use-setter';

export function ImageControl({ field, id, describedBy }: FieldProps): ReactNode {
  const { set } = useSetter(field);
  // Any other address would be fetched.
  const source = [field.value, field.schema.default]
    .map(String)
    .find((each) => each.startsWith('data:image/'));

  async function choose(): Promise<void> {
    const { openKey, selection } = useStudio.getState();
    const address = await chooseImage();
    const now = useStudio.getState();
    if (address && now.openKey === openKey && now.selection === selection) set(address);
  }

  return (
    <Button
      id={id}
      className="ui-input image-control"
      aria-describedby={describedBy}
      onPress={() => void choose()}
    >
      {source && <img src={source} alt="" />}
      <span>{source ? strings.image.replace(Math.ceil(source.length / 1000)) : strings.image.choose}</span>
    </Button>
  );
}
