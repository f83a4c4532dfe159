import { ChevronUp, CircleOff, Eraser, Hand, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  Button,
  Dialog,
  DialogTrigger,
  Popover,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { paintArt, paintDie } from '../../../views/board/art';
import { Tooltip } from '../../ui';
import { strings } from '../strings';
import { chosenTool, toolsOf, type Tool } from './tools';
import '../board.css';

const ICONS: Record<string, LucideIcon | undefined> = { pan: Hand, erase: Eraser, lift: CircleOff };
/** Twice the size that it is shown at. */
const SWATCH = 52;

function Swatch({ art, die }: { art: Tool['art']; die: number | undefined }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    pen.reset();
    if (art) paintArt(pen, art, SWATCH / 2, SWATCH / 2, SWATCH * (art.body === 'tile' ? 0.82 : 1));
    else paintDie(pen, die!, SWATCH / 2, SWATCH / 2, SWATCH * 0.72);
  }, [art, die]);
  return <canvas ref={canvas} width={SWATCH} height={SWATCH} aria-hidden />;
}

export interface PaletteProps {
  info: RulesetInfo;
  tool: string | undefined;
  onChange(tool: string): void;
}

/** More than so many in a group would crowd the stage, so they wait in a drawer. */
const MOST_IN_SIGHT = 14;

function ToolButton({ tool: { id, title, art, paint } }: { tool: Tool }): ReactNode {
  const Icon = ICONS[id];
  return (
    <Tooltip content={art?.hint ? `${title}. ${art.hint}` : title}>
      <ToggleButton id={id} aria-label={title}>
        {Icon ? (
          <Icon size={16} aria-hidden />
        ) : (
          <Swatch art={art} die={paint?.type === 'die' ? paint.number : undefined} />
        )}
      </ToggleButton>
    </Tooltip>
  );
}

interface GroupProps {
  tools: Tool[];
  chosen: string;
  onChange(tool: string): void;
}

function Choices({ tools, chosen, onChange }: GroupProps): ReactNode {
  return (
    <ToggleButtonGroup
      aria-label={strings.groups[tools[0].group]}
      selectedKeys={[chosen]}
      onSelectionChange={([id = chosen]) => onChange(id as string)}
    >
      {tools.map((tool) => (
        <ToolButton key={tool.id} tool={tool} />
      ))}
    </ToggleButtonGroup>
  );
}

/** Shows the last one that was taken out, and the group's eraser. */
function Drawer({ tools, chosen, onChange }: GroupProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [last, setLast] = useState(chosen);
  const drawn = tools.filter(({ art }) => art);
  function take(id: string): void {
    setOpen(false);
    setLast(id);
    onChange(id);
  }
  return (
    <>
      <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
        <Button aria-label={strings.allOf(strings.groups[tools[0].group])}>
          <ChevronUp size={14} aria-hidden />
        </Button>
        <Popover className="ui-popover" placement="top" offset={8}>
          <Dialog className="board-palette board-drawer" aria-label={strings.groups[tools[0].group]}>
            <Choices tools={drawn} chosen={chosen} onChange={take} />
          </Dialog>
        </Popover>
      </DialogTrigger>
      <Choices
        tools={[drawn.find(({ id }) => id === last) ?? drawn[0], ...tools.filter(({ art }) => !art)]}
        {...{ chosen, onChange }}
      />
    </>
  );
}

/** A ruleset's terrains, dice and pieces, with their erasers. */
export function Palette({ info, tool, onChange }: PaletteProps): ReactNode {
  const [all, chosen] = [toolsOf(info), chosenTool(info, tool).id];
  return (
    <div className="board-palette" role="group" aria-label={strings.tools}>
      {[...new Set(all.map(({ group }) => group))].map((group) => {
        const tools = all.filter((each) => each.group === group);
        const Group = tools.length > MOST_IN_SIGHT ? Drawer : Choices;
        return (
          <span key={group}>
            <Group {...{ tools, chosen, onChange }} />
          </span>
        );
      })}
    </div>
  );
}
