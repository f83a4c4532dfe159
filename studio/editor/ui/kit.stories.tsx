import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { Copy, Download, Eye, Inbox, Play, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { parseColor } from '../../engine/theme/parse-color';
import {
  Button,
  Chips,
  Dialog,
  EmptyState,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  NumberInput,
  Segmented,
  Select,
  Switch,
  TextInput,
  VerdictDot,
} from '.';
import { CheckedInput } from './CheckedInput';
import { ColorPicker } from './ColorPicker';
import { Slider } from './Slider';

export default {
  title: 'Kit',
  decorators: [
    (Story) => (
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta;

const COLOURS = [
  'canvas',
  'panel',
  'raised',
  'field',
  'border',
  'text',
  'text-muted',
  'accent',
  'ok',
  'warning',
  'danger',
];
const OPTIONS = ['Easy', 'Medium', 'Hard'].map((label) => ({ id: label, label }));

export const Colours: StoryObj = {
  render: () => (
    <>
      {COLOURS.map((name) => (
        <div key={name}>
          <div
            style={{
              width: 80,
              height: 48,
              borderRadius: 6,
              background: `var(--${name})`,
              boxShadow: '0 0 0 1px var(--border)',
            }}
          />
          --{name}
        </div>
      ))}
    </>
  ),
};

export const Buttons: StoryObj = {
  render: () => (
    <>
      <Button variant="primary" icon={Play}>
        Primary
      </Button>
      <Button icon={Download}>Secondary</Button>
      <Button variant="quiet">Quiet</Button>
      <Button isDisabled>Disabled</Button>
      <IconButton icon={Undo2} label="Undo" shortcut="Ctrl+Z" />
      <IconButton icon={Eye} label="Show hidden blocks" isSelected />
    </>
  ),
};

export const Inputs: StoryObj = {
  render: function Inputs() {
    const [gap, setGap] = useState<number | undefined>(64);
    const [name, setName] = useState('First Light');
    const [tier, setTier] = useState<string>();
    const [tiers, setTiers] = useState(['Easy']);
    const [isOn, setOn] = useState(true);
    const [view, setView] = useState('2D');
    return (
      <div style={{ display: 'grid', gap: 12, width: 220 }}>
        <NumberInput label="Gap" value={gap} fallback={60} unit="px" onChange={setGap} />
        <NumberInput label="Gap, refused" value={gap} prefix="G" isInvalid onChange={setGap} />
        <TextInput label="Name" value={name} onChange={setName} />
        <Select label="Tier" value={tier} options={OPTIONS} placeholder="Not set" onChange={setTier} />
        <Chips label="Tiers" value={tiers} options={OPTIONS} onChange={setTiers} />
        <Switch label="Assisted" value={isOn} onChange={setOn} />
        <Segmented
          label="View"
          value={view}
          options={['2D', '3D'].map((value) => ({ value, label: value }))}
          onChange={setView}
        />
      </div>
    );
  },
};

export const Numbers: StoryObj = {
  async play({ canvas, userEvent }) {
    const gap = canvas.getByLabelText('Gap');
    await userEvent.click(gap);
    await userEvent.keyboard('{ArrowUp}');
    await expect(gap).toHaveValue('65');
  },
  render: function Numbers() {
    const [gap, setGap] = useState<number | undefined>(64);
    const limits = { minimum: 0, maximum: 200, unit: 'px', onChange: setGap };
    return (
      <div style={{ display: 'grid', gap: 12, width: 220 }}>
        <label htmlFor="gap">Gap: drag this label</label>
        <NumberInput {...limits} id="gap" label="Gap" value={gap} />
        <NumberInput {...limits} label="At its default" value={undefined} fallback={60} />
        <NumberInput {...limits} label="Of several parts" value={undefined} placeholder="Mixed" />
        <NumberInput {...limits} label="Holding text" value={'"far"'} isInvalid />
      </div>
    );
  },
};

export const Switches: StoryObj = {
  render: () => (
    <>
      <Switch label="Off" value={false} onChange={() => {}} />
      <Switch label="On" value onChange={() => {}} />
      <Switch label="Of several parts" value={false} mixed="Mixed" onChange={() => {}} />
    </>
  ),
};

export const Checked: StoryObj = {
  render: function Checked() {
    const [id, setId] = useState('moss');
    const refusal = (typed: string): string | undefined =>
      /^[a-z]+$/.test(typed) ? undefined : 'Use lower-case letters.';
    return (
      <div style={{ display: 'grid', gap: 12, width: 220 }}>
        <CheckedInput label="Name" prefix="$" value={id} refusal={refusal} onChange={setId} />
        <CheckedInput label="New name" value="" placeholder="Add one" refusal={refusal} onChange={setId} />
      </div>
    );
  },
};

export const Sliders: StoryObj = {
  async play({ canvas, userEvent }) {
    const opacity = canvas.getByRole('slider', { name: 'Opacity' });
    opacity.focus();
    await userEvent.keyboard('{End}');
    await waitFor(() => expect(opacity).toHaveAttribute('aria-valuetext', '1'));
  },
  render: function Sliders() {
    const [one, setOne] = useState([0.4]);
    const [range, setRange] = useState([0.2, 0.7]);
    const limits = { minimum: 0, maximum: 1, onDragEnd() {} };
    return (
      <div style={{ display: 'grid', gap: 12, width: 220 }}>
        <Slider {...limits} label="Opacity" values={one} onChange={setOne} />
        <Slider {...limits} label="At its default" values={one} isQuiet onChange={setOne} />
        <Slider {...limits} label="Size" ends={['least', 'most']} values={range} onChange={setRange} />
      </div>
    );
  },
};

export const Picker: StoryObj = {
  render: function Picker() {
    const [hex, setHex] = useState('#5b4ee8');
    const shared = { value: parseColor(hex)!, onChange: setHex, onDragEnd() {} };
    return (
      <>
        <ColorPicker {...shared} />
        <ColorPicker {...shared} hasAlpha={false} />
      </>
    );
  },
};

export const Overlays: StoryObj = {
  render: function Overlays() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Menu trigger={<Button>Menu</Button>}>
          <MenuItem icon={Copy} label="Duplicate" description="As a new draft." />
          <MenuItem icon={Download} label="Download" shortcut="Ctrl+S" />
          <MenuSeparator />
          <MenuItem icon={Trash2} label="Delete" isDisabled />
        </Menu>
        <Button onPress={() => setOpen(true)}>Dialog</Button>
        <Dialog title="A dialog" isOpen={isOpen} onOpenChange={setOpen}>
          <p>Escape, or a click outside, closes it.</p>
        </Dialog>
      </>
    );
  },
};

export const OpenMenu: StoryObj = {
  ...Overlays,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    await expect(await screen.findByRole('menuitem', { name: /Delete/ })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
  },
};

export const OpenDialog: StoryObj = {
  ...Overlays,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Dialog' }));
    const dialog = await screen.findByRole('dialog', { name: 'A dialog' });
    await waitFor(() => expect(dialog.contains(document.activeElement)).toBe(true));
  },
};

export const Verdicts: StoryObj = {
  render: () => (
    <>
      {(['accepted', 'rejected', 'undecided', undefined] as const).map((verdict) => (
        <VerdictDot key={String(verdict)} verdict={verdict} />
      ))}
    </>
  ),
};

export const Empty: StoryObj = {
  render: () => (
    <EmptyState icon={Inbox} title="Nothing here yet" help="A sentence on what to do next.">
      <Button>Do it</Button>
    </EmptyState>
  ),
};
