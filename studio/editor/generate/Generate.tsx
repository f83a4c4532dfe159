import { Dices, ExternalLink } from 'lucide-react';
import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { Input, Label, Text, TextField } from 'react-aria-components';
import { queryOf, rangeOf, readPart, type EndlessCode } from '../../hosts/endless-code';
import { generateLevel } from '../../hosts/generator';
import { isLoopback } from '../share/address';
import { LinkRow } from '../share/LinkRow';
import { useSite } from '../share/SiteField';
import { strings as shareStrings } from '../share/strings';
import { useShell } from '../shell/shell-state';
import { Button, Dialog, IconButton } from '../ui';
import { Slider } from '../ui/Slider';
import { addGenerated } from './add-generated';
import { Preview } from './Preview';
import { strings } from './strings';
import '../share/share.css';
import './generate.css';

/** Deeper tiers can be typed, and are no harder. */
const SLIDER_TIERS = { minimum: 1, maximum: 12, isWhole: true };
const FIRST_TIER = 4;

/** Short enough to say aloud. */
const rollSeed = (): number => Math.floor(Math.random() * 100_000);

const close = (): void => useShell.setState({ dialog: undefined });

interface PartFieldProps {
  part: keyof EndlessCode;
  typed: string;
  onChange(typed: string): void;
}

function PartField({ part, typed, onChange }: PartFieldProps): ReactNode {
  const isInvalid = readPart(part, typed) === undefined;
  return (
    <TextField
      {...{ value: typed, onChange, isInvalid }}
      className="generate-field"
      validationBehavior="aria"
      inputMode="numeric"
      autoComplete="off"
    >
      <Label>{strings[part]}</Label>
      <div className="ui-input">
        <Input onFocus={({ target }) => target.select()} />
      </div>
      {isInvalid && (
        <Text slot="errorMessage" className="ui-input-error" role="alert">
          {strings.use(rangeOf(part))}
        </Text>
      )}
    </TextField>
  );
}

export function Generate(): ReactNode {
  // The last numbers that were valid stay on show while one is being typed.
  const [code, setCode] = useState<EndlessCode>(() => ({ seed: rollSeed(), tier: FIRST_TIER }));
  const [typed, setTyped] = useState({ seed: String(code.seed), tier: String(code.tier) });
  const level = useMemo(() => generateLevel(code.seed, code.tier), [code.seed, code.tier]);
  const isValid = readPart('seed', typed.seed) !== undefined && readPart('tier', typed.tier) !== undefined;
  const { root } = useSite();
  const link = `${root}play/${queryOf(code)}`;

  function change(part: keyof EndlessCode, text: string): void {
    setTyped({ ...typed, [part]: text });
    setCode({ ...code, [part]: readPart(part, text) ?? code[part] });
  }

  function add(event: FormEvent): void {
    event.preventDefault();
    close();
    addGenerated(level);
  }

  return (
    <Dialog title={strings.title} isOpen onOpenChange={close} width={560}>
      <form className="generate" onSubmit={add}>
        <Preview level={level} isStale={!isValid} />
        <div className="generate-controls">
          <div className="generate-seed">
            <PartField part="seed" typed={typed.seed} onChange={(text) => change('seed', text)} />
            <IconButton
              icon={Dices}
              variant="secondary"
              label={strings.roll}
              onPress={() => change('seed', String(rollSeed()))}
            />
          </div>
          <div className="generate-tier">
            <PartField part="tier" typed={typed.tier} onChange={(text) => change('tier', text)} />
            <Slider
              {...SLIDER_TIERS}
              label={strings.tier}
              values={[Math.min(code.tier, SLIDER_TIERS.maximum)]}
              onChange={([tier]) => change('tier', String(tier))}
              onDragEnd={() => undefined}
            />
          </div>
        </div>
        <LinkRow {...strings.link} {...(isLoopback(root) && { help: strings.onlyHere })} link={link}>
          <IconButton
            icon={ExternalLink}
            label={shareStrings.tryLink}
            onPress={() => open(link, '_blank', 'noopener')}
          />
        </LinkRow>
        <footer>
          <Button onPress={close}>{strings.cancel}</Button>
          <Button type="submit" variant="primary" isDisabled={!isValid}>
            {strings.add}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
