import { Grid2x2, Moon, Sparkles, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MapName } from '../../../engine/theme/paint/painter';
import { useStudio } from '../../store';
import { Button, IconButton, Segmented, Select } from '../../ui';
import { nameOf } from '../../workspace/naming';
import { choose, OPTIONS, useChoices, useMode } from './choices';
import { useLevels } from './panes/levels';
import { useSubject, useViews } from './scene';
import { strings } from './strings';

const VIEWS = (['2d', '3d', 'both'] as const).map((value) => ({ value, label: strings.viewNames[value] }));
const MAPS = OPTIONS.map.map((id) => ({ id, label: strings.maps[id] }));

function TextureTools(): ReactNode {
  const { map, isTiled } = useChoices();
  return (
    <>
      <Select
        label={strings.map}
        options={MAPS}
        value={map}
        onChange={(map) => choose({ map: map as MapName })}
      />
      <IconButton
        icon={Grid2x2}
        label={strings.tiled}
        isSelected={isTiled}
        onPress={() => choose({ isTiled: !isTiled })}
      />
    </>
  );
}

function LevelPicker(): ReactNode {
  const { documents, key } = useLevels();
  const options = documents.map((document) => ({ id: document.key, label: nameOf(document) }));
  return (
    key && (
      <Select label={strings.level} options={options} value={key} onChange={(level) => choose({ level })} />
    )
  );
}

function TimeTools(): ReactNode {
  const night = useStudio((studio) => studio.night);
  const isPlay = useSubject() === 'play';
  const isBoth = useChoices((choices) => choices.showsBothTimes) && !isPlay;
  function show(night: boolean): void {
    choose({ showsBothTimes: false });
    useStudio.getState().setNight(night);
  }
  return (
    <span className="recipe-tool-group">
      <IconButton icon={Sun} label={strings.day} isSelected={!isBoth && !night} onPress={() => show(false)} />
      <IconButton
        icon={Moon}
        label={strings.night}
        isSelected={!isBoth && night}
        onPress={() => show(true)}
      />
      <IconButton
        icon={SunMoon}
        label={strings.bothTimes}
        isSelected={isBoth}
        isDisabled={isPlay}
        onPress={() => choose({ showsBothTimes: !isBoth })}
      />
    </span>
  );
}

/** Ways of looking at the theme or skin. None of them changes the document. */
export function StageTools(): ReactNode {
  const kind = useStudio((studio) => (studio.kind === 'skin' ? 'skin' : 'theme'));
  const isStale = useStudio((studio) => studio.stale);
  const subject = useSubject();
  const views = useChoices((choices) => choices.views);
  const shown = useViews();
  return (
    <>
      <Segmented
        label={strings.subject}
        value={subject}
        options={OPTIONS[kind].map((value) => ({ value, label: strings.subjects[value] }))}
        // A bare texture is flat.
        onChange={(chosen) =>
          choose({ [kind]: chosen, ...(chosen === 'texture' && views === '3d' && { views: 'both' }) })
        }
      />
      {subject === 'texture' && views !== '3d' && <TextureTools />}
      {subject === 'level' && <LevelPicker />}
      <span className="stage-spacer" />
      <Segmented
        label={strings.views}
        value={shown.length > 1 ? 'both' : shown[0]}
        options={subject === 'play' ? VIEWS.slice(0, 2) : VIEWS}
        onChange={(views) => choose({ views })}
      />
      {kind === 'theme' && <TimeTools />}
      <Button
        variant="quiet"
        icon={Sparkles}
        className="recipe-vary"
        aria-label={strings.variations.title}
        isDisabled={isStale}
        onPress={() => useMode.setState({ isVarying: true })}
      >
        <span>{strings.variations.title}</span>
      </Button>
    </>
  );
}
