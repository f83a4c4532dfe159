import { ImagePlus } from 'lucide-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { create } from 'zustand';
import { applyJsonEdits, type JsonEdit } from '../../../../engine/document/edit';
import { SIDES } from '../../../../engine/theme/document';
import type { RecipeDocument } from '../../../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../../../engine/theme/resolve';
import { spoken } from '../../../inspector/FieldControl';
import { notify } from '../../../notices/notices';
import { onImageDropped } from '../../../shell/file-drops';
import { useStudio } from '../../../store';
import { Button, Dialog } from '../../../ui';
import { editingNow, editingOf, scopeIn } from '../editing';
import { addFromGallery } from '../stack/new-layer';
import { strings } from '../strings';
import { MarblePicture, RecipePicture } from '../thumbnails/pictures';
import { Swatch } from '../controls/Swatch';
import { assignColors, editsToAssign } from './assign';
import { clusterColors, hexOf, type Cluster } from './cluster';
import { pickImage, samplePixels } from './read-image';
import './photo.css';

interface Photo {
  file: File;
  clusters: Cluster[];
  openKey: string;
}

const usePhoto = create<{ photo?: Photo }>(() => ({}));
const close = (): void => usePhoto.setState({ photo: undefined });

async function offerPhoto(file: File | undefined): Promise<void> {
  const { openKey } = useStudio.getState();
  const pixels = file && (await samplePixels(file));
  if (!pixels) return;
  const clusters = clusterColors(pixels);
  if (clusters.length > 0) usePhoto.setState({ photo: { file, clusters, openKey } });
  else notify({ message: strings.image.refused(file.name), detail: strings.photo.blank, isError: true });
}

export const PhotoButton = memo((): ReactNode => (
  <Button icon={ImagePlus} onPress={() => void pickImage().then(offerPhoto)}>
    {strings.photo.pick}
  </Button>
));

function Preview({ edits }: { edits: JsonEdit[] }): ReactNode {
  const recipe = useStudio((state) => state.recipe);
  if (!recipe) return null;
  const { library, types, variant } = editingNow();
  const changed = JSON.parse(applyJsonEdits(JSON.stringify(recipe), edits)) as RecipeDocument;
  if (changed.kind === 'theme')
    return (
      <RecipePicture
        recipe={resolveTheme(changed, library, types, { night: variant === 'night' }).theme}
        size={256}
      />
    );
  const { skin } = resolveSkin(changed, types);
  return SIDES.map((side) => <MarblePicture key={side} marble={skin[side]} size={192} />);
}

function PhotoForm({ file, clusters }: Photo): ReactNode {
  const [main, setMain] = useState(0);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  const editing = editingNow();
  const { kind } = editing.document;
  const colors = assignColors(kind, clusters, main);
  const edits = editsToAssign(kind, scopeIn(editing), colors);
  const imageType = editing.types.find(({ key }) => key === 'image');
  const closing = (act: () => unknown) => (): void => {
    close();
    act();
  };
  return (
    <div className="photo">
      <img src={address} alt={file.name} />
      <div className="photo-preview" role="img" aria-label={strings.photo.preview} data-kind={kind}>
        <Preview edits={edits} />
      </div>
      <div className="photo-found">
        <p>{strings.photo.help[kind]}</p>
        <ListBox
          aria-label={strings.photo.found}
          orientation="horizontal"
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={[main]}
          onSelectionChange={([chosen]) => setMain(chosen as number)}
        >
          {clusters.map(({ lab, share }, index) => (
            <ListBoxItem
              key={index}
              id={index}
              aria-label={hexOf(lab)}
              textValue={hexOf(lab)}
              style={{ flexGrow: share, background: hexOf(lab) }}
            />
          ))}
        </ListBox>
      </div>
      <ul className="photo-roles">
        {Object.entries(colors).map(([role, value]) => (
          <li key={role}>
            <Swatch colors={value} />
            {spoken(role)}
          </li>
        ))}
      </ul>
      <footer>
        <p>{editing.variant === 'night' && strings.scope.night}</p>
        {imageType && (
          <Button onPress={closing(() => addFromGallery(imageType, scopeIn(editing), file))}>
            {strings.photo.asLayer}
          </Button>
        )}
        <Button variant="primary" onPress={closing(() => useStudio.getState().edit(edits))}>
          {strings.photo.apply}
        </Button>
      </footer>
    </div>
  );
}

const useHosts = create<{ hosts: object[] }>(() => ({ hosts: [] }));

/** Each panel holds one, since a narrow screen shows only one panel. The first of them shows the dialog. */
export function PhotoDialog(): ReactNode {
  const [self] = useState({});
  useEffect(() => {
    useHosts.setState(({ hosts }) => ({ hosts: [...hosts, self] }));
    const stop = onImageDropped((file) => void offerPhoto(file));
    return () => {
      stop();
      useHosts.setState(({ hosts }) => ({ hosts: hosts.filter((host) => host !== self) }));
    };
  }, [self]);
  const isHost = useHosts(({ hosts }) => hosts[0] === self);
  const photo = usePhoto((state) => state.photo);
  const canApply = useStudio(
    (state) => state.openKey === photo?.openKey && editingOf(state)?.isBroken === false,
  );
  return (
    <Dialog title={strings.photo.title} isOpen={isHost && canApply} onOpenChange={close} width={520}>
      {photo && <PhotoForm {...photo} />}
    </Dialog>
  );
}
