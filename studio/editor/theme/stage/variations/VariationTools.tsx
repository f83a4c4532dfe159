import { ArrowLeft, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Chips } from '../../../ui';
import { Slider } from '../../../ui/Slider';
import { useMode } from '../choices';
import { strings } from '../strings';
import { shuffle, useVariationSettings } from './variation-settings';
import { ASPECTS } from './vary';

const words = strings.variations;
const OPTIONS = ASPECTS.map((id) => ({ id, label: words.aspectNames[id] }));

export function VariationTools(): ReactNode {
  const { aspects, amount } = useVariationSettings();
  return (
    <>
      <Button
        variant="quiet"
        icon={ArrowLeft}
        autoFocus
        onPress={() => useMode.setState({ isVarying: false })}
      >
        {words.back}
      </Button>
      <span className="stage-spacer" />
      <Chips
        label={words.aspects}
        options={OPTIONS}
        value={[...aspects]}
        onChange={(chosen) =>
          chosen.length > 0 &&
          useVariationSettings.setState({ aspects: ASPECTS.filter((each) => chosen.includes(each)) })
        }
      />
      {aspects.some((aspect) => aspect !== 'seed') && (
        <div className="recipe-amount">
          <span aria-hidden>{words.amount}</span>
          <Slider
            label={words.amount}
            minimum={0.05}
            maximum={1}
            values={[amount]}
            onChange={([amount]) => useVariationSettings.setState({ amount })}
            onDragEnd={() => {}}
          />
        </div>
      )}
      <Button variant="quiet" icon={Shuffle} onPress={shuffle}>
        {words.shuffle}
      </Button>
    </>
  );
}
