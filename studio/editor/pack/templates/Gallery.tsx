import { useEffect, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { KINDS } from '../../kinds';
import { closeDialog } from '../../shell/on-demand';
import { useShell } from '../../shell/shell-state';
import { LevelThumbnail } from '../../sidebar/LevelThumbnail';
import { paintThumbnail } from '../../sidebar/paint-thumbnail';
import { PaintedThumbnail } from '../../sidebar/PaintedThumbnail';
import { useStudio } from '../../store';
import { EMPTY_HISTORY } from '../../store/history';
import { thumbnailPainter } from '../../store/painters';
import { resolveRecipe } from '../../store/resolve-recipe';
import { strings as shellStrings } from '../../strings';
import { Dialog, Segmented } from '../../ui';
import { addDraft } from '../../workspace/documents';
import { sketchOf, type Sketch } from '../../workspace/summaries';
import { strings } from '../strings';
import { textFrom } from './from-template';
import { TEMPLATES, type Template, type TemplateKind } from './templates';
import '../pack.css';

/** A card's picture is this many times a row's. */
const SCALE = 3;

/** Drawn by what draws the document once it is made. */
async function pictureOf(kind: TemplateKind, template: Template): Promise<Sketch> {
  await KINDS[kind].start();
  const text = textFrom(kind, template);
  if (kind === 'level')
    return sketchOf({ key: template.key, kind, text, history: EMPTY_HISTORY, created: 0 });
  const { library, layerTypes } = useStudio.getState();
  const { resolved } = resolveRecipe(JSON.parse(text) as RecipeDocument, library, layerTypes, false);
  return { picture: { painting: await paintThumbnail(thumbnailPainter(), kind, resolved, SCALE) } };
}

function Picture({ kind, template }: { kind: TemplateKind; template: Template }): ReactNode {
  const [sketch, setSketch] = useState<Sketch>();
  // A card is of use without its picture.
  useEffect(() => void pictureOf(kind, template).then(setSketch, () => undefined), [kind, template]);
  return kind === 'level' ? (
    <LevelThumbnail summary={sketch} thinnest={1 / 70} />
  ) : (
    <PaintedThumbnail summary={sketch} />
  );
}

export function Gallery(): ReactNode {
  const [kind, setKind] = useState<TemplateKind>(() => {
    const listed = useShell.getState().listed ?? useStudio.getState().kind;
    return listed === 'board' ? 'level' : listed;
  });
  const [openedOn] = useState(kind);
  const kinds = (Object.keys(TEMPLATES) as TemplateKind[]).map((value) => ({
    value,
    label: shellStrings.kinds[value].plural,
  }));
  function create(template: Template): void {
    closeDialog();
    addDraft(textFrom(kind, template));
  }
  return (
    <Dialog title={strings.gallery.title} isOpen onOpenChange={closeDialog} width={760}>
      <div className="gallery-kinds">
        <Segmented<TemplateKind>
          label={strings.gallery.kind}
          options={kinds}
          value={kind}
          onChange={setKind}
        />
      </div>
      <ListBox
        key={kind}
        className="template-gallery"
        layout="grid"
        aria-label={shellStrings.kinds[kind].plural}
        autoFocus={kind === openedOn && 'first'}
      >
        {TEMPLATES[kind].map((template) => (
          <ListBoxItem
            key={template.key}
            id={template.key}
            className="template-card"
            textValue={strings.templates[template.key].name}
            onAction={() => create(template)}
          >
            <Picture kind={kind} template={template} />
            <strong>{strings.templates[template.key].name}</strong>
            <small>{strings.templates[template.key].help}</small>
          </ListBoxItem>
        ))}
      </ListBox>
    </Dialog>
  );
}
